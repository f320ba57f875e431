// What the page has to tell the player. Notes take a row of the table, so they never cover any of it.

import { useEffect } from "preact/hooks";
import { Teacher } from "../learn/Teacher";
import type { Notice, Seated } from "../protocol";
import { useShell } from "./context";
import { inBrowserOnIos } from "./device";

type Answer = [label: string, act: () => void];

function Note({ text, answers, aside }: { text: string; answers: (Answer | undefined)[]; aside?: boolean }) {
  return (
    <div class="toast" role={aside ? "note" : undefined}>
      <p>{text}</p>
      {answers.map(
        (answer) =>
          answer && (
            <button key={answer[0]} type="button" class="link" onClick={answer[1]}>
              {answer[0]}
            </button>
          ),
      )}
    </div>
  );
}

interface NotesProps {
  screen: Seated | null;
  broken: boolean;
  showBadText: boolean;
  update?(): void;
}

export function Notes({ screen, broken, showBadText, update }: NotesProps) {
  const { t, send, set, show, settings } = useShell();
  const game = screen?.mode === "play" ? screen.game : undefined;
  const badText = showBadText && screen?.prompt?.bad_text;
  const backUp: Answer = [t.backup.open, () => show("backup")];
  const remedies: Partial<Record<Notice, Answer>> = {
    cannot_save: backUp,
    waiting: [t.switchNow, () => send({ type: "switch_game" })],
  };
  const learn = () => send({ type: "learn", kind: "guided" });
  const chooseRules = () => {
    set("welcomed", true);
    show("game");
  };
  // A tip that has been on show until its occasion passed is not shown again.
  const tip = game?.tip;
  useEffect(() => (tip ? () => send({ type: "take_tip", tip }) : undefined), [tip]);
  const playing = game && !game.summary;
  return (
    <div class="notes">
      <div role="alert">
        {broken && <Note text={t.broken} answers={[[t.reload, () => location.reload()]]} />}
        {screen?.notices.map((notice) => (
          <Note
            key={notice}
            text={t.notices[notice]}
            answers={[remedies[notice], [t.close, () => send({ type: "dismiss", notice })]]}
          />
        ))}
        {badText && (
          <Note
            text={t.badText(badText)}
            answers={[[t.close, () => send({ type: "reply", to: "bad_text", agreed: true })]]}
          />
        )}
        {game?.spends_daily && (
          <Note text={t.spendsDaily} answers={[[t.dailyFromStart, () => send({ type: "daily" })]]} />
        )}
        {screen?.upkeep.remind && (
          <Note
            text={t.backup.reminder(screen.upkeep.at_risk, inBrowserOnIos)}
            answers={[backUp, [t.close, () => send({ type: "upkeep", event: "reminded" })]]}
          />
        )}
        {update && <Note text={t.updateReady} answers={[[t.reload, update]]} />}
      </div>
      {screen?.prompt?.kind === "loading" && <Note aside text={t.loading} answers={[]} />}
      {screen && screen.mode !== "play" && <Teacher screen={screen} />}
      {playing && !settings.welcomed && (
        <Note
          aside
          text={t.welcome}
          answers={[
            [t.teachMe, learn],
            [t.iKnow, chooseRules],
          ]}
        />
      )}
      {tip && <Note aside text={t.tips[tip]} answers={[[t.gotIt, () => send({ type: "take_tip", tip })]]} />}
      {playing && game.offers_auto_pass && (
        <Note
          aside
          text={t.offerAutoPass}
          answers={[
            [t.yes, () => set("auto_pass", true)],
            [t.no, () => set("auto_pass", false)],
          ]}
        />
      )}
    </div>
  );
}
