import type { Answer } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { number } from "../shared/wording.ts";
import { HitRow } from "./hit-row.tsx";
import type { Links } from "./links.ts";

type ListProps = { title: string; hits: Answer["kept"]; shown: number; isKept?: boolean; links: Links };

function HitList({ title, hits, shown, isKept, links }: ListProps): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  if (hits.length === 0) return null;
  return (
    <section class="card" aria-label={title}>
      <header class="spread">
        <h2>{title}</h2>
        <span class="aside">tokens</span>
      </header>
      <ol>
        {hits.map(
          (hit, place) =>
            (showsAll || place < shown || hit.memory.id === links.selected) && (
              <HitRow key={hit.memory.id} hit={hit} place={isKept ? place + 1 : undefined} links={links} />
            ),
        )}
      </ol>
      {hits.length > shown && (
        <button type="button" class="plain" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${number(hits.length)}`}
        </button>
      )}
    </section>
  );
}

export const Hits = ({ answer, links }: { answer: Answer; links: Links }): VNode => (
  <>
    <HitList title="Why these" hits={answer.kept} shown={20} isKept links={links} />
    <HitList title="Just missed" hits={answer.dropped} shown={3} links={links} />
  </>
);
