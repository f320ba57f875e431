import type { Step, Teaching } from "../protocol";
import { useShell } from "../shell/context";
import { useTeaching } from "./texts";

/** The line that leads the player through the guided game, a lesson or a puzzle. */
export function Teacher({ teaching, speaking }: { teaching: Teaching; speaking: boolean }) {
  const { t, send } = useShell();
  const words = useTeaching();
  const { kind, line, moves, reason = null } = teaching;
  const [taught, tempting] = moves?.map((move) => t.moveName(move, speaking)) ?? [];
  const why = taught && tempting ? ` ${t.review.compared(taught, tempting, reason)}` : "";
  const label = (step: Step) =>
    kind === "guide" && step === "retry"
      ? words?.backOnPath
      : kind === "puzzle" && step === "next"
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
            class={place || (step === "retry" && kind === "guide") ? "link" : "button main"}
            onClick={() => send({ type: "take_step", step })}
          >
            {label(step)}
          </button>
        ))}
    </div>
  );
}
