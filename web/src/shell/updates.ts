// Offline play and new versions. Both are extras: the game runs without a service worker.

import { Workbox } from "workbox-window";

const FIRST_WAIT = 1000;
const LONGEST_WAIT = 300_000;

export interface Offline {
  state: "preparing" | "retrying" | "ready";
  /** Switches to a new version, once one has been downloaded whole. */
  update?: () => void;
}

/** Caches the site, and tries again until that works. */
export function goOffline(report: (news: Partial<Offline>) => void): void {
  if (!navigator.serviceWorker) return;
  let ready = false;
  report({ state: "preparing" });
  navigator.serviceWorker.ready.then(() => {
    ready = true;
    report({ state: "ready" });
  });

  const attempt = (wait: number) => {
    let failed = false;
    const workbox = new Workbox("service-worker.js");
    const retry = () => {
      if (failed) return;
      failed = true;
      if (!ready) report({ state: "retrying" });
      setTimeout(attempt, wait, Math.min(LONGEST_WAIT, 2 * wait));
    };
    workbox.addEventListener("waiting", ({ sw }) => {
      const update = () => {
        if (sw?.state !== "installed") return location.reload(); // another tab has accepted it
        workbox.addEventListener("controlling", () => location.reload());
        workbox.messageSkipWaiting();
      };
      report({ update });
    });
    workbox.addEventListener("redundant", retry);
    // Registering again does not look for a new version.
    workbox
      .register()
      .then(() => (ready && wait > FIRST_WAIT ? workbox.update() : undefined))
      .catch(retry);
  };
  attempt(FIRST_WAIT);
}
