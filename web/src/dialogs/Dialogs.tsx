import { BackupDialog } from "../backup/Backup";
import { ReviewDialog } from "../review/ReviewDialog";
import type { Known } from "../shell/connection";
import type { DialogName } from "../shell/context";
import type { Offline } from "../shell/updates";
import { OpenDeal, ReplaceGame, Share } from "./deals";
import { Guide } from "./Guide";
import { Menu } from "./Menu";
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
      {dialog === "guide" && <Guide />}
      {dialog === "menu" && <Menu screen={screen} offline={offline} />}
      {dialog === "statistics" && <Statistics known={known} />}
      {dialog === "backup" && <BackupDialog known={known} />}
      {dialog === "deal" && <OpenDeal badText={screen?.bad_text ?? null} />}
      {screen && (
        <>
          {dialog === "settings" && <SettingsDialog table={screen.table} />}
          {dialog === "log" && <Log log={screen.table.log} />}
          {dialog === "reading" && <SideReading table={screen.table} download={download} />}
          {dialog === "share" && screen.table.result && <Share result={screen.table.result} />}
          {screen.review && <ReviewDialog review={screen.review} download={download} />}
          {screen.asks_to_replace && <ReplaceGame />}
        </>
      )}
    </>
  );
}
