import type { Fate, ImportReport } from "../protocol";
import { useShell } from "../shell/context";
import { Outcome } from "./Outcome";

export function Imported({ report }: { report: ImportReport }) {
  const words = useShell().t.backup;
  const lines = Object.entries(words.fates).flatMap(([fate, line]) => {
    const count = report[fate as Fate];
    return count ? [line(count)] : [];
  });
  return (
    <Outcome mood="done" title={words.imported(report.added ?? 0)}>
      {lines.length > 0 && (
        <ul class="note">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Outcome>
  );
}
