import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

// The window that sentence-transformers gives this model, which was trained on shorter texts still.
const MAX_TOKENS = 256;
// The tokenizer reads all that it is given, and this is more than the window holds of ordinary text.
const MAX_CHARACTERS = MAX_TOKENS * 8;

export async function loadTokenizer(file: string): Promise<(text: string) => number[]> {
  const { BertTokenizer } = await import("@xenova/transformers/src/tokenizers.js");
  const definition = JSON.parse(await readFile(file, "utf8"));
  // Parsing and building each hold the event loop for tens of milliseconds, so timers get a turn between them.
  await sleep(1);
  // Built by hand because `from_pretrained` is steered by the library's global `env`, which belongs to the host.
  const tokenizer = new BertTokenizer(definition, {});

  return (text) => {
    const ids = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    // Cuts before the last token, [SEP], which the library's own truncation would drop.
    if (ids.length > MAX_TOKENS) ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    return ids;
  };
}
