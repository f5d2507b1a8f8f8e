import type { Answer } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useScope } from "../shared/scope.ts";
import { Empty, Problem } from "../shared/states.tsx";
import { Text } from "../shared/text.tsx";
import { useAction } from "../shared/use-action.ts";
import type { Links } from "./links.ts";

function WhyEmpty({ answer: { queries, dropped } }: { answer: Answer }): VNode {
  if (dropped.length > 0) return <Empty title="Nothing fits">Drag the budget to the right.</Empty>;
  if (queries.length === 0) return <Empty title="Nothing was searched for">That message is small talk.</Empty>;
  return <Empty title="Nothing matched">Try other words.</Empty>;
}

export function ContextLines({ answer, links }: { answer: Answer; links: Links }): VNode {
  const { notify } = useScope();
  const copying = useAction();
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(answer.lines.map(({ text }) => text).join(""));
    notify("Copied.");
  }
  return (
    <section class="card context" aria-label="What the model reads">
      <header class="spread">
        <h2>What the model reads</h2>
        {isSecureContext && answer.lines.length > 0 && (
          <button type="button" class="plain" onClick={() => copying.run(copy)}>
            Copy
          </button>
        )}
      </header>
      <Problem error={copying.error} />
      {answer.lines.length === 0 && <WhyEmpty answer={answer} />}
      <div class="lines">
        {answer.lines.map(({ text, place }, index) => {
          const hit = place === undefined ? undefined : answer.kept[place];
          return (
            // The number is drawn by the style sheet, so that selecting the lines copies only the context.
            <div
              key={hit ? `hit ${hit.memory.id}` : index}
              {...(hit ? links.attributes(hit, "line") : { class: "line frame" })}
              data-place={hit && place! + 1}
            >
              <Text>{text}</Text>
            </div>
          );
        })}
      </div>
    </section>
  );
}
