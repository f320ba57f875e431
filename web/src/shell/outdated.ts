/** After a failed download: if the host now has another version, this one's files are gone for good. */
export async function reloadIfOutdated(): Promise<void> {
  const response = await fetch("./", { cache: "reload" }).catch(() => undefined);
  const page = response?.ok ? await response.text() : "";
  const ownScript = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  if (page.includes('id="table"') && !page.includes(ownScript)) location.reload();
}

/** After code has failed to start: a file may have arrived damaged, so all are asked for afresh (`rescue.js`). */
export async function rescue(): Promise<void> {
  await reloadIfOutdated();
  dispatchEvent(new Event("rescue"));
}
