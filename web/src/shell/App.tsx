import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dialogs } from "../dialogs/Dialogs";
import { EMPTY_TABLE, FIRST_SETTINGS } from "../table/empty";
import { usePace } from "../table/pace";
import { TableView } from "../table/TableView";
import { en } from "../texts/en";
import { zh } from "../texts/zh";
import { forgetLanguageInAddress, languageFor, rememberAppearance, rememberedAppearance } from "./appearance";
import type { Connection } from "./connection";
import { type DialogName, type Shell, ShellContext } from "./context";
import { Toasts } from "./Toasts";
import { goOffline } from "./updates";

const remembered = rememberedAppearance();

export function App({ connection }: { connection: Connection }) {
  const [known, setKnown] = useState(connection.known);
  const [dialog, show] = useState<DialogName | null>(null);
  const [update, setUpdate] = useState<(() => void) | null>(null);
  const { screen, download } = known;
  const settings = screen?.settings ?? { ...FIRST_SETTINGS, ...remembered };
  const table = screen?.table ?? EMPTY_TABLE;
  const t = { en, zh }[languageFor(settings.language)];
  const paused = dialog !== null || Boolean(screen?.review || screen?.asks_to_replace);
  const shell: Shell = {
    t,
    settings,
    connection,
    show,
    send: connection.send,
    set(name, value) {
      if (name === "language") forgetLanguageInAddress();
      connection.send({ type: "set", name, value });
    },
  };

  useLayoutEffect(() => {
    connection.onChange = setKnown;
  }, [connection]);

  useLayoutEffect(() => {
    document.documentElement.lang = t.code;
    document.documentElement.dataset.theme = settings.theme;
    document.title = t.title;
    document.body.dataset.state = table.state;
  }, [t, settings.theme, table.state]);

  useEffect(() => rememberAppearance(settings), [settings.language, settings.theme]);

  const downloaded = download.state === "ready";
  useEffect(() => {
    if (downloaded) goOffline((apply) => setUpdate(() => apply));
  }, [downloaded]);

  // A game begun from a dialog closes it. One that comes with an import leaves the outcome to be read.
  useLayoutEffect(() => {
    if (table.game) return () => show((open) => (open === "statistics" ? open : null));
  }, [table.game]);

  usePace(table, settings.speed, paused, known.starts, connection.send);

  return (
    <ShellContext.Provider value={shell}>
      <TableView table={table} toggled={known.toggled.map(({ card }) => card)} download={download} paused={paused} />
      <Toasts known={known} showBadText={dialog !== "deal"} update={table.state === "over" ? update : null} />
      <Dialogs dialog={dialog} known={known} />
    </ShellContext.Provider>
  );
}
