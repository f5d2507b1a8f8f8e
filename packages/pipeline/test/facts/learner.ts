// Holds its first reply back until it is told to go, so that several processes are sure to have the same turns in hand.
import { once } from "node:events";
import { openMemory } from "agent-memlab";
import { honestModel } from "./model.ts";

let go = null;
async function extract(prompt) {
  if (!go) console.log("asked");
  go ??= once(process.stdin, "data");
  await go;
  return honestModel(prompt);
}

const memory = await openMemory({ path: process.argv[2], embedder: false, extract });
console.log(JSON.stringify(await memory.learn({ user: "ann", turnsPerCall: 5 })));
await memory.close();
