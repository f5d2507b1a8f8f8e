import { type LedgerTurn, mergeTurns } from "@agent-memlab/core";

/** A turn of the history that the caller passed. `marks` are the ways in which its words may have been recorded. */
export type GivenTurn = Pick<LedgerTurn, "name" | "id"> & { marks: string[]; callsTools?: true };

export const isReply = (turn: LedgerTurn | GivenTurn): boolean =>
  ("mark" in turn ? turn.mark : turn.marks[0]!)[0] === "a";

/** A name or an id tells two turns apart only when both have one. */
export const differ = (a: string | undefined, b: string | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;

export const sameWords = (turn: LedgerTurn, said: GivenTurn): boolean =>
  said.marks.includes(turn.mark) && !differ(turn.name, said.name);

/** The message's id is known, and not with these words. */
export const hasNewWords = (tree: TurnTree, said: GivenTurn): boolean =>
  tree.withId(said).length > 0 && !tree.withId(said).some((turn) => sameWords(turn, said));

const isEqual = (a: LedgerTurn | undefined, b: LedgerTurn): boolean => JSON.stringify(a) === JSON.stringify(b);

function append<Key>(lists: Map<Key, LedgerTurn[]>, key: Key, turn: LedgerTurn): void {
  const list = lists.get(key);
  if (list) list.push(turn);
  else lists.set(key, [turn]);
}

function remove<Key>(lists: Map<Key, LedgerTurn[]>, key: Key, turn: LedgerTurn): void {
  const list = lists.get(key)!;
  if (list.length === 1) lists.delete(key);
  else list.splice(list.lastIndexOf(turn), 1);
}

/**
 * Every turn that a chat has had. It branches where a turn was edited or regenerated, or a second tab went its own way.
 * It outlives a call, so it tells what is stored from what the call has changed, and can undo that.
 */
export class TurnTree {
  /** In the order in which they were first seen. */
  readonly turns: LedgerTurn[] = [];
  readonly #places = new Map<string | undefined, number>();
  readonly #rootPlaces = new Map<string | undefined, number>();
  readonly #children = new Map<string | undefined, LedgerTurn[]>();
  readonly #byMark = new Map<string, LedgerTurn[]>();
  readonly #byId = new Map<string | undefined, LedgerTurn[]>();
  #lastSerial = 0;
  #stored = { length: 0, lastSerial: 0 };
  /** The turns that have been updated, as they were before. */
  readonly #originals = new Map<LedgerTurn, LedgerTurn>();
  #oldestChange = 0;

  constructor(turns: readonly LedgerTurn[] = []) {
    this.merge(turns);
  }

  /** Takes in turns from the store, new ones or later versions. The tree must have no changes of its own. */
  merge(stored: readonly LedgerTurn[]): void {
    const differing = stored.filter((turn) => !this.#places.has(turn.key) || !isEqual(this.get(turn.key), turn));
    const from = this.#firstPlaceOf(differing, this.turns.length);
    const copies = differing.map((turn) => ({ ...turn }));
    this.#replaceFrom(from, mergeTurns([this.turns.slice(from), copies]));
    this.#stored = { length: this.turns.length, lastSerial: this.#lastSerial };
  }

  /** Copies of the turns that differ from what is stored, with the new ones in their order. */
  changes(): LedgerTurn[] {
    const updated = [...this.#originals].flatMap(([turn, original]) => (isEqual(original, turn) ? [] : turn));
    return [...updated, ...this.turns.slice(this.#stored.length)].map((turn) => ({ ...turn }));
  }

  /** Goes back to what is stored. */
  revert(): void {
    const from = this.#firstPlaceOf([...this.#originals.keys()], this.#stored.length);
    const stored = this.turns.slice(from, this.#stored.length).map((turn) => this.#originals.get(turn) ?? turn);
    this.#replaceFrom(from, stored);
    this.#originals.clear();
    this.#lastSerial = this.#stored.lastSerial;
  }

  /** The first place at which a turn or its children may have changed since this was last called. */
  takeOldestChange(): number {
    const place = this.#oldestChange;
    this.#oldestChange = this.turns.length;
    return place;
  }

  #firstPlaceOf(turns: readonly LedgerTurn[], most: number): number {
    return turns.reduce((first, { key }) => Math.min(first, this.#places.get(key) ?? most), most);
  }

  /** Indexes the turns in order, so that the tree is just what a new one would be. It costs what lies after `place`. */
  #replaceFrom(place: number, turns: readonly LedgerTurn[]): void {
    while (this.turns.length > place) this.#unindex(this.turns.pop()!);
    for (const turn of turns) this.#index(turn);
  }

  #noteChange({ key, parent }: LedgerTurn): void {
    const place = this.#places.get(key)!;
    this.#oldestChange = Math.min(this.#oldestChange, place, this.#places.get(parent) ?? place);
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
    this.#noteChange(turn);
  }

  #unindex(turn: LedgerTurn): void {
    this.#noteChange(turn);
    this.#places.delete(turn.key);
    this.#rootPlaces.delete(turn.key);
    remove(this.#children, turn.parent, turn);
    remove(this.#byMark, turn.mark, turn);
    if (turn.id) remove(this.#byId, turn.id, turn);
  }

  /** The only way to change a turn. */
  update(turn: LedgerTurn, fields: Partial<Omit<LedgerTurn, "key" | "mark">>): void {
    const isStored = this.placeOf(turn) < this.#stored.length;
    if (isStored && !this.#originals.has(turn)) this.#originals.set(turn, { ...turn });
    Object.assign(turn, fields);
  }

  /** For a turn that was recorded without its id. */
  identify(turn: LedgerTurn, id: string): void {
    this.update(turn, { id });
    append(this.#byId, id, turn);
  }

  reparent(turn: LedgerTurn, parent: LedgerTurn): void {
    this.#noteChange(turn);
    remove(this.#children, turn.parent, turn);
    this.update(turn, { parent: parent.key });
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

  withWords(said: GivenTurn): LedgerTurn[] {
    return said.marks.flatMap((mark) => this.#byMark.get(mark) ?? []).filter((turn) => sameWords(turn, said));
  }

  /** Every version of the message. */
  withId({ id }: GivenTurn): readonly LedgerTurn[] {
    return this.#byId.get(id) ?? [];
  }

  /** The turns that links lead to, one after another. A ledger can come from a file, so a loop ends the walk. */
  follow(turn: LedgerTurn, link: "parent" | "replacedBy"): Set<LedgerTurn> {
    const met = new Set([turn]);
    for (const step of met) met.add(this.get(step[link]) ?? step);
    return met;
  }
}
