// The kernel (kernel/) in JavaScript. It is typed in comments, so that tests and benchmarks can load it as it is.

export class Kernel {
  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    this.exports = exports;
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  }

  /**
   * @param {BufferSource} module
   * @param {Uint8Array} weights
   */
  static async from(module, weights) {
    const kernel = new Kernel((await WebAssembly.instantiate(module)).instance.exports);
    const [address] = kernel.ask("reserve", [weights.length]);
    new Uint8Array(kernel.memory.buffer).set(weights, address);
    if (kernel.ask("install", [weights.length, 0])[0] !== 1) throw new Error("the weights do not fit the kernel");
    return kernel;
  }

  /**
   * @param {string} request
   * @param {number[]} numbers
   */
  ask(request, numbers) {
    const { INBOX, OUTBOX } = /** @type {Record<"INBOX" | "OUTBOX", WebAssembly.Global>} */ (this.exports);
    new Int32Array(this.memory.buffer, INBOX.value).set([numbers.length, 0, ...numbers]);
    new Int32Array(this.memory.buffer, OUTBOX.value)[0] = 0;
    /** @type {() => void} */ (this.exports[request])();
    const [length] = new Int32Array(this.memory.buffer, OUTBOX.value, 1);
    return Array.from(new Int32Array(this.memory.buffer, OUTBOX.value + 4, length));
  }

  /** Network evaluations a millisecond, in the best of a few short runs. */
  speed() {
    let best = 0;
    for (let round = 0; round < 5; round++) {
      const began = performance.now();
      const [evaluations = 1] = this.ask("benchmark", [24]);
      best = Math.max(best, evaluations / Math.max(1, performance.now() - began));
    }
    return best;
  }
}
