// Chats in which edits and retries stay beside what they replaced.
import * as z from "zod";
import { type FileReading, isFields } from "../reading.ts";
import { DAMAGED_ENTRY } from "./chat.ts";

/** One with no message only links others. */
export type Node<Message> = { id: string; parent?: string | null; message?: Message | null; at?: string };

/** An entry of a chat, or null in the place of anything that is not an object. */
export const entry = <T>(schema: z.ZodType<T>): z.ZodType<T | null> =>
  z.preprocess((value) => (isFields(value) ? value : null), schema.nullable());

/** The children that a node lists. They are needed only to find the parent of a damaged one. */
export const childrenSchema = z.array(z.string()).catch([]);

/** The nodes of a tree that is kept by id. A damaged one keeps its place, so that its branch is not cut there. */
export function nodesOfTree<Entry, Message>(
  tree: Record<string, Entry | null>,
  nodeOf: (entry: Entry) => Omit<Node<Message>, "id"> & { children: string[] },
  reading: FileReading,
): Node<Message>[] {
  const parents = new Map<string, string>();
  const nodes = Object.entries(tree).map(([id, entry]) => {
    if (!entry) {
      reading.skip(DAMAGED_ENTRY);
      return { id, isDamaged: true };
    }
    const { children, ...node } = nodeOf(entry);
    for (const child of children) parents.set(child, id);
    return { id, ...node };
  });
  return nodes.map((node) => ("isDamaged" in node ? { id: node.id, parent: parents.get(node.id) } : node));
}

export const timeOf = ({ at }: Node<unknown>): number => (at ? Date.parse(at) : 0);

/** Links set the order and times never do, because a reply can be stamped before its question. */
function activeBranch<Message>(nodes: readonly Node<Message>[], leaf?: string | null): Node<Message>[] {
  const byId = new Map<unknown, Node<Message>>(nodes.map((node) => [node.id, node]));
  const parents = new Set(nodes.map((node) => node.parent));
  const leaves = nodes.filter((node) => !parents.has(node.id));
  // Where a cycle leaves no leaf, any node will do. The sort is stable, so a tie goes to the later in the file.
  const newest = (leaves.length > 0 ? leaves : nodes).toSorted((a, b) => timeOf(a) - timeOf(b)).at(-1);

  const branch = new Set<Node<Message>>();
  for (let node = byId.get(leaf) ?? newest; node && !branch.has(node); node = byId.get(node.parent)) branch.add(node);
  return [...branch].reverse();
}

/** The one history that the person saw, from its root to `leaf`. Without a usable leaf, it ends at the newest one. */
export function shownMessages<Message>(
  nodes: readonly Node<Message>[],
  leaf: string | null | undefined,
  reading: FileReading,
): (Node<Message> & { message: Message })[] {
  const hasMessage = (node: Node<Message>): node is Node<Message> & { message: Message } => node.message != null;
  const shown = activeBranch(nodes, leaf).filter(hasMessage);
  reading.skip("message on an abandoned branch", nodes.filter(hasMessage).length - shown.length);
  if (shown.length === 0) reading.skip("conversation with no messages");
  return shown;
}
