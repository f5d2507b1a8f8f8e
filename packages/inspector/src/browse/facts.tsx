import type { Fact } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { dayOf } from "../shared/dates.ts";
import { MemoryButton } from "../shared/memory-button.tsx";
import { Pages } from "../shared/pages.tsx";
import { useScope } from "../shared/scope.ts";
import { SearchBox } from "../shared/search-box.tsx";
import { Empty } from "../shared/states.tsx";
import { Text } from "../shared/text.tsx";
import { useDebounced } from "../shared/use-debounced.ts";
import { Sources } from "./sources.tsx";

function FactCard({ fact: { key, current, earlier, hasMore } }: { fact: Fact }): VNode {
  const { timeZone, forget } = useScope();
  return (
    <li class="card fact">
      <header class="spread">
        <h2>
          <Text>{key}</Text>
        </h2>
        <button type="button" class="plain" onClick={() => forget({ key })}>
          Forget…
        </button>
      </header>
      {[current, ...earlier].map((memory, index) => (
        <div key={memory.id}>
          {index === 1 && <h3>Earlier</h3>}
          <MemoryButton
            memory={{ ...memory, superseded: index > 0 }}
            hasTags={false}
            aside={dayOf(memory, "shortDay", timeZone)}
          />
          <Sources of={memory} />
        </div>
      ))}
      {hasMore && <p class="quiet">Older values are in the timeline.</p>}
    </li>
  );
}

export function Facts(): VNode {
  const { user } = useScope();
  const [typed, setTyped] = useState("");
  const words = useDebounced(typed).trim() || undefined;
  return (
    <div class="stack">
      <SearchBox label="Search" placeholder="Search the current values" value={typed} onChange={setTyped} />
      <Pages key={words} load={(cursor, signal) => call("inspect/facts", { user, words, cursor }, signal)}>
        {({ facts }) =>
          facts.length > 0 ? (
            <ul class="facts">
              {facts.map((fact) => (
                <FactCard key={fact.key} fact={fact} />
              ))}
            </ul>
          ) : (
            <Empty title="No facts here">
              A fact is a memory with a key. <code>memlab learn</code> draws them from what was said.
            </Empty>
          )
        }
      </Pages>
    </div>
  );
}
