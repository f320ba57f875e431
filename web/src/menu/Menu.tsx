import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../art/icons";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import type { Screen, Seated } from "../protocol";
import { nextLanguage } from "../shell/language";
import type { Offline } from "../shell/updates";
import { LANGUAGES } from "../texts/languages";
import "./menu.css";

/** For a dialog whose words must hold now, also if it lies open at midnight. */
export function useEverySecond(look: () => void): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || look(), 1000);
    look();
    return () => clearInterval(timer);
  }, []);
}

interface ItemProps {
  icon: IconName;
  label: string;
  note?: string;
  action?: string;
  puzzle?: string;
  lang?: string;
  choose(): void;
}

export function Item({ icon, label, note, action, puzzle, lang, choose }: ItemProps) {
  return (
    <button type="button" data-action={action} data-puzzle={puzzle} lang={lang} onClick={choose}>
      <Icon name={icon} />
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
    </button>
  );
}

export function DailyItem({ icon, state }: { icon: IconName; state: Screen["daily"] }) {
  const { t, send, show } = useDialogShell();
  const choose = () => {
    send({ type: "daily" });
    if (state === "unfinished") show(null); // it may be on the table already
  };
  return <Item icon={icon} label={t.daily} note={t.dailyNotes[state]} action="daily" choose={choose} />;
}

export function Menu({ screen, offline }: { screen: Seated | null; offline?: Offline["state"] }) {
  const { t, language, send, set, show, settings } = useDialogShell();
  useEverySecond(() => send({ type: "look" }));
  const score = screen?.mode === "play" && screen.game.score;
  const next = nextLanguage(language);
  const newGame = () => {
    show(null);
    send({ type: "new", about: screen?.table.game });
  };

  return (
    <Dialog title={t.menu} kind="wide">
      <div class="menu">
        {screen && screen.waiting > 0 && (
          <Item
            icon="swap"
            label={t.switchGame}
            note={t.gamesWaiting(screen.waiting)}
            choose={() => send({ type: "switch_game" })}
          />
        )}
        {screen?.mode === "play" && !screen.table.result && (
          <Item icon="plus" label={t.newGame} action="new" choose={newGame} />
        )}
        <Item
          icon="cup"
          label={t.matchAndRank}
          note={score ? t.match.rankIs(t.match.tiers[score.tier]) : undefined}
          action="match"
          choose={() => show("match")}
        />
        <Item icon="groups" label={t.levelAndRules} choose={() => show("game")} />
        <Item icon="sliders" label={t.settings.title} choose={() => show("settings")} />
        <DailyItem icon="cards" state={screen?.daily ?? "new"} />
        <Item icon="calendar" label={t.today} action="today" choose={() => show("today")} />
        <Item icon="book" label={t.learn} note={t.learnNote} action="learn" choose={() => show("learn")} />
        <Item icon="number" label={t.openDeal} choose={() => show("deal")} />
        {settings.read_sides && screen?.mode === "play" && (
          <Item icon="eye" label={t.reading} choose={() => show("reading")} />
        )}
        <Item icon="list" label={t.log} choose={() => show("log")} />
        <Item icon="chart" label={t.statistics.title} choose={() => show("statistics")} />
        <Item icon="box" label={t.backup.title} action="backup" choose={() => show("backup")} />
        <Item
          icon="help"
          label={t.guide}
          action={settings.welcomed ? "help" : undefined}
          choose={() => show("guide")}
        />
        <Item icon="globe" label={LANGUAGES[next] ?? next} lang={next} choose={() => set("language", next)} />
        <Item
          icon={settings.sound ? "sound" : "mute"}
          label={settings.sound ? t.mute : t.unmute}
          choose={() => set("sound", !settings.sound)}
        />
      </div>
      {offline && (
        <p class="note offline" role="status">
          {offline === "ready" && <Icon name="done" />}
          {t.offline[offline]}
        </p>
      )}
    </Dialog>
  );
}
