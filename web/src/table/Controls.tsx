import { IconButton } from "../art/icons";
import type { Phase, TableShown } from "../protocol";
import { useShell } from "../shell/context";
import { unbroken } from "../texts/unbroken";
import type { Action } from "./keys";
import { passesByItself } from "./Status";

const ROUNDS: Partial<Record<Phase, { action: "declare" | "challenge"; refusal: "noDeclaration" | "noChallenge" }>> = {
  declaring: { action: "declare", refusal: "noDeclaration" },
  challenging: { action: "challenge", refusal: "noChallenge" },
};

interface ControlsProps {
  table: TableShown;
  act(action: Action): void;
}

export function Actions({ table, act, hints = true }: ControlsProps & { hints?: boolean }) {
  const { t, send } = useShell();
  const { choice, hint, game } = table;
  const waiting = table.state !== "your-turn";
  const round = waiting ? undefined : ROUNDS[table.phase];
  const stuck = table.cannot_beat && (!waiting || passesByItself(table));
  const shouldPass = stuck || (!waiting && hint && !hint.move.play && hint.move.said !== round?.action);
  const instead = table.can_skip || table.auto_play;
  const hooked = (action: Action, main: unknown, off = waiting) => ({
    class: main ? "button main" : "button",
    "data-action": action,
    hidden: instead,
    "aria-disabled": off,
    onClick: () => act(action),
  });
  return (
    <div class={table.state === "over" ? "actions ended" : "actions"}>
      {instead && (
        <button
          type="button"
          class="button main"
          onClick={() => send(table.can_skip ? { type: "skip", about: game } : { type: "auto_play", on: false })}
        >
          {table.can_skip ? t.skip : t.takeOver}
        </button>
      )}
      <button type="button" {...hooked("pass", shouldPass, !stuck && (waiting || !(table.to_beat || round)))}>
        {round ? t[round.refusal] : stuck ? t.cannotBeat : t.pass}
      </button>
      <button type="button" {...hooked("hint", false)} hidden={instead || !hints}>
        {t.hint}
      </button>
      {round ? (
        <button type="button" {...hooked(round.action, hint && !shouldPass)}>
          <span>{t[round.action]}</span>
          <small>{t.doublesPoints}</small>
        </button>
      ) : (
        <button type="button" {...hooked("play", choice?.legal)}>
          <span>{choice?.legal && choice.play ? unbroken(t.playThis(choice.play, choice.reveals)) : t.play}</span>
          {choice?.legal && choice.reveals && <small>{t.wouldReveal}</small>}
        </button>
      )}
    </div>
  );
}

export function Tools({ table, act, taught, canUndo }: ControlsProps & { taught: boolean; canUndo: boolean }) {
  const { t, send, set, settings } = useShell();
  const [grouped, words] = [settings.sort === "plays", t.tools];
  if (taught) {
    return (
      <div class="tools">
        <IconButton icon="close" label={t.leave} word={t.leave} action="new" onClick={() => act("new")} />
      </div>
    );
  }
  return (
    <div class="tools">
      <IconButton
        icon={grouped ? "sort" : "groups"}
        label={grouped ? t.sortByRank : t.sortByPlays}
        word={words.sort}
        onClick={() => set("sort", grouped ? "rank" : "plays")}
      />
      <IconButton
        icon="undo"
        label={words.undo}
        word={words.undo}
        off={!canUndo}
        onClick={() => send({ type: "undo", about: table.game })}
      />
      <IconButton
        icon="robot"
        label={t.autoPlay}
        word={words.auto}
        pressed={table.auto_play}
        onClick={() => send({ type: "auto_play", on: !table.auto_play })}
      />
    </div>
  );
}
