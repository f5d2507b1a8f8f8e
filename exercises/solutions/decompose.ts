const QUESTION_WORD = "(?:what|which|who|when|where|why|how)";
// Not straight after a question word, and only if more follows the next one: either would be left alone.
const CUT = new RegExp(`(?<!\\b${QUESTION_WORD},?),? and (?=${QUESTION_WORD}[ '])`, "i");
const PRONOUN = /\b(?:she|he|they)\b/;
// A capital that does not open the part.
const NAME = /(?<= )\p{Lu}\p{Ll}+/u;

export default function decompose(question: string): string[] {
  let subject: string | undefined;
  return question.split(CUT).map((part) => {
    const hasOwnName = NAME.test(part.split(PRONOUN)[0]!);
    const carried = subject === undefined || hasOwnName ? part : part.replace(PRONOUN, subject);
    subject = NAME.exec(carried)?.[0] ?? subject;
    return carried;
  });
}
