import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import url from "../../web/src/generated/micropython.wasm?url";

loadMicroPython({ url, pystack: 16384, heapsize: 4 << 20 }).then((python) => postMessage(python.runPython("1")));
