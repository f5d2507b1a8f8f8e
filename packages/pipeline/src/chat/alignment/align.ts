import type { LedgerTurn } from "@agent-memlab/core";
import { match } from "./match.ts";
import { withoutSharedIds, withTrustedIds } from "./message-ids.ts";
import { editedTurn, isCertain, regeneratedTurn } from "./replacements.ts";
import type { Settled } from "./settled.ts";
import { isReply, type Said, type TurnTree } from "./tree.ts";

export type Alignment = {
  /** The history, without the ids that could not be trusted. */
  history: readonly Said[];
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
 * It starts after what is `settled`, and settles what it can for the next call. That changes only the cost.
 */
export function align(tree: TurnTree, given: readonly Said[], settled: Settled): Alignment {
  settled.review(tree, given);
  const distinct = withoutSharedIds(given, settled);
  const history = withTrustedIds(tree, distinct, settled);
  if (history !== distinct && settled.hasIds) settled.truncate(0);
  const { matches: known, opening } = match(tree, history, settled);
  if (given.length > 2) settled.extend(tree, known.slice(settled.length, opening) as LedgerTurn[], given, history);

  const firstUnsettled = settled.length;
  const lastKnown = known.findLastIndex((turn) => turn !== undefined);
  const rest: LedgerTurn[] = [];
  const added = new Set<LedgerTurn>();
  const replaced = new Set<LedgerTurn>();
  const shown = settled.with(known.slice(firstUnsettled));
  /** An edit can give any reply another parent. */
  let chained = firstUnsettled;
  const isCertainAt = (position: number): boolean => isCertain(tree, distinct, known, position, chained);

  function add(said: Said, position: number): LedgerTurn {
    const [previous, isInserted] = [rest.at(-1) ?? settled.turns.at(-1), position < lastKnown];
    const edited = editedTurn(tree, said, previous);
    const answers = isReply(said) && !isInserted ? known[position - 1] : undefined;
    const isInDoubt = answers !== undefined && !isCertainAt(position - 1);
    // Its question is new, and was hung from a turn that may only look like the one before it.
    const mayBeMisplaced = isReply(said) && position === lastKnown + 2 && lastKnown >= 0 && !isCertainAt(lastKnown);
    const old = edited ?? (answers && !isInDoubt ? regeneratedTurn(tree, answers, history.slice(position)) : undefined);

    const turn = tree.add({
      mark: said.marks[0]!,
      name: said.name,
      id: distinct[position]!.id,
      parent: previous?.key ?? edited?.parent,
      inserted: isInserted || undefined,
      // A window may drop a tool step, and a reply in doubt may belong to another question.
      permanent: said.callsTools || isInDoubt || mayBeMisplaced || undefined,
    });
    added.add(turn);
    if (old && !shown.has(old)) {
      tree.update(old, { replacedBy: turn.key });
      replaced.add(old);
    }
    if (edited) {
      for (const reply of tree.childrenOf(edited).filter(isReply)) tree.reparent(reply, turn);
      chained = 0;
      // An edited turn is as good as known to the turn after it.
      known[position] = turn;
    }
    return turn;
  }

  for (let position = firstUnsettled; position < history.length; position++) {
    const said = history[position]!;
    const turn = known[position] ?? add(said, position);
    // The chat went on from it, though the tree holds what came next elsewhere.
    const isPassed = known[position + 1] !== undefined && tree.isEnd(turn);
    // One exchange alone reads as a retry, but may have been said again, and then this turn stands for both.
    const mayBeTwo = position === 1 && history.length === 2 && added.size === 0 && !isCertainAt(0);
    if ((said.callsTools || isPassed || mayBeTwo) && !turn.permanent) tree.update(turn, { permanent: true });
    if (said.id && !turn.id) tree.identify(turn, said.id);
    rest.push(turn);
  }
  const path = settled.turns.concat(rest);
  return { history, path, isOnPath: settled.with(rest).has, firstUnsettled, added, replaced };
}
