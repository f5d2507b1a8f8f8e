// One worker thread after another, since a native library may load in the first and not in the second.
import { once } from "node:events";
import { Worker } from "node:worker_threads";

for (let round = 0; round < 3; round++) {
  const [code] = await once(new Worker(new URL("once.mjs", import.meta.url)), "exit");
  if (code !== 0) throw new Error(`A thread ended with code ${code}.`);
}
