import type { Embedder } from "agent-memlab";
import { localEmbedder } from "agent-memlab/embed";
import { decode, recorded } from "../labs/support/vectors.ts";

/** The labs' recorded vectors, so that a score is the same everywhere. Only a new text needs the model. */
export function recordedOrLocal(): Embedder {
  const said = new Set<string>();
  function sayOnce(note: string): void {
    if (!said.has(note)) console.error(note);
    said.add(note);
  }
  const model = localEmbedder({ workers: 0, onDownload: () => sayOnce("Downloading the embedding model, once.") });

  const embedNew: Embedder["embed"] = (...given) =>
    model.embed(...given).catch((error: Error) => {
      sayOnce(`New texts are searched by keyword alone. ${error.message}`);
      throw error;
    });

  return {
    id: model.id,
    async embed(texts, kind, options) {
      const fresh = texts.filter((text) => !recorded.has(text));
      const made = fresh.length > 0 ? await embedNew(fresh, kind, options) : [];
      return texts.map((text) => made[fresh.indexOf(text)] ?? decode(recorded.get(text)!));
    },
    close: async () => model.close?.(),
  };
}
