import type { ComponentChildren } from "preact";
import { IconButton } from "../art/icons";
import type { Known } from "./connection";
import { useShell } from "./context";

function Toast({ children, dismiss }: { children: ComponentChildren; dismiss?: () => void }) {
  const { t } = useShell();
  return (
    <div class="toast">
      <p>{children}</p>
      {dismiss && <IconButton icon="close" label={t.close} onClick={dismiss} />}
    </div>
  );
}

export function Toasts({
  known,
  showBadText,
  update,
}: {
  known: Known;
  showBadText: boolean;
  update: (() => void) | null;
}) {
  const { t, send, connection } = useShell();
  const badText = showBadText && known.screen?.bad_text;
  return (
    <div class="toasts" role="alert">
      {known.broken && (
        <Toast>
          {t.broken}{" "}
          <button type="button" class="link" onClick={() => location.reload()}>
            {t.reload}
          </button>
        </Toast>
      )}
      {known.notice && <Toast dismiss={connection.dismissNotice}>{t.notices[known.notice]}</Toast>}
      {badText && <Toast dismiss={() => send({ type: "dismiss" })}>{t.badText(badText)}</Toast>}
      {update && (
        <Toast>
          {t.updateReady}{" "}
          <button type="button" class="link" onClick={update}>
            {t.reload}
          </button>
        </Toast>
      )}
    </div>
  );
}
