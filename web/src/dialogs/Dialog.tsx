import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../art/icons";
import { useBack } from "../shell/back";
import { useShell } from "../shell/context";

interface DialogProps {
  title: string;
  kind?: string;
  close?(): void;
  /** It stays open, because its work is not done. */
  held?: boolean;
  /** It fills the screen, and its children bring their own way out. */
  bare?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, kind = "", close, held, bare, children }: DialogProps) {
  const { t, show } = useShell();
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const dismiss = held ? () => {} : (close ?? (() => show(null)));
  const pressedOutside = useRef(false);
  useBack(dismiss);

  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    dialog.showModal();
    dialog.focus();
    return () => dialog.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop is the pointer's Escape
    <dialog
      ref={element}
      class={kind}
      tabIndex={-1}
      aria-labelledby={bare ? undefined : heading}
      aria-label={bare ? title : undefined}
      onCancel={(event) => event.target === element.current && dismiss()}
      onClose={() => held && element.current?.showModal()}
      onPointerDown={(event) => {
        pressedOutside.current = !bare && event.target === element.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === element.current && dismiss()}
    >
      {bare ? (
        children
      ) : (
        <>
          <header>
            <h2 id={heading}>{title}</h2>
            <IconButton icon="close" label={t.close} word={t.close} off={held} onClick={dismiss} />
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <div class="body" tabIndex={0}>
            {children}
          </div>
        </>
      )}
    </dialog>
  );
}
