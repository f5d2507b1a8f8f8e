import type { RecallOptions } from "agent-memlab";
import { NOW } from "./data/chat.ts";
import { type Shape, USER } from "./data/stores.ts";

/** Sizes are in memories of one user, and `crowd` is in users. */
export type Plan = { small: number; medium: number; large: number; huge: number; crowd: number; questions: number };

export const FULL: Plan = {
  small: 1000,
  medium: 10_000,
  large: 100_000,
  huge: 1_000_000,
  crowd: 10_000,
  questions: 500,
};
export const QUICK: Plan = { small: 1000, medium: 2000, large: 10_000, huge: 20_000, crowd: 100, questions: 100 };

export const MEMORIES_EACH = 100;
export const RECALL = { user: USER, budget: 500, now: NOW } satisfies RecallOptions;

export const shapesOf = ({ small, medium, large, crowd }: Plan): Shape[] => [
  ...[small, medium, large].map((memories) => ({ users: 1, memories })),
  { users: crowd, memories: MEMORIES_EACH },
];
