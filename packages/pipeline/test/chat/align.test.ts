// The examples in the comments of src/chat/alignment. Capitals are questions, `1:A` has an id, and `t` calls a tool.
import { expect, test } from "vitest";
import { align } from "../../src/chat/alignment/align.ts";
import { Settled } from "../../src/chat/alignment/settled.ts";
import { TurnTree } from "../../src/chat/alignment/tree.ts";

function turnOf(written) {
  const [words, id] = written.split(":").reverse();
  return { marks: [(/[A-Z]/.test(words) ? "u" : "a") + words], id, callsTools: words === "t" || undefined };
}

const wordsOf = (turns) => Array.from(turns, ({ mark }) => mark.slice(1)).join(" ");

test.each([
  ["a chat that goes on", ["A a"], "A a B b", { added: "B b" }],
  ["a history with a gap", ["A a B b C c"], "A a C c", {}],
  ["an edit", ["1:A 2:a 3:B 4:b"], "1:A 2:a 3:C", { added: "C", replaced: "B" }],
  ["an edit with its new answer", ["1:A 2:a"], "1:B 3:b", { added: "B b", replaced: "A a" }],
  ["a regeneration", ["A a B b"], "A a B c", { added: "c", replaced: "b" }],
  ["a new answer to an earlier question", ["A a B b"], "A x", { added: "A x" }],
  ["a window without its tool step", ["A t"], "A a", { added: "a", permanent: "t" }],
  ["an answer to an uncertain question", ["Y k Y k"], "Y k Y n", { added: "n", permanent: "n" }],
  ["an exchange after an uncertain turn", ["A a B b"], "b C c", { added: "C c", permanent: "c" }],
  ["a turn that was continued elsewhere", ["A a", "B b"], "A a B b", { permanent: "a" }],
  ["an exchange that may be a repeat", ["A a B b"], "B b", { permanent: "b" }],
])("%s", (_, recorded, given, expected) => {
  const tree = new TurnTree();
  const alignments = [...recorded, given].map((history) => align(tree, history.split(" ").map(turnOf), new Settled()));
  const { added, replaced } = alignments.at(-1);
  expect({
    added: wordsOf(added),
    replaced: wordsOf(replaced),
    permanent: wordsOf(tree.turns.filter(({ permanent }) => permanent)),
  }).toEqual({ added: "", replaced: "", permanent: "", ...expected });
});
