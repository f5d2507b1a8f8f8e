import type { WrongAnswers } from "../wrong-answer.ts";

const LOCATE = "locate(claim.quote, turn.text)";
const IN_A_ROW = "wanted.every(({ word }, n) => words[at + n]?.word === word)";
const ID = "JSON.stringify([turn.id, key, text])";
const CURRENT = "facts.findLast((fact) => fact.key === key)";

export default {
  "believes the quote": { find: LOCATE, replace: `${LOCATE} ?? claim.quote` },
  "wants the quote letter for letter": {
    find: LOCATE,
    replace: "turn.text.includes(claim.quote) ? claim.quote : undefined",
  },
  "stores the model's spelling": { find: "{ id: turn.id, quote }", replace: "{ id: turn.id, quote: claim.quote }" },
  "stores the whole turn as the quote": {
    find: "{ id: turn.id, quote }",
    replace: "{ id: turn.id, quote: turn.text }",
  },
  "looks for the quote in every turn": {
    find: LOCATE,
    replace: `${LOCATE} ?? locate(claim.quote, turns.map(({ text }) => text).join(" "))`,
  },
  "matches part of a word": { find: "words[at + n]?.word === word", replace: "words[at + n]?.word.includes(word)" },
  "tries only the first place where the quote might begin": {
    find: IN_A_ROW,
    replace: `at === words.findIndex(({ word }) => word === wanted[0].word) && ${IN_A_ROW}`,
  },
  "accepts a quote with no words": { find: "=== 0) return undefined", replace: '=== 0) return ""' },
  "misses a quote that opens its turn": { find: "start < 0", replace: "start <= 0" },
  "counts turns from 0": { find: "turns[claim.turn - 1]", replace: "turns[claim.turn]" },
  "takes turn 0 for the last": { find: "turns[claim.turn - 1]", replace: "turns.at(claim.turn - 1)" },
  "believes a tool": { find: '["assistant", "tool"]', replace: '["assistant"]' },
  "believes only the speaker called user": {
    find: '["assistant", "tool"].includes(turn.speaker)',
    replace: 'turn.speaker !== "user"',
  },
  "checks names and not numbers": { find: "(isName || /\\d/.test(word))", replace: "isName" },
  "knows only the capitals of English": { find: "/^\\p{Lu}/u", replace: "/^[A-Z]/" },
  "finds a name or number inside another": {
    find: "!said.has(word)",
    replace: "!turn.text.toLowerCase().includes(word)",
  },
  "looks for names only in the quote": {
    find: "inventsSomething(claim.text, turn)",
    replace: "inventsSomething(claim.text, { ...turn, text: quote })",
  },
  "gives two speakers one key": { find: '(speaker === "user" ? "" :', replace: '(speaker ? "" :' },
  "leaves a key's capitals": { find: "claim.key.toLowerCase()", replace: "claim.key" },
  "dates a fact by the clock": {
    find: "speaker, at, expiresAt, s",
    replace: "speaker, at: new Date().toISOString(), expiresAt, s",
  },
  "lets a fact outlast its turn": { find: "speaker, at, expiresAt, s", replace: "speaker, at, s" },
  "takes the claims as they come": { find: "claims.toSorted((a, b) => a.turn - b.turn)", replace: "claims" },
  "takes a move back for a repeat": {
    find: CURRENT,
    replace: "facts.find((fact) => fact.key === key && wordingOf(fact.text) === wordingOf(text))",
  },
  "compares a claim only with the fact before it": {
    find: CURRENT,
    replace: "facts.slice(-1).find((fact) => fact.key === key)",
  },
  "knows a repeat only letter for letter": {
    find: "wordingOf(current.text) === wordingOf(text)",
    replace: "current.text === text",
  },
  "knows a repeat by its quote": {
    find: "wordingOf(current.text) === wordingOf(text)",
    replace: "wordingOf(current.sources[0].quote) === wordingOf(quote)",
  },
  "drops the fact that a new one contradicts": {
    find: "facts.push(",
    replace: "if (current) facts.splice(facts.indexOf(current), 1);\nfacts.push(",
  },
  "numbers the facts": { find: ID, replace: '"fact-" + facts.length' },
  "makes up an id each time": { find: ID, replace: "String(Math.random())" },
  "leaves the turn out of the id": { find: ID, replace: "JSON.stringify([key, text])" },
} satisfies WrongAnswers;
