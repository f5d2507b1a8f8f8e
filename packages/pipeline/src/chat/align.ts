/** Stands for a turn without its text: `u` or `a` for the speaker, then a digest of the words. */
export type Mark = string;

export type Known = {
  mark: Mark;
  /** It was recorded with nothing known before it, so it does not depend on the turns ahead of it. */
  opens?: true;
};

/** A turn of the history that is not in the ledger yet. `position` is its place among the history's turns. */
export type Fresh = Known & { position: number };

export type Alignment<K extends Known> = {
  /** The ledger as it should now be. */
  turns: (K | Fresh)[];
  /** What an edit or a regeneration replaced. */
  abandoned: K[];
};

const isReply = (mark: Mark): boolean => mark.startsWith("a");
const sameSpeaker = (a: Known | undefined, b: Known): boolean => a?.mark[0] === b.mark[0];

const holdsInOrder = (known: readonly Known[], marks: readonly Mark[]): boolean =>
  known.reduce((found, { mark }) => found + Number(mark === marks[found]), 0) === marks.length;

type Run = { start: number; length: number };

/** Makes a search for the longest run of known turns that the history repeats from one position on. */
function runFinder(known: readonly Known[], marks: readonly Mark[]): (position: number, from: number) => Run {
  const places = new Map<Mark, number[]>(known.map(({ mark }) => [mark, []]));
  for (const [place, { mark }] of known.entries()) places.get(mark)!.push(place);
  return (position, from) => {
    let best: Run = { start: from, length: 0 };
    for (const start of places.get(marks[position]!) ?? []) {
      if (start < from) continue;
      let length = 1;
      while (position + length < marks.length && known[start + length]?.mark === marks[position + length]) length++;
      // Of equal runs the latest wins, because it leaves the least to abandon.
      if (length >= best.length) best = { start, length };
      if (start + length === known.length || position + length === marks.length) break;
    }
    return best;
  };
}

/** Where the history takes up the last two known turns, or -1. */
function rejoinsAt(known: readonly Known[], marks: readonly Mark[]): number {
  if (known.length < 2) return -1;
  return marks.findLastIndex((mark, i) => mark === known.at(-2)!.mark && marks[i + 1] === known.at(-1)!.mark);
}

/**
 * Lines a history up with the turns recorded so far, which is all there is to go on when messages have no ids.
 * Known turns that the history skips were cut by the caller, and stay. They are abandoned only where the history
 * follows them up to a point and then has the same speaker say something else. Even that is no edit in a history that
 * goes on to the latest turns by a shorter way: its middle was cut, and perhaps replaced with a note.
 */
export function align<K extends Known>(known: readonly K[], marks: readonly Mark[]): Alignment<K> {
  if (holdsInOrder(known, marks)) return { turns: [...known], abandoned: [] };
  const findRun = runFinder(known, marks);
  const lastQuestion = known.findLastIndex(({ mark }) => !isReply(mark));
  const lastOpening = known.findLastIndex(({ opens }, place) => opens || place === 0);
  const knownMarks = known.map(({ mark }) => mark);
  const rejoins = rejoinsAt(known, marks);
  const fresh = marks.map((mark, position): Fresh => ({ mark, position }));
  const pieces: (K | Fresh)[][] = [];
  let abandoned: K[] = [];
  let unplaced: Fresh[] = [];
  let [position, cursor] = [0, 0];

  /** The known turns that the history repeats from `position` on, if the match can be trusted. */
  function trustedRun(isShortcut: boolean): Run | undefined {
    const run = findRun(position, cursor);
    if (run.length !== 1) return run.length > 1 ? run : undefined;
    if (isShortcut) {
      const start = knownMarks.indexOf(marks[position]!, cursor);
      return start + rejoins - position <= known.length - 2 ? { start, length: 1 } : undefined;
    }
    // One "yes" in common proves little, unless it is where a match was to be expected.
    const isExpected = run.start === (position === 0 ? lastOpening : cursor) || run.start >= lastQuestion;
    return isExpected && unplaced.length === 0 ? run : undefined;
  }

  while (position < marks.length) {
    const isShortcut = position < rejoins && unplaced.length + rejoins - position < known.length - 2 - cursor;
    const run = trustedRun(isShortcut);
    if (run) {
      const { start, length } = run;
      const skipped = known.slice(cursor, start);
      const editedInPlace =
        !isShortcut && skipped.length === unplaced.length && unplaced.every((it, i) => sameSpeaker(skipped[i], it));
      if (editedInPlace) abandoned = abandoned.concat(skipped);
      pieces.push(editedInPlace ? [] : skipped, unplaced, known.slice(start, start + length));
      [position, cursor, unplaced] = [position + length, start + length, []];
    } else if (!isShortcut && position > 0 && unplaced.length === 0 && sameSpeaker(known[cursor], fresh[position]!)) {
      const next = known.findIndex((turn, place) => place >= cursor && turn.opens);
      const end = next < 0 ? known.length : next;
      abandoned = abandoned.concat(known.slice(cursor, end));
      pieces.push(fresh.slice(position));
      [position, cursor] = [marks.length, end];
    } else unplaced.push(fresh[position++]!);
  }

  if (unplaced[0]?.position === 0) unplaced[0].opens = true;
  return { turns: [...pieces, known.slice(cursor), unplaced].flat(), abandoned };
}
