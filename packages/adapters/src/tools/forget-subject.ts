// Forgetting by subject takes two calls: one shows what would go, and one erases it. The chat goes on between them.
import { localDate, type Memory, TOOL_REPLIES, timeOf } from "@agent-memlab/core";
import type { Filter } from "@agent-memlab/pipeline";
import { codeFor, readCode } from "./confirm-code.ts";
import type { Binding } from "./tool.ts";
import { memoryCount, shortened } from "./wording.ts";

const MOST_LINES = 30;
const LINE_LENGTH = 200;
/** Enough for the exchange in which the person agrees. More than that is news, and is shown first. */
const MOST_NEWER = 5;

const NO_MATCH = `${TOOL_REPLIES.noMatch} is about this subject, so nothing was erased. Other words for it may find some.`;
const STALE = "The code does not fit this list, which may have changed. Tell the user of anything new in it.";

/** One line for each wording. JSON keeps a text on its line, so that it cannot pose as part of the reply. */
function linesFor(found: readonly Memory[], timeZone: string | undefined): string[] {
  const copies = new Map<string, Memory[]>();
  for (const memory of found) {
    const said = `${memory.speaker ? `${memory.speaker}: ` : ""}${memory.text}`;
    if (!copies.get(said)?.push(memory)) copies.set(said, [memory]);
  }
  const groups = [...copies];
  const lines = groups.slice(0, MOST_LINES).map(([said, [first, ...others]]) => {
    const times = others.length > 0 ? ` (${others.length + 1} times)` : "";
    return `- ${localDate(timeOf(first!), timeZone)} ${JSON.stringify(shortened(said, LINE_LENGTH))}${times}`;
  });
  const more = groups.slice(MOST_LINES).flatMap(([, memories]) => memories).length;
  if (more === 0) return lines;
  return [...lines, `There is no room to show the other ${more}. Tell the user so, or name a narrower subject.`];
}

function preview(found: readonly Memory[], { user, timeZone }: Binding, ...notes: string[]): string {
  if (found.length === 0) return NO_MATCH;
  return [
    `${TOOL_REPLIES.wouldForget} ${memoryCount(found.length)}:`,
    ...linesFor(found, timeZone),
    ...notes,
    `Once the user has agreed, call again with the same subject and confirm: "${codeFor(user, found)}".`,
  ].join("\n");
}

function erased(count: number, newer: number, left: number): string {
  return [
    `${TOOL_REPLIES.forgotSubject} Erased ${memoryCount(count)}`,
    newer > 0 ? `, including ${newer} stored since the list was made.` : ".",
    left > 0 ? ` Kept ${memoryCount(left)} that the list lacked. Call again without confirm to see what is left.` : "",
    " Do not repeat what was erased.",
  ].join("");
}

export async function forgetSubject(
  { subject, confirm }: { subject: string; confirm?: string },
  binding: Binding,
  signal?: AbortSignal,
): Promise<string> {
  const { memory, user } = binding;
  const find = (filter?: Filter): Promise<Memory[]> => memory.find(subject, { user, filter, signal });
  const found = await find();
  if (confirm === undefined) return preview(found, binding);
  const code = readCode(confirm, user);
  if (!code) return preview(found, binding, STALE);

  // What is found depends on what else is stored, so the list may come back only with the later turns left out.
  const shown = code.shownAmong(found) ?? code.shownAmong(await find({ to: code.time + 1 }));
  const newer = found.filter(code.isNewer);
  // Facts are not counted, because they go with their sources in any case.
  if (!shown || newer.filter(({ sources }) => !sources).length > MOST_NEWER) return preview(found, binding, STALE);

  signal?.throwIfAborted();
  const ids = new Set([...shown, ...newer].map(({ id }) => id));
  const count = await memory.forget({ user, ids: [...ids] });
  return erased(count, count - shown.length, found.filter(({ id }) => !ids.has(id)).length);
}
