import type { LedgerTurn } from "@agent-memlab/core";

/** A turn of the history that the caller passed. `marks` are the ways in which its words may have been recorded. */
export type Said = Pick<LedgerTurn, "name" | "id"> & { marks: string[]; callsTools?: true };

export const isReply = (turn: LedgerTurn | Said): boolean => ("mark" in turn ? turn.mark : turn.marks[0]!)[0] === "a";

/** A name or an id tells two turns apart only when both have one. */
export const differ = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;

export const sameWords = (turn: LedgerTurn, said: Said): boolean =>
  said.marks.includes(turn.mark) && !differ(turn.name, said.name);

function append<Key>(lists: Map<Key, LedgerTurn[]>, key: Key, turn: LedgerTurn): void {
  const list = lists.get(key);
  if (list) list.push(turn);
  else lists.set(key, [turn]);
}

/** Every turn that a chat has had. It branches where a turn was edited or regenerated, or a second tab went its own way. */
export class TurnTree {
  /** In the order in which they were first seen. */
  readonly turns: LedgerTurn[] = [];
  readonly #places = new Map<string | undefined, number>();
  readonly #rootPlaces = new Map<string | undefined, number>();
  readonly #children = new Map<string | undefined, LedgerTurn[]>();
  readonly #byMark = new Map<string, LedgerTurn[]>();
  readonly #byId = new Map<string | undefined, LedgerTurn[]>();
  #lastSerial = 0;

  constructor(turns: readonly LedgerTurn[]) {
    for (const turn of turns) this.#index(turn);
  }

  /** The key holds some of the mark, so that copies of a chat in two stores never give one id to different words. */
  add(fields: Omit<LedgerTurn, "key">): LedgerTurn {
    const turn = { key: `${this.#lastSerial + 1}-${fields.mark.slice(0, 9)}`, ...fields };
    this.#index(turn);
    return turn;
  }

  #index(turn: LedgerTurn): void {
    const place = this.turns.push(turn) - 1;
    this.#places.set(turn.key, place);
    this.#rootPlaces.set(turn.key, this.#rootPlaces.get(turn.parent) ?? place);
    this.#lastSerial = Math.max(this.#lastSerial, Number.parseInt(turn.key, 10));
    append(this.#children, turn.parent, turn);
    append(this.#byMark, turn.mark, turn);
    if (turn.id) append(this.#byId, turn.id, turn);
  }

  /** For a turn that was recorded without its id. */
  identify(turn: LedgerTurn, id: string): void {
    turn.id = id;
    append(this.#byId, id, turn);
  }

  reparent(turn: LedgerTurn, parent: LedgerTurn): void {
    const siblings = this.#children.get(turn.parent)!;
    siblings.splice(siblings.indexOf(turn), 1);
    turn.parent = parent.key;
    append(this.#children, parent.key, turn);
  }

  get(key: string | undefined): LedgerTurn | undefined {
    return this.turns[this.#places.get(key) ?? -1];
  }

  placeOf(turn: LedgerTurn): number {
    return this.#places.get(turn.key)!;
  }

  /** The place of the turn that opened its tree. A history with nothing known in it opens a new one. */
  rootPlaceOf(turn: LedgerTurn): number {
    return this.#rootPlaces.get(turn.key)!;
  }

  childrenOf(turn: LedgerTurn): readonly LedgerTurn[] {
    return this.#children.get(turn.key) ?? [];
  }

  /** Whether a branch of the chat stops here. */
  isEnd(turn: LedgerTurn): boolean {
    return !turn.inserted && this.childrenOf(turn).length === 0;
  }

  withWords(said: Said): LedgerTurn[] {
    return said.marks.flatMap((mark) => this.#byMark.get(mark) ?? []).filter((turn) => sameWords(turn, said));
  }

  /** Every version of the message. */
  withId({ id }: Said): readonly LedgerTurn[] {
    return this.#byId.get(id) ?? [];
  }

  /** The turns that links lead to, one after another. A ledger can come from a file, so a loop ends the walk. */
  follow(turn: LedgerTurn, link: "parent" | "replacedBy"): Set<LedgerTurn> {
    const met = new Set([turn]);
    for (const step of met) met.add(this.get(step[link]) ?? step);
    return met;
  }
}
