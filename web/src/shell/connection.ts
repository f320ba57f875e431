// The page's line to the worker. A worker that crashes or falls silent is replaced, and resumes from the save.

import type { Answer, Card, Command, DataFault, Download, Queries, Screen, ToPage, ToWorker } from "../protocol";
import workerScript from "../worker/main.ts?worker&url";
import { reloadIfOutdated, rescue } from "./outdated";

const PING_EVERY = 1000;
const MOST_MISSED_PINGS = 5;
const MOST_FAILURES = 4;
const STOPPED: DataFault = { code: "stopped", field: "", game: 0 };

const positionIn = (screen: Screen) => (screen.mode === "review" ? screen.beneath : screen).table.position;

export interface Known {
  screen: Screen | null;
  /** Taps that the worker has yet to answer. They are drawn at once. */
  toggled: { serial: number; card: Card }[];
  download: Download;
  /** How far an import has got, while there is one. */
  importing: number | null;
  /** How many workers have been started. */
  starts: number;
  broken: boolean;
}

export class Connection {
  known: Known = {
    screen: null,
    toggled: [],
    download: { state: "loading", progress: 0 },
    importing: null,
    starts: 0,
    broken: false,
  };
  onChange = (_: Known) => {};
  private worker = this.start();
  private serial = 0;
  private failures = 0;
  private lastHeard = 0;
  /** Null until the worker's script has arrived, which may take any time. */
  private missedPings: number | null = null;
  private readonly queries = new Map<
    number,
    { message: ToWorker & { type: "query" }; resolve: (value: never) => void }
  >();

  constructor() {
    setInterval(() => {
      if (document.hidden || this.missedPings === null) return;
      // Pings and time are both counted: a device that slept has missed no pings, and timers may run early.
      const silent = performance.now() - this.lastHeard > MOST_MISSED_PINGS * PING_EVERY;
      if (this.missedPings++ >= MOST_MISSED_PINGS && silent) this.restart();
      else this.worker.postMessage({ type: "ping" });
    }, PING_EVERY);
  }

  send = (command: Command): void => {
    const serial = ++this.serial;
    if (command.type === "toggle" || command.type === "tap")
      this.update({ toggled: [...this.known.toggled, { serial, card: command.card }] });
    this.worker.postMessage({ type: "command", serial, command });
  };

  query<Name extends keyof Queries>(name: Name, given: Parameters<Queries[Name]>, file?: Blob) {
    const message = { type: "query", serial: ++this.serial, name, given, file } as const;
    const answer = new Promise((resolve) => this.queries.set(message.serial, { message, resolve }));
    if (file) this.update({ importing: 0 });
    if (this.known.broken) this.answer(message.serial, { fault: STOPPED });
    else this.worker.postMessage(message);
    return answer as Promise<Answer<ReturnType<Queries[Name]>>>;
  }

  private answer(serial: number, value: unknown): void {
    const query = this.queries.get(serial);
    this.queries.delete(serial);
    query?.resolve(value as never);
    if (query?.message.file) this.update({ importing: null });
  }

  private update(changes: Partial<Known>): void {
    this.known = { ...this.known, ...changes };
    this.onChange(this.known);
  }

  private start(): Worker {
    const worker = new Worker(workerScript);
    worker.onmessage = ({ data }: MessageEvent<ToPage>) => this.receive(data);
    worker.onerror = () => this.restart();
    setTimeout(() => this.watchIfSilent(worker), MOST_MISSED_PINGS * PING_EVERY);
    return worker;
  }

  /** A script that was cut short may run without a word or an error, so silence counts once it has arrived. */
  private async watchIfSilent(worker: Worker): Promise<void> {
    const silent = () => worker.onmessage && this.missedPings === null;
    if (silent()) await fetch(workerScript).then((response) => response.blob(), Boolean);
    if (silent()) this.missedPings = MOST_MISSED_PINGS - 2;
  }

  private restart(): void {
    this.worker.onmessage = this.worker.onerror = this.missedPings = null;
    this.worker.terminate();
    if (this.known.screen) reloadIfOutdated();
    else rescue();
    if (++this.failures > MOST_FAILURES) {
      this.update({ broken: true });
      for (const serial of this.queries.keys()) this.answer(serial, { fault: STOPPED });
      return;
    }
    setTimeout(
      () => {
        this.worker = this.start();
        for (const { message } of this.queries.values()) this.worker.postMessage(message);
        this.update({ toggled: [], starts: this.known.starts + 1 });
      },
      500 * (this.failures - 1),
    );
  }

  private receive(message: ToPage): void {
    this.missedPings = 0;
    this.lastHeard = performance.now();
    switch (message.type) {
      case "screen": {
        const { screen, answered } = message;
        if (this.known.screen && positionIn(screen) !== positionIn(this.known.screen)) this.failures = 0;
        this.update({ screen, toggled: this.known.toggled.filter(({ serial }) => serial > answered) });
        break;
      }
      case "answer":
        this.answer(message.serial, message.value);
        break;
      case "download":
        if (message.download.state === "retrying") reloadIfOutdated();
        this.update({ download: message.download });
        break;
      case "importing":
        this.update({ importing: message.progress });
        break;
      case "crashed":
        console.error(message.error);
        this.restart();
        break;
    }
  }
}
