// The page's first script. It starts the worker, and keeps the link busy with what is wanted next.

import restOfPython from "../../src/redten/built/python-rest.bin?url";
import interpreter from "./generated/micropython.wasm?url";
import { Connection } from "./shell/connection";
import { rescue } from "./shell/outdated";
import { prepareAudio } from "./sound/audio";

/** The share of the interpreter after which the next file is asked for, so that the link is never idle. */
const NEARLY = 0.89;

/** Takes up the download that the HTML began. What is fetched here is left in the cache for the worker. */
async function fetchAhead(): Promise<void> {
  const bar = document.querySelector("progress") as HTMLProgressElement;
  const reader = (await fetch(interpreter)).body?.getReader();
  let rest: Promise<unknown> | undefined;
  bar.hidden = false;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bar.value += part.value.length / INTERPRETER_BYTES;
    if (bar.value > NEARLY) rest ??= fetch(restOfPython).then((response) => response.blob());
  }
  await rest;
}

async function start(): Promise<void> {
  const connection = new Connection();
  fetchAhead().catch(() => {}); // the worker fetches whatever is missing, and reports a failure
  setTimeout(prepareAudio);
  document.documentElement.classList.add("started");
  try {
    await (await import("./view")).show(connection);
  } catch {
    document.documentElement.classList.add("cut-off");
    rescue();
  }
}

if (document.body.dataset.state !== "unsupported") start();
