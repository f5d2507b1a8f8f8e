import { o200k, type Tokenizer } from "@agent-memlab/core";
import { LRUCache } from "lru-cache";

// No o200k token runs on from a newline into anything but whitespace or a slash, so counts add up exactly here.
const CLEAN_BREAK = /(?<=\n)(?=[^\p{White_Space}/])/u;

const counts = new LRUCache<string, number>({ max: 5000, memoMethod: (line) => o200k(line) });

/** The same count as `o200k`, but quick on the thousands of contexts of a run, which repeat each other's lines. */
export const recount: Tokenizer = (text) => text.split(CLEAN_BREAK).reduce((sum, line) => sum + counts.memo(line), 0);
