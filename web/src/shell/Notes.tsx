// What the page has to tell the player: one note at a time, the most pressing first.

import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { useCode } from "../dialogs/Later";
import { type Command, type LearnScreen, type Notice, PRESETS, type Seated, type Tip } from "../protocol";
import type { Note } from "../table/Status";
import { type Shell, useShell } from "./context";
import { inBrowserOnIos, inChatApp } from "./device";
import { Welcome } from "./Welcome";

type Answer = [label: string, act: () => void];

interface ToastProps {
  text: string;
  answers: (Answer | undefined)[];
  /** It is called when the note goes, answered or not, so that one that was ignored does not come back. */
  left?(): void;
}

function Toast({ text, answers, left }: ToastProps) {
  useEffect(() => left, []);
  return (
    <div class="toast" role={left ? "note" : "alert"}>
      <p>{text}</p>
      <div class="answers">
        {answers.map(
          (answer) =>
            answer && (
              <button key={answer[0]} type="button" class="link" onClick={answer[1]}>
                {answer[0]}
              </button>
            ),
        )}
      </div>
    </div>
  );
}

const teacher = () => import("../learn/Teacher");

function Teacher({ screen }: { screen: LearnScreen }) {
  const { t } = useShell();
  const code = useCode(teacher);
  if (code && code !== "failed") return <code.Teacher screen={screen} />;
  return <Toast text={code ? t.notLoaded : t.loading} answers={[]} />;
}

interface Circumstances {
  screen: Seated | null;
  broken: boolean;
  showBadText: boolean;
  update?(): void;
}

export function noteFor(shell: Shell, now: Circumstances): Note {
  return { says: said(shell, now), pressing: now.broken || Boolean(now.showBadText && now.screen?.prompt?.bad_text) };
}

function said(shell: Shell, { screen, broken, showBadText, update }: Circumstances): ComponentChild {
  const { t, send, show, settings } = shell;
  if (broken) return <Toast text={t.broken} answers={[[t.reload, () => location.reload()]]} />;
  if (!screen) return !settings.welcomed && <Welcome />;

  const sends = (label: string, command: Command): Answer => [label, () => send(command)];
  const backUp: Answer = [t.backUp, () => show("backup")];
  const badText = showBadText && screen.prompt?.bad_text;
  if (badText)
    return (
      <Toast text={t.badText(badText)} answers={[sends(t.close, { type: "reply", to: "bad_text", agreed: true })]} />
    );
  const [notice] = screen.notices;
  if (notice) {
    const remedies: Partial<Record<Notice, Answer>> = {
      cannot_save: backUp,
      waiting: sends(t.switchNow, { type: "switch_game" }),
    };
    return <Toast text={t.notices[notice]} answers={[remedies[notice], sends(t.close, { type: "dismiss", notice })]} />;
  }
  if (screen.prompt?.kind === "loading") return <Toast text={t.loading} answers={[]} />;
  if (screen.mode !== "play") return <Teacher screen={screen} />;

  const { game, table, upkeep } = screen;
  if (game.spends_daily) return <Toast text={t.spendsDaily} answers={[sends(t.dailyFromStart, { type: "daily" })]} />;
  // These are shown once. Each leaves when the player plays a card, or when a new game begins.
  const once = (text: string, taken: Command, label: string, answer?: Answer) => (
    <Toast
      key={`${text} ${table.game} ${table.seats[0].left}`}
      text={text}
      answers={[answer, sends(label, taken)]}
      left={() => send(taken)}
    />
  );
  const tip = (name: Tip): Command => ({ type: "take_tip", tip: name });
  if (inChatApp && !screen.told_of_app) return once(t.chatApp, tip("chat_app"), t.gotIt);
  // The welcome gives way to a question, and to a player who has begun to pick cards.
  const busy = table.selected.length > 0 || (table.phase !== "playing" && table.state === "your-turn");
  if (!game.summary && !settings.welcomed) return !busy && <Welcome />;
  if (!game.summary) return game.tip && once(t.tips[game.tip] ?? "", tip(game.tip), t.gotIt);

  // Offers and reminders wait for the end of a game, and leave a match's end alone.
  if (game.offers_new_rules) {
    const add = sends(t.addRules, { type: "set", name: "rules", value: PRESETS.northeastern.letters });
    return once(t.newRules, tip("new_rules"), t.noThanks, add);
  }
  if (upkeep.remind && !game.score?.finished)
    return once(
      t.backupReminder(upkeep.at_risk, inBrowserOnIos),
      { type: "upkeep", event: "reminded" },
      t.close,
      backUp,
    );
  return update && <Toast text={t.updateReady} answers={[[t.reload, update]]} />;
}
