// The parts of a memory that the exercises build, and where each comes from.
import type { Hit, Layout, Memory, Stages } from "agent-memlab";
import type { Packed, PackOptions } from "agent-memlab/assemble";
import type { Comparison } from "agent-memlab/eval";
import { type Attempt, loadAttempts } from "../exercises/attempt.ts";
import type { OpenStore } from "../exercises/contracts/store.ts";
import { loadExercise } from "../exercises/exercise.ts";
import type { Claim, Fact, Turn } from "../exercises/stubs/facts.ts";

export type Message = { role: "system" | "user" | "assistant"; content: string };

export type Parts = Pick<Stages, "decompose" | "merge"> & {
  store: OpenStore;
  facts(claims: Claim[], turns: Turn[]): Fact[];
  bm25<M extends { id: string; text: string }>(items: M[]): (query: string) => Hit<M>[];
  fusion(lists: Hit[][]): Hit[];
  packer(hits: readonly Hit[], options: PackOptions<Memory> & { layout: Layout }): Packed<Memory>;
  layout(): Layout;
  window(messages: Message[], budget: number): Message[] | Promise<Message[]>;
  bootstrap(scores: number[], baseline: number[]): Pick<Comparison, "difference" | "support" | "verdict">;
};

/** The exercises that build each part. Each of several carries on from the one before. */
export const EXERCISES_OF: Record<keyof Parts, string[]> = {
  store: ["store"],
  facts: ["facts"],
  decompose: ["decompose"],
  bm25: ["bm25"],
  fusion: ["fusion"],
  merge: ["merge"],
  packer: ["pack", "budget", "packing", "pins"],
  layout: ["layout"],
  window: ["window"],
  bootstrap: ["bootstrap"],
};

export const SOLUTIONS = "exercises/solutions";

export type Origin = {
  part: string;
  /** The exercise whose file is in use. Without one, memlab's stage stands in. */
  used?: string;
  /** The first exercise that would take the part further. */
  next?: { exercise: string; status: "not started" | "fails" };
};

/** memlab's own stage, in the shape that the exercise asks for. */
export const standInFor = async <Part extends keyof Parts>(part: Part): Promise<Parts[Part]> =>
  (await loadExercise(EXERCISES_OF[part].at(-1)!)).real as Parts[Part];

async function choose(part: keyof Parts, attempts: Map<string, Attempt>): Promise<[stage: unknown, origin: Origin]> {
  let next: Origin["next"];
  for (const exercise of EXERCISES_OF[part].toReversed()) {
    const { status, stage } = attempts.get(exercise)!;
    if (status === "passes") return [stage, { part, used: exercise, next }];
    // A file that was begun and fails says more than an earlier step that was skipped.
    if (status === "fails" || next?.status !== "fails") next = { exercise, status };
  }
  return [await standInFor(part), { part, next }];
}

/** Each part is the furthest of its files in `folder` that passes its contract, or else the stand-in. */
export async function loadParts(folder: string): Promise<{ parts: Parts; origins: Origin[] }> {
  const attempts = await loadAttempts(Object.values(EXERCISES_OF).flat(), folder);
  const parts: Record<string, unknown> = {};
  const origins: Origin[] = [];
  for (const part of Object.keys(EXERCISES_OF) as (keyof Parts)[]) {
    const [stage, origin] = await choose(part, attempts);
    parts[part] = stage;
    origins.push(origin);
  }
  return { parts: parts as Parts, origins };
}
