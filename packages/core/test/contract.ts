/**
 * Tests, by title, that any implementation of a stage must pass. A package runs them on the real stage, and
 * `npm run exercise` runs them on a learner's, so each failure explains itself.
 */
export type Contract<Stage> = Record<string, (stage: Stage) => void | Promise<void>>;
