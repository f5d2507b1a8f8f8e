import { digest, isAboutForgetting, isOwnToolReply, type LedgerTurn, LIMITS } from "@agent-memlab/core";
import type { ToolResult } from "@agent-memlab/history";
import type { Redact } from "../types.ts";
import { type ChatTurn, redacted } from "./turns.ts";

/** A tool's result as it is stored. `after` is the position among the turns of the one that it followed. */
export type StoredResult = { mark: string; text: string; after: number };

const INPUT_LENGTH = 200;

export const resultId = (session: string, turn: LedgerTurn, mark: string): string =>
  `result-${digest(session)}-${turn.key}-${mark}`;

/** A result says little without what was asked, so it opens with the call. */
export function textOf({ tool, input, text }: ToolResult, redact: Redact | undefined): string {
  const [asked, answer] = [redacted(input, redact), redacted(text, redact)];
  const shortened = asked.length > INPUT_LENGTH ? `${asked.slice(0, INPUT_LENGTH)}…` : asked;
  return answer.trim() && `${tool}(${shortened}) returned: ${answer}`.slice(0, LIMITS.text).toWellFormed();
}

export const positionBefore = (turns: readonly ChatTurn[], { index }: ToolResult): number =>
  // A person's words may follow results in one message, and an assistant's words go before a result in its own.
  turns.findLastIndex((turn) => turn.index < index || (turn.index === index && turn.role === "assistant"));

export function resultToStore(result: ToolResult, redact: Redact | undefined): Omit<StoredResult, "after"> | undefined {
  if (isOwnToolReply(result.text)) return undefined;
  const text = textOf(result, redact);
  // Not by its text, so that a result which the app has since shortened is not stored twice.
  const mark = digest(`${result.call} ${redacted(result.input, redact)}`);
  return text === "" ? undefined : { mark, text };
}

export const isForgetting = ({ text }: ToolResult): boolean => isAboutForgetting(text);

/** The replies that report on a forgetting. They would store again the very words that are being erased. */
export function repliesOnForgetting(forgettings: readonly number[], turns: readonly ChatTurn[]): Set<ChatTurn> {
  const replies = new Set<ChatTurn>();
  for (const after of forgettings) {
    for (let next = after + 1; turns[next]?.role === "assistant"; next++) replies.add(turns[next]!);
  }
  return replies;
}
