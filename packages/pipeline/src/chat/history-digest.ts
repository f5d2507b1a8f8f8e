import { type GrowingDigest, growingDigest } from "@agent-memlab/core";
import type { GivenTurn } from "./alignment/tree.ts";

const TURNS_PER_STEP = 64;

const itemOf = ({ marks, name, id }: GivenTurn): string => JSON.stringify([marks[0], name, id]);

/** The digest by which a retry is known: of one JSON list, of a history's turns and then its results. */
export class HistoryDigest {
  /** The digest so far, after each whole step. */
  readonly #steps: GrowingDigest[] = [growingDigest().add("[")];

  /** Call it with the number of turns that the next history has in common with the last. */
  truncate(length: number): void {
    this.#steps.splice(Math.floor(length / TURNS_PER_STEP) + 1);
  }

  of(history: readonly GivenTurn[], results: readonly { mark: string }[]): string {
    const steps = this.#steps;
    const itemsFrom = (start: number, end?: number): string[] => history.slice(start, end).map(itemOf);
    const separator = (): string => (steps.length > 1 ? "," : "");
    let start = (steps.length - 1) * TURNS_PER_STEP;
    for (; start + TURNS_PER_STEP <= history.length; start += TURNS_PER_STEP) {
      steps.push(steps.at(-1)!.add(separator() + itemsFrom(start, start + TURNS_PER_STEP).join()));
    }
    const rest = [...itemsFrom(start), ...results.map(({ mark }) => `"${mark}"`)].join();
    return steps
      .at(-1)!
      .add(`${rest && separator()}${rest}]`)
      .finish();
  }
}
