// memlab with one stage replaced: memlab eval examples/eval/questions.json --stages examples/eval/no-splitting.ts
import type { Stages } from "agent-memlab";

export default { decompose: (question) => [question] } satisfies Partial<Stages>;
