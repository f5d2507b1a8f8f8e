import type { Entry, Ref } from "@agent-memlab/core";

/** How many turns on each side of a seed become candidates too. */
export const RADIUS = 2;

export const inReadingOrder = (a: Entry, b: Entry): number =>
  a.session - b.session || a.position - b.position || a.ref - b.ref;

/** In turns. Entries of different sessions, or of none, are infinitely far apart. */
export const gapBetween = (a: Entry, b: Entry): number =>
  a.session !== 0 && a.session === b.session ? Math.abs(a.position - b.position) : Number.POSITIVE_INFINITY;

/** Visits the entry at `index`, and those within `radius` turns of it. The entries are in reading order. */
export function visitNear(
  entries: readonly Entry[],
  index: number,
  radius: number,
  visit: (index: number, gap: number) => void,
): void {
  const last = Math.min(index + radius, entries.length - 1);
  for (let other = Math.max(0, index - radius); other <= last; other++) {
    const gap = other === index ? 0 : gapBetween(entries[index]!, entries[other]!);
    if (gap <= radius) visit(other, gap);
  }
}

/** Of entries that were loaded for several questions, one question's seeds and their neighbours. */
export function nearSeeds(loaded: readonly Entry[], seeds: ReadonlySet<Ref>): Entry[] {
  const wanted = new Uint8Array(loaded.length);
  const want = (index: number): void => {
    wanted[index] = 1;
  };
  loaded.forEach(({ ref }, index) => {
    if (seeds.has(ref)) visitNear(loaded, index, RADIUS, want);
  });
  return loaded.filter((_, index) => wanted[index]);
}
