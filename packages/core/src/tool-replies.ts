// How the replies of memlab's own tools begin. `record` knows them by this, whatever name the tools were given.
import { HAS_HEADER } from "./recalled-block.ts";

export const TOOL_REPLIES = {
  remembered: "Remembered, with the id",
  wouldForget: "Nothing is erased yet. Forgetting this would erase",
  forgotSubject: "The subject is forgotten.",
  noMatch: "No match: no memory",
  noRoom: "No room: no match fits",
} as const;

const COUNT_OR_LISTING = /Forgot [\d,]+ memor(?:y|ies)\.|\{\\?"memories\\?":\[/;

/** Storing one would store recalled text a second time, where forgetting the first would not reach it. */
export const isOwnToolReply = (text: string): boolean =>
  HAS_HEADER.test(text) || COUNT_OR_LISTING.test(text) || Object.values(TOOL_REPLIES).some((it) => text.includes(it));

/** The assistant's next words are likely to repeat what is being forgotten. */
export const isAboutForgetting = (text: string): boolean =>
  text.includes(TOOL_REPLIES.wouldForget) || text.includes(TOOL_REPLIES.forgotSubject);
