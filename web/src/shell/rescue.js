// Mends a failed start. The build puts this into the HTML itself, since any other script may be the damaged one.
// A host in mid-upload can hand out half a file, and tell the browser to keep it for ever.

{
  const files = document.currentScript?.dataset.files?.split(" ") ?? [];

  /** @type {(file: string, cache: RequestCache) => Promise<string | null>} */
  const content = (file, cache) =>
    fetch(file, { cache, mode: "same-origin" })
      .then(async (response) => (response.ok ? await response.text() : ""))
      .catch(() => null);

  /** Asks for a file afresh, and says whether the browser had kept something else. @param {string} file */
  const renew = async (file) => {
    const kept = await content(file, "only-if-cached");
    const fresh = await content(file, "reload");
    return kept !== null && Boolean(fresh) && fresh !== kept;
  };

  let busy = false;
  const rescue = async () => {
    if (busy) return;
    busy = true;
    if ((await Promise.all(files.map(renew))).includes(true)) location.reload();
    busy = false;
  };

  addEventListener("rescue", rescue);
  addEventListener("load", () => {
    const { classList } = document.documentElement;
    if (classList.contains("started") || document.body.dataset.state === "unsupported") return;
    classList.add("cut-off");
    rescue();
  });
}
