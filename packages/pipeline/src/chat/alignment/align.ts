// The other files here each answer one question:
//   message-ids.ts     Can these ids be trusted?
//   match.ts           Which turns are known? Doubt here costs a second copy.
//   replacements.ts    Is a turn shown to be replaced? This is the only way to a removal.
//   permanent.ts       Which turns must no later history replace?
//   forgotten.ts       May a new turn be a copy of a forgotten one?
//   abandoned.ts       What should `prepare` not recall?
//   settled.ts         Which turns need not be lined up again?
import type { LedgerTurn } from "@agent-memlab/core";
import { match } from "./match.ts";
import { withoutSharedIds, withTrustedIds } from "./message-ids.ts";
import { isPermanentOnPath, isPermanentWhenAdded } from "./permanent.ts";
import { editedTurn, type MatchedHistory, regeneratedAt } from "./replacements.ts";
import type { Settled } from "./settled.ts";
import { type GivenTurn, isReply, type TurnTree } from "./tree.ts";

export type Alignment = {
  /** The history, without the ids that could not be trusted. */
  history: readonly GivenTurn[];
  /** For each of its turns, the one in the tree. */
  path: LedgerTurn[];
  isOnPath(turn: LedgerTurn): boolean;
  /** Before this position, the path has nothing new and nothing that was replaced. */
  firstUnsettled: number;
  /** The turns of the path that are new to the tree. */
  added: Set<LedgerTurn>;
  replaced: Set<LedgerTurn>;
};

/**
 * Lines a history up with a chat's tree, and grows the tree to hold it.
 *   1. Match the turns that are known.
 *   2. Add each of the others, as a child of the turn before it.
 *   3. Note the turns that one of those is shown to replace.
 *   4. Make a turn permanent where a later history could only seem to replace it.
 * It starts after what is `settled`, and settles what it can for the next call. That changes only the cost.
 */
export function align(tree: TurnTree, given: readonly GivenTurn[], settled: Settled): Alignment {
  settled.review(tree, given);
  const distinct = withoutSharedIds(given, settled);
  const history = withTrustedIds(tree, distinct, settled);
  if (history !== distinct && settled.hasIds) settled.truncate(0);
  const { matches, opening } = match(tree, history, settled);
  if (given.length > 2) settled.extend(tree, matches.slice(settled.length, opening) as LedgerTurn[], given, history);

  const lastKnown = matches.findLastIndex((turn) => turn !== undefined);
  const matched = { tree, history: distinct, matches, lastKnown, chained: settled.length };
  return { history, ...growTree(matched, history, settled) };
}

/** Steps 2 to 4, for each turn that is not settled. */
function growTree(
  matched: MatchedHistory,
  history: readonly GivenTurn[],
  settled: Settled,
): Omit<Alignment, "history"> {
  const { tree, matches, lastKnown } = matched;
  const firstUnsettled = settled.length;
  const inHistory = settled.with(matches.slice(firstUnsettled));
  const rest: LedgerTurn[] = [];
  const added = new Set<LedgerTurn>();
  const replaced = new Set<LedgerTurn>();

  function add(said: GivenTurn, position: number): LedgerTurn {
    const previous = rest.at(-1) ?? settled.turns.at(-1);
    const edited = editedTurn(tree, said, previous);
    const old = edited ?? regeneratedAt(matched, position);
    const turn = tree.add({
      mark: said.marks[0]!,
      name: said.name,
      id: matched.history[position]!.id,
      parent: previous?.key ?? edited?.parent,
      inserted: position < lastKnown || undefined,
      permanent: isPermanentWhenAdded(matched, position) || undefined,
    });
    added.add(turn);
    if (old && !inHistory.has(old)) {
      tree.update(old, { replacedBy: turn.key });
      replaced.add(old);
    }
    if (edited) takeOverReplies(matched, edited, turn, position);
    return turn;
  }

  for (let position = firstUnsettled; position < history.length; position++) {
    const said = history[position]!;
    const turn = matches[position] ?? add(said, position);
    if (!turn.permanent && isPermanentOnPath(matched, position, turn, added.size > 0)) {
      tree.update(turn, { permanent: true });
    }
    if (said.id && !turn.id) tree.identify(turn, said.id);
    rest.push(turn);
  }
  return { path: settled.turns.concat(rest), isOnPath: settled.with(rest).has, firstUnsettled, added, replaced };
}

/**
 * The new version of an edited turn gets the old one's replies, and counts as known to the turn after it.
 *   recorded `1:A 2:a`, given `1:B 3:b`      B replaces A, and so b is a second answer, which replaces a
 */
function takeOverReplies(matched: MatchedHistory, edited: LedgerTurn, turn: LedgerTurn, position: number): void {
  const { tree } = matched;
  for (const reply of tree.childrenOf(edited).filter(isReply)) tree.reparent(reply, turn);
  matched.matches[position] = turn;
  // A settled reply may be among those that have just changed parent.
  matched.chained = 0;
}
