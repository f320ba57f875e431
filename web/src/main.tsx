import interpreter from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import { render } from "preact";
import { App } from "./shell/App";
import { Connection } from "./shell/connection";
import { outliveTranslators } from "./shell/translators";
import { dropDoubleTap } from "./table/pointer";

function start(): void {
  const connection = new Connection();
  // This takes up the download that the HTML began, and leaves it in the cache for the worker.
  fetch(interpreter, { priority: "low" })
    .then((response) => response.blob())
    .catch(() => {});

  addEventListener("click", dropDoubleTap, { capture: true });
  outliveTranslators();

  const table = document.getElementById("table") as HTMLElement;
  table.replaceChildren();
  document.documentElement.classList.add("running");
  render(<App connection={connection} />, table);
}

if (typeof WebAssembly === "object" && typeof Worker === "function") start();
else document.documentElement.classList.add("unsupported");
