// The dialogs that the player opens. Their code is downloaded as soon as the hand is on the table.

import { Log, Plan, SideReading } from "../aids/aids";
import { BackupDialog } from "../backup/Backup";
import { OpenDeal, Share } from "../deals/deals";
import { Guide } from "../guide/Guide";
import { Learn, Lesson } from "../learn/Learn";
import { Today } from "../learn/Today";
import { Menu } from "../menu/Menu";
import type { LessonName } from "../protocol";
import { GameDialog } from "../settings/GameChoices";
import { SettingsDialog } from "../settings/SettingsDialog";
import { Statistics } from "../statistics/Statistics";
import { EMPTY_TABLE } from "../table/empty";
import type { DialogsProps } from "./Dialogs";

export function Named({ dialog, known, offline }: DialogsProps) {
  const { screen, download } = known;
  return (
    <>
      {dialog === "guide" && <Guide rules={(screen?.table ?? EMPTY_TABLE).rules} />}
      {dialog === "menu" && <Menu screen={screen} offline={offline} />}
      {dialog === "statistics" && <Statistics known={known} />}
      {dialog === "backup" && <BackupDialog known={known} />}
      {dialog === "learn" && <Learn />}
      {dialog?.startsWith("lesson") && <Lesson name={dialog.split(" ")[1] as LessonName} />}
      {dialog === "deal" && <OpenDeal badText={screen?.bad_text ?? null} />}
      {screen && (
        <>
          {dialog === "settings" && <SettingsDialog screen={screen} />}
          {dialog === "game" && <GameDialog screen={screen} />}
          {dialog === "today" && <Today screen={screen} />}
          {dialog === "log" && <Log log={screen.table.log} />}
          {dialog === "reading" && <SideReading table={screen.table} download={download} />}
          {dialog === "plan" && <Plan plays={screen.table.hint?.plan ?? []} />}
          {dialog === "share" && screen.table.result && <Share screen={screen} result={screen.table.result} />}
        </>
      )}
    </>
  );
}
