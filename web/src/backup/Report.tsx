import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/icons";

interface ReportProps {
  mood: "working" | "done" | "failed";
  title: string;
  children?: ComponentChildren;
}

/** How an export or an import stands. It brings itself into view. */
export function Report({ mood, title, children }: ReportProps) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [mood, title]);
  return (
    <div ref={box} class={`outcome ${mood}`}>
      <p class={mood === "failed" ? "fault" : undefined}>
        {mood !== "working" && <Icon name={mood} />}
        {title}
      </p>
      {children}
    </div>
  );
}
