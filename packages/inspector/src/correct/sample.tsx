import type { ForgetPreview } from "@agent-memlab/server";
import type { VNode } from "preact";
import { Saying, Tags } from "../shared/text.tsx";
import { number } from "../shared/wording.ts";

export const Sample = ({ title, of: { count, first } }: { title: string; of: ForgetPreview["facts"] }): VNode | null =>
  count === 0 ? null : (
    <section class="sample">
      <h3>{title}</h3>
      <ul>
        {first.map((memory) => (
          <li key={memory.id}>
            <Saying speaker={memory.speaker} text={memory.text} /> <Tags memory={memory} />
          </li>
        ))}
        {count > first.length && <li class="quiet">And {number(count - first.length)} more</li>}
      </ul>
    </section>
  );
