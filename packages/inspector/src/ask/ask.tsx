import type { UserStats } from "@agent-memlab/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../api.ts";
import { type Asked, useScope } from "../shared/scope.ts";
import { Empty, KeywordsOnly, Status } from "../shared/states.tsx";
import { useDebounced } from "../shared/use-debounced.ts";
import { useLoad } from "../shared/use-load.ts";
import { Budget } from "./budget.tsx";
import { ContextLines } from "./context-lines.tsx";
import { Hits } from "./hits.tsx";
import { LeftOut } from "./left-out.tsx";
import { useLinks } from "./links.ts";
import { Question } from "./question.tsx";

const RETRY_MS = 3000;

type Props = { asked: Asked; suggestions: string[]; stats: UserStats; onAsk(asked: Asked): void };

export function Ask({ asked, suggestions, stats: { memories, unembedded }, onAsk }: Props): VNode {
  const { user, revision } = useScope();
  const question = useDebounced(asked.question).trim();
  const [budget, setBudget] = useState(asked.budget);
  const answer = useLoad(
    async (signal) => (question ? call("inspect/ask", { user, question, budget }, signal) : null),
    [question, budget, revision, unembedded],
  );
  // A drag sends its next budget only when the last is answered, so the picture moves and the server is not flooded.
  useEffect(() => {
    if (!answer.isLoading) setBudget(asked.budget);
  }, [answer.isLoading, asked.budget]);
  // The model may only have been loading.
  useEffect(() => {
    if (!answer.value?.embedderError) return;
    const timer = setTimeout(answer.reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [answer.value]);
  const links = useLinks(answer.value);
  const isStale = answer.isLoading || budget !== asked.budget || question !== asked.question.trim();

  return (
    <div class="stack ask">
      <Question
        question={asked.question}
        suggestions={suggestions}
        onChange={(question) => onAsk({ ...asked, question })}
      />
      <Budget
        budget={asked.budget}
        answer={answer.value}
        memories={memories}
        links={links}
        onChange={(budget) => onAsk({ ...asked, budget })}
      />
      <Status of={answer} />
      <KeywordsOnly because={answer.value?.embedderError} />
      {answer.value === null && (
        <Empty title="Type a message">You will see what a model would be given to read, and why.</Empty>
      )}
      {answer.value && (
        <div class="columns" aria-busy={isStale}>
          <div class="stack beside">
            <ContextLines answer={answer.value} links={links} />
            <LeftOut question={question} budget={budget} />
          </div>
          <div class="stack">
            <Hits answer={answer.value} links={links} />
          </div>
        </div>
      )}
    </div>
  );
}
