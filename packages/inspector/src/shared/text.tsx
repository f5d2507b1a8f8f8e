import type { Memory } from "@agent-memlab/core";
import type { MemoryRow } from "@agent-memlab/server";
import type { VNode } from "preact";
import { visible } from "./wording.ts";

/** Whatever a user wrote is shown through this, so that it cannot change the direction of the page's own words. */
export const Text = ({ children }: { children: string }): VNode => <bdi>{visible(children)}</bdi>;

export const Saying = ({ speaker, text }: Pick<Memory, "speaker" | "text">): VNode => (
  <span class="saying">
    {speaker && (
      <span class="speaker">
        <Text>{speaker}</Text>{" "}
      </span>
    )}
    <Text>{text}</Text>
  </span>
);

export const Tags = ({ memory }: { memory: MemoryRow }): VNode => (
  <>
    {memory.pinned && <span class="tag pin">pinned</span>}
    {memory.key && (
      <span class="tag">
        <Text>{memory.key}</Text>
      </span>
    )}
    {memory.sources && <span class="tag">{memory.corrected ? "corrected fact" : "learnt fact"}</span>}
    {memory.superseded && <span class="tag">earlier value</span>}
  </>
);
