import type { Corpus, Entry, Ref } from "@agent-memlab/core";
import { changeableTopic, isPersonal, successorsAmong } from "../person/changes.ts";
import { probe } from "../person/probes.ts";
import { type Statement, statementsOf } from "../person/statements.ts";
import type { Setting } from "../question/question.ts";
import { isThePerson } from "../question/speakers.ts";
import type { Assessed } from "./assess.ts";

const DEPTH = 16;

/** Tells each hit which memories outdate it, and adds any of those that the question did not find. */
export async function withSuccessors(lists: Assessed[][], corpus: Corpus, setting: Setting): Promise<Assessed[][]> {
  const { vectorModel, speakers } = setting;
  const factsIn = (entry: Entry): Statement[] =>
    isThePerson(entry.memory.speaker, speakers) ? statementsOf(entry, vectorModel).filter(isPersonal) : [];
  const entries = new Map<Ref, Entry>();
  for (const list of lists) {
    for (const { candidate, memory } of list)
      if (isThePerson(memory.speaker, speakers)) entries.set(candidate!.entry.ref, candidate!.entry);
  }
  const facts = [...entries.values()].flatMap(factsIn);
  if (facts.length === 0) return lists;

  const topics = new Set(facts.map(changeableTopic).filter((topic) => topic !== "none"));
  const others = (await probe(corpus, ["change", ...topics], setting, DEPTH)).filter((ref) => !entries.has(ref));
  const unfound = others.length > 0 ? await corpus.around(others, 0) : [];
  const successorsOf = successorsAmong([...facts, ...unfound.flatMap(factsIn)], vectorModel);

  return lists.map((list) => {
    const hits = new Map(list.map((hit) => [hit.memory.id, hit]));
    // A map's iterator reaches what is added on the way, so a successor's own successors come too.
    for (const hit of hits.values()) {
      const newer = (hit.candidate ? factsIn(hit.candidate.entry) : hit.news!).flatMap(successorsOf);
      if (newer.length > 0) hit.outdatedBy = [...new Set(newer.map(({ entry }) => entry.memory.id))];
      for (const statement of newer) {
        const { memory } = statement.entry;
        const { query, question, score, signals } = hit;
        const successor = hits.get(memory.id) ?? { memory, query, question, score, ...(signals && { signals: {} }) };
        if (!successor.news?.includes(statement)) successor.news = [...(successor.news ?? []), statement];
        hits.set(memory.id, successor);
      }
    }
    return [...hits.values()];
  });
}
