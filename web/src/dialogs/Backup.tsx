import { useRef, useState } from "preact/hooks";
import type { BadFile } from "../protocol";
import { useShell } from "../shell/context";

export function Backup({ importing, onImport }: { importing: number; onImport(): void }) {
  const { t, connection } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ added: number } | BadFile | null>(null);

  const exportAll = async () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await connection.request("exportAll"));
    link.download = `red-ten-${new Date().toLocaleDateString("sv")}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  };
  const importAll = async () => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    setOutcome(null);
    setOutcome(await connection.request("importAll", file));
    input.value = "";
    onImport();
  };

  return (
    <>
      <h3>{t.backup.title}</h3>
      <p class="note">{t.backup.note}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={exportAll}>
          {t.backup.export}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t.backup.import}
        </button>
        <input ref={picker} type="file" accept=".json,.txt,application/json" hidden onChange={importAll} />
      </div>
      {importing > 0 && <progress aria-label={t.backup.import} value={importing} />}
      <p class={outcome && "code" in outcome ? "fault" : undefined} role="status">
        {outcome && ("code" in outcome ? t.backup.refused(outcome) : t.backup.imported(outcome.added))}
      </p>
    </>
  );
}
