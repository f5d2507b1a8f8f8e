import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "takes the first of each list as its best": { find: "list.toSorted(byScore).find", replace: "list.find" },
} satisfies WrongAnswers;
