import type { MemoryRow } from "@agent-memlab/server";
import type { ComponentChildren, VNode } from "preact";
import { useScope } from "./scope.ts";
import { Saying, Tags } from "./text.tsx";

type Props = { memory: MemoryRow; aside: string; hasTags?: boolean; children?: ComponentChildren };

/** A memory in a list. It opens the memory's dialog. */
export function MemoryButton({ memory, aside, hasTags = true, children }: Props): VNode {
  const { open } = useScope();
  return (
    <button
      type="button"
      class={memory.superseded ? "row memory earlier" : "row memory"}
      onClick={() => open(memory.id)}
    >
      <span>
        <Saying speaker={memory.speaker} text={memory.text} /> {hasTags && <Tags memory={memory} />}
        {children}
      </span>
      <span class="aside">{aside}</span>
    </button>
  );
}
