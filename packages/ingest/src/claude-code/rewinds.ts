// Lines form a tree. Tools that run in parallel fork it too, so only a second prompt in one place shows a rewind:
//
//   "Use tabs" ── "Done" ─┬─ "Add a cache" ── "Added"     abandoned
//                         └─ "Add an index" ── "Added"

export type Link = { uuid: unknown; parentUuid: unknown; speaker?: "user" | "assistant" };

export type Rewinds = {
  /** By their places in the list. */
  abandoned: Set<number>;
  /** Some prompt follows from a line that is not in the list, so lines before the list may be abandoned too. */
  reachesBack: boolean;
};

export function findRewinds(lines: readonly Link[]): Rewinds {
  const places = new Map<unknown, number>();
  const parents = lines.map(({ uuid, parentUuid }, place) => {
    const parent = parentUuid == null ? undefined : places.get(parentUuid);
    places.set(uuid, place);
    return parent;
  });

  const lastDescendants = lines.map((_, place) => place);
  for (let place = lines.length - 1; place >= 0; place--) {
    const parent = parents[place];
    if (parent !== undefined) lastDescendants[parent] = Math.max(lastDescendants[parent]!, lastDescendants[place]!);
  }

  // For each line, the speech that it follows from, or else the top of its tree.
  const anchors: number[] = [];
  const lastPromptAt = new Map<number, number>();
  const abandoned = new Set<number>();
  let reachesBack = false;
  for (const [place, parent] of parents.entries()) {
    const anchor = parent === undefined ? place : lines[parent]!.speaker ? parent : anchors[parent]!;
    anchors.push(anchor);
    if (lines[place]!.speaker !== "user" || place === 0) continue;
    reachesBack ||= anchor > 0 && parents[anchor] === undefined && lines[anchor]!.parentUuid != null;
    if (anchor === place) continue;
    const earlier = lastPromptAt.get(anchor);
    // One that went on afterwards is the same chat, open in another terminal.
    if (earlier !== undefined && lastDescendants[earlier]! < place) abandoned.add(earlier);
    lastPromptAt.set(anchor, place);
  }
  for (const [place, parent] of parents.entries()) if (abandoned.has(parent ?? -1)) abandoned.add(place);
  return { abandoned, reachesBack };
}
