import { useDialogShell } from "../dialogs/texts";
import type { ImportOutcome, ImportReport, Screen, SettingName } from "../protocol";
import type { DialogTexts, Texts } from "../texts/en";
import { LANGUAGES } from "../texts/languages";
import { rulesName } from "../texts/rules";
import { Report } from "./Report";

/** Each setting's name with the value that it has now. */
function described(t: Texts & DialogTexts, { settings, chosen_rules }: Screen, names: SettingName[]): string[] {
  const words = t.settings;
  const values: Partial<Record<SettingName, string>> = {
    level: t.levels[settings.level],
    rules: rulesName(t, chosen_rules),
    speed: words.speeds[settings.speed],
    sort: words.sorts[settings.sort],
    order: settings.order === "auto" ? words.automatic : words.orders[settings.order],
    theme: words.themes[settings.theme],
    language: LANGUAGES[settings.language] ?? words.browsersLanguage,
  };
  return names
    .filter((name) => name !== "welcomed")
    .map((name) => words.withValue(words[name], values[name] ?? (settings[name] ? words.on : words.off)));
}

export function Imported({ report, screen }: { report: ImportReport; screen: Screen }) {
  const { t } = useDialogShell();
  const words = t.backup;
  const [changed, kept] = [described(t, screen, report.changed), described(t, screen, report.kept)];
  const lines = [
    ...Object.entries(words.outcomes).map(
      ([outcome, line]) => report.outcomes[outcome as ImportOutcome] && line(report.outcomes[outcome as ImportOutcome]),
    ),
    ...report.damaged.map((part) => words.damaged[part]),
    changed.length && words.changedSettings(changed),
    kept.length && words.keptSettings(kept),
  ].filter(Boolean);
  return (
    <Report mood="done" title={words.imported(report.outcomes.added ?? 0)}>
      {lines.length > 0 && (
        <ul class="note">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Report>
  );
}
