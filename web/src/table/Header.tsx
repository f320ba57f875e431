import { Face } from "../art/Fan";
import { Icon, IconButton } from "../art/icons";
import type { Table } from "../protocol";
import { useShell } from "../shell/context";

export function Header({ table, newGame }: { table: Table; newGame(): void }) {
  const { t, set, show } = useShell();
  const note = table.kind !== "scored" ? t.kinds[table.kind] : table.daily ? t.dailyShort : "";
  return (
    <header class="header">
      <h1>
        <Face card="TH" />
        <span class="brand">{t.name}</span>
      </h1>
      {table.state !== "loading" && (
        <button type="button" class="level" title={t.settings.level} onClick={() => show("settings")}>
          {t.levels[table.level]}
          {note && <small>{note}</small>}
        </button>
      )}
      <nav aria-label={t.menu}>
        {table.state !== "over" && (
          <button type="button" class="icon-button new" data-action="new" title={t.newGame} onClick={newGame}>
            <Icon name="plus" />
            <span>{t.newGame}</span>
          </button>
        )}
        <button
          type="button"
          class="icon-button"
          lang={t.other.code}
          title={t.other.name}
          onClick={() => set("language", t.other.setting)}
        >
          {t.other.short}
        </button>
        <IconButton icon="help" label={t.guide} onClick={() => show("guide")} />
        <IconButton icon="menu" label={t.menu} action="menu" onClick={() => show("menu")} />
      </nav>
    </header>
  );
}
