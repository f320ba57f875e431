// Holds one whole version of the site. A new version waits until every tab is closed or the player asks for it.

import { precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string | null }[];

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", ({ data }) => {
  if (data === "activate") self.skipWaiting();
});
