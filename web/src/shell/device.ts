// What this device does with storage and files.

/** On iOS the browser and the home screen's app each have storage of their own. An iPad calls itself a Mac. */
export const inBrowserOnIos =
  (/iPhone|iPad/.test(navigator.userAgent) ||
    (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)) &&
  !matchMedia("(display-mode: standalone)").matches;

/** An app's own browser has storage of its own. Nothing but its name tells, and only a note depends on it. */
export const inChatApp = /MicroMessenger| QQ\/|Weibo|DingTalk|Lark\/|AlipayClient|FBA[NV]|Instagram| Line\//.test(
  navigator.userAgent,
);

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Says whether it worked. Unlike navigator.clipboard, this works over plain http and in apps' own browsers. */
export function copy(text: string, near: Element): boolean {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(near); // Safari copies only while something is selected
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return copied;
}
