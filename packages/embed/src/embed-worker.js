// The child process behind worker.ts. It answers in the order asked.
import { openNetwork } from "./network.js";

const opening = openNetwork(process.argv[2]);

process.on("message", async (texts) => {
  const network = await opening;
  process.send(await Promise.all(texts.map(network)));
});
