import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dialogs } from "../dialogs/Dialogs";
import { EMPTY_TABLE, FIRST_SETTINGS } from "../table/empty";
import { usePace } from "../table/pace";
import { TableView } from "../table/TableView";
import { en } from "../texts/en";
import { zh } from "../texts/zh";
import { useLinks } from "./address";
import { forgetLanguageInAddress, languageFor, rememberAppearance, rememberedAppearance } from "./appearance";
import type { Connection } from "./connection";
import { type DialogName, type Shell, ShellContext } from "./context";
import { Toasts } from "./Toasts";
import { goOffline, type Offline } from "./updates";

const remembered = rememberedAppearance();

export function App({ connection }: { connection: Connection }) {
  const [known, setKnown] = useState(connection.known);
  const [dialog, show] = useState<DialogName | null>(null);
  const [offline, setOffline] = useState<Partial<Offline>>({});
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
    if (downloaded) goOffline((news) => setOffline((before) => ({ ...before, ...news })));
  }, [downloaded]);

  const asksToPersist = screen?.upkeep.ask_to_persist;
  useEffect(() => {
    if (!asksToPersist) return;
    navigator.storage?.persist();
    connection.send({ type: "upkeep", event: "asked" });
  }, [asksToPersist]);

  // A game begun from a dialog closes it. One that comes with an import leaves the outcome to be read.
  useLayoutEffect(() => {
    if (table.game) return () => show((open) => (open === "statistics" || open === "backup" ? open : null));
  }, [table.game]);

  useLinks(shell);
  usePace(table, settings.speed, paused, known.starts, connection.send);

  return (
    <ShellContext.Provider value={shell}>
      <TableView table={table} toggled={known.toggled.map(({ card }) => card)} download={download} paused={paused} />
      <Toasts
        known={known}
        showBadText={dialog !== "deal"}
        update={table.state === "over" ? offline.update : undefined}
      />
      <Dialogs dialog={dialog} known={known} offline={offline.state} />
    </ShellContext.Provider>
  );
}
