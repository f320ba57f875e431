// The worker: runs the session, stores each change, and only then shows it to the page.

import type { Bundle, Command, Download, LogEntry, ToPage, ToWorker } from "../protocol";
import { downloadKernel, downloadPython } from "./download";
import { Call } from "./io";
import type { Kernel } from "./kernel";
import { type Python, startPython } from "./python";
import { makeQueue, yieldToEvents } from "./queue";
import { Storage } from "./storage";

const PATIENCE = 1500; // milliseconds that a hint waits for the kernel, or the first screen for the rest of the code

const post = (message: ToPage) => postMessage(message);
const report = (download: Download) => post({ type: "download", download });
const enqueue = makeQueue((error) => post({ type: "crashed", error: String(error) }));
const soon = (arrival: Promise<unknown>) => Promise.race([arrival, new Promise((end) => setTimeout(end, PATIENCE))]);

const storage = new Storage();
const tabs = new BroadcastChannel("redten");
const call = (file?: Blob) => new Call(python, storage, (progress) => post({ type: "importing", progress }), file);

let python: Python;
let kernel: Kernel | undefined;
const arrivals: Partial<Record<Bundle, Promise<unknown>>> = {};
const announced = new Set<Bundle>();
let kernelArrived: Promise<unknown>;
let attached = false;
let log: LogEntry[] = [];
let answered = 0;
let working = false;

function show(): void {
  const [screen, common, same] = python.screen();
  const { table } = screen.mode === "review" ? screen.beneath : screen;
  log = table.log = [...log.slice(0, same), ...table.log];
  if (common.prompt?.bundle) arrival(common.prompt.bundle);
  post({ type: "screen", screen: { ...common, ...screen }, answered });
  keepWorking();
}

function keepWorking(): void {
  if (working) return;
  working = true;
  yieldToEvents().then(() => enqueue(work));
}

async function tell(event: "store" | "catch_up"): Promise<void> {
  await call().run(event);
  show();
}

async function announce(bundle: Bundle): Promise<void> {
  if (!announced.has(bundle)) await call().run("code_loaded", bundle);
  announced.add(bundle);
}

/** The first call begins the download. A bundle is announced only after those before it. */
function arrival(bundle: Bundle): Promise<unknown> {
  const earlier = bundle === "learn" && arrival("later");
  arrivals[bundle] ??= Promise.all([downloadPython(bundle, python.unpack, earlier ? () => {} : report), earlier]).then(
    () => {
      enqueue(() => announce(bundle).then(show));
      return true;
    },
  );
  return arrivals[bundle];
}

async function work(): Promise<void> {
  working = false;
  const { changed, more } = python.work(Date.now());
  if (changed) await tell("store");
  else if (more) keepWorking();
}

/** Counts a long history a little at a time, between the player's commands, for the match and the statistics. */
async function tally(): Promise<void> {
  const answer = await call().run("tally");
  if ("value" in answer && answer.value) yieldToEvents().then(() => enqueue(tally));
  else show();
}

async function attachKernel(): Promise<void> {
  if (!kernel || attached) return;
  attached = true;
  await call().run("attach_kernel", WEIGHTS.version, kernel.speed());
  post({ type: "download", download: { state: "ready", progress: 1 } });
  show();
  enqueue(tally);
}

async function handle(command: Command, serial: number): Promise<void> {
  if (command.type === "hint" && !attached) {
    await soon(kernelArrived); // a key to play the hint may be right behind it
    await attachKernel();
  }
  await call().run("command", command);
  answered = serial;
  show();
}

async function answer({ name, given, file, serial }: ToWorker & { type: "query" }): Promise<void> {
  const value = await call(file).run(name, ...given);
  show(); // first, so that the page never says "imported" over the table as it was
  post({ type: "answer", serial, value });
}

async function start(): Promise<void> {
  storage.onSaved = () => tabs.postMessage("saved");
  storage.onForgotten = () => attached && enqueue(tally);
  storage.onReturn = tabs.onmessage = () => enqueue(() => tell("catch_up"));
  [python] = await Promise.all([
    startPython((request, numbers) => kernel?.ask(request, numbers) ?? []),
    storage.prepare(),
  ]);
  const opened = await call().run("open");
  kernelArrived = Promise.all([arrival("later"), downloadKernel(report)]).then(([, arrived]) => {
    kernel = arrived;
    enqueue(attachKernel);
  });
  // A puzzle or a review that resumes should be the first thing shown, and not the game beneath it.
  const wanted = "value" in opened && opened.value;
  if (wanted && (await soon(arrival(wanted)))) await announce(wanted);
  enqueue(show);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "ping") post({ type: "alive" });
  else if (data.type === "command") enqueue(() => handle(data.command, data.serial));
  else
    enqueue(() => void arrival(data.name === "syllabus" ? "learn" : "later").then(() => enqueue(() => answer(data))));
});
post({ type: "alive" });
enqueue(start);
