import { analyse } from "./analyse.ts";

/** The terms under which a store files a text, with repeats. */
export const indexTerms = (text: string): string[] => analyse(text);
