import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import type { RuleSet } from "../protocol";
import { useShell } from "../shell/context";

/** The guide is part of the HTML, so that it can be read without scripts. The dialog borrows it. */
export function Guide({ rules }: { rules: RuleSet }) {
  const { t } = useShell();
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const guide = document.getElementById("guide") as HTMLElement;
    holder.current?.append(guide);
    return () => document.body.append(guide);
  }, []);
  useLayoutEffect(() => {
    const inForce = (listed: string) => rules.names.some((name) => listed.includes(name));
    for (const part of document.querySelectorAll<HTMLElement>("#guide > section, [data-when], [data-unless]")) {
      const { when, unless } = part.dataset;
      part.hidden = when ? !inForce(when) : unless ? inForce(unless) : part.lang !== t.code;
    }
  }, [t, rules.letters]);
  return (
    <Dialog title={t.guide} kind="wide">
      <div ref={holder} class={rules.tens_rank_high ? "high-tens" : undefined} />
    </Dialog>
  );
}
