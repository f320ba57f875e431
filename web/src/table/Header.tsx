import type { ComponentChild } from "preact";
import { IconButton } from "../art/icons";
import type { Seated } from "../protocol";
import { useShell } from "../shell/context";
import type { Texts } from "../texts/en";
import { rulesName } from "../texts/rules";

function title(t: Texts, screen: Seated): ComponentChild {
  if (screen.mode !== "play") {
    const { place, of, daily } = screen.teaching;
    return daily ? t.exercises.daily : `${t.exercises[screen.mode]} ${place ?? ""}${of ? `/${of}` : ""}`;
  }
  if (screen.table.result?.shared) return t.sharedGame; // a link does not say at which level it was played
  const { level, kind, daily } = screen.game;
  const counts = { scored: daily > 0 && t.dailyShort, assisted: t.assistedShort, practice: t.kinds.practice }[kind];
  return (
    <>
      {t.levels[level]}
      {counts && <span class="kind">{` · ${counts}`}</span>}
    </>
  );
}

/** The level, the rules, the stake and the match, and the menu. Help stays until a first game is over. */
export function Header({ screen }: { screen: Seated | null }) {
  const { t, show, settings } = useShell();
  const score = screen?.mode === "play" && screen.game.score;
  return (
    <header class="header">
      <h1 class="unseen">{t.name}</h1>
      {screen && (
        <div class="terms">
          <button type="button" class="level" title={t.levelAndRules} onClick={() => show("game")}>
            <b>{title(t, screen)}</b>
            <span>{rulesName(t, screen.table.rules, true)}</span>
          </button>
          <p key={screen.table.stake} title={t.stake} class={screen.table.stake > 1 ? "stake raised" : "stake"}>
            <b>×{screen.table.stake}</b>
            <span class="unseen">{t.stake}</span>
          </p>
          {score && (
            <button
              type="button"
              class={score.game < score.of ? "match" : "match last"}
              title={t.matchAndRank}
              onClick={() => show("match")}
            >
              {t.gameOfMatch(score).map((line) => (
                <span key={line}>{line}</span>
              ))}
            </button>
          )}
        </div>
      )}
      <nav aria-label={t.menu}>
        {(!settings.welcomed || (screen?.mode === "play" && screen.upkeep.first_game)) && (
          <IconButton
            icon="help"
            label={`${t.tools.guide}: ${t.guide}`}
            word={t.tools.guide}
            action="help"
            onClick={() => show("guide")}
          />
        )}
        <IconButton icon="menu" label={t.menu} word={t.menu} action="menu" onClick={() => show("menu")} />
      </nav>
    </header>
  );
}
