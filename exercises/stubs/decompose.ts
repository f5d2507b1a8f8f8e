// This cuts at every "and". Make it cut only where a new question begins, and carry the subject across:
//
//   "Where does Priya work and what should she not eat?"  ->  ["Where does Priya work", "what should Priya not eat?"]
//
// Go by grammar, with no list of names or topics. A single question comes back as it is, in an array of one.
export default function decompose(question: string): string[] {
  return question.split(" and ");
}
