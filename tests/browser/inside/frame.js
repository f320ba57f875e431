// The game in a frame, driven from inside the browser, so that it also works where Playwright cannot drive.

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function check(found, wanted, what) {
  const [got, expected] = [JSON.stringify(found), JSON.stringify(wanted)];
  if (got !== expected) throw new Error(`${what}: ${got?.slice(0, 300)}, not ${expected.slice(0, 300)}`);
}

export const wipe = () => done(indexedDB.deleteDatabase("redten"));

/** Leaves storage as version 1.1.0 would have. */
export async function storeAsFormat1({ save, games }) {
  const opening = indexedDB.open("redten", 1);
  opening.onupgradeneeded = ({ target: { result } }) => {
    const state = result.createObjectStore("state");
    state.put(save, "save");
    state.put(7, "revision");
    result.createObjectStore("aside");
    const history = result.createObjectStore("games", { keyPath: "id" });
    history.createIndex("ended", ["ended", "id"]);
    for (const game of games) history.put(game);
  };
  (await done(opening)).close();
}

export async function stored() {
  const database = await done(indexedDB.open("redten"));
  const reading = database.transaction(["state", "games", "aside"]);
  const [save, games, aside] = await Promise.all([
    done(reading.objectStore("state").get("save")),
    ...["games", "aside"].map((name) => done(reading.objectStore(name).getAll())),
  ]);
  database.close();
  return { save, games, aside };
}

export class Frame {
  element = Object.assign(document.createElement("iframe"), { width: 900, height: 640 });
  downloads = [];
  errors = [];
  screensAtAnswers = [];

  /** `plan` is the saboteur's from the start. Unless `paused`, the computers move at once. */
  async open({ plan = {}, paused = false } = {}) {
    this.close();
    Object.assign(this, { screen: null, asked: 0, answered: 0, pending: new Set(), ready: false, paused });
    window.spy = (page) => this.spy(page, plan);
    this.element.src = "./?lang=en";
    document.body.append(this.element);
    await this.until(() => this.screen && this.ready);
    await this.settled();
  }

  close() {
    this.worker?.terminate();
    this.element.remove();
  }

  spy(page, plan) {
    const frame = this;
    page.Worker = class extends page.Worker {
      constructor(url, options) {
        super(url, { ...options, name: JSON.stringify(plan) });
        frame.worker = this;
        this.addEventListener("message", ({ data }) => {
          if (data.type === "screen")
            Object.assign(frame, { screen: { ...data.screen, ...data.screen.beneath }, answered: data.answered });
          if (data.type === "answer") {
            frame.pending.delete(data.serial);
            frame.screensAtAnswers.push(frame.screen);
          }
          if (data.type === "crashed") frame.errors.push(data.error);
          frame.ready ||= data.download?.state === "ready";
        });
      }
      postMessage(message, ports) {
        if (message.command?.type === "advance" && frame.paused) return;
        if (message.type === "command") frame.asked = message.serial;
        if (message.type === "query") frame.pending.add(message.serial);
        super.postMessage(message, ports);
      }
    };
    const every = page.setInterval;
    page.setInterval = (task, wait) => every(task, wait === 1000 ? wait : 25);
    page.URL.createObjectURL = (blob) => `#${frame.downloads.push({ blob })}`;
    page.HTMLAnchorElement.prototype.click = function () {
      frame.downloads[frame.downloads.length - 1].name = this.download;
    };
    // These are tried in specs of their own.
    delete page.Navigator.prototype.serviceWorker;
    delete page.Navigator.prototype.storage;
  }

  /** Changes the saboteur's plan, and says how many calls the last one failed. */
  sabotage(plan) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1; // so that it is not collected before the reply comes
    this.worker.postMessage({ type: "sabotage", plan }, [port2]);
    return new Promise((resolve) => Object.assign(port1, { onmessage: ({ data }) => resolve(data) }));
  }

  find = (selector) => this.element.contentDocument?.querySelector(selector);
  says = (selector, text) => Boolean(this.find(selector)?.textContent.includes(text));

  async until(found) {
    for (let tries = 0; tries < 1500; tries++) {
      const element = typeof found === "string" ? this.find(found) : found();
      if (element) return element;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    throw new Error(`never saw ${found} in: ${this.find("dialog, main")?.textContent}`);
  }

  async settled() {
    await new Promise((resolve) => setTimeout(resolve));
    const { asked } = this;
    await this.until(() => this.answered >= asked && !this.pending.size);
    await new Promise((resolve) => setTimeout(resolve)); // for the page to draw it
  }

  /** Presses the last button with each name in turn. */
  async press(...names) {
    for (const name of names) {
      const buttons = () => [...this.element.contentDocument.querySelectorAll("button, label")];
      const named = () =>
        buttons()
          .reverse()
          .find((one) => (one.getAttribute("aria-label") ?? one.textContent).startsWith(name));
      (await this.until(named)).click();
      await this.settled();
    }
  }

  async follow(link) {
    const { asked } = this;
    this.element.contentWindow.location.hash = link;
    await this.until(() => this.asked > asked);
    await this.settled();
  }

  /** Makes the hinted move. False if the game is over instead. */
  async move() {
    if ((await this.until("[data-state=your-turn], [data-state=over]")).dataset.state === "over") return false;
    for (const selector of ["[data-action=hint]", ".actions .main"]) {
      this.find(selector).click();
      await this.settled();
    }
    return true;
  }

  /** From the Backup dialog or the statistics. Gives the file, if one was made. */
  async exportAll(button = "Export") {
    this.downloads = [];
    await this.press(button);
    await this.until(() => !this.find("[data-action=export][aria-disabled=true]"));
    await this.settled();
    const [file] = this.downloads;
    return file && { name: file.name, ...JSON.parse(await file.blob.text()) };
  }

  async importAll(backup) {
    const { DataTransfer, File, Event } = this.element.contentWindow;
    const [input, transfer] = [await this.until("input[type=file]"), new DataTransfer()];
    transfer.items.add(new File([JSON.stringify(backup)], "backup.json"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
    await this.settled();
  }
}
