import { fileURLToPath } from "node:url";

export const example = (name: string) => fileURLToPath(new URL(`../../../examples/eval/${name}`, import.meta.url));

const ANIMALS = "otter heron badger lynx stork newt ibex marten vole crane adder bison".split(" ");

/** Twelve undated facts of about equal length, and a question about each of the first six. */
export const zoo = {
  name: "zoo",
  conversations: [
    {
      memories: ANIMALS.map((animal, pen) => ({ id: animal, text: `The ${animal} lives in pen ${pen + 10}` })),
      questions: ANIMALS.slice(0, 6).map((animal, index) => ({
        text: `Where is the ${animal}?`,
        evidence: [animal],
        category: index < 4 ? "first four" : "last two",
      })),
    },
  ],
};

export const scoresOf = (group, name) => group.arms.find(({ arm }) => arm === name);
