import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";
import url from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";

loadMicroPython({ url, pystack: 16384, heapsize: 4 << 20 }).then((python) => postMessage(python.runPython("1")));
