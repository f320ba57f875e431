import type { LearnScreen, Step } from "../protocol";
import { useShell } from "../shell/context";
import { useTeaching } from "./texts";

/** The line that leads the player through the guided game, a lesson or a puzzle. */
export function Teacher({ screen: { mode, teaching } }: { screen: LearnScreen }) {
  const { t, send } = useShell();
  const words = useTeaching();
  const { line, taught, reason = null } = teaching;
  const why = taught ? ` ${t.advise(taught, reason)}` : "";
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
