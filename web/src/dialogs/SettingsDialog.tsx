import type { Table } from "../protocol";
import { languageInAddress } from "../shell/appearance";
import { useShell } from "../shell/context";
import { Dialog } from "./Dialog";
import { Choice, Switch } from "./inputs";

const SWITCHES = ["counter", "read_sides", "auto_pass", "sound", "letter_keys"] as const;

export function SettingsDialog({ table }: { table: Table }) {
  const { t, send, set, settings } = useShell();
  const words = t.settings;
  return (
    <Dialog title={words.title}>
      <Choice label={words.level} value={settings.level} names={t.levels} choose={(level) => set("level", level)} />
      <p class="note" role="status">
        {settings.level === table.level ? words.levelNotes[table.level] : words.fromNextGame}{" "}
        {settings.level !== table.level ? (
          <button type="button" class="link" onClick={() => send({ type: "new", stamp: table.game })}>
            {words.dealNow}
          </button>
        ) : (
          table.level === "hard" && table.budget === "light" && words.lightBudget
        )}
      </p>
      <Choice label={words.speed} value={settings.speed} names={words.speeds} choose={(speed) => set("speed", speed)} />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={words[name]}
          note={words.notes[name]}
          on={settings[name]}
          flip={(on) => set(name, on)}
        />
      ))}
      <Choice label={words.theme} value={settings.theme} names={words.themes} choose={(theme) => set("theme", theme)} />
      <Choice
        label={words.language}
        value={languageInAddress() ?? settings.language}
        names={words.languages}
        choose={(language) => set("language", language)}
      />
    </Dialog>
  );
}
