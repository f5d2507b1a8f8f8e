import { isToolTraffic, type MessageEntry } from "./entries.ts";
import type { Part, Rules } from "./formats/format.ts";

export type Pairing = {
  /** Calls that nothing answers, and results that answer nothing. */
  broken: Set<Part>;
  /** For each message with answered calls, the index of the last message that answers one. */
  answeredBy: Map<number, number>;
};

type Call = { part: Part; index: number; answered: boolean; approved: boolean };

/** Matches results to calls. Ids may repeat from one step to the next, so a result takes a call that is still open. */
export function pairUp(entries: readonly MessageEntry[], rules: Rules): Pairing {
  const broken = new Set<Part>();
  const answeredBy = new Map<number, number>();
  const open = new Map<string | undefined, Call[]>();
  const hosted = new Map<string | undefined, Call>();

  function closeCalls(): void {
    for (const calls of open.values()) {
      for (const { part, answered, approved } of calls) {
        const callHasResult = part.approves !== undefined && open.get(part.approves)?.[0]?.answered;
        if (!answered && !approved && !callHasResult) broken.add(part);
      }
    }
    open.clear();
  }

  function answer(result: Part, index: number): void {
    const waiting = open.get(result.link)?.filter((call) => !call.answered) ?? [];
    const call = waiting.find(({ part }) => part.id === result.id) ?? waiting[0] ?? hosted.get(result.link);
    if (!call) {
      if (!result.optional) broken.add(result);
      return;
    }
    call.answered = true;
    answeredBy.set(call.index, index);
    if (call.part.approves !== undefined) for (const held of open.get(call.part.approves) ?? []) held.approved = true;
  }

  for (const [position, { role, parts, index }] of entries.entries()) {
    // Where one message holds all the results, a reply that was saved in pieces is joined later.
    const isPiece = rules.results === "next message" && role === "assistant" && entries[position - 1]?.role === role;
    if (open.size > 0 && role !== "tool" && !isPiece && rules.results !== "anywhere") closeCalls();
    for (const part of parts.filter(isToolTraffic)) {
      if (part.kind === "result") answer(part, index);
      else {
        const call = { part, index, answered: false, approved: false };
        if (part.optional) hosted.set(part.link, call);
        // An answered call under the same link is done with, which keeps this list short.
        else open.set(part.link, [...(open.get(part.link)?.filter(({ answered }) => !answered) ?? []), call]);
      }
    }
  }
  closeCalls();
  return { broken, answeredBy };
}
