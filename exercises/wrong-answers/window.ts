import type { WrongAnswers } from "../wrong-answer.ts";

export default {
  "keeps everything": { find: " && priceOf(from(index)) <= budget", replace: "" },
  "keeps only the last turn": { find: "messages.findIndex(", replace: "messages.findLastIndex(" },
  "keeps at most twenty messages": {
    find: 'role === "user" &&',
    replace: 'role === "user" && index >= messages.length - 20 &&',
  },
  "cuts anywhere": { find: 'role === "user" &&', replace: 'role !== "system" &&' },
  "cuts anywhere but before a result": {
    find: 'role === "user" &&',
    replace: '["user", "assistant"].includes(role) &&',
  },
  "drops the system prompt": { find: "[...system, ...", replace: "[..." },
  "puts the system prompt last": {
    find: "[...system, ...messages.slice(index)]",
    replace: "[...messages.slice(index), ...system]",
  },
  "does not pay for the system prompt": { find: "priceOf(from(index))", replace: "priceOf(messages.slice(index))" },
  "takes any first message for the system prompt": {
    find: 'messages.filter(({ role }) => role === "system")',
    replace: "messages.slice(0, 1)",
  },
  "prices only the content": {
    find: "JSON.stringify(message)",
    replace: "JSON.stringify({ role: message.role, content: message.content })",
  },
  "leaves the last token unspent": { find: "<= budget", replace: "< budget" },
  "strips the tool calls": {
    find: "...messages.slice(index)",
    replace: '...messages.slice(index).filter((message) => message.role !== "tool" && !message.tool_calls)',
  },
  "shifts the system prompt off the caller's array": {
    find: 'messages.filter(({ role }) => role === "system")',
    replace: 'messages[0]!.role === "system" ? messages.splice(0, 1) : []',
  },
} satisfies WrongAnswers;
