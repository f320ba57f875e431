// What follows the # in the address: the guide, today's page, or something that names a deal.

import { useLayoutEffect } from "preact/hooks";
import type { Shell } from "./context";

export const linkTo = (text: string) => `${location.origin}${location.pathname}#${text}`;

export function useLinks({ send, show }: Pick<Shell, "send" | "show">): void {
  useLayoutEffect(() => {
    const follow = () => {
      const text = location.hash;
      if (!text) return;
      history.replaceState(null, "", location.pathname + location.search);
      if (text === "#guide" || text === "#today") show(text === "#guide" ? "guide" : "today");
      else send({ type: "open", text });
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [send, show]);
}
