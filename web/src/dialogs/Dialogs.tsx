import { BackupDialog } from "../backup/Backup";
import { LazyReview } from "../review/LazyReview";
import type { Known } from "../shell/connection";
import type { DialogName } from "../shell/context";
import type { Offline } from "../shell/updates";
import { EMPTY_TABLE } from "../table/empty";
import { OpenDeal, Share } from "./deals";
import { GameDialog } from "./GameChoices";
import { Guide } from "./Guide";
import { Menu } from "./Menu";
import { AskToAssist, AskToReplace } from "./questions";
import { SettingsDialog } from "./SettingsDialog";
import { Statistics } from "./Statistics";
import { Log, SideReading } from "./thisGame";

interface DialogsProps {
  dialog: DialogName | null;
  known: Known;
  offline?: Offline["state"];
}

export function Dialogs({ dialog, known, offline }: DialogsProps) {
  const { screen, download } = known;
  return (
    <>
      {dialog === "guide" && <Guide rules={(screen?.table ?? EMPTY_TABLE).rules} />}
      {dialog === "menu" && <Menu screen={screen} offline={offline} />}
      {dialog === "statistics" && <Statistics known={known} />}
      {dialog === "backup" && <BackupDialog known={known} />}
      {dialog === "deal" && <OpenDeal badText={screen?.bad_text ?? null} />}
      {screen && (
        <>
          {dialog === "settings" && <SettingsDialog screen={screen} />}
          {dialog === "game" && <GameDialog screen={screen} />}
          {dialog === "log" && <Log log={screen.table.log} />}
          {dialog === "reading" && <SideReading table={screen.table} download={download} />}
          {dialog === "share" && screen.table.result && <Share result={screen.table.result} />}
          {screen.review && <LazyReview review={screen.review} download={download} />}
          {screen.asks_to_replace && <AskToReplace />}
          {screen.asks_to_assist && <AskToAssist aid={screen.asks_to_assist} />}
        </>
      )}
    </>
  );
}
