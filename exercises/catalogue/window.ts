import { openaiChat, packHistory } from "agent-memlab/history";
import { windowContract } from "../contracts/window.ts";
import { exercise } from "../exercise.ts";

export default exercise({
  task: "Trim a chat without parting a call from its results",
  contract: windowContract,
  real: async (messages, budget) => {
    const kept = (await packHistory(messages, { budget, format: openaiChat })).messages;
    // memlab also keeps both ends of a turn that is too long to stay whole, which the exercise does not ask for.
    const lastGap = kept.findLastIndex((message, i) => message !== messages.at(i - kept.length));
    const start = kept.findIndex(({ role }, i) => i > lastGap && role === "user");
    return kept.filter(({ role }, i) => role === "system" || i >= start);
  },
  source: "history/src/strategies/unbroken-run.ts",
  hints: [
    "Look for where it is safe to cut. Which role can open a window without leaving anything behind?",
    "Each user message gives one candidate: the system prompt, then everything from that message on. Price the whole candidate.",
    "findIndex goes from the oldest, so the first user message whose candidate fits gives the longest window.",
  ],
});
