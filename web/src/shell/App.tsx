import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dialogs } from "../dialogs/Dialogs";
import { fetchCode } from "../dialogs/Later";
import { DEFAULTS, EMPTY_TABLE, isQuestion, seatedIn } from "../protocol";
import { usePace } from "../table/pace";
import { TableView } from "../table/TableView";
import { useLinks } from "./address";
import { rememberAppearance, rememberedAppearance } from "./appearance";
import type { Connection } from "./connection";
import { type DialogName, type Shell, ShellContext } from "./context";
import { forgetLanguageInAddress, type Spoken, useLanguage } from "./language";
import { noteFor } from "./Notes";
import type { Offline } from "./updates";

/** A game begun from a dialog closes it; but these have more to show after an import, or a change of level or rules. */
const OUTLAST_A_DEAL: (DialogName | null)[] = ["statistics", "backup", "settings", "game"];

const updates = () => import("./updates");
const remembered = rememberedAppearance();

export function App({ connection, spoken }: { connection: Connection; spoken: Spoken }) {
  const [known, setKnown] = useState(connection.known);
  const [dialog, show] = useState<DialogName | null>(null);
  const [offline, setOffline] = useState<Partial<Offline>>({});
  const { screen, download } = known;
  const settings = screen?.settings ?? { ...DEFAULTS, ...remembered };
  const seated = screen && seatedIn(screen);
  const table = seated?.table ?? EMPTY_TABLE;
  const mode = screen?.mode ?? "play";
  const { language, t } = useLanguage(spoken, settings.language, Boolean(screen));
  const paused = dialog !== null || mode === "review" || isQuestion(screen?.prompt?.kind);
  const shell: Shell = {
    language,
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
    document.documentElement.classList.toggle("large-text", settings.large_text);
    document.title = t.title;
    Object.assign(document.body.dataset, { state: table.state, mode });
  }, [t, settings.theme, settings.large_text, table.state, mode]);

  useEffect(
    () => rememberAppearance(settings),
    [settings.language, settings.theme, settings.large_text, settings.counter, settings.welcomed],
  );

  const downloaded = download.state === "ready";
  useEffect(() => {
    const report = (news: Partial<Offline>) => setOffline((before) => ({ ...before, ...news }));
    if (downloaded) fetchCode(updates).then((code) => code !== "failed" && code.goOffline(report));
  }, [downloaded]);

  const asksToPersist = screen?.upkeep.ask_to_persist;
  useEffect(() => {
    if (!asksToPersist) return;
    navigator.storage?.persist();
    connection.send({ type: "upkeep", event: "asked" });
  }, [asksToPersist]);

  useLayoutEffect(() => {
    if (table.game) return () => show((open) => (OUTLAST_A_DEAL.includes(open) ? open : null));
  }, [table.game]);

  useLinks(shell, screen?.prompt?.page);
  usePace(table, paused, known.starts, connection.send);

  return (
    <ShellContext.Provider value={shell}>
      <TableView
        table={table}
        screen={seated}
        toggled={known.toggled.map(({ card }) => card)}
        download={download}
        paused={paused}
        note={noteFor(shell, {
          screen: seated,
          broken: known.broken,
          showBadText: dialog !== "deal",
          update: offline.update,
        })}
      />
      <Dialogs dialog={dialog} known={known} offline={offline.state} />
    </ShellContext.Provider>
  );
}
