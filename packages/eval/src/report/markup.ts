import { escape as escapeText } from "html-escaper";

/** HTML or SVG that this package wrote. Anything else that goes into a template is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (Array.isArray(part)) return part.map(sourceOf).join("");
  return part === false || part === undefined ? "" : escapeText(String(part));
}

export const markup = (template: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(String.raw({ raw: template }, ...parts.map(sourceOf)));
