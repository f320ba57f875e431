// The dialogs that the player opens. Their code is downloaded as soon as the hand is on the table.

import { BackupDialog } from "../backup/Backup";
import "../styles/backup.css";
import type { LessonName } from "../protocol";
import { EMPTY_TABLE } from "../table/empty";
import { Learn, Lesson } from "../teaching/Learn";
import { Today } from "../teaching/Today";
import type { DialogsProps } from "./Dialogs";
import { OpenDeal, Share } from "./deals";
import { GameDialog } from "./GameChoices";
import { Guide } from "./Guide";
import { Menu } from "./Menu";
import { SettingsDialog } from "./SettingsDialog";
import { Statistics } from "./Statistics";
import { Log, Plan, SideReading } from "./thisGame";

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
