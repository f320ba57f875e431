// What the page asks before a command costs the player something.

import type { Aid, PromptKind } from "../protocol";
import { useShell } from "../shell/context";
import { Dialog } from "./Dialog";

export const isQuestion = (kind?: PromptKind) => kind === "give_up" || kind === "undo" || kind === "auto_play";

export function Question({ kind, daily }: { kind: "give_up" | Aid; daily: boolean }) {
  const { t, send } = useShell();
  const words = kind === "give_up" ? t.giveUp : { ...t.assist, title: t.assist.titles[kind], yes: t.assist.yes[kind] };
  const answer = (agreed: boolean) => () => send({ type: "reply", to: kind, agreed });
  return (
    <Dialog title={words.title} close={answer(false)}>
      <p>{words.note + (kind === "give_up" && daily ? t.giveUp.daily : "")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={answer(false)}>
          {words.no}
        </button>
        <button type="button" class="button main" onClick={answer(true)}>
          {words.yes}
        </button>
      </div>
    </Dialog>
  );
}
