// A page embeds its lab's output between <!-- lab:NAME --> and <!-- /lab -->.
// <!-- lab:NAME#Title --> embeds only what the lab prints under the line "### Title".
const SLOT = /^<!-- lab:(\S.*?) -->\n((?:(?!<!-- \/?lab\b)[\s\S])*)<!-- \/lab -->/gm;
const MARKER = /<!--\s*\/?lab\b/;

/** A lab's output under the names that slots use for it. */
function sectionsOf(name: string, output: string): Map<string, string> {
  const sections = [...output.matchAll(/^### (.+)\n((?:(?!^### )[\s\S])*)/gm)];
  return new Map(sections.map(([, title, body]) => [`${name}#${title}`, body!.trim()]));
}

/** Tables are padded for the terminal. On a page, one longer cell would then change every row. */
const compact = (text: string): string =>
  text.replace(/^\|.*\|$/gm, (row) => row.replace(/ {2,}/g, " ").replace(/-{4,}/g, "---"));

/** The page with each slot holding what the lab prints now. */
export function refill(page: string, name: string, output: string): string {
  const contents = sectionsOf(name, output).set(name, output.trim());
  return page.replace(SLOT, (slot, key: string) =>
    contents.has(key) ? `<!-- lab:${key} -->\n${compact(contents.get(key)!)}\n<!-- /lab -->` : slot,
  );
}

/** A lost marker must not pass as "up to date", so all that the lab prints has to have a slot. */
function markerProblems(page: string, name: string, output: string): string[] {
  const sections = [...sectionsOf(name, output).keys()];
  const slots = [...page.matchAll(SLOT)].map(([, key]) => key!);
  const wanted = slots.includes(name) || sections.length === 0 ? [name] : sections;
  return [
    ...(MARKER.test(page.replace(SLOT, "")) ? ["A lab marker has lost its partner."] : []),
    ...wanted.filter((key) => !slots.includes(key)).map((key) => `There is no slot <!-- lab:${key} -->.`),
    ...slots.filter((key) => key !== name && !sections.includes(key)).map((key) => `The lab prints no "${key}".`),
  ];
}

// Digits that stand alone, unlike those of BM25, o200k or version 0.3.2.
const FIGURE = /(?<![\w.]|\d,)\d+(?:,\d{3})*(?:\.\d+)?(?![\w]|[.,]\d)/g;
const NOT_PROSE = [
  /^ *```(?!mermaid)\w.*\n[\s\S]*?^ *```/gm,
  /`[^`\n]+`/g,
  /\]\([^)]*\)/g, // where a link leads
  /^\| Stage \| Level \| Time \|.*\n.*\n.*/gm, // the page's header, which says how long it takes
  /^ *\d+\. /gm, // the numbering of a list
  /(?<=^|[\s(])"[^"\n]*"/gm, // an example of what someone might say
];

const figuresIn = (text: string): string[] => (text.match(FIGURE) ?? []).map((figure) => figure.replaceAll(",", ""));

/** Figures in the prose that the lab does not print and that no <!-- quoted: ... --> declares to be from elsewhere. */
function strayFigures(page: string, output: string): string[] {
  const quoted = page.match(/<!-- quoted:.*?-->/gs) ?? [];
  const known = new Set([output, ...quoted].flatMap(figuresIn));
  const prose = NOT_PROSE.reduce((text, pattern) => text.replace(pattern, " "), page.replace(SLOT, ""));
  return [...new Set(figuresIn(prose))].filter((figure) => !known.has(figure));
}

/** Empty when the page says what its lab says. */
export function problemsOf(page: string, name: string, output: string): string[] {
  const stale = "The page differs from its lab. Run `npm run lab:sync`, then reread the prose around the tables.";
  return [
    ...markerProblems(page, name, output),
    ...(refill(page, name, output) === page ? [] : [stale]),
    ...strayFigures(page, output).map((figure) => `The prose says ${figure}, which the lab does not print.`),
  ];
}
