import { type Corpus, isPerson, listInPages, type Memory, type Scope, type Store, timeOf } from "@agent-memlab/core";
import { nextNewest } from "./newest-first.ts";
import type { SessionSummary } from "./types.ts";

const FIRST_LOOK = 100;
const PAGE = 2000;
const OPENING_LENGTH = 120;

/** `lastWritten` counts in the order of first writing, and settles ties in `to`. */
type Tally = { from: number; to: number; lastWritten: number; memories: number; opener: Memory };

const opensBefore = (a: Memory, b: Memory): boolean =>
  isPerson(a.speaker) === isPerson(b.speaker) ? timeOf(a) < timeOf(b) : isPerson(a.speaker);

function startOf(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  if (line.length <= OPENING_LENGTH) return line;
  const cut = line.slice(0, OPENING_LENGTH - 1).replace(/[\ud800-\udbff]$/, "");
  return `${cut.trimEnd()}…`;
}

/** Goes back in time only until it has met enough sessions. */
async function newestSessions(corpus: Corpus, limit: number): Promise<string[]> {
  const names = new Set<string>();
  let after: Parameters<typeof nextNewest>[1];
  for (let count = FIRST_LOOK; ; count = Math.min(2 * count, PAGE)) {
    const found = await nextNewest(corpus, after, count);
    for (const { memory } of found) if (memory.session !== undefined) names.add(memory.session);
    if (names.size >= limit || found.length < count) return [...names].slice(0, limit);
    after = found.at(-1);
  }
}

async function tallies(store: Store, scope: Scope): Promise<Map<string, Tally>> {
  const bySession = new Map<string, Tally>();
  let written = 0;
  for await (const page of listInPages(store, scope, PAGE)) {
    for (const memory of page) {
      if (memory.session === undefined) continue;
      const time = timeOf(memory);
      const tally = bySession.get(memory.session) ?? {
        from: time,
        to: time,
        lastWritten: 0,
        memories: 0,
        opener: memory,
      };
      bySession.set(memory.session, tally);
      tally.memories++;
      tally.from = Math.min(tally.from, time);
      if (time >= tally.to) Object.assign(tally, { to: time, lastWritten: ++written });
      if (opensBefore(memory, tally.opener)) tally.opener = memory;
    }
  }
  return bySession;
}

/** Newest first, by each session's latest memory. Only memories in the scope count. */
export async function listSessions(store: Store, scope: Scope, limit: number | undefined): Promise<SessionSummary[]> {
  const sessions = limit === undefined ? scope.sessions : await store.read(scope, (it) => newestSessions(it, limit));
  return [...(await tallies(store, { ...scope, sessions }))]
    .sort(([, a], [, b]) => b.to - a.to || b.lastWritten - a.lastWritten)
    .map(([session, { from, to, memories, opener }]) => ({
      session,
      from: new Date(from).toISOString(),
      to: new Date(to).toISOString(),
      memories,
      opening: startOf(opener.text),
    }));
}
