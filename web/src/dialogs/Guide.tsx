import { useLayoutEffect, useRef } from "preact/hooks";
import { useShell } from "../shell/context";
import { Dialog } from "./Dialog";

/** The guide is part of the HTML, so that it can be read without scripts. The dialog borrows it. */
export function Guide() {
  const { t } = useShell();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const guide = document.getElementById("guide") as HTMLElement;
    holder.current?.append(guide);
    return () => document.body.append(guide);
  }, []);
  return (
    <Dialog title={t.guide} kind="wide">
      <div ref={holder} />
    </Dialog>
  );
}
