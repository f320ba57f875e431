// The review: the table itself, replaying, with the coach beside it.

import { IconButton } from "../art/icons";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import type { Download, ReviewShown } from "../protocol";
import "./review.css";
import { Beside, OpenHand } from "../table/Beside";
import { Middle } from "../table/Middle";
import { Player } from "../table/Player";
import type { Scene } from "../table/scene";
import { Commentary, GradeMark } from "./Commentary";
import { Scrubber } from "./Scrubber";
import { Trial } from "./Trial";

export function ReviewDialog({ review, download }: { review: ReviewShown; download: Download }) {
  const { t, send } = useDialogShell();
  const { step, trial, decision, hands } = review;
  const { seats, role, top } = review;
  const scene: Scene = trial
    ? { ...trial, guesses: undefined }
    : { game: "review", seats, role, top, log: review.log.slice(0, step) };
  const faceUp = !trial && (review.face_up || review.test);
  const latest = trial ? undefined : scene.log[scene.log.length - 1];
  const close = () => send({ type: "close_review" });
  return (
    <Dialog title={t.reviewTitle} kind="review" close={close} bare>
      <div
        class={["reviewing", trial && "trying", faceUp && "open", review.rules.tens_rank_high && "high-tens"]
          .filter(Boolean)
          .join(" ")}
      >
        <header>
          <IconButton icon="close" label={t.close} word={t.close} onClick={close} />
          {review.accuracy !== null && (
            <p class="accuracy">
              {t.accuracy} <b>{review.accuracy}</b>
            </p>
          )}
        </header>
        {([1, 2, 3] as const).map((seat) => (
          <section key={seat} class={`seat seat-${seat}`} data-side={scene.seats[seat].side} aria-label={t.names[seat]}>
            <Player table={scene} seat={seat} />
            {faceUp ? <OpenHand cards={hands[seat]} tops /> : <Beside table={scene} seat={seat} />}
          </section>
        ))}
        <Middle
          table={scene}
          caption={
            latest && (
              <p>
                {t.caption(latest)} {decision && <GradeMark grade={decision.grade} />}
              </p>
            )
          }
        />
        {trial ? (
          <Trial table={trial} download={download} />
        ) : (
          <>
            <div class="own-cards">
              <OpenHand cards={hands[0]} tops />
            </div>
            <Commentary review={review} download={download} />
            <Scrubber review={review} />
          </>
        )}
      </div>
    </Dialog>
  );
}
