import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "@agent-memlab/core";
import { TOKENIZER } from "../../../packages/embed/src/model-files.ts";
import { modelFolder } from "../../../packages/embed/src/model-folder.ts";

// The model's tokenizer lists about 21,000 whole English words, commonest first.
const { model } = JSON.parse(readFileSync(join(await modelFolder({}), TOKENIZER.path), "utf8"));
const WORDS = Object.keys(model.vocab).filter((word) => /^[a-z]{3,}$/.test(word) && analyse(word).length > 0);

/** Flattens the head of the curve, as dropping stopwords does. The commonest word is then in one turn of seven. */
const OFFSET = 10;

/** By Zipf's law: a word is as likely as one over its rank. */
export const zipfWord = (random: () => number): string =>
  WORDS[Math.floor(OFFSET * (1 + WORDS.length / OFFSET) ** random()) - OFFSET]!;
