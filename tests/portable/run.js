// Prints the records of games.py's first games, played on the MicroPython and the kernel that ship.

import { readFileSync } from "node:fs";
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
for (const path of process.argv.slice(3)) {
  python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
  python.FS.writeFile(`/lib/${path}`, read(`src/${path}`));
}
python.globals.set("relay", (request, numbers) => JSON.stringify(ask(request, JSON.parse(numbers))));
python.runPython(`${read("tests/portable/games.py")}\nfrom redten.session.host import RelayedKernel`);
for (let number = 1; number <= Number(process.argv[2]); number++) {
  python.runPython(`print(game(RelayedKernel(relay, ""), ${number}))`);
}
