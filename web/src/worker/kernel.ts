// The kernel (kernel/) in the browser.

type Request = (length: number) => number;

export class Kernel {
  constructor(private readonly exports: WebAssembly.Exports) {}

  static async from(module: BufferSource, weights: Uint8Array): Promise<Kernel> {
    const kernel = new Kernel((await WebAssembly.instantiate(module)).instance.exports);
    const [address] = kernel.ask("reserve", [weights.length]);
    new Uint8Array(kernel.memory).set(weights, address);
    if (kernel.ask("install", [weights.length, 0])[0] !== 1) throw new Error("the weights do not fit the kernel");
    return kernel;
  }

  private get memory(): ArrayBuffer {
    return (this.exports.memory as WebAssembly.Memory).buffer;
  }

  private box(name: string, length: number): Int32Array {
    return new Int32Array(this.memory, (this.exports[name] as WebAssembly.Global).value, length);
  }

  ask(request: string, numbers: number[]): number[] {
    this.box("INBOX", numbers.length).set(numbers);
    const length = (this.exports[request] as Request)(numbers.length);
    return Array.from(this.box("OUTBOX", length));
  }

  /** Network evaluations a millisecond, in the best of a few short matches. */
  speed(): number {
    let best = 0;
    for (let round = 0; round < 5; round++) {
      const began = performance.now();
      const [, evaluations = 1] = this.ask("duel", [round, 12, 0, 0, 0]);
      best = Math.max(best, evaluations / Math.max(1, performance.now() - began));
    }
    return best;
  }
}
