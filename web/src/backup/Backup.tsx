import type { ComponentChild } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../art/icons";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import type { ImportReport, Screen } from "../protocol";
import type { Known } from "../shell/connection";
import { download, inBrowserOnIos } from "../shell/device";
import { Exported } from "./Exported";
import { Imported } from "./Imported";
import { Report } from "./Report";
import "./backup.css";

function Pasted({ take }: { take(file: Blob): void }) {
  const words = useDialogShell().t.backup;
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <details class="pasted">
      <summary>{words.paste}</summary>
      <textarea ref={field} rows={3} aria-label={words.pasteField} placeholder={words.pasteField} spellcheck={false} />
      <button type="button" class="button" onClick={() => take(new Blob([field.current?.value ?? ""]))}>
        {words.readText}
      </button>
    </details>
  );
}

export function Backup({ known, onImport }: { known: Known; onImport?(report: ImportReport): void }) {
  const { t, connection } = useDialogShell();
  const words = t.backup;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<ComponentChild>(null);
  const [exporting, setExporting] = useState(false);
  const busy = exporting || known.importing !== null;
  const upkeep = known.screen?.upkeep;

  const failed = (title: string, remedy?: [label: string, act: () => void]) => (
    <Report mood="failed" title={title}>
      {remedy && (
        <button type="button" class="button" onClick={remedy[1]}>
          {remedy[0]}
        </button>
      )}
    </Report>
  );

  const exportAll = async (partial: boolean) => {
    setExporting(true);
    const answer = await connection.query("export_file", [partial]);
    if ("fault" in answer) {
      setOutcome(failed(words.notExported, [words.savePartial, () => exportAll(true)]));
    } else {
      const [blob, games] = [answer.file as Blob, answer.value];
      const name = `red-ten-${new Date().toLocaleDateString("sv")}${partial ? "-partial" : ""}.json`;
      const file = new File([blob], name, { type: blob.type });
      setOutcome(<Exported file={file} text={await blob.text()} games={games} partial={partial} />);
      download(file);
    }
    setExporting(false);
  };

  const importAll = async (file: Blob, salvage = false) => {
    if (busy) return;
    setOutcome(null);
    const answer = await connection.query("import_file", [salvage], file);
    if ("fault" in answer) {
      const { fault } = answer;
      const canSalvage = fault.code === "damaged" && fault.field !== "" && !salvage;
      setOutcome(failed(words.refused(fault), canSalvage ? [words.salvage, () => importAll(file, true)] : undefined));
    } else {
      setOutcome(<Imported report={answer.value} screen={connection.known.screen as Screen} />);
      onImport?.(answer.value);
    }
  };

  const pick = () => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file) importAll(file);
  };

  return (
    <div class="backup">
      <p class="note">{words.note}</p>
      <div class="buttons">
        <button
          type="button"
          class="button main"
          data-action="export"
          aria-disabled={busy}
          onClick={() => busy || exportAll(false)}
        >
          <Icon name="export" />
          {words.export}
        </button>
        <button type="button" class="button" aria-disabled={busy} onClick={() => busy || picker.current?.click()}>
          <Icon name="import" />
          {words.import}
        </button>
        <input ref={picker} type="file" accept=".json,.txt,application/json,text/plain" hidden onChange={pick} />
      </div>
      <div role="status">
        {busy ? (
          <Report mood="working" title={exporting ? words.exporting : words.importing}>
            {exporting ? (
              <progress aria-label={words.export} />
            ) : (
              <progress aria-label={words.import} value={known.importing ?? 0} />
            )}
          </Report>
        ) : (
          outcome || (upkeep && <p class="note standing">{words.standing(upkeep)}</p>)
        )}
      </div>
      <Pasted take={importAll} />
      {inBrowserOnIos && (
        <section class="moving">
          <h3>{words.ios.title}</h3>
          <p class="note">{words.ios.note}</p>
          <ol>
            {words.ios.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}

export function BackupDialog({ known }: { known: Known }) {
  const { t } = useDialogShell();
  return (
    <Dialog title={t.backup.title} held={known.importing !== null}>
      <Backup known={known} />
    </Dialog>
  );
}
