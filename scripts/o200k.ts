// npx tsx scripts/o200k.ts
// Packs gpt-tokenizer's o200k tokens into one table, which loads many times faster than its array of 200,000.
import { writeFileSync } from "node:fs";
import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import * as unicode from "gpt-tokenizer/encodingParams/unicode16Data";
import { packVocabulary } from "../packages/core/src/o200k/vocabulary.ts";

const vocabulary = packVocabulary(ranks.map((token) => Buffer.from(token as string)));

writeFileSync(
  "packages/core/src/o200k/data.ts",
  `// Written by scripts/o200k.ts. It is OpenAI's o200k_base, from gpt-tokenizer, under the MIT licence.

/** The insides of the character classes that cut a text into pieces. They are Unicode 16's on every runtime. */
export const UNICODE: Record<"letter" | "number" | "upper" | "lower", string> = {
  letter: ${JSON.stringify(unicode.UNICODE_16_LETTER_RANGES)},
  number: ${JSON.stringify(unicode.UNICODE_16_NUMBER_RANGES)},
  upper: ${JSON.stringify(unicode.UNICODE_16_O200K_UPPER_RANGES)},
  lower: ${JSON.stringify(unicode.UNICODE_16_O200K_LOWER_RANGES)},
};

/** What \`packVocabulary\` makes, in base64. */
export const VOCABULARY: string = "${btoa(vocabulary)}";
`,
);
