import { ReviewDialog } from "../review/ReviewDialog";
import type { Known } from "../shell/connection";
import type { DialogName } from "../shell/context";
import { OpenDeal, ReplaceGame, Share } from "./deals";
import { Guide } from "./Guide";
import { Menu } from "./Menu";
import { SettingsDialog } from "./SettingsDialog";
import { Statistics } from "./Statistics";
import { Log, SideReading } from "./thisGame";

export function Dialogs({ dialog, known }: { dialog: DialogName | null; known: Known }) {
  const { screen, download, importing } = known;
  return (
    <>
      {dialog === "guide" && <Guide />}
      {dialog === "menu" && <Menu dailyTried={screen?.daily_tried ?? false} />}
      {dialog === "statistics" && <Statistics importing={importing} />}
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
