// The worker: runs the session, stores each change, and only then shows it to the page.

import type { Command, Download, LogEntry, Requests, Screen, ToPage, ToWorker } from "../protocol";
import { downloadKernel, downloadPython } from "./download";
import { Task } from "./io";
import type { Kernel } from "./kernel";
import { moment, type Python, startPython } from "./python";
import { breathe, makeQueue } from "./queue";
import { Storage } from "./storage";

const HINT_PATIENCE = 1500;

const post = (message: ToPage) => postMessage(message);
const enqueue = makeQueue((error) => post({ type: "crashed", error: String(error) }));

const storage = new Storage();
const tabs = new BroadcastChannel("redten");
const task = (file?: Blob) => new Task(python, storage, (progress) => post({ type: "importing", progress }), file);

let python: Python;
let kernel: Kernel | undefined;
let downloaded: Promise<unknown>;
let equipped = false;
let log: LogEntry[] = [];
let answered = 0;
let working = false;
let markComplete: () => void;
/** Settles when all the Python has arrived. Requests wait for it. */
const complete = new Promise<void>((resolve) => {
  markComplete = resolve;
});

function show(): void {
  const [screen, same] = python<[Screen, number]>("screen");
  log = screen.table.log = [...log.slice(0, same), ...screen.table.log];
  post({ type: "screen", screen, answered });
  keepWorking();
}

function keepWorking(): void {
  if (working) return;
  working = true;
  breathe().then(() => enqueue(work));
}

async function work(): Promise<void> {
  working = false;
  const { changed, more } = python<{ changed: boolean; more: boolean }>("work", Date.now());
  if (changed) {
    await task().run("keep");
    show();
  } else if (more) {
    keepWorking();
  }
}

async function equip(): Promise<void> {
  if (!kernel || equipped) return;
  equipped = true;
  await task().run("equip", WEIGHTS.version, kernel.speed());
  post({ type: "download", download: { state: "ready", progress: 1 } });
  show();
}

async function obey(command: Command, serial: number): Promise<void> {
  if (command.type === "hint" && !equipped) {
    // A key to play the hint may be right behind it.
    await Promise.race([downloaded, new Promise((resolve) => setTimeout(resolve, HINT_PATIENCE))]);
    await equip();
  }
  await task().run("command", command);
  answered = serial;
  show();
}

async function catchUp(): Promise<void> {
  await task().run("catch_up");
  show();
}

const requests: Requests = {
  statistics: (rules) => task().run("statistics", rules),
  latest: (rules, kind, count) => task().run("latest", rules, kind, count),
  syllabus: async () => ({ value: python("syllabus", moment()) }),
  game: (id) => task().run("past_game", id),
  importAll: (file, salvage) => task(file).run("import_file", file.size, salvage),
  async exportAll(partial) {
    const exporting = task();
    const answer = await exporting.run<number>("export_file", partial);
    return "fault" in answer ? answer : { value: { blob: exporting.written as Blob, games: answer.value } };
  },
};

async function answer(name: keyof Requests, given: unknown[], serial: number): Promise<void> {
  const request = requests[name] as (...given: unknown[]) => Promise<unknown>;
  const value = await request(...given);
  show(); // first, so that the page never says "imported" over the table as it was
  post({ type: "answer", serial, value });
}

async function start(): Promise<void> {
  storage.onReturn = tabs.onmessage = () => enqueue(catchUp);
  [python] = await Promise.all([
    startPython((request, numbers) => kernel?.ask(request, numbers) ?? []),
    storage.prepare(),
  ]);
  storage.onSaved = () => tabs.postMessage("saved");
  await task().run("catch_up");
  enqueue(show);
  const report = (download: Download) => post({ type: "download", download });
  downloadPython(python.unpack, report).then(() => {
    enqueue(async () => {
      await task().run("extend");
      show();
    });
    markComplete();
  });
  downloaded = Promise.all([downloadKernel(report), complete]).then(([arrived]) => {
    kernel = arrived;
    enqueue(equip);
  });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "ping") post({ type: "alive" });
  else if (data.type === "command") enqueue(() => obey(data.command, data.serial));
  else complete.then(() => enqueue(() => answer(data.name, data.given, data.serial)));
});
post({ type: "alive" });
enqueue(start);
