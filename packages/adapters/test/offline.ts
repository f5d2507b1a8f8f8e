// Import this first: the frameworks read these when they load, and would otherwise report to their makers.
Object.assign(process.env, {
  OPENAI_AGENTS_DISABLE_TRACING: "1",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  LANGCHAIN_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  MASTRA_OFFLINE: "1",
  MASTRA_TELEMETRY_DISABLED: "1",
});
