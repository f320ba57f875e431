// What the page asks before a command costs the player something.

import type { Aid } from "../protocol";
import { useShell } from "../shell/context";
import { Dialog } from "./Dialog";

interface QuestionProps {
  command: "replace" | "assist";
  words: { title: string; note: string; no: string; yes: string };
}

function Question({ command, words }: QuestionProps) {
  const { send } = useShell();
  const answer = (agreed: boolean) => () => send({ type: command, agreed });
  return (
    <Dialog title={words.title} close={answer(false)}>
      <p>{words.note}</p>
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

export function AskToReplace() {
  return <Question command="replace" words={useShell().t.giveUp} />;
}

export function AskToAssist({ aid }: { aid: Aid }) {
  const { titles, note, no, yes } = useShell().t.assist;
  return <Question command="assist" words={{ title: titles[aid], note, no, yes: yes[aid] }} />;
}
