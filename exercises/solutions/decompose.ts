const AND_A_NEW_QUESTION = /,? and (?=(?:what|which|who|when|where|why|how)\b)/i;
// A capital that does not open the sentence.
const NAME = /(?<= )\p{Lu}\p{Ll}+/u;

export default function decompose(question: string): string[] {
  const parts = question.split(AND_A_NEW_QUESTION);
  if (parts.some((part) => !part.includes(" "))) return [question];

  let subject: string | undefined;
  return parts.map((part) => {
    const carried = subject === undefined ? part : part.replace(/\b(?:she|he|they)\b/, subject);
    subject = NAME.exec(carried)?.[0] ?? subject;
    return carried;
  });
}
