// The worker: runs the session, stores each change, and only then shows it to the page.

import type { Command, Requests, Screen, ToPage, ToWorker } from "../protocol";
import { downloadKernel } from "./download";
import { historyRequests } from "./history";
import { Keeper } from "./keeper";
import type { Kernel } from "./kernel";
import { moment, startPython } from "./python";
import { breathe, makeQueue } from "./queue";
import { Storage } from "./storage";

const HINT_PATIENCE = 1500;

const post = (message: ToPage) => postMessage(message);
const enqueue = makeQueue((error) => post({ type: "crashed", error: String(error) }));

let keeper: Keeper;
let requests: Requests;
let kernel: Kernel | undefined;
let downloaded: Promise<unknown>;
let equipped = false;
let answered = 0;
let working = false;

function show(): void {
  post({ type: "screen", screen: keeper.python<Screen>("screen"), answered, saved: keeper.storage.saved });
  keepWorking();
}

function keepWorking(): void {
  if (working) return;
  working = true;
  breathe().then(() => enqueue(work));
}

async function work(): Promise<void> {
  working = false;
  const { changed, more } = keeper.python<{ changed: boolean; more: boolean }>("work", Date.now());
  if (changed) {
    await keeper.store(() => {});
    show();
  } else if (more) {
    keepWorking();
  }
}

async function equip(): Promise<void> {
  if (!kernel || equipped) return;
  equipped = true;
  keeper.python("equip", WEIGHTS.version, kernel.speed());
  await keeper.store(() => {});
  post({ type: "download", download: { state: "ready", progress: 1 } });
  show();
}

async function obey(command: Command, serial: number): Promise<void> {
  if (command.type === "hint" && !equipped) {
    // A key to play the hint may be right behind it.
    await Promise.race([downloaded, new Promise((resolve) => setTimeout(resolve, HINT_PATIENCE))]);
    await equip();
  }
  await keeper.store(() => keeper.python("command", command, moment()));
  answered = serial;
  show();
}

async function catchUp(): Promise<void> {
  if (!(await keeper.storage.isBehind())) return;
  await keeper.resume(await keeper.storage.load());
  await keeper.store(() => {});
  show();
}

async function start(): Promise<void> {
  const storage = new Storage();
  const askKernel = (request: string, numbers: number[]) => kernel?.ask(request, numbers) ?? [];
  const [python, save] = await Promise.all([startPython(askKernel), storage.load()]);
  keeper = new Keeper(python, storage, (notice) => post({ type: "notice", notice }));
  requests = historyRequests(keeper, (progress) => post({ type: "importing", progress }));
  await keeper.resume(save);
  await keeper.store(() => {});
  keeper.onOtherTabSaving(() => enqueue(catchUp));
  enqueue(show);
  downloaded = downloadKernel((download) => post({ type: "download", download })).then((arrived) => {
    kernel = arrived;
    enqueue(equip);
  });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "ping") post({ type: "alive" });
  else if (data.type === "command") enqueue(() => obey(data.command, data.serial));
  else {
    enqueue(async () => {
      const request = requests[data.name] as (...given: unknown[]) => Promise<unknown>;
      post({ type: "answer", serial: data.serial, value: await request(...data.given) });
      show();
    });
  }
});
post({ type: "alive" });
enqueue(start);
