import { PRESETS, type Preset } from "../protocol";
import { LANGUAGES } from "../texts/languages";
import { useShell } from "./context";
import { nextLanguage } from "./language";

/** A first visit's choice of rules. It holds nothing up, and leaves at the player's first move. */
export function Welcome() {
  const { t, language, send, set } = useShell();
  const next = nextLanguage(language);
  const choose = (preset: Preset) => {
    send({ type: "set", name: "rules", value: PRESETS[preset].letters });
    set("welcomed", true);
  };
  return (
    <fieldset class="welcome" aria-label={t.welcome}>
      {(Object.keys(PRESETS) as Preset[]).map((preset) => (
        <button key={preset} type="button" class="toast" onClick={() => choose(preset)}>
          <b>{t.presets[preset]}</b>
          {t.presetLines[preset]}
        </button>
      ))}
      <div>
        <button type="button" class="link" onClick={() => send({ type: "learn", kind: "guided" })}>
          {t.teachMe}
        </button>
        <button type="button" class="link" lang={next} onClick={() => set("language", next)}>
          {LANGUAGES[next]}
        </button>
      </div>
    </fieldset>
  );
}
