// In a chat that only grows, each call would match the same turns again and change none of them. This remembers them.
import type { LedgerTurn } from "@agent-memlab/core";
import { type GivenTurn, hasNewWords, type TurnTree } from "./tree.ts";

/**
 * The start of a run from a history's first turn, for as far as aligning it does nothing. It holds while those turns of
 * the history are the same, and while their turns in the tree and the children of those are.
 */
export class Settled {
  /** By position in the history. Their places in the tree rise. */
  readonly turns: LedgerTurn[] = [];
  readonly #members = new Set<LedgerTurn>();
  readonly #places: number[] = [];
  readonly #ids: (string | undefined)[] = [];
  readonly #positionsById = new Map<string | undefined, number>();

  get length(): number {
    return this.turns.length;
  }

  get hasIds(): boolean {
    return this.#positionsById.size > 0;
  }

  truncate(length: number): void {
    while (this.length > Math.max(0, length)) {
      this.#members.delete(this.turns.pop()!);
      this.#places.pop();
      this.#positionsById.delete(this.#ids.pop());
    }
  }

  /** Gives up what a change in the tree, or the rest of the history, may have made untrue. */
  review(tree: TurnTree, history: readonly GivenTurn[]): void {
    const changedFrom = tree.takeOldestChange();
    this.truncate(this.#places.findLastIndex((place) => place < changedFrom) + 1);
    // A history's last exchange is judged by what does not follow it.
    this.truncate(history.length - 2);
    // Another use of an id bears on whether it can be trusted.
    for (const { id } of [...tree.turns.slice(changedFrom), ...history.slice(this.length)]) {
      this.truncate(this.#positionsById.get(id) ?? this.length);
    }
  }

  /** Takes on what it can of the turns that come next in the run. `history` is `given` without the untrusted ids. */
  extend(
    tree: TurnTree,
    next: readonly LedgerTurn[],
    given: readonly GivenTurn[],
    history: readonly GivenTurn[],
  ): void {
    // The run's last turn may be the end of its branch.
    for (const turn of next.slice(0, -1)) {
      const position = this.length;
      const said = given[position]!;
      const needsUpdate = turn.replacedBy || (said.callsTools && !turn.permanent) || (said.id && !turn.id);
      const hasDoubtfulId = said.id !== history[position]!.id || hasNewWords(tree, said);
      const place = tree.placeOf(turn);
      if (needsUpdate || hasDoubtfulId || place <= (this.#places.at(-1) ?? -1)) return;
      this.turns.push(turn);
      this.#members.add(turn);
      this.#places.push(place);
      this.#ids.push(said.id);
      if (said.id) this.#positionsById.set(said.id, position);
    }
  }

  /** Tells whether a turn is settled or among these others. */
  with(others: readonly (LedgerTurn | undefined)[]): TurnSet {
    const rest = new Set(others);
    return { has: (turn) => rest.has(turn) || this.#members.has(turn), add: (turn) => rest.add(turn) };
  }
}

export type TurnSet = { has(turn: LedgerTurn): boolean; add(turn: LedgerTurn): void };
