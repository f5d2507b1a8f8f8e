export { type LocalEmbedderOptions, localEmbedder } from "./local-embedder.ts";
