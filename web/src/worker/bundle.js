// Typed in comments, so that the tests can load it as it is.

/**
 * Lays out the modules that scripts/bundle_python.py packed. Throws if the bundle is not whole.
 * @param {Uint8Array} bundle
 * @param {import("@micropython/micropython-webassembly-pyscript").MicroPython["FS"]} files
 */
export function unpack(bundle, files) {
  let at = bundle.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)));
  if (Object.values(sizes).reduce((sum, size) => sum + size, at) !== bundle.length) throw new Error("a cut bundle");
  for (const [path, size] of Object.entries(sizes)) {
    files.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    files.writeFile(`/lib/${path}`, bundle.subarray(at, at + size));
    at += size;
  }
}
