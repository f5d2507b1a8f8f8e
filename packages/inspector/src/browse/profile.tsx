import type { VNode } from "preact";
import { call } from "../api.ts";
import { dayOf } from "../shared/dates.ts";
import { MemoryButton } from "../shared/memory-button.tsx";
import { useScope } from "../shared/scope.ts";
import { Empty, KeywordsOnly, Status } from "../shared/states.tsx";
import { useLoad } from "../shared/use-load.ts";
import { counted } from "../shared/wording.ts";

const BUDGET = 300;

export function Profile(): VNode {
  const { user, timeZone, revision } = useScope();
  const profile = useLoad(
    (signal) => call("v1/profile", { user, budget: BUDGET, keywordFallback: true }, signal),
    [revision],
  );
  const { kept, tokens = 0, embedderError } = profile.value ?? {};
  return (
    <div class="stack reading">
      <Status of={profile} />
      <KeywordsOnly because={embedderError} />
      {kept?.length === 0 && (
        <Empty title="No profile yet">
          It is made of pins, standing instructions and what people say of themselves.
        </Empty>
      )}
      {kept?.[0] && (
        <section class="card" aria-label="Profile">
          <header class="spread">
            <h2>Who this person is now</h2>
            <span class="aside">
              {tokens} of {counted(BUDGET, "token")}
            </span>
          </header>
          <p class="quiet">
            Pins and standing instructions come first. Then come facts, and what people said of themselves.
          </p>
          <ol>
            {kept.map(({ memory, excerpt }) => (
              <li key={memory.id}>
                <MemoryButton
                  memory={{ ...memory, text: excerpt ?? memory.text }}
                  aside={memory.at ? dayOf(memory, "shortDay", timeZone) : ""}
                />
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
