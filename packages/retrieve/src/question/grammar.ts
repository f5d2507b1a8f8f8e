// Fragments of regular expressions for English. In other languages they match nothing, and do no harm.
export const QUESTION_WORD = "(?:what|which|who|whom|whose|when|where|why|how)";
export const AUXILIARY =
  "(?:am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|shall|should|might)(?:n['’]t)?";

const NEGATION = /n['’]t\b|\b(?:not|no|never|cannot|dont|dislikes?|hates?|avoids?|detests?|loathes?|least)\b/i;

export const isNegated = (text: string): boolean => NEGATION.test(text);
