// The real packer does the spending here, with its own pins and reservation off. You decide the order of the queue.
// Put pinned memories first. Then, if `reserve` is on, the best hit of each `query`. Then the rest, as they arrived.
import { type Hit, type Layout, type Packed, pack } from "agent-memlab/assemble";

type Note = { id: string; text: string; pinned?: boolean };
type Options = { budget: number; layout: Layout<Note>; reserve?: boolean };

export default function packInTurn(hits: Hit<Note>[], options: Options): Packed<Note> {
  const queue = hits;
  return pack(queue, { budget: options.budget, layout: options.layout, pinned: () => false });
}
