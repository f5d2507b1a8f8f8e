import type { ExplainedHit } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useScope } from "../shared/scope.ts";
import { Saying, Text } from "../shared/text.tsx";
import { sentence } from "../shared/wording.ts";
import type { Links } from "./links.ts";

const signed = (value: number): string => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

function mainReason({ memory, signals, whyDropped }: ExplainedHit): string {
  if (whyDropped) return whyDropped;
  if (memory.pinned) return "it is pinned, so it goes in first";
  // Every fact gets that signal, whatever was asked.
  const telling = signals.find(({ name, value }) => value > 0 && name !== "fact");
  return telling?.meaning ?? "it was among the best that were left";
}

function Reasons({ hit: { memory, query, signals, isExcerpt }, links }: { hit: ExplainedHit; links: Links }): VNode {
  const { open } = useScope();
  const box = useRef<HTMLDivElement>(null);
  // The hit may have been picked in the bar or the context, far from here.
  useEffect(() => links.reveal(box.current!), []);
  const strongest = Math.max(...signals.map(({ value }) => Math.abs(value)));
  return (
    <div ref={box} class="reasons">
      {signals.length > 0 && (
        <table>
          <caption>
            How it scored for “<Text>{query}</Text>”
          </caption>
          <tbody>
            {signals
              .toSorted((a, b) => b.value - a.value)
              .map(({ name, meaning, value }) => (
                <tr key={name}>
                  <th scope="row">{sentence(meaning)}</th>
                  <td class="weight">
                    <div
                      class={value < 0 ? "against" : "for"}
                      style={{ width: `${(100 * Math.abs(value)) / strongest}%` }}
                    />
                  </td>
                  <td>{signed(value)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      )}
      {isExcerpt && <p class="quiet">Only an excerpt of this memory is offered.</p>}
      <button type="button" onClick={() => open(memory.id)}>
        Edit, pin or forget
      </button>
    </div>
  );
}

export function HitRow({ hit, place, links }: { hit: ExplainedHit; place?: number; links: Links }): VNode {
  const isOpen = links.selected === hit.memory.id;
  return (
    <li>
      <button type="button" {...links.attributes(hit, "row hit")} aria-expanded={isOpen}>
        <span class={place ? "place" : "place missed"}>{place}</span>
        <span>
          <Saying speaker={hit.memory.speaker} text={hit.memory.text} />
          <span class="because">{sentence(mainReason(hit))}</span>
        </span>
        <span class="aside">{hit.price}</span>
      </button>
      {isOpen && <Reasons hit={hit} links={links} />}
    </li>
  );
}
