// Enough closed connections for the garbage collector to meet some, which is when a bad driver aborts the process.
import { remember } from "./remember.mjs";

for (let round = 0; round < 500; round++)
  await remember({ path: "reopened.db", embedder: false }, "Who has a greyhound?");
console.log("Opened and closed 500 times.");
