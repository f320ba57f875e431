// Offline play and new versions. Both are extras: the game runs without a service worker.

/** Starts caching the site. `onWaiting` gets a way to switch to a new version, once one has been downloaded whole. */
export async function goOffline(onWaiting: (update: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    onWaiting(() => {
      workers.addEventListener("controllerchange", () => location.reload());
      if (registration.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

/** After a failed download: if the host now has another version, this one's files are gone for good. */
export async function reloadIfOutdated(): Promise<void> {
  const response = await fetch("./", { cache: "reload" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  const ownScript = new URL(import.meta.url).pathname.split("/").pop() ?? "";
  if (page.includes('id="table"') && !page.includes(ownScript)) location.reload();
}
