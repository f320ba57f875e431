// The page's first script. It starts the worker, and has the view arrive while the interpreter is starting.

import interpreter from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import { Connection } from "./shell/connection";
import { reloadIfOutdated } from "./shell/outdated";
import { prepareAudio } from "./sound/audio";

/** The share of the interpreter after which the view is asked for, so that the link is never idle. */
const NEARLY = 0.87;

/** Takes up the download that the HTML began, which leaves it in the cache for the worker. */
async function followInterpreter(report: (share: number) => void): Promise<void> {
  const reader = (await fetch(interpreter)).body?.getReader();
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes += part.value.length;
    report(bytes / INTERPRETER_BYTES);
  }
}

async function start(): Promise<void> {
  const connection = new Connection();
  const bar = document.querySelector("progress") as HTMLProgressElement;
  bar.hidden = false;
  await new Promise((resolve) => {
    const report = (share: number) => {
      bar.value = share;
      if (share > NEARLY) resolve(share);
    };
    followInterpreter(report).then(resolve, resolve);
  });
  const coming = import("./view").catch(reloadIfOutdated);
  setTimeout(prepareAudio);
  const view = await coming;
  if (view) view.show(connection);
  else document.documentElement.classList.add("cut-off");
}

if (typeof WebAssembly === "object" && typeof Worker === "function") start();
else document.documentElement.classList.add("unsupported");
