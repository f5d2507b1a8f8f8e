import { lines } from "../lines.ts";

export const pastimes = {
  facts: lines(`
    I play the clarinet in a local orchestra.
    I run four mornings a week.
    I'm a keen birdwatcher.
    Most evenings I'm knitting.
    I play five-a-side on Thursdays.
    Woodworking is my big hobby.
    been doing judo since i was a kid
    I sing in a choir.
    Weekends are for sea kayaking.
    I collect old fountain pens.
    I'm into board games in a big way.
    Golf is my thing.
    Je fais de la natation deux fois par semaine.`),
  changes: lines(`
    I don't play tennis any more.
    I've taken up pottery.
    Gave up running and swim instead now.
    I've quit the band.
    Started fencing lessons last month, and I'm hooked.
    swapped the guitar for the piano
    I've hung up my football boots.
    I lost interest in painting and do photography these days.
    Dropped the gym in favour of yoga.
    He dejado el ajedrez.`),
  requests: lines(`
    I want to take up a new hobby. Ideas?
    What kit should I buy next for my sport?
    What should I do with a free afternoon?
    Make me a practice schedule
    Suggest a club for me to join
    What should I ask for for Christmas?
    Fill in the interests section of my profile
    Recommend a magazine or a channel about my hobby
    Plan a holiday around what I love doing`),
};
