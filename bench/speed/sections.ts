import type { Section } from "./report.ts";

/** Each is imported only when it runs, since some install peers or load the model. */
export const SECTIONS = {
  recall: async (plan) => (await import("./sections/recall.ts")).recall(plan),
  footprint: async (plan) => (await import("./sections/footprint.ts")).footprint(plan),
  mem0: async (plan) => (await import("./sections/peers.ts")).mem0(plan),
  orama: async (plan) => (await import("./sections/peers.ts")).orama(plan),
  keywords: async (plan) => (await import("./sections/keywords.ts")).keywords(plan),
  users: async (plan) => (await import("./sections/users.ts")).users(plan),
  alternating: async (plan) => (await import("./sections/users.ts")).alternating(plan),
  nearest: async (plan) => (await import("./sections/nearest.ts")).nearest(plan),
  add: async (plan) => (await import("./sections/add.ts")).add(plan),
  import: async (plan) => (await import("./sections/import.ts")).bulkImport(plan),
  chat: async (plan) => (await import("./sections/chat.ts")).chat(plan),
  postgres: async (plan) => (await import("./sections/postgres.ts")).postgres(plan),
  cold: async (plan) => (await import("./sections/cold.ts")).cold(plan),
  startup: async (plan) => (await import("./sections/startup.ts")).startup(plan),
} satisfies Record<string, Section>;

export type SectionName = keyof typeof SECTIONS;
