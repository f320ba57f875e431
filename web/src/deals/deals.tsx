// Dialogs that open or share a game.

import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import { useDialogShell } from "../dialogs/texts";
import type { BadText, Common, PlayScreen, Summary } from "../protocol";
import { linkTo } from "../shell/address";
import { copy } from "../shell/device";
import { spaced } from "../texts/numbers";
import { message } from "./sharing";
import "./deals.css";

export function OpenDeal({ badText }: { badText?: BadText }) {
  const { t, send } = useDialogShell();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    return () => send({ type: "reply", to: "bad_text", agreed: true });
  }, [send]);
  const submit = (event: Event) => {
    event.preventDefault();
    send({ type: "open", text: field.current?.value ?? "" });
  };
  return (
    <Dialog title={t.openDeal}>
      <form onSubmit={submit}>
        <label class="field">
          {t.dealField}
          <input
            ref={field}
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={Boolean(badText)}
          />
        </label>
        <p class={badText ? "fault" : "note"} role="status">
          {badText ? t.badText(badText) : t.practiceNote}
        </p>
        <div class="buttons">
          <button type="submit" class="button main">
            {t.deal}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const { t } = useDialogShell();
  const [copied, setCopied] = useState(false);
  const copyText = ({ currentTarget }: Event) => setCopied(copy(text, currentTarget as Element));
  return (
    <div class="copyable">
      <label class="field">
        {label}
        <input type="text" readOnly value={text} />
      </label>
      <button type="button" class="button" aria-live="polite" onClick={copyText}>
        {copied ? t.share.copied : t.share.copy}
      </button>
    </div>
  );
}

export function Share({ screen, summary }: { screen: Common & PlayScreen; summary: Summary }) {
  const { t, send } = useDialogShell();
  return (
    <Dialog title={t.share.title}>
      <Copyable
        label={summary.own ? t.share.message : t.share.invitation}
        text={Object.values(message(t, screen, summary)).join(" ")}
      />
      <Copyable label={t.share.number} text={spaced(summary.number)} />
      <Copyable label={t.share.dealLink} text={linkTo(summary.deal)} />
      <Copyable label={t.share.gameLink} text={linkTo(summary.record, screen.game.level)} />
      <p class="note">{t.share.note}</p>
      <div class="buttons">
        <button type="button" class="button main" onClick={() => send({ type: "replay", step: 0 })}>
          {t.share.replay}
        </button>
      </div>
    </Dialog>
  );
}
