import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "knows only Priya": { find: "/(?<= )\\p{Lu}\\p{Ll}+/u", replace: "/Priya/" },
  "special-cases the names of the examples": {
    find: "/(?<= )\\p{Lu}\\p{Ll}+/u",
    replace: "/Priya|Ann|Tom|Zoë|Calico/",
  },
  "knows only the letters a to z": { find: "\\p{Lu}\\p{Ll}+", replace: "[A-Z][a-z]+" },
  'takes "I" for a name': { find: "\\p{Ll}+", replace: "\\p{Ll}*" },
  "takes the word that opens a part for a name": { find: "(?<= )", replace: "" },
  'carries only "she"': { find: "she|he|they", replace: "she" },
  'replaces "he" inside a word': { find: "/\\b(?:she|he|they)\\b/", replace: "/she|he|they/" },
  "keeps the first subject for ever": {
    find: "NAME.exec(carried)?.[0] ?? subject",
    replace: "subject ?? NAME.exec(carried)?.[0]",
  },
  "forgets the subject after a part with no name": { find: "?.[0] ?? subject", replace: "?.[0]" },
  "replaces a pronoun that has a name in its own part": { find: " || hasOwnName", replace: "" },
  "forgets a question word": { find: "|which", replace: "" },
  "cuts before a word that only starts like a question word": { find: "[ '])", replace: ".{3})" },
  "leaves a question word alone": { find: "(?<!", replace: "(?<!never" },
  "keeps the comma": { find: ",? and ", replace: " and " },
  "returns only two parts": { find: "split(CUT)", replace: "split(CUT, 2)" },
} satisfies WrongAnswers;
