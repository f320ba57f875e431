import { Dialog } from "../dialogs/Dialog";
import { Choice, Switch } from "../dialogs/inputs";
import { useDialogShell } from "../dialogs/texts";
import type { Seated } from "../protocol";
import { isFalling } from "../shell/context";
import { languageInAddress } from "../shell/language";
import { LANGUAGES } from "../texts/languages";
import { GameChoices } from "./GameChoices";

const SWITCHES = ["counter", "read_sides", "auto_pass", "sound", "calls", "company", "letter_keys"] as const;

export function SettingsDialog({ screen }: { screen: Seated }) {
  const shell = useDialogShell();
  const { t, set, settings } = shell;
  const words = t.settings;
  return (
    <Dialog title={words.title} kind="wide">
      <Switch label={words.large_text} on={settings.large_text} flip={(on) => set("large_text", on)} />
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
        names={{ auto: words.browsersLanguage, ...LANGUAGES }}
        choose={(language) => set("language", language)}
      />
    </Dialog>
  );
}
