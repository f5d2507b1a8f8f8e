import { pack as defaultPack, type Pack } from "@agent-memlab/assemble";
import { type OpenOptions, openMemory, type Stages } from "@agent-memlab/pipeline";
import type { Arm } from "./arm.ts";

/** What an arm may replace in `openMemory`. The tokenizer is not among them: every budget is counted in o200k. */
export type Replacements = Partial<Stages> & Pick<OpenOptions, "embedder" | "rerank">;

const user = "eval";

/** The product itself, through its public methods, with one real recall for each budget. */
export function pipelineArm(name: string, { pack = defaultPack, ...replacements }: Replacements = {}): Arm {
  return {
    name,
    async open(memories, shared) {
      let ranked: string[] = [];
      const watchedPack: Pack = (hits, options) => {
        ranked = [...new Set(hits.map((hit) => hit.memory.id))];
        return pack(hits, options);
      };
      const embedder = replacements.embedder ?? shared ?? false;
      const memory = await openMemory({ ...replacements, path: ":memory:", embedder, pack: watchedPack });
      await memory.add(memories, { user });
      return {
        ask: async (question) => async (budget) => {
          const { text, kept } = await memory.recall(question.text, { user, budget, now: question.now });
          return { text, kept, ranked };
        },
        close: () => memory.close(),
      };
    },
  };
}
