export type { DateStyle, Printable } from "./elements.ts";
export * from "./layout.ts";
