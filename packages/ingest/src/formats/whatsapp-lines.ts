// The lines of a chat that WhatsApp exported. Their spelling follows the phone and its language.

/** `speaker` is missing from Android's notices. `moment` is in a spelling that `DateReader` knows. */
type Opening = { phone: "android" | "iphone"; day: string; moment: string; speaker?: string; words: string };

/** `line` is the number of the first of `lines`. */
export type Message = Opening & { line: number; lines: string[] };

const DATE = String.raw`\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}|\d\d? \p{L}{3,9},? \d{4}|\p{L}{3,9} \d\d?, \d{4}`;
const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?`;
const MORNING = String.raw`a\.? ?m\.?|vorm\.|上午|凌晨|清晨|早上|午前|오전`;
const EVENING = String.raw`p\.? ?m\.?|nachm\.|下午|中午|傍晚|晚上|午後|오후`;
const HALF = `${MORNING}|${EVENING}`;
const STAMP = String.raw`(?<date>${DATE})\.?[,،]? (?:(?:at|à|às|um|kl\.|klo) )?(?<before>${HALF})? ?(?<time>${TIME}) ?(?<after>${HALF})?`;

const OPENINGS = {
  android: new RegExp(`^${STAMP} [-–] `, "iu"),
  iphone: new RegExp(String.raw`^\[${STAMP}\] `, "iu"),
};
const IS_EVENING = new RegExp(`^(${EVENING})$`, "iu");
const LONGEST_OPENING = 300;
const DIRECTION_MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
/** An odd quote before the colon, or one of these verbs, shows a notice that only quotes a colon. */
const SPEAKER =
  /^(?!.{0,80} (?:changed|created|added|removed) )([^"“]{0,80}?(?:["“][^"”]{1,40}["”][^"“]{0,40}?)?):(?: |$)/;

const withoutMarks = (text: string): string => text.replace(DIRECTION_MARKS, "");
/** Narrow and no-break spaces stand in times and telephone numbers. */
const withPlainSpaces = (text: string): string => text.replace(/\s/g, " ");

/** The parts of a line that opens a message. Any other line carries on the message above it. */
function openingOf(line: string): Opening | undefined {
  const plain = withoutMarks(line).trimStart();
  const spaced = withPlainSpaces(plain.slice(0, LONGEST_OPENING));
  const phone = plain.startsWith("[") ? "iphone" : "android";
  const stamp = OPENINGS[phone].exec(spaced);
  if (!stamp) return undefined;

  const { date, time, before, after: half = before } = stamp.groups!;
  const day = date!.replace(/([./-]) /g, "$1");
  const clock = time!.replaceAll(".", ":") + (half ? (IS_EVENING.test(half) ? " pm" : " am") : "");
  const rest = spaced.slice(stamp[0].length);
  const [named = "", speaker] = SPEAKER.exec(rest.replace(/(: ).*/, "$1")) ?? [];
  return {
    phone,
    day,
    moment: `${day} ${clock}`,
    // A tilde marks a name that is not in the phone's contacts.
    speaker: speaker?.replace(/^~/, "").trim() || undefined,
    words: plain.slice(stamp[0].length + named.length),
  };
}

export function messagesIn(text: string): Message[] {
  const messages: Message[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const [opening, last] = [openingOf(line), messages.at(-1)];
    // A line in the other phone's spelling was pasted into a message.
    if (opening && (!last || last.phone === opening.phone))
      messages.push({ ...opening, line: index + 1, lines: [line] });
    else last?.lines.push(line);
  }
  return messages;
}

/** What stands in the place of a message: Android's `<Media omitted>` in any language, and the rest in English. */
const PLACEHOLDERS = [
  /^<(\p{L}[\p{L}\p{M}]*( [\p{L}\p{M}]+)+|\P{ASCII}+)>$/u,
  /^(null|(This message was|You) deleted( this message)?\.?|Missed (group )?(voice|video) call)$/i,
  /^Messages (and calls|to this \w+) are .{0,20}end-to-end encrypt/i,
  /^(image|video|audio|sticker|GIF|document|Contact card) omitted$/i,
  /^<attached: .*>$|^.{1,200}\.\w{2,4} \(file attached\)$/i,
];

const EDITED = /<This\smessage\swas\sedited>$/;

/** What the speaker typed on a message's first line, which for a photo is only its caption. */
function typedPart(line: string, { phone, words }: Opening): string {
  // An iPhone puts a direction mark before its own words, whatever the language.
  const mark = phone === "iphone" ? line.indexOf("\u200e", line.indexOf(": ")) : -1;
  const appWords = mark < 0 ? "" : withoutMarks(line.slice(mark));
  const isAppended = line.startsWith("\u200e") || appWords.length >= words.length;
  const typed = (isAppended ? words.slice(0, Math.max(0, words.length - appWords.length)) : words).trim();
  const spaced = withPlainSpaces(typed);
  return PLACEHOLDERS.some((placeholder) => placeholder.test(spaced)) ? "" : typed;
}

/** All that the speaker typed. */
export function wordsOf(message: Message): string {
  const [first, ...others] = message.lines;
  const words = [typedPart(first!, message), ...others.map(withoutMarks)].join("\n").trim();
  return words.replace(EDITED, "");
}
