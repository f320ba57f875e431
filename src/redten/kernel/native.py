"""The kernel under CPython: the code that the page loads, and the lab's requests, run by wasmtime."""

import hashlib
import struct
import sys
import threading
from functools import cache
from pathlib import Path

import wasmtime

from redten.kernel.search import Kernel
from redten.kernel.weights import BadWeights, upgraded

PACKAGE = Path(__file__).parent.parent
LAB_BUILD = PACKAGE / "built/kernel-lab.wasm"
WEIGHTS = PACKAGE / "kernel/weights.bin"


def _config() -> wasmtime.Config:
    """Wasmtime reserves 4 GB of addresses for each kernel, to need no bounds checks. Those make a search take 30%
    longer, so they are accepted only under a cap on address space, as `ulimit -v` sets."""
    config = wasmtime.Config()
    config.parallel_compilation = False  # a thread for each core takes addresses too, and the module is small
    if sys.platform != "win32":
        import resource

        if resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY:
            config.memory_reservation = config.memory_guard_size = 0
            config.memory_reservation_for_growth = 16 << 20
    return config


@cache
def _compiled(build: Path) -> tuple[wasmtime.Engine, wasmtime.Module]:
    engine = wasmtime.Engine(_config())
    return engine, wasmtime.Module.from_file(engine, str(build))


class NativeKernel(Kernel):
    """For one thread at a time."""

    def __init__(self, build: Path = LAB_BUILD) -> None:
        engine, module = _compiled(build)
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory, inbox, outbox = (self._exports[name] for name in ("memory", "INBOX", "OUTBOX"))
        assert isinstance(memory, wasmtime.Memory)
        assert isinstance(inbox, wasmtime.Global)
        assert isinstance(outbox, wasmtime.Global)
        self._memory = memory
        self._inbox, self._outbox = inbox.value(self._store), outbox.value(self._store)

    def memory(self) -> memoryview:
        """The kernel's memory, valid until the next request."""
        return memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        call = self._exports[request]
        assert isinstance(call, wasmtime.Func)
        struct.pack_into(f"<{len(numbers)}i", self.memory(), self._inbox, *numbers)
        length = call(self._store, len(numbers))
        return list(struct.unpack_from(f"<{length}i", self.memory(), self._outbox))

    def load(self, weights: bytes, first_slot: int = 0) -> None:
        """Takes a weights file of any format so far. Raises BadWeights."""
        current = upgraded(weights)
        (address,) = self.ask("reserve", [len(current)])
        self.memory()[address : address + len(current)] = current
        if self.ask("install", [len(current), first_slot]) != [1]:
            raise BadWeights("these weights are for other inputs, or have a shape that the kernel cannot load")
        self.weights_version = hashlib.sha256(weights).hexdigest()[:8]


class SharedKernel(Kernel):
    """Any number of threads may use it. A search spans many requests, so each thread gets a kernel of its own."""

    def __init__(self, file: Path) -> None:
        self.use(file)

    def use(self, file: Path) -> None:
        """Raises BadWeights."""
        self.file, self._weights, self._own = file, file.read_bytes(), threading.local()
        self.weights_version = self._kernel().weights_version

    def _kernel(self) -> NativeKernel:
        if not hasattr(self._own, "kernel"):
            made = NativeKernel()
            made.load(self._weights)
            self._own.kernel = made
        kernel: NativeKernel = self._own.kernel
        return kernel

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        return self._kernel().ask(request, numbers)


@cache
def shipped_kernel() -> SharedKernel:
    """The kernel with the weights that the page uses, unless `--weights` has named others."""
    return SharedKernel(WEIGHTS)
