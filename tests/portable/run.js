// Prints the records of games.py's first games, played on the MicroPython and the kernel that ship.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const { exports } = (await WebAssembly.instantiate(read("src/redten/built/kernel.wasm"))).instance;
const box = (name, length) => new Int32Array(exports.memory.buffer, exports[name].value, length);
function ask(request, numbers) {
  box("INBOX", numbers.length).set(numbers);
  return [...box("OUTBOX", exports[request](numbers.length))];
}
const weights = read("src/redten/kernel/weights.bin");
const [address] = ask("reserve", [weights.length]);
new Uint8Array(exports.memory.buffer).set(weights, address);
ask("install", [weights.length, 0]);

const python = await loadMicroPython({ pystack: 16384 });
for (const bundle of ["python", "python-rest", "coach"].map((name) => read(`src/redten/built/${name}.bin`))) {
  let at = bundle.indexOf("\n") + 1;
  for (const [path, size] of Object.entries(JSON.parse(bundle.subarray(0, at)))) {
    python.FS.mkdirTree(`/lib/${dirname(path)}`);
    python.FS.writeFile(`/lib/${path}`, bundle.subarray(at, at + size));
    at += size;
  }
}
python.globals.set("relay", (request, numbers) => JSON.stringify(ask(request, JSON.parse(numbers))));
python.runPython(`${read("tests/portable/games.py")}\nfrom redten.kernel.relayed import RelayedKernel`);
for (let number = 1; number <= Number(process.argv[2]); number++) {
  python.runPython(`print(game(RelayedKernel(relay, ""), ${number}))`);
}
