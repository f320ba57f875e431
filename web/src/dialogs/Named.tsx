// The dialogs that the player opens, and what else can wait. Their code is downloaded as soon as the hand is on the table.

import { Log, SideReading } from "../aids/aids";
import { Why } from "../aids/Why";
import { BackupDialog } from "../backup/Backup";
import { OpenDeal, Share } from "../deals/deals";
import { Guide } from "../guide/Guide";
import { Learn, Lesson } from "../learn/Learn";
import { Today } from "../learn/Today";
import { MatchDialog } from "../match/MatchDialog";
import { Menu } from "../menu/Menu";
import { EMPTY_TABLE, type LessonName, seatedIn } from "../protocol";
import { GameDialog } from "../settings/GameChoices";
import { SettingsDialog } from "../settings/SettingsDialog";
import { Statistics } from "../statistics/Statistics";
import type { DialogsProps } from "./Dialogs";

export { Hinted } from "../aids/Hinted";
export { ResultPanel } from "../table/ResultPanel";
export { Question } from "./Question";

export function Named({ dialog, known, offline }: DialogsProps) {
  const screen = known.screen && seatedIn(known.screen);
  const played = screen?.mode === "play" ? screen : undefined;
  const reviewed = known.screen?.mode === "review" ? known.screen.review : undefined;
  const { rules } = screen?.table ?? EMPTY_TABLE;
  const hint = screen?.table.hint;
  const advised = reviewed ? reviewed.decision : hint;
  return (
    <>
      {dialog === "guide" && <Guide chosen={screen?.chosen_rules ?? rules} onTable={rules} />}
      {dialog === "menu" && <Menu screen={screen} offline={offline} />}
      {dialog === "statistics" && <Statistics known={known} />}
      {dialog === "backup" && <BackupDialog known={known} />}
      {dialog === "learn" && <Learn />}
      {dialog?.startsWith("lesson") && <Lesson name={dialog.split(" ")[1] as LessonName} />}
      {dialog === "deal" && <OpenDeal badText={screen?.prompt?.bad_text} />}
      {screen && (
        <>
          {dialog === "settings" && <SettingsDialog screen={screen} />}
          {dialog === "game" && <GameDialog screen={screen} />}
          {dialog === "match" && <MatchDialog screen={screen} />}
          {dialog === "today" && <Today screen={screen} />}
          {dialog === "log" && <Log log={screen.table.log} />}
          {dialog === "reading" && played && <SideReading screen={played} download={known.download} />}
          {dialog === "why" && advised?.advice && (
            <Why advice={advised.advice} plan={reviewed ? undefined : hint?.plan} />
          )}
          {dialog === "share" && played?.game.summary && <Share screen={played} summary={played.game.summary} />}
        </>
      )}
    </>
  );
}
