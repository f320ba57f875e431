// The page's line to the worker. A worker that crashes or falls silent is replaced, and resumes from the save.

import type { Card, Command, Download, Notice, Requests, Screen, ToPage, ToWorker } from "../protocol";
import { reloadIfOutdated } from "./updates";

const PING_EVERY = 1000;
const MOST_MISSED_PINGS = 5;
const MOST_FAILURES = 4;

export interface Known {
  screen: Screen | null;
  /** Taps that the worker has yet to answer. They are drawn at once. */
  toggled: { serial: number; card: Card }[];
  download: Download;
  importing: number;
  notice: Notice | null;
  /** How many workers have been started. */
  starts: number;
  broken: boolean;
}

export class Connection {
  known: Known = {
    screen: null,
    toggled: [],
    download: { state: "loading", progress: 0 },
    importing: 0,
    notice: null,
    starts: 0,
    broken: false,
  };
  onChange = (_: Known) => {};
  private worker = this.start();
  private serial = 0;
  private saved = true;
  private failures = 0;
  private lastHeard = 0;
  /** Null until the worker's script has arrived, which may take any time. */
  private missedPings: number | null = null;
  private readonly requests = new Map<number, { message: ToWorker; resolve: (value: never) => void }>();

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
    if (command.type === "toggle") this.update({ toggled: [...this.known.toggled, { serial, card: command.card }] });
    this.worker.postMessage({ type: "command", serial, command });
  };

  request<Name extends keyof Requests>(name: Name, ...given: Parameters<Requests[Name]>): ReturnType<Requests[Name]> {
    const message: ToWorker = { type: "request", serial: ++this.serial, name, given };
    this.worker.postMessage(message);
    return new Promise((resolve) => this.requests.set(this.serial, { message, resolve })) as ReturnType<Requests[Name]>;
  }

  dismissNotice = (): void => this.update({ notice: null });

  private update(changes: Partial<Known>): void {
    this.known = { ...this.known, ...changes };
    this.onChange(this.known);
  }

  private start(): Worker {
    const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<ToPage>) => this.receive(data);
    worker.onerror = () => this.restart();
    return worker;
  }

  private restart(): void {
    this.worker.onmessage = this.worker.onerror = this.missedPings = null;
    this.worker.terminate();
    reloadIfOutdated();
    if (++this.failures > MOST_FAILURES) {
      this.update({ broken: true });
      return;
    }
    setTimeout(
      () => {
        this.worker = this.start();
        for (const { message } of this.requests.values()) this.worker.postMessage(message);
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
        const { screen, answered, saved } = message;
        if (this.known.screen && screen.table.stamp !== this.known.screen.table.stamp) this.failures = 0;
        const notice = saved === this.saved ? this.known.notice : saved ? null : "cannot_save";
        this.saved = saved;
        this.update({ screen, notice, toggled: this.known.toggled.filter(({ serial }) => serial > answered) });
        break;
      }
      case "answer":
        this.requests.get(message.serial)?.resolve(message.value as never);
        this.requests.delete(message.serial);
        this.update({ importing: 0 });
        break;
      case "download":
        if (message.download.state === "retrying") reloadIfOutdated();
        this.update({ download: message.download });
        break;
      case "importing":
        this.update({ importing: message.progress });
        break;
      case "notice":
        this.update({ notice: message.notice });
        break;
      case "crashed":
        console.error(message.error);
        this.restart();
        break;
    }
  }
}
