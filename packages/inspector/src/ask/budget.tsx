import type { Answer } from "@agent-memlab/server";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Text } from "../shared/text.tsx";
import { counted, number } from "../shared/wording.ts";
import { type Links, queryColour } from "./links.ts";
import { TokenBar } from "./token-bar.tsx";

const SCALES = [240, 800, 3200, 12_800];
const LARGEST = SCALES.at(-1)!;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** The smallest that leaves room to see what lies past the budget. */
const scaleFor = (budget: number): number => SCALES.find((scale) => budget <= 0.9 * scale) ?? LARGEST;

const Legend = ({ answer: { queries, kept, dropped } }: { answer: Answer }): VNode => (
  <ul class="legend" aria-label="Sub-questions and colours">
    {queries.length > 0 && <li class="lead">Searched for</li>}
    {queries.map((query, index) => (
      <li key={query} class={`sub-question ${queryColour(index)}`}>
        <Text>{query}</Text>
      </li>
    ))}
    {kept.some(({ memory }) => memory.pinned) && <li class="pin">Pinned</li>}
    {kept.length > 0 && <li class="frame">Header and dates</li>}
    {dropped.length > 0 && <li class="missed">Just missed</li>}
  </ul>
);

type Props = { budget: number; answer?: Answer | null; memories: number; links: Links; onChange(budget: number): void };

/** The slider and the bar share one axis, so the slider's thumb is the line at which the bar is cut. */
export function Budget({ budget, answer, memories, links, onChange }: Props): VNode {
  // The axis holds still during a drag, or it would move under the pointer.
  const [heldScale, holdScale] = useState<number>();
  const scale = heldScale ?? scaleFor(budget);
  const release = (): void => holdScale(undefined);
  const change = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void => {
    if (!Number.isNaN(valueAsNumber)) onChange(Math.min(Math.max(Math.round(valueAsNumber), 0), LARGEST));
  };
  return (
    <section class="card budget" aria-label="Where the tokens go">
      <div class="spread">
        <output class="summary">
          {answer && (
            <>
              <strong>{number(answer.kept.length)}</strong> of {counted(memories, "memory")}, in{" "}
              <strong>{number(answer.tokens)}</strong> {answer.tokens === 1 ? "token" : "tokens"}
            </>
          )}
        </output>
        <label class="amount">
          Budget
          <input type="number" min={0} max={LARGEST} value={budget} onInput={change} />
        </label>
      </div>
      <div class="axis" style={{ "--budget": `${(100 * budget) / scale}%` }}>
        <div class="bar">{answer && <TokenBar answer={answer} scale={scale} links={links} />}</div>
        <input
          type="range"
          aria-label="Drag the budget"
          aria-valuetext={counted(budget, "token")}
          min={0}
          max={scale}
          step={1}
          value={budget}
          onInput={change}
          onPointerDown={() => holdScale(scale)}
          onPointerUp={release}
          onPointerCancel={release}
          onBlur={release}
        />
        <div class="ticks" aria-hidden="true">
          {TICKS.map((share) => (
            <span key={share}>{number(share * scale)}</span>
          ))}
        </div>
      </div>
      {answer && <Legend answer={answer} />}
      {answer?.isEstimated && (
        <p class="because">This memory has its own tokenizer or layout, so each hit’s share is an estimate.</p>
      )}
    </section>
  );
}
