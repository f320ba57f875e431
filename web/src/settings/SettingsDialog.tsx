import { Dialog } from "../dialogs/Dialog";
import { Choice, Switch } from "../dialogs/inputs";
import type { Seated } from "../protocol";
import { LANGUAGES, languageInAddress } from "../shell/appearance";
import { isFalling, useShell } from "../shell/context";
import { GameChoices } from "./GameChoices";

const SWITCHES = ["counter", "read_sides", "auto_pass", "sound", "calls", "large_text", "letter_keys"] as const;

export function SettingsDialog({ screen }: { screen: Seated }) {
  const shell = useShell();
  const { t, set, settings } = shell;
  const words = t.settings;
  const languages = Object.entries(LANGUAGES).map(([code, { language }]) => [code, language]);
  return (
    <Dialog title={words.title} kind="wide">
      <GameChoices screen={screen} unfolded={false} />
      <Choice label={words.speed} value={settings.speed} names={words.speeds} choose={(speed) => set("speed", speed)} />
      <Choice
        label={words.order}
        value={isFalling(shell) ? "falling" : "rising"}
        names={words.orders}
        choose={(order) => set("order", order)}
      />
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
      <Choice<string>
        label={words.language}
        value={languageInAddress() ?? settings.language}
        names={{ auto: words.browsersLanguage, ...Object.fromEntries(languages) }}
        choose={(language) => set("language", language)}
      />
    </Dialog>
  );
}
