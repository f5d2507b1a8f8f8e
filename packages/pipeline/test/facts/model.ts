// A stand-in for a language model, which knows a few ways of saying a few things.

const RULES = [
  [/(?:live in|moved to) (\w+)/, "home", "Lives in $1."],
  [/(?:work at|started at) (\w+)/, "employer", "Works at $1."],
  [/(?:I'm|gone) (vegan|vegetarian|pescatarian)/, "diet", "Is $1."],
  [/diagnosed with (\w+)/, "health:$1", "Was diagnosed with $1."],
  [/own an? (\w+)/, "thing:$1", "Owns a $1."],
];

export const turnsIn = (prompt) =>
  prompt
    .split("\nTurns:\n")[1]
    .split("\n")
    .map((line) => JSON.parse(line));

export const claimsFor = (prompt) =>
  turnsIn(prompt).flatMap(({ turn, said }) =>
    RULES.flatMap(([pattern, key, text]) => {
      const quote = pattern.exec(said)?.[0];
      return quote ? { turn, quote, key: quote.replace(pattern, key), text: quote.replace(pattern, text) } : [];
    }),
  );

export const honestModel = async (prompt) => JSON.stringify({ facts: claimsFor(prompt) });
