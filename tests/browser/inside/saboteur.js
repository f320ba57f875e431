// Goes before the worker's own script, and makes IndexedDB fail as the frame's visitor asks.

let plan = JSON.parse(self.name || "{}");
let [calls, failures] = [0, 0];
const connections = new Set();

for (const [{ prototype }, ...names] of [
  [IDBFactory, "open"],
  [IDBDatabase, "transaction"],
  [IDBObjectStore, "get", "getAll", "put"],
  [IDBIndex, "getAll", "openCursor"],
]) {
  for (const name of names) {
    const real = prototype[name];
    prototype[name] = function (...given) {
      if (name === "transaction") connections.add(this);
      const { from = Infinity, times = Infinity, only = name, error = "UnknownError", later } = plan;
      if (only !== name || ++calls < from || failures >= times) return real.apply(this, given);
      failures++;
      const transaction = this.transaction ?? this.objectStore?.transaction;
      if (!later || !transaction?.abort) throw new DOMException("sabotage", error);
      const request = real.apply(this, given);
      transaction.abort();
      return request;
    };
  }
}

addEventListener("message", (event) => {
  if (event.data.type !== "sabotage") return;
  event.stopImmediatePropagation();
  [self.port] = event.ports;
  self.port.postMessage(failures);
  [plan, calls, failures] = [event.data.plan, 0, 0];
  if (plan.close) for (const connection of connections) connection.close();
});
