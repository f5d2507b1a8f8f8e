import { lines } from "../lines.ts";

export const pets = {
  facts: lines(`
    I have two cats.
    Our Labrador is nine and a bit stiff.
    We keep chickens.
    My rabbit is called Clover.
    I've got a rescue greyhound who hates being alone.
    We don't have any pets.
    there's a parrot in the house, an african grey
    I keep a tank of tropical fish.
    My horse is stabled down the road.
    The dog comes everywhere with us.
    Tengo un gato muy viejo.`),
  changes: lines(`
    Our old dog died in the spring.
    We've just adopted a kitten.
    Brought home a puppy on Saturday!
    We had to have the cat put to sleep.
    I rehomed the guinea pigs.
    The hamster is no longer with us.
    We lost our spaniel last week.
    Got a second dog, a collie this time.
    Notre chat est mort hier.`),
  requests: lines(`
    What breed of cat would be a good fit?
    How do I keep the dog entertained while I'm out?
    Which pet insurance should I get?
    What treats should I buy for my pet?
    Write instructions for the pet sitter
    Which houseplants are safe in my home?
    Find me a toy for the animals
    What should I ask the vet?
    Who should look after the pets while we're away?`),
};
