// This cuts at every "and". Make it cut only where a new question begins, and carry the subject across:
//
//   "Where does Priya work and what should she not eat?"  ->  ["Where does Priya work", "what should Priya not eat?"]
//
// 1. Cut at each "and" that what, which, who, when, where, why or how follows, as whole words in either case. "What's" counts.
//    Drop the "and" with its spaces, and any comma before it. A single question comes back as it is, in an array of one.
// 2. Make no cut that would leave a question word alone, as in "When and where did Ann marry?" or "..., and why?".
// 3. A name is a capital and then small letters, as in Tom or Łucja, unless it opens its part. Use no list of names.
// 4. Replace a part's first "she", "he" or "they" with the subject so far, if there is one and no name comes earlier in
//    that part. Then the first name that the part now has, if any, becomes the subject.
export default function decompose(question: string): string[] {
  return question.split(" and ");
}
