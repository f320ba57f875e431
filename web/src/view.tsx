import { render } from "preact";
import { App } from "./shell/App";
import type { Connection } from "./shell/connection";
import { outliveTranslators } from "./shell/translators";
import { dropDoubleTap } from "./table/pointer";
import { watchHeight } from "./table/room";

export function show(connection: Connection): void {
  addEventListener("click", dropDoubleTap, { capture: true });
  outliveTranslators();
  const table = document.getElementById("table") as HTMLElement;
  table.replaceChildren();
  document.documentElement.classList.add("running");
  watchHeight(table);
  render(<App connection={connection} />, table);
}
