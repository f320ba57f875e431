// Loads a Python file on the MicroPython and the kernel that ship, and evaluates an expression for each line of JSON.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import { unpack } from "../../web/src/worker/bundle.js";
import { Kernel } from "../../web/src/worker/kernel.js";

const read = (path) => readFileSync(new URL(`../../src/redten/${path}`, import.meta.url));
const kernel = await Kernel.from(read("built/kernel.wasm"), read("kernel/weights.bin"));
const python = await loadMicroPython({
  url: fileURLToPath(new URL("../../web/src/generated/micropython.wasm", import.meta.url)),
  pystack: 16384,
});
for (const name of ["python", "python-rest", "later", "learn"]) unpack(read(`built/${name}.bin`), python.FS);
python.globals.set("relay", (request, numbers) => JSON.stringify(kernel.ask(request, JSON.parse(numbers))));
python.runPython(`${readFileSync(process.argv[2])}
import json
from redten.kernel.relayed import RelayedKernel
kernel = RelayedKernel(relay, "")`);
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  python.globals.set("line", line);
  python.runPython(`given = json.loads(line)\nprint(json.dumps(${process.argv[3]}))`);
}
