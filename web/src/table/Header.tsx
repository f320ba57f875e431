import { IconButton } from "../art/icons";
import type { Seated } from "../protocol";
import { LANGUAGES } from "../shell/appearance";
import { useShell } from "../shell/context";
import type { Texts } from "../texts/en";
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

function title(t: Texts, screen: Seated): string {
  if (screen.mode !== "play") {
    const { place, of } = screen.teaching;
    return t.exercises[screen.mode] + (place ? ` ${place}/${of}` : "");
  }
  if (screen.table.result?.shared) return t.sharedGame; // a link does not say at which level it was played
  const { level, kind, daily } = screen.game;
  return [t.levels[level], kind !== "scored" ? t.kinds[kind] : daily && t.dailyShort].filter(Boolean).join(" · ");
}

/** The level, the rules and the stake, and the ways off the table. */
export function Header({ screen }: { screen: Seated | null }) {
  const { t, show } = useShell();
  return (
    <header class="header">
      <h1 class="unseen">{t.name}</h1>
      {screen && (
        <div class="terms">
          <button type="button" class="level" title={t.settings.game} onClick={() => show("game")}>
            <b>{title(t, screen)}</b>
            <span>{rulesName(t, screen.table.rules, true)}</span>
          </button>
          <p key={screen.table.stake} title={t.stake} class={screen.table.stake > 1 ? "stake raised" : "stake"}>
            <b>×{screen.table.stake}</b>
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
