import { IconButton } from "../art/icons";
import type { Table } from "../protocol";
import { useShell } from "../shell/context";
import type { Action } from "./keys";

export function Actions({ table, act }: { table: Table; act(action: Action): void }) {
  const { t, send } = useShell();
  const { choice, hint, game } = table;
  const waiting = table.state !== "your-turn";
  const shouldPass = !waiting && (table.cannot_beat || (hint !== null && !hint.move.play));
  const instead = table.can_skip || table.auto_play;
  return (
    <div class="actions" hidden={table.state === "over"}>
      {instead && (
        <button
          type="button"
          class="button main"
          onClick={() => send(table.can_skip ? { type: "skip", stamp: game } : { type: "auto_play", on: false })}
        >
          {table.can_skip ? t.skip : t.takeOver}
        </button>
      )}
      <button
        type="button"
        class={`button${shouldPass ? " main" : ""}`}
        data-action="pass"
        hidden={instead}
        aria-disabled={waiting || !table.to_beat}
        onClick={() => act("pass")}
      >
        {table.cannot_beat && !waiting ? t.cannotBeat : t.pass}
      </button>
      <button
        type="button"
        class="button"
        data-action="hint"
        hidden={instead}
        aria-disabled={waiting}
        onClick={() => act("hint")}
      >
        {t.hint}
      </button>
      <button
        type="button"
        class={`button play${choice?.legal ? " main" : ""}`}
        data-action="play"
        hidden={instead}
        aria-disabled={waiting}
        onClick={() => act("play")}
      >
        <span>{choice?.legal && choice.play ? t.playThis(choice.play) : t.play}</span>
        {choice?.legal && choice.reveals && <small>{t.wouldReveal}</small>}
      </button>
    </div>
  );
}

export function Tools({ table }: { table: Table }) {
  const { t, send, set, show, settings } = useShell();
  const grouped = settings.sort === "plays";
  return (
    <div class="tools">
      {settings.read_sides && <IconButton icon="eye" label={t.reading} onClick={() => show("reading")} />}
      <IconButton
        icon={grouped ? "sort" : "groups"}
        label={grouped ? t.sortByRank : t.sortByPlays}
        onClick={() => set("sort", grouped ? "rank" : "plays")}
      />
      <IconButton
        icon="undo"
        label={t.undo}
        off={!table.can_undo}
        onClick={() => send({ type: "undo", stamp: table.game })}
      />
      <IconButton
        icon="robot"
        label={t.autoPlay}
        pressed={table.auto_play}
        off={table.state === "over"}
        onClick={() => send({ type: "auto_play", on: !table.auto_play })}
      />
    </div>
  );
}
