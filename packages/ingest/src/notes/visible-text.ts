// What a reader of a note sees, in Obsidian or any other viewer of Markdown.

const QUERY_BLOCK = /^(?:> ?)*(?:`{3,}|~{3,}) *(?:dataview(?:js)?|query|tasks|base|compressed-json)[ \t]*\n/i;
const FENCE = /^(?:`{3}|~{3})/;
const PLACEHOLDER = /\{\{[^{}\n]{0,200}\}\}|<%[^%]{0,500}%>/g;
/** Code comes first in each of these, so that what it holds stays as it is. */
const CODE = "`[^`\\n]*`";
const EMBED = new RegExp(String.raw`(${CODE})|!\[\[[^[\]\n]*\]\]|!\[([^[\]\n]*)\]\([^()\n]*\)`, "g");
const LINK = new RegExp(String.raw`(${CODE})|\[\[([^[\]\n]+)\]\]`, "g");
const COMMENT_MARK = new RegExp(`${CODE}|%%|<!--|-->`, "g");
const BLOCK_ID = / \^[a-z\d-]{4,}$/gim;

/** Whether it is only the blanks of a template, such as `{{date}}`. */
export const isPlaceholder = (text: string): boolean =>
  text.search(PLACEHOLDER) >= 0 && !/[\p{L}\p{N}]/u.test(text.replace(PLACEHOLDER, ""));

/** `[[People/Sam Roy#Food]]` reads "Sam Roy > Food", and `[[Sam Roy|Sam]]` reads "Sam". */
export const withoutLinks = (text: string): string =>
  text.replace(LINK, (_, code: string | undefined, link = "") => {
    const [target = "", shown] = link.split("|");
    const [page = "", ...sections] = target.split("#");
    return code ?? shown ?? [page.split("/").at(-1), ...sections].filter((part) => part && part[0] !== "^").join(" > ");
  });

const withoutEmbeds = (text: string): string =>
  text.replace(EMBED, (_, code?: string, description?: string) => code ?? description ?? "");

/** A comment can run over several blocks. One that is never closed is taken for text. */
function withoutComments(blocks: readonly string[]): string[] {
  const visible = blocks.map(() => "");
  let opening: { mark: string; block: number; kept: number } | undefined;
  for (const [block, text] of blocks.entries()) {
    let copied = 0;
    for (const { 0: mark, index } of FENCE.test(text) ? [] : text.matchAll(COMMENT_MARK)) {
      visible[block] += text.slice(copied, index);
      copied = index;
      if (opening && mark === (opening.mark === "%%" ? "%%" : "-->")) {
        visible[opening.block] = visible[opening.block]!.slice(0, opening.kept);
        visible.fill("", opening.block + 1, block + 1);
        [opening, copied] = [undefined, index + mark.length];
      } else if (!opening && (mark === "%%" || mark === "<!--")) {
        opening = { mark, block, kept: visible[block]!.length };
      }
    }
    visible[block] += text.slice(copied);
  }
  return visible;
}

/** Each block of a note without its comments, embeds, queries and link syntax. It is "" where nothing else is left. */
export const visibleTexts = (blocks: readonly string[]): string[] =>
  withoutComments(blocks).map((text, index) => {
    if (QUERY_BLOCK.test(text) || isPlaceholder(text)) return "";
    if (FENCE.test(text)) return text;
    const visible = withoutLinks(withoutEmbeds(text)).replace(BLOCK_ID, "");
    return visible === blocks[index] ? visible : visible.replace(/(?<=\S) {2,}/g, " ").trim();
  });
