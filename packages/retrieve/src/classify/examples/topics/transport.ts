import { lines } from "../lines.ts";

export const transport = {
  facts: lines(`
    We don't own a car.
    I don't drive.
    I drive a 2014 Corolla with a stick shift.
    My car is an old diesel Passat.
    got a little Yaris, does the job
    I ride a Honda scooter to work.
    I commute by train every day.
    Our Subaru has about 140,000 miles on it.
    I get everywhere on my bike.
    The van's a Transit, and I use it for everything.
    I never passed my driving test, so it's buses for me.
    We have a Tesla and charge it in the garage.
    My pickup tows the boat.
    Ich fahre einen alten Golf.`),
  changes: lines(`
    We sold the car last month.
    These days I cycle everywhere, having got rid of the scooter.
    My bike got stolen, so I'm without one now.
    Just picked up a new Mazda.
    Part-exchanged the hatchback for an estate.
    We've gone electric, a second-hand Leaf.
    wrote off the civic so im on the bus now
    I finally passed my test and bought a Clio.
    The lease ended, and I swapped the Audi for a hybrid.
    I've stopped driving because of my eyes.
    Gave the motorbike to my nephew.
    Vendí el coche y ahora voy en metro.`),
  requests: lines(`
    What would be a good car to get?
    What's the best kind of bike for a casual rider?
    Which SUVs are worth a test drive?
    Which tyres should I buy?
    When is my car due a service?
    How should I get to the station tomorrow?
    What will fuel cost me for a trip to the coast?
    Make me a checklist before I drive to the mountains
    Which roof rack fits my car?
    Find me a cheaper way to commute
    How do I get a sofa home from the shop?
    What's the easiest way across town for me?`),
};
