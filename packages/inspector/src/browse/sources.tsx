import type { Memory } from "@agent-memlab/core";
import type { VNode } from "preact";
import { useScope } from "../shared/scope.ts";
import { Text } from "../shared/text.tsx";

/** The words that a fact rests on. Each opens the memory that holds them. */
export function Sources({ of: { sources, corrected } }: { of: Memory }): VNode | null {
  const { open } = useScope();
  if (!sources) return null;
  return (
    <ul class="sources" aria-label="Sources">
      {sources.map(({ id, quote }) => (
        <li key={id + quote}>
          <button type="button" class="row" onClick={() => open(id)}>
            <span>
              {corrected ? "Corrected, first learnt from" : "Learnt from"} “<Text>{quote}</Text>”
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
