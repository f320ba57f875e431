import { IconButton } from "../art/icons";
import type { Table, Teaching } from "../protocol";
import { LANGUAGES } from "../shell/appearance";
import { useShell } from "../shell/context";
import { rulesName } from "../texts/rules";

function NextLanguage() {
  const { t, set } = useShell();
  const all = Object.entries(LANGUAGES);
  const [code, next] = all[(all.findIndex(([, texts]) => texts === t) + 1) % all.length] ?? ["auto", t];
  return (
    <IconButton
      icon="globe"
      label={next.language}
      word={next.language}
      lang={next.code}
      onClick={() => set("language", code)}
    />
  );
}

/** The level, the rules and the stake, and the ways off the table. */
export function Header({ table, teaching }: { table: Table; teaching?: Teaching | undefined }) {
  const { t, show } = useShell();
  const kind = table.kind !== "scored" ? t.kinds[table.kind] : table.daily ? t.dailyShort : "";
  const exercise = ({ kind: name, place, of }: Teaching) => t.exercises[name] + (place ? ` ${place}/${of}` : "");
  return (
    <header class="header">
      <h1 class="unseen">{t.name}</h1>
      {table.state !== "loading" && (
        <div class="terms">
          <button type="button" class="level" title={t.settings.game} onClick={() => show("game")}>
            <b>{teaching ? exercise(teaching) : [t.levels[table.level], kind].filter(Boolean).join(" · ")}</b>
            <span>{rulesName(t, table.rules, true)}</span>
          </button>
          <p key={table.stake} title={t.stake} class={table.stake > 1 ? "stake raised" : "stake"}>
            <b>×{table.stake}</b>
            <span>{t.stake}</span>
          </p>
        </div>
      )}
      <nav aria-label={t.menu}>
        <NextLanguage />
        <IconButton icon="calendar" label={t.today} word={t.today} onClick={() => show("today")} />
        <IconButton
          icon="help"
          label={`${t.tools.guide}: ${t.guide}`}
          word={t.tools.guide}
          onClick={() => show("guide")}
        />
        <IconButton icon="menu" label={t.menu} word={t.menu} action="menu" onClick={() => show("menu")} />
      </nav>
    </header>
  );
}
