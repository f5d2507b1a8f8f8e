import { type Embedder, memoise } from "@agent-memlab/core";
import { vectorModelFor } from "@agent-memlab/retrieve";

/** The ids of the embedders that memlab makes. A caller's own is never a reason to write a file. */
const READY_MADE = /^(onnx|openai|ai-sdk):/;

const forExamples = memoise(async (embedder: Embedder): Promise<Embedder> => {
  if (!READY_MADE.test(embedder.id)) return embedder;
  // A runtime with no file system goes without.
  const files = await import("@agent-memlab/embed").catch(() => undefined);
  return files?.withExampleCache(embedder) ?? embedder;
});

/** The classifiers for an embedder. Without a cache, each new process would spend seconds embedding their examples. */
export const classifiersFor: typeof vectorModelFor = async (embedder, sample) =>
  vectorModelFor(await forExamples(embedder), sample);
