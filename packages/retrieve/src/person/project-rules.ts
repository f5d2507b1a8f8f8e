// "Always answer in British English" is the person's rule, and holds in all their projects. "Always use pnpm here" is
// the project's. Only the words can tell which, and they are read in English.
import { fold, PROJECT_FIELD, type Span } from "@agent-memlab/core";
import { CUES } from "../classify/cues.ts";
import { readsAsRule } from "./instructions.ts";
import type { Statement } from "./statements.ts";

const WHOLE = "(?:project|repo|repository|monorepo|code ?base|workspace)";
const PART =
  "(?:app|application|service|api|site|package|library|module|folder|directory|branch|server|client|customer|team|backend|frontend|database|db|table|schema|queue|cache|endpoint|pipeline|cluster|dashboard|build|product)";

const EVERYWHERE = new RegExp(
  String.raw`\b(?:(?:every|each|any|all|across|whatever|whichever|no matter (?:what|which))(?: of)?(?: my| the| our)? (?:${WHOLE}s?|repositories))\b`,
);
const THIS_PROJECT = new RegExp(
  String.raw`\b(?:(?<!from )here|(?:this|the|that) (?:[\w-]+ ){0,2}(?:${WHOLE}|${PART})s?)\b`,
);
/** A path, a file or an identifier. */
const CODE_NAME =
  /\w\/[\w.]*[/.]\w|\w\/\s|\w\.(?:[cm]?[jt]sx?|py|rs|go|rb|java|json|ya?ml|toml|sql|sh|env)\b|[a-zA-Z]_[a-zA-Z]/;
const OF_THE_TEAM = /\b(?:we|let's|ours?)\b/;
const OF_THE_PERSON = /\b(?:i|i'\w+|me|my)\b/;

const words = (text: string): string => ` ${(fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(" ")} `;

/** Whether a rule that was given in one project holds in the others. `quoted` is the part that would be shown. */
export function followsThePerson(statement: Statement, quoted: Span): boolean {
  const { memory } = statement.entry;
  const name = words(String(memory.metadata?.[PROJECT_FIELD]).split(/[\\/]/).at(-1)!);
  const isTied = (text: string): boolean =>
    THIS_PROJECT.test(fold(text)) || CODE_NAME.test(text) || words(text).includes(name);

  const rule = memory.text.slice(quoted.from, quoted.to);
  if (EVERYWHERE.test(fold(rule))) return true;
  if (isTied(rule)) return false;
  if (CUES.replies.test(fold(rule))) return true;
  if (OF_THE_TEAM.test(fold(rule))) return false;
  // A rule that the classifier doubts is likely about code. And "This repo is old. Never upgrade React." is tied by its first sentence.
  return (
    OF_THE_PERSON.test(fold(rule)) ||
    (readsAsRule(statement) && !isTied(memory.text) && !OF_THE_TEAM.test(fold(memory.text)))
  );
}
