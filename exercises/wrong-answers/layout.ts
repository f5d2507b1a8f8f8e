import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "reads newest first": { find: "timeOf(a) - timeOf(b)", replace: "timeOf(b) - timeOf(a)" },
  "sorts times as strings": { find: "timeOf(a) - timeOf(b)", replace: '(a.at ?? "").localeCompare(b.at ?? "")' },
  "sorts by the day alone": { find: "Date.parse(at)", replace: "Date.parse(at.slice(0, 10))" },
  "sorts the caller's array": { find: "kept.toSorted", replace: "kept.sort" },
  "puts undated memories last": { find: "MIN_SAFE_INTEGER", replace: "MAX_SAFE_INTEGER" },
  "dates an undated memory at 1970": { find: "Number.MIN_SAFE_INTEGER", replace: "0" },
  "uses the machine's time zone": {
    find: "DAY.format(new Date(at))",
    replace: 'new Date(at).toLocaleDateString("en-GB", { dateStyle: "long" })',
  },
  "heads every moment and not every day": { find: "heading(note) === heading(next)", replace: "note.at === next.at" },
  "looks for the day only in the last that was kept": { find: "earlier.some(", replace: "earlier.slice(-1).some(" },
  "knows only \\n as a line break": { find: "/\\r\\n|[\\n\\r\\v\\f\\x85\\u2028\\u2029]/g", replace: "/\\n/g" },
  "indents only the second line": { find: "u2029]/g", replace: "u2029]/" },
  "takes \\r\\n for two breaks": { find: "\\r\\n|", replace: "" },
  "flattens a text onto one line": { find: '"\\n  "', replace: '" "' },
  "trusts the speaker": { find: 'speaker.replace(LINE_BREAK, " ")', replace: "speaker" },
  "collapses a speaker's spaces": { find: "speaker.replace(LINE_BREAK", replace: "speaker.replace(/[\\s\\x85]+/g" },
  "prices only the entry": { find: "o200k(addition(next, kept))", replace: "o200k(entry(next))" },
  "remembers what it has priced": [
    { find: "  return {\n", replace: "  const seen: Note[] = [];\n  return {\n" },
    { find: "addition(next, kept)", replace: "addition(next, seen.slice(0, seen.push(next) - 1))" },
  ],
  "writes a header over nothing": { find: '.join("")', replace: '.join("") || HEADER' },
} satisfies WrongAnswers;
