import type { UserStats } from "@agent-memlab/core";
import type { MemoryRow } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api.ts";
import { dayOf, written } from "../shared/dates.ts";
import { MemoryButton } from "../shared/memory-button.tsx";
import { Pages } from "../shared/pages.tsx";
import { useScope } from "../shared/scope.ts";
import { SearchBox } from "../shared/search-box.tsx";
import { Empty } from "../shared/states.tsx";
import { useDebounced } from "../shared/use-debounced.ts";
import { Sessions } from "./sessions.tsx";

/** The days go back in time, and each reads forwards, as a conversation does. */
function Days({ memories }: { memories: MemoryRow[] }): VNode {
  const { timeZone } = useScope();
  const days = new Map<string, MemoryRow[]>();
  for (const memory of memories) {
    const day = dayOf(memory, "day", timeZone);
    days.set(day, [memory, ...(days.get(day) ?? [])]);
  }
  return (
    <div class="stack">
      {Array.from(days, ([day, own]) => (
        <section key={day} class="card">
          <h2>{day}</h2>
          <ol>
            {own.map((memory) => (
              <li key={memory.id}>
                <MemoryButton memory={memory} aside={memory.at ? written(memory.at, "time", timeZone) : ""} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function Timeline({ stats }: { stats: UserStats }): VNode {
  const { user, forget } = useScope();
  const [session, setSession] = useState<string>();
  const [typed, setTyped] = useState("");
  const words = useDebounced(typed).trim() || undefined;

  // By what is in the box now, or a quick click would offer to forget the last search, or everything.
  const subject = typed.trim();
  const [label, target] = subject
    ? ["Forget this subject…", { subject }]
    : session !== undefined
      ? ["Forget this session…", { session }]
      : ["Forget everything…", { all: true as const }];

  return (
    <div class="timeline">
      <Sessions stats={stats} chosen={session} onChoose={setSession} />
      <div class="stack">
        <div class="spread search">
          <SearchBox
            label="Search"
            placeholder={session === undefined ? "Search every memory" : "Search this session"}
            value={typed}
            onChange={setTyped}
          />
          <button type="button" onClick={() => forget(target)}>
            {label}
          </button>
        </div>
        <Pages
          key={JSON.stringify([session, words])}
          load={(cursor, signal) => call("inspect/timeline", { user, session, words, cursor }, signal)}
        >
          {({ memories }) =>
            memories.length > 0 ? (
              <Days memories={memories} />
            ) : (
              <Empty title="No memories here">
                {words && "The search wants whole words, all of them, and ignores those such as “the”."}
              </Empty>
            )
          }
        </Pages>
      </div>
    </div>
  );
}
