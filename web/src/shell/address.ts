// What follows the # in the address. The session reads it, as it does a link that is pasted.

import { useLayoutEffect } from "preact/hooks";
import type { Prompt } from "../protocol";
import type { Shell } from "./context";

/** A finished game's link names its level, since the coach's grades depend on that. */
export const linkTo = (text: string, level?: string) =>
  `${location.origin}${location.pathname}${level ? `?level=${level}` : ""}#${text}`;

export function useLinks({ send, show }: Pick<Shell, "send" | "show">, page?: Prompt["page"]): void {
  useLayoutEffect(() => {
    if (!page) return;
    show(page);
    send({ type: "reply", to: "page", agreed: true });
  }, [page]);

  useLayoutEffect(() => {
    const follow = () => {
      const address = new URL(location.href);
      const level = address.searchParams.get("level");
      if (!address.hash) return;
      send({ type: "open", text: level ? linkTo(address.hash.slice(1), level) : address.hash });
      address.hash = "";
      address.searchParams.delete("level");
      history.replaceState(null, "", address);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [send]);
}
