// The finish as a picture. It is an image on the page, since a chat app's browser can save nothing else.

import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import { download } from "../shell/device";
import { paint, type Words } from "./painting";

export function Picture({
  from,
  close,
  ...words
}: Omit<Words, "title" | "me" | "invitation"> & { from: HTMLElement; close(): void }) {
  const { t } = useDialogShell();
  const [made, setMade] = useState<{ address: string; file: File }>();
  useEffect(() => {
    paint(from, { ...words, title: t.name, me: t.match.me, invitation: t.match.invitation }).then((canvas) =>
      canvas.toBlob(
        (blob) =>
          blob &&
          setMade({
            address: canvas.toDataURL("image/jpeg", 0.92),
            file: new File([blob], "redten-match.jpg", { type: blob.type }),
          }),
        "image/jpeg",
        0.92,
      ),
    );
  }, []);
  const shared = made && { files: [made.file] };
  return (
    <Dialog title={t.match.share} kind="to-share" close={close}>
      {made ? (
        <img src={made.address} alt={`${words.headline} ${words.moment}`} />
      ) : (
        <progress aria-label={t.loading} />
      )}
      <p class="note">{t.match.holdToSave}</p>
      <div class="buttons">
        {shared && navigator.canShare?.(shared) && (
          <button type="button" class="button" onClick={() => navigator.share(shared).catch(() => {})}>
            {t.sharing.button}
          </button>
        )}
        <button type="button" class="button main" onClick={() => made && download(made.file)}>
          {t.match.save}
        </button>
      </div>
    </Dialog>
  );
}
