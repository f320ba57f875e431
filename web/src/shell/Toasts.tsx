import { IconButton } from "../art/icons";
import type { Notice } from "../protocol";
import type { Known } from "./connection";
import { useShell } from "./context";
import { inBrowserOnIos } from "./device";

interface ToastProps {
  text: string;
  action?: [label: string, act: () => void];
  dismiss?(): void;
}

function Toast({ text, action, dismiss }: ToastProps) {
  const { t } = useShell();
  return (
    <div class="toast">
      <p>
        {text}{" "}
        {action && (
          <button type="button" class="link" onClick={action[1]}>
            {action[0]}
          </button>
        )}
      </p>
      {dismiss && <IconButton icon="close" label={t.close} onClick={dismiss} />}
    </div>
  );
}

export function Toasts({ known, showBadText, update }: { known: Known; showBadText: boolean; update?(): void }) {
  const { t, send, show } = useShell();
  const { screen } = known;
  const badText = showBadText && screen?.bad_text;
  const backUp: ToastProps["action"] = [t.backup.open, () => show("backup")];
  const actions: Partial<Record<Notice, ToastProps["action"]>> = {
    cannot_save: backUp,
    waiting: [t.switchNow, () => send({ type: "switch_game" })],
  };
  return (
    <div class="toasts" role="alert">
      {known.broken && <Toast text={t.broken} action={[t.reload, () => location.reload()]} />}
      {screen?.notices.map((notice) => (
        <Toast
          key={notice}
          text={t.notices[notice]}
          action={actions[notice]}
          dismiss={() => send({ type: "dismiss", notice })}
        />
      ))}
      {badText && <Toast text={t.badText(badText)} dismiss={() => send({ type: "dismiss" })} />}
      {screen?.spends_daily && (
        <Toast text={t.spendsDaily} action={[t.dailyFromStart, () => send({ type: "daily" })]} />
      )}
      {screen?.upkeep.remind && (
        <Toast
          text={t.backup.reminder(screen.upkeep.at_risk, inBrowserOnIos)}
          action={backUp}
          dismiss={() => send({ type: "upkeep", event: "reminded" })}
        />
      )}
      {update && <Toast text={t.updateReady} action={[t.reload, update]} />}
    </div>
  );
}
