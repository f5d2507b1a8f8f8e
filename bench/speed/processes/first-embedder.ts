// Loads the model through memlab's own embedder, embeds one question, and prints the milliseconds since the process began.
import { localEmbedder } from "agent-memlab/embed";

await localEmbedder().embed([process.argv[2]!], "query");
const elapsed = performance.now();
console.log(elapsed);
