// A hit shows three times: in the bar, in the context and in the list. These tie the three together.
import type { Answer, ExplainedHit } from "@agent-memlab/server";
import { useRef, useState } from "preact/hooks";

const COLOURS = 4;

export const queryColour = (index: number): string => `query-${Math.max(index, 0) % COLOURS}`;

export type Links = {
  /** The id of the hit whose reasons are open. */
  selected?: string;
  /** Scrolls to a hit that has just been selected, and not when it only moves between the lists during a drag. */
  reveal(reasons: Element): void;
  /** Gives an element its hit's colour, lights it up together with the others, and selects the hit on a click. */
  attributes(hit: ExplainedHit, className: string): object;
};

export function useLinks(answer: Answer | null | undefined): Links {
  const [pointed, setPointed] = useState<string>();
  const [selected, setSelected] = useState<string>();
  const isNewlySelected = useRef(false);
  return {
    selected,
    reveal(reasons) {
      if (isNewlySelected.current) reasons.scrollIntoView({ block: "nearest" });
      isNewlySelected.current = false;
    },
    attributes({ memory: { id, pinned }, query }, className) {
      const colour = pinned ? "pin" : queryColour(answer!.queries.indexOf(query));
      const [point, leave] = [() => setPointed(id), () => setPointed(undefined)];
      return {
        class: `${className} ${colour}${id === (pointed ?? selected) ? " lit" : ""}`,
        onPointerEnter: point,
        onPointerLeave: leave,
        onFocus: point,
        onBlur: leave,
        onClick() {
          isNewlySelected.current = id !== selected;
          setSelected(id === selected ? undefined : id);
        },
      };
    },
  };
}
