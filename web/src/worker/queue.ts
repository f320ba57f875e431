// The worker does one thing at a time, in order.

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

/** Lets waiting messages in. Unlike a timer, it is not slowed down. */
export function yieldToEvents(): Promise<void> {
  channel.port2.postMessage(null);
  return new Promise((resolve) => waiting.push(resolve));
}

/** After a task fails, none is run: the page replaces the worker. */
export function makeQueue(failed: (error: unknown) => void): (task: () => unknown) => void {
  let tail: Promise<unknown> = Promise.resolve();
  return (task) => {
    tail = tail.then(task).catch((error) => {
      failed(error);
      return new Promise(() => {});
    });
  };
}
