// People ask to forget a kind of thing, such as "my address", by a word that they did not use when they told it.
import { analyse } from "@agent-memlab/core";

const STREET = "road|rd|street|st|avenue|ave|lane|ln|drive|way|close|court|place|terrace|crescent|boulevard|blvd";
const DOCTOR = "doctor|dr|gp|consultant|specialist|\\w+ologist|psychiatrist";

/** The names of a kind, and how one of that kind is told, in folded text. */
const KINDS: [names: string, told: RegExp][] = [
  [
    "diagnosis illness condition medical health",
    new RegExp(`\\b(?:diagnos|prescri|biops|tested positive|(?:${DOCTOR}) (?:says|said|told me|confirmed|thinks))`),
  ],
  ["medication medicine meds prescription", /\b(?:medicat|meds\b|prescri|\d ?mg\b)/],
  [
    "address",
    new RegExp(`\\b\\d{1,5}[a-z]?,? (?:[a-z]+ ){1,3}(?:${STREET})\\b(?! [a-z]+ing\\b)|\\b(?:postcode|zip code)\\b`),
  ],
  ["email", /[\w.+-]@[\w-]+\.\w/],
  [
    "salary income wage earnings",
    /\b(?:salar|wages?\b|income|i earn|pay (?:rise|cut)|a raise\b|(?:i'?m on|i make|paid) [$£€]?\d[\d,.]*(?:k\b|,?000))/,
  ],
  ["ex breakup", /\b(?:my ex\b|broke up|split up|dumped me)/],
  ["colleague coworker", /\b(?:colleague|co-?worker|workmate)/],
  ["trip holiday vacation", /\b(?:trip|holiday|vacation)/],
  ["mother mum mom", /\b(?:mother|mum|mom)/],
  ["father dad", /\b(?:father|dad)/],
];

const BY_TERM = new Map(KINDS.flatMap(([names, told]) => analyse(names).map((term) => [term, told] as const)));

export const patternOfKind = (term: string): RegExp | undefined => BY_TERM.get(term);
