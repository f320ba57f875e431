import type { LearnScreen, Step } from "../protocol";
import { useShell } from "../shell/context";
import { useTeaching } from "./texts";

/** The line that leads the player through the guided game, a lesson or a puzzle. */
export function Teacher({ screen: { mode, teaching } }: { screen: LearnScreen }) {
  const { t, send } = useShell();
  const words = useTeaching();
  const { line, moves, reason = null } = teaching;
  const [taught, tempting] = moves?.map(t.moveName) ?? [];
  const why = taught && tempting ? ` ${t.compared(taught, tempting, reason)}` : "";
  const label = (step: Step) =>
    mode === "guided" && step === "retry"
      ? words?.backOnPath
      : mode === "puzzle" && step === "next"
        ? words?.nextPuzzle
        : words?.steps[step];
  return (
    <div class="toast teacher" data-line={line}>
      <p role="status">{words ? words.lines[line] + why : words === null ? t.notLoaded : t.loading}</p>
      {words &&
        teaching.steps.map((step, place) => (
          <button
            key={step}
            type="button"
            class={place || (step === "retry" && mode === "guided") ? "link" : "button main"}
            onClick={() => send({ type: "take_step", step })}
          >
            {label(step)}
          </button>
        ))}
    </div>
  );
}
