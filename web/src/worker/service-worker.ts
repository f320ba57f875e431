// Holds one whole version of the site. A new version waits until every tab is closed or the player asks for it.
// A file is checked against the build's digest when it is downloaded, and again whenever it leaves the cache.

import { addPlugins, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string | null; integrity: string }[];

const files = SITE_FILES;
const digests = new Map(files.map(({ url, integrity }) => [new URL(url, self.location.href).pathname, integrity]));

async function isWhole(url: string, response: Response): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return digests.get(new URL(url).pathname) === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** Leaves the site to the host, and reloads the pages, which hold only a part of this version. Saves are elsewhere. */
async function stepAside(): Promise<void> {
  await self.registration.unregister();
  for (const page of await self.clients.matchAll({ type: "window" })) page.navigate(page.url).catch(() => {});
}

addPlugins([
  {
    // Workbox takes a bad copy for a missing one, and downloads it again.
    cachedResponseWillBeUsed: async ({ request, cachedResponse }) =>
      cachedResponse && (await isWhole(request.url, cachedResponse).catch(() => false)) ? cachedResponse : null,

    // The download failed or was wrong. The browser's own cache may hold the wrong answer, so that is renewed too.
    async handlerDidError({ request, event }) {
      const answer = await fetch(request.url, { cache: "reload" });
      if (event.type === "install") return undefined;
      await stepAside();
      return answer;
    },
  },
]);
precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// The page's only message is that the player accepts this version.
self.addEventListener("message", () => self.skipWaiting());
