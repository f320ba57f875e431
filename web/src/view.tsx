import { render } from "preact";
import { App } from "./shell/App";
import { rememberedAppearance } from "./shell/appearance";
import type { Connection } from "./shell/connection";
import { firstSpoken } from "./shell/language";
import { outliveTranslators } from "./shell/translators";
import { dropDoubleTap } from "./table/pointer";
import { watchHeight } from "./table/room";

export async function show(connection: Connection): Promise<void> {
  const spoken = await firstSpoken(rememberedAppearance().language);
  addEventListener("click", dropDoubleTap, { capture: true });
  outliveTranslators();
  const table = document.getElementById("table") as HTMLElement;
  table.replaceChildren();
  document.documentElement.classList.add("running");
  watchHeight(table);
  render(<App connection={connection} spoken={spoken} />, table);
}
