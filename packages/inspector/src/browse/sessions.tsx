import type { UserStats } from "@agent-memlab/core";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../api.ts";
import { written } from "../shared/dates.ts";
import { useScope } from "../shared/scope.ts";
import { Status } from "../shared/states.tsx";
import { Text } from "../shared/text.tsx";
import { useLoad } from "../shared/use-load.ts";
import { counted, number } from "../shared/wording.ts";

const FIRST_SHOWN = 30;

type Props = { stats: UserStats; chosen?: string; onChoose(session: string | undefined): void };

export function Sessions({ stats, chosen, onChoose }: Props): VNode {
  const { user, timeZone, revision } = useScope();
  const [limit, setLimit] = useState(FIRST_SHOWN);
  // Asked for more than there are, the server would read every memory in search of them.
  const wanted = Math.min(limit, stats.sessions);
  const sessions = useLoad(
    async (signal) => (wanted === 0 ? [] : call("v1/sessions", { user, limit: wanted }, signal)),
    [wanted, revision],
  );
  useLayoutEffect(() => {
    // The chosen session has been forgotten.
    if (sessions.value?.every(({ session }) => session !== chosen)) onChoose(undefined);
  }, [sessions.value]);

  return (
    <nav class="card sessions" aria-label="Sessions">
      <h2>{counted(stats.sessions, "session")}</h2>
      <button type="button" class="row" aria-pressed={chosen === undefined} onClick={() => onChoose(undefined)}>
        <span class="speaker">All memories</span>
        <span class="aside">{number(stats.memories)}</span>
      </button>
      {sessions.value?.map(({ session, to, memories, opening }) => (
        <button
          key={session}
          type="button"
          class="row"
          aria-pressed={session === chosen}
          onClick={() => onChoose(session)}
        >
          <span>
            <span class="one-line">
              <span class="speaker">{written(to, "shortDay", timeZone)}</span>{" "}
              <span class="quiet">
                <Text>{session}</Text>
              </span>
            </span>
            <span class="because one-line">
              <Text>{opening}</Text>
            </span>
          </span>
          <span class="aside">{number(memories)}</span>
        </button>
      ))}
      <Status of={sessions} />
      {limit < stats.sessions && (
        <button type="button" class="plain" onClick={() => setLimit(2 * limit)}>
          Show older sessions
        </button>
      )}
    </nav>
  );
}
