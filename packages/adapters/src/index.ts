// Only what needs no agent framework. Each adapter is reached through its own file in api/.
export { DROP_REASONS, strongestSignals } from "./hit-wording.ts";
export { listEvery } from "./list-every.ts";
export { END_OF_TIME, supersededAmong } from "./tools/current.ts";
export { forgetTool } from "./tools/forget.ts";
export { listTool } from "./tools/list.ts";
export { recallTool, whyEmpty } from "./tools/recall.ts";
export { checkExpiry, remember, rememberTool } from "./tools/remember.ts";
export type { AgentTool, Binding } from "./tools/tool.ts";
