"""The kernel under CPython, run by wasmtime. Nothing in this package goes to the page."""

import hashlib
import struct
import sys
import threading
from functools import cache
from pathlib import Path

import wasmtime

from redten.kernel.native.weights import BadWeights, upgraded
from redten.kernel.search import Kernel

PACKAGE = Path(__file__).parents[2]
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


def _version(weights: bytes) -> str:
    return hashlib.sha256(weights).hexdigest()[:8]


class NativeKernel(Kernel):
    """For one thread at a time."""

    def __init__(self, build: Path = LAB_BUILD) -> None:
        engine, module = _compiled(build)
        self._store = wasmtime.Store(engine)
        self._exports = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory = self._exports["memory"]
        assert isinstance(memory, wasmtime.Memory)
        self._memory, self._inbox, self._outbox = memory, self.exported("INBOX"), self.exported("OUTBOX")
        self._bytes = memoryview(b"")

    def exported(self, name: str) -> int:
        """The value of one of the kernel's constants or variables."""
        found = self._exports[name]
        assert isinstance(found, wasmtime.Global)
        return int(found.value(self._store))

    def memory(self) -> memoryview:
        """The kernel's memory, valid until the next request."""
        if len(self._bytes) != self._memory.data_len(self._store):  # it moves only when it grows
            self._bytes = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        return self._bytes

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        call, memory = self._exports[request], self.memory()
        assert isinstance(call, wasmtime.Func)
        struct.pack_into(f"<{2 + len(numbers)}i", memory, self._inbox, len(numbers), 0, *numbers)
        struct.pack_into("<i", memory, self._outbox, 0)
        call(self._store)
        outbox = self.memory()[self._outbox :].cast("i")
        return outbox[1 : 1 + outbox[0]].tolist()

    def load(self, weights: bytes, first_slot: int = 0) -> None:
        """Takes a weights file of any format so far. Raises BadWeights."""
        current = upgraded(weights)
        (address,) = self.ask("reserve", [len(current)])
        self.memory()[address : address + len(current)] = current
        if self.ask("install", [len(current), first_slot]) != [1]:
            raise BadWeights("these weights are for other inputs, or have a shape that the kernel cannot load")
        self.weights_version = _version(weights)


class SharedKernel(Kernel):
    """Any number of threads may use it. A search spans many requests, so each thread gets a kernel of its own."""

    def __init__(self, file: Path) -> None:
        self.use(file)

    def use(self, file: Path) -> None:
        self.file, self._weights, self._own = file, file.read_bytes(), threading.local()
        self.weights_version = _version(self._weights)

    def own(self) -> NativeKernel:
        """This thread's kernel, which is made when it is first needed. Raises BadWeights."""
        if not hasattr(self._own, "kernel"):
            made = NativeKernel()
            made.load(self._weights)
            self._own.kernel = made
        kernel: NativeKernel = self._own.kernel
        return kernel

    def ask(self, request: str, numbers: list[int]) -> list[int]:
        return self.own().ask(request, numbers)


@cache
def shipped_kernel() -> SharedKernel:
    """The kernel with the weights that the page uses, unless `--weights` has named others."""
    return SharedKernel(WEIGHTS)
