// What the page asks before a command costs the player something.

import type { Aid, Screen } from "../protocol";
import { Dialog } from "./Dialog";
import { useDialogShell } from "./texts";

export function Question({ kind, screen }: { kind: "give_up" | Aid; screen: Screen }) {
  const { t, send } = useDialogShell();
  const cost = screen.prompt?.cost;
  const daily = screen.daily === "unfinished" && !screen.waiting;
  const giveUp = {
    ...t.giveUp,
    title: t.giveUp.title(screen.mode === "play" && screen.table.state !== "over"),
  };
  const words = kind === "give_up" ? giveUp : { ...t.assist, title: t.assist.titles[kind], yes: t.assist.yes[kind] };
  const answer = (agreed: boolean) => () => send({ type: "reply", to: kind, agreed });
  return (
    <Dialog title={words.title} close={answer(false)}>
      <p>
        {(cost === undefined ? t.giveUp.note : t.forfeit(cost)) + (kind === "give_up" && daily ? t.giveUp.daily : "")}
      </p>
      <div class="buttons">
        <button type="button" class="button main" onClick={answer(false)}>
          {words.no}
        </button>
        <button type="button" class="button" onClick={answer(true)}>
          {words.yes}
        </button>
      </div>
    </Dialog>
  );
}
