import { digest, isAboutForgetting, isOwnToolReply, type LedgerTurn, LIMITS } from "@agent-memlab/core";
import type { ToolResult } from "@agent-memlab/history";
import type { Redact } from "../types.ts";
import { redacted, type Turn } from "./turns.ts";

/** A tool's result as it is stored. `after` is the position among the turns of the one that it followed. */
export type Result = { mark: string; text: string; after: number };

const INPUT_LENGTH = 200;

export const resultId = (session: string, turn: LedgerTurn, mark: string): string =>
  `result-${digest(session)}-${turn.key}-${mark}`;

/** A result says little without what was asked, so it opens with the call. */
export function textOf({ tool, input, text }: ToolResult, redact: Redact | undefined): string {
  const [asked, answer] = [redacted(input, redact), redacted(text, redact)];
  const shortened = asked.length > INPUT_LENGTH ? `${asked.slice(0, INPUT_LENGTH)}…` : asked;
  return answer.trim() && `${tool}(${shortened}) returned: ${answer}`.slice(0, LIMITS.text).toWellFormed();
}

const positionBefore = (turns: readonly Turn[], { index }: ToolResult): number =>
  // A person's words may follow results in one message, and an assistant's words go before a result in its own.
  turns.findLastIndex((turn) => turn.index < index || (turn.index === index && turn.role === "assistant"));

export function resultsToStore(
  all: readonly ToolResult[],
  turns: readonly Turn[],
  wanted: boolean | readonly string[] | undefined,
  redact: Redact | undefined,
): Result[] {
  const isWanted = (tool: string): boolean => (typeof wanted === "object" ? wanted.includes(tool) : wanted === true);
  return all.flatMap((result) => {
    if (!isWanted(result.tool) || isOwnToolReply(result.text)) return [];
    const [text, after] = [textOf(result, redact), positionBefore(turns, result)];
    // Not by its text, so that a result which the app has since shortened is not stored twice.
    const mark = digest(`${result.call} ${redacted(result.input, redact)}`);
    return text === "" || after < 0 ? [] : { mark, text, after };
  });
}

/** The replies that report on a forgetting. They would store again the very words that are being erased. */
export function repliesOnForgetting(all: readonly ToolResult[], turns: readonly Turn[]): Set<Turn> {
  const replies = new Set<Turn>();
  for (const result of all.filter(({ text }) => isAboutForgetting(text))) {
    for (let next = positionBefore(turns, result) + 1; turns[next]?.role === "assistant"; next++)
      replies.add(turns[next]!);
  }
  return replies;
}
