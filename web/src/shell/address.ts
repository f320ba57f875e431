// What follows the # in the address. The session reads it, as it does a link that is pasted.

import { useLayoutEffect } from "preact/hooks";
import type { Prompt } from "../protocol";
import type { Shell } from "./context";

export const linkTo = (text: string) => `${location.origin}${location.pathname}#${text}`;

export function useLinks({ send, show }: Pick<Shell, "send" | "show">, page?: Prompt["page"]): void {
  useLayoutEffect(() => {
    if (!page) return;
    show(page);
    send({ type: "reply", to: "page", agreed: true });
  }, [page]);

  useLayoutEffect(() => {
    const follow = () => {
      const text = location.hash;
      if (!text) return;
      history.replaceState(null, "", location.pathname + location.search);
      send({ type: "open", text });
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [send]);
}
