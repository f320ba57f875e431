import { useState } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Fan } from "../art/Fan";
import { IconButton } from "../art/icons";
import { Switch } from "../dialogs/inputs";
import { type ReviewShown, SEATS } from "../protocol";
import { useShell } from "../shell/context";
import { SideBadge } from "../table/Badge";
import { MoveShown } from "./Findings";
import { useReplay } from "./replay";

function FairnessTest({ review }: { review: ReviewShown }) {
  const { t, send } = useShell();
  const { test } = review;
  return (
    <div class="fairness">
      <h3>{t.review.fairness}</h3>
      <p class="note">{review.can_test ? t.review.fairnessNote : t.review.chooseMove}</p>
      <button type="button" class="button" aria-disabled={!review.can_test} onClick={() => send({ type: "test_move" })}>
        {t.review.test}
      </button>
      <p role="status">{test && t.review.tested(test.seat, test.move, test.same, test.as_played)}</p>
      {test &&
        SEATS.map((seat) => (
          <div key={seat} class="redealt">
            <span>
              {t.names[seat]}
              <small>{seat === test.seat ? t.review.sameHand : t.review.freshHand}</small>
            </span>
            <Fan cards={test.hands[seat]} />
          </div>
        ))}
    </div>
  );
}

export function Stepper({ review }: { review: ReviewShown }) {
  const { t, send } = useShell();
  const [faceUp, setFaceUp] = useState(false);
  const replay = useReplay();
  const { step, log } = review;
  const words = t.review;
  const goTo = (to: number) => send({ type: "step", step: to });
  const latest = log[step - 1];
  return (
    <section class="steps" aria-label={words.steps}>
      <h3>{words.steps}</h3>
      <div class="replayed">
        {SEATS.map((number) => {
          const seat = review.seats[number];
          const move = seat.last === null ? undefined : log[seat.last];
          return (
            <div key={number} class={seat.on_turn ? "on-turn" : undefined}>
              <span class="who">
                <Avatar seat={number} />
                <span>{t.names[number]}</span>
                <SideBadge side={faceUp ? review.true_sides[number] : seat.side} />
              </span>
              <Fan cards={review.hands[number]} faceDown={number > 0 && !faceUp} />
              <span class="move">{move && <MoveShown move={move} />}</span>
            </div>
          );
        })}
        <p class="caption" role="status">
          {step}/{log.length} · {latest ? t.happened(latest) : words.chartEnds[0]}
        </p>
        <span class="stepper">
          <IconButton icon="first" label={words.first} off={step === 0} onClick={() => goTo(0)} />
          <IconButton icon="back" label={words.back} off={step === 0} onClick={() => goTo(step - 1)} />
          <input
            type="range"
            aria-label={words.steps}
            min={0}
            max={log.length}
            value={step}
            onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
          />
          <IconButton icon="forward" label={words.forward} off={step === log.length} onClick={() => goTo(step + 1)} />
          <IconButton icon="last" label={words.last} off={step === log.length} onClick={() => goTo(log.length)} />
        </span>
      </div>
      <Switch label={words.faceUp} note={words.faceUpNote} on={faceUp} flip={setFaceUp} />
      <FairnessTest review={review} />
      <div class="buttons">
        <button type="button" class="button" onClick={() => replay(0)}>
          {t.share.replay}
        </button>
      </div>
    </section>
  );
}
