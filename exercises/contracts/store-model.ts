// Random runs of calls to a store, and what it should answer.
import fc from "fast-check";
import type { Memory } from "../stubs/store.ts";

export const START = "2025-06-01T00:00:00.000Z";

/** Few names, ids, keys and times, so that they collide. Joined with a colon, "ann" and "1:a" read as "ann:1" and "a". */
export const USERS = ["ann", "Ann", "ann:1", "constructor"];
const IDS = ["a", "b", "A", "1:a", "7"];
const KEYS = ["home", "Home", "a"];
/** Two are on one day, and the last is still to come. */
export const MOMENTS = ["2025-01-01T09", "2025-01-01T17", "2025-03-01T09", "2026-01-01T09"].map(
  (hour) => `${hour}:00:00.000Z`,
);

type Add = { call: "add"; user: string; memory: Memory };
export type Step =
  | Add
  | { call: "read"; user: string; asOf?: string }
  | { call: "forget"; user: string; ids: string[] }
  | { call: "clock"; now: string };

const secondsOn = (seconds: number): string => new Date(Date.parse(START) + 1000 * seconds).toISOString();
const sometimes = <T>(values: fc.Arbitrary<T>, weight: number): fc.Arbitrary<T | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 - weight }, { arbitrary: values, weight });

/** What a step is made from. Its `picks` choose among the earlier adds, so that most facts and forgets find their mark. */
const choices = fc.record({
  kind: fc.constantFrom(...(["add", "add", "add", "fact", "fact", "retry", "forget", "read", "clock"] as const)),
  user: fc.oneof({ arbitrary: fc.constant("ann"), weight: 3 }, { arbitrary: fc.constantFrom(...USERS), weight: 2 }),
  id: fc.constantFrom(...IDS),
  at: fc.constantFrom(...MOMENTS),
  key: sometimes(fc.constantFrom("home", ...KEYS), 3),
  lasts: sometimes(fc.nat(2), 1),
  picks: fc.array(fc.nat(20), { minLength: 1, maxLength: 3 }),
  quote: fc.constantFrom("text", "text", "text", "text", "ext", "Text", "text 1"),
});

type Choice = typeof choices extends fc.Arbitrary<infer Value> ? Value : never;

function stepsOf(all: Choice[]): Step[] {
  const steps: Step[] = [];
  let seconds = 0;
  for (const [n, { kind, user, id, at, key, lasts, picks, quote }] of all.entries()) {
    const adds = steps.filter((step) => step.call === "add");
    const picked = (among: Add[]): Add[] => picks.flatMap((pick) => among[pick % among.length] ?? []);
    const turns = picked(adds.filter(({ memory }) => !memory.sources));
    const fields = { at, ...(key && { key }), ...(lasts !== undefined && { expiresAt: secondsOn(seconds + lasts) }) };

    if (kind === "clock") steps.push({ call: "clock", now: secondsOn(++seconds) });
    else if (kind === "read") steps.push({ call: "read", user, asOf: key && at });
    else if (kind === "forget") steps.push({ call: "forget", user, ids: picked(adds).map(({ memory }) => memory.id) });
    else if (kind === "retry") steps.push(...picked(adds).slice(0, 1));
    else if (kind === "fact" && turns.length > 0) {
      const ids = [...new Set(turns.slice(0, 2).map(({ memory }) => memory.id))];
      const sources = ids.map((id, place) => ({ id, quote: place === n % 2 ? quote : "text" }));
      steps.push({ call: "add", user, memory: { id: `f${n}`, text: `fact ${n}`, ...fields, sources } });
    } else steps.push({ call: "add", user, memory: { id, text: `text ${n}`, ...fields } });
  }
  return steps;
}

const written = ({ call, ...values }: Step): string =>
  `${call}(${Object.values(values)
    .flatMap(
      (value) =>
        JSON.stringify(value)
          ?.replace(/"(\w+)":/g, "$1: ")
          .replaceAll('",', '", ') ?? [],
    )
    .join(", ")})`;

export const histories: fc.Arbitrary<Step[]> = fc
  .array(choices, { maxLength: 50, size: "max" })
  .map(stepsOf)
  .map((steps) => Object.assign(steps, { [fc.toStringMethod]: () => steps.map(written).join("; ") }));

export class ExpectedStore {
  #rows: { user: string; memory: Memory }[] = [];

  add(user: string, memory: Memory): void {
    const own = this.#own(user);
    const isHeld = ({ id, quote }: { id: string; quote: string }): boolean =>
      own.some((source) => source.id === id && source.text.includes(quote));
    if (memory.sources && !memory.sources.every(isHeld)) return;

    const row = this.#rows.find((row) => row.user === user && row.memory.id === memory.id);
    if (row && row.memory.text !== memory.text) this.#delete(user, (fact) => cites(fact, [memory.id]));
    if (row) row.memory = memory;
    else this.#rows.push({ user, memory });
  }

  read(user: string, asOf?: string): Memory[] {
    const said = this.#own(user).filter(({ at }) => asOf === undefined || at <= asOf);
    const byTime = said.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
    return said.filter((memory) => !memory.key || byTime.findLast(({ key }) => key === memory.key) === memory);
  }

  forget(user: string, ids: string[]): number {
    const before = this.#own(user).length;
    this.#delete(user, (memory) => ids.includes(memory.id) || cites(memory, ids));
    return before - this.#own(user).length;
  }

  #own(user: string): Memory[] {
    const stored = (): Memory[] => this.#rows.filter((row) => row.user === user).map(({ memory }) => memory);
    const expired = stored().flatMap(({ id, expiresAt }) =>
      expiresAt && Date.parse(expiresAt) <= Date.now() ? id : [],
    );
    this.#delete(user, (memory) => expired.includes(memory.id) || cites(memory, expired));
    return stored();
  }

  #delete(user: string, goes: (memory: Memory) => boolean): void {
    this.#rows = this.#rows.filter((row) => row.user !== user || !goes(row.memory));
  }
}

const cites = ({ sources = [] }: Memory, ids: string[]): boolean => sources.some(({ id }) => ids.includes(id));
