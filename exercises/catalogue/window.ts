import { openaiChat, packHistory } from "agent-memlab/history";
import { windowContract } from "../contracts/window.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Trim a chat without parting a call from its results",
  contract: windowContract,
  real: async (messages, budget) => {
    const [system, ...window] = (await packHistory(messages, { budget, format: openaiChat })).messages;
    // memlab also keeps both ends of a turn that is too long to stay whole, which the exercise does not ask for.
    const lastGap = window.findLastIndex((message, i) => message !== messages.at(i - window.length));
    return [system!, ...window.slice(window.findIndex(({ role }, i) => i > lastGap && role === "user"))];
  },
  source: "history/src/strategies/unbroken-run.ts",
  hints: [],
});
