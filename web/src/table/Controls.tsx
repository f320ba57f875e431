import { IconButton } from "../art/icons";
import type { TableShown } from "../protocol";
import { useShell } from "../shell/context";
import type { Action } from "./keys";

interface ControlsProps {
  table: TableShown;
  act(action: Action): void;
}

export function Actions({ table, act, hints = true }: ControlsProps & { hints?: boolean }) {
  const { t, send } = useShell();
  const { choice, hint, game } = table;
  const waiting = table.state !== "your-turn";
  const declaring = table.phase === "declaring" && !waiting;
  const shouldPass = !waiting && (table.cannot_beat || hint?.move.cards.length === 0);
  const instead = table.can_skip || table.auto_play;
  const hooked = (action: Action, main: unknown, off = waiting) => ({
    class: main ? "button main" : "button",
    "data-action": action,
    hidden: instead,
    "aria-disabled": off,
    onClick: () => act(action),
  });
  return (
    <div class="actions" hidden={table.state === "over"}>
      {instead && (
        <button
          type="button"
          class="button main"
          onClick={() => send(table.can_skip ? { type: "skip", about: game } : { type: "auto_play", on: false })}
        >
          {table.can_skip ? t.skip : t.takeOver}
        </button>
      )}
      <button type="button" {...hooked("pass", shouldPass, waiting || !(table.to_beat || declaring))}>
        {declaring ? t.noDeclaration : table.cannot_beat && !waiting ? t.cannotBeat : t.pass}
      </button>
      <button type="button" {...hooked("hint", false)} hidden={instead || !hints}>
        {t.hint}
      </button>
      {declaring ? (
        <button type="button" {...hooked("declare", !shouldPass)}>
          <span>{t.declare}</span>
          <small>{t.doublesPoints}</small>
        </button>
      ) : (
        <button type="button" {...hooked("play", choice?.legal)}>
          <span>{choice?.legal && choice.play ? t.playThis(choice.play) : t.play}</span>
          {choice?.legal && choice.reveals && <small>{t.wouldReveal}</small>}
        </button>
      )}
    </div>
  );
}

export function Tools({ table, act, taught, canUndo }: ControlsProps & { taught: boolean; canUndo: boolean }) {
  const { t, send, set, show, settings } = useShell();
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
      <IconButton icon="calendar" label={t.today} word={t.today} action="today" onClick={() => show("today")} />
      {settings.read_sides && (
        <IconButton
          icon="eye"
          label={t.reading}
          word={words.reading}
          action="reading"
          onClick={() => show("reading")}
        />
      )}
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
      <IconButton icon="plus" label={t.newGame} word={words.new} action="new" onClick={() => act("new")} />
    </div>
  );
}
