// The child process behind worker.ts. It answers in the order asked.
import { openNetwork } from "./network.js";

let opening;
let answered = Promise.resolve();

async function answer(share) {
  try {
    opening ??= openNetwork(JSON.parse(process.argv[2]));
    return await Promise.all(share.map(await opening));
  } catch ({ code, message }) {
    return { code, message };
  }
}

process.on("message", (share) => {
  answered = answered.then(async () => process.send(await answer(share)));
});
