// The level and the rules, which are fixed at the deal.

import { Dialog } from "../dialogs/Dialog";
import { Choice, Switch } from "../dialogs/inputs";
import { useDialogShell } from "../dialogs/texts";
import { ALL_RULES, PRESETS, type Seated } from "../protocol";
import { RulePicture } from "./RulePicture";
import "./settings.css";

export function GameChoices({ screen, unfolded }: { screen: Seated; unfolded: boolean }) {
  const { t, send, set, show, settings } = useDialogShell();
  const { table, chosen_rules: chosen } = screen;
  const words = t.settings;
  const game = screen.mode === "play" ? screen.game : undefined;
  const waits =
    game && !table.result?.shared && (settings.level !== game.level || chosen.letters !== table.rules.letters);
  const midMatch = game?.score && !game.score.finished;
  const dealNow = () => {
    show(null);
    send({ type: "new", about: table.game });
  };
  return (
    <>
      <Choice
        label={words.level}
        value={settings.level}
        names={t.levels}
        notes={words.levelNotes}
        choose={(level) => set("level", level)}
      />
      {settings.level === "hard" && game?.budget === "light" && <p class="note">{words.lightBudget}</p>}
      <Choice
        label={words.rules}
        value={chosen.preset}
        names={t.presets}
        notes={words.presetNotes}
        choose={(preset) => send({ type: "set", name: "rules", value: PRESETS[preset].letters })}
      />
      <details class="house-rules" open={unfolded}>
        <summary>{words.ownRules}</summary>
        {ALL_RULES.names.map((name) => (
          <Switch
            key={name}
            label={t.houseRules[name][0]}
            note={t.houseRules[name][1]}
            picture={<RulePicture rule={name} />}
            on={chosen.names.includes(name)}
            flip={(on) => send({ type: "house_rule", name, on })}
          />
        ))}
      </details>
      <div class="pending" role="status">
        {waits && (
          <p class="toast">
            <span>{words.fromNextGame + (midMatch ? words.matchWaits : "")}</span>
            <button type="button" class="link" onClick={dealNow}>
              {words.dealNow}
            </button>
          </p>
        )}
      </div>
    </>
  );
}

export function GameDialog({ screen }: { screen: Seated }) {
  return (
    <Dialog title={useDialogShell().t.levelAndRules} kind="wide">
      <GameChoices screen={screen} unfolded />
    </Dialog>
  );
}
