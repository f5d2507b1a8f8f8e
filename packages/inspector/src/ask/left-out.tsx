import type { MemoryRow } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { dayOf } from "../shared/dates.ts";
import { MemoryButton } from "../shared/memory-button.tsx";
import { type Asked, useScope } from "../shared/scope.ts";
import { SearchBox } from "../shared/search-box.tsx";
import { Status } from "../shared/states.tsx";
import { Text } from "../shared/text.tsx";
import { useDebounced } from "../shared/use-debounced.ts";
import { useLoad } from "../shared/use-load.ts";

const MOST_SHOWN = 5;

/** Finds any memory by its words, and says what became of it. */
export function LeftOut({ question, budget }: Asked): VNode {
  const { user, timeZone, revision } = useScope();
  const [typed, setTyped] = useState("");
  const words = useDebounced(typed).trim();

  async function search(signal: AbortSignal): Promise<{ memory: MemoryRow; why: string }[] | null> {
    if (!words) return null;
    const { memories } = await call("inspect/timeline", { user, words, limit: MOST_SHOWN }, signal);
    if (memories.length === 0) return [];
    const ids = memories.map(({ id }) => id);
    const { why = [] } = await call("v1/recall", { user, question, budget, why: ids, keywordFallback: true }, signal);
    return memories.map((memory, index) => ({ memory, why: why[index]!.answer }));
  }
  const found = useLoad(search, [words, question, budget, revision]);

  return (
    <section class="card stack" aria-label="Left out">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: SearchBox is an input */}
      <label class="field">
        <h2>Why was something left out?</h2>
        <SearchBox placeholder="A few words of the memory" value={typed} onChange={setTyped} />
      </label>
      {words && <Status of={found} />}
      {found.value?.length === 0 && <p class="quiet">No memory has all of those words.</p>}
      {found.value?.[0] && (
        <ul>
          {found.value.map(({ memory, why }) => (
            <li key={memory.id}>
              <MemoryButton memory={memory} aside={dayOf(memory, "shortDay", timeZone)}>
                <span class="because">
                  <Text>{why}</Text>
                </span>
              </MemoryButton>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
