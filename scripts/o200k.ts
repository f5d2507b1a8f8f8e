// npx tsx scripts/o200k.ts
// Packs gpt-tokenizer's o200k tokens into one string, which loads many times faster than its array of 200,000.
import { readFileSync, writeFileSync } from "node:fs";
import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import * as unicode from "gpt-tokenizer/encodingParams/unicode16Data";

const tokens = ranks.map((token) => Buffer.from(token as string));
const packed = Buffer.concat(tokens.flatMap((bytes) => [Buffer.of(bytes.length), bytes]));
const licence = readFileSync("node_modules/gpt-tokenizer/LICENSE", "utf8").trim();

writeFileSync(
  "packages/core/src/o200k/data.ts",
  `// Written by scripts/o200k.ts.

/*! OpenAI's o200k_base, from gpt-tokenizer.

${licence}
*/

/** The insides of the character classes that cut a text into pieces. They are Unicode 16's on every runtime. */
export const UNICODE: Record<"letter" | "number" | "upper" | "lower", string> = {
  letter: ${JSON.stringify(unicode.UNICODE_16_LETTER_RANGES)},
  number: ${JSON.stringify(unicode.UNICODE_16_NUMBER_RANGES)},
  upper: ${JSON.stringify(unicode.UNICODE_16_O200K_UPPER_RANGES)},
  lower: ${JSON.stringify(unicode.UNICODE_16_O200K_LOWER_RANGES)},
};

/** Base64. Each token in order of rank: a byte for its length, and then its bytes. */
export const TOKENS: string = "${packed.toString("base64")}";
`,
);
