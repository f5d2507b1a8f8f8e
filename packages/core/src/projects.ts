import type { Memory } from "./memory.ts";

/** The field of metadata that ties a memory to the project in which it was said. */
export const PROJECT_FIELD = "projectFolder";

/** A memory of no project is at home in all of them. */
export const isOfAnotherProject = ({ metadata }: Pick<Memory, "metadata">, project: string | undefined): boolean =>
  project !== undefined && metadata?.[PROJECT_FIELD] !== undefined && metadata[PROJECT_FIELD] !== project;
