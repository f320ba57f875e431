import type { LearnScreen, Step } from "../protocol";
import { useShell } from "../shell/context";
import { unbroken } from "../texts/unbroken";
import { teacherLine } from "./lines";
import "./teacher.css";
import { useTeaching } from "./texts";

/** The line that leads the player through the guided game, a lesson or a puzzle. */
export function Teacher({ screen: { mode, teaching, table } }: { screen: LearnScreen }) {
  const { t, send, show } = useShell();
  const words = useTeaching();
  if (!words) return <p class="toast">{words === null ? t.notLoaded : t.loading}</p>;
  const { line, steps, unseen, theme, difficulty, next_lesson } = teaching;
  const label = (step: Step) => (mode === "puzzle" && step === "next" ? words.nextPuzzle : words.steps[step]);
  const buttons = steps.map((step): [string, () => void] => [label(step), () => send({ type: "take_step", step })]);
  if (next_lesson)
    buttons.unshift([mode === "guided" ? words.lessonsTitle : words.nextLesson, () => show(`lesson ${next_lesson}`)]);
  return (
    <div class="toast teacher" data-line={line}>
      <p role="status">
        {unbroken(teacherLine(words, teaching, table) ?? "")}
        {unseen && <b>{words.unseen(unseen)}</b>}
        {difficulty && (line === "find_win" || line === "solved") && (
          <b>
            <span role="img" aria-label={words.difficulty(difficulty)}>
              {"★".repeat(difficulty).padEnd(5, "☆")}
            </span>
            {theme && ` ${words.themes[theme]}`}
          </b>
        )}
      </p>
      {buttons.length > 0 && (
        <div class="steps">
          {buttons.map(([name, act], place) => (
            <button key={name} type="button" class={place ? "link" : "button main"} onClick={act}>
              {name}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
