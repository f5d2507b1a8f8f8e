// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

/** For each side of a life: what people say of it, how they say that it has changed, and requests that depend on it. */
export const TOPICS = {
  home: {
    facts: lines(`
      I live in Glasgow.
      I'm based in Nairobi.
      We're in a village outside Toulouse.
      Home for me is Osaka.
      Here in Calgary, where I live, the winters are long.
      I've lived in Naples all my life.
      My flat is in the middle of Warsaw.
      We have a house on the outskirts of Austin.
      I'm a Londoner.
      I rent a room in Melbourne.
      The user lives in Bergen.`),
    changes: lines(`
      I've just moved to Dublin.
      We relocated to Singapore in March.
      I left Boston and live in Denver now.
      We're all settled into our new place in Ghent.
      As of last week I'm a resident of Valencia.
      I don't live in Leeds any more.
      We sold up and emigrated to New Zealand.
      I'm still unpacking after the move to Seattle.
      I got the keys to my new apartment in Prague.
      User recently moved to Cape Town.`),
    requests: lines(`
      What's on around here tonight?
      Find a dentist nearby
      Suggest a day trip from where I live
      Any good walks in my area?
      Will I need an umbrella tomorrow?
      Where's the closest airport for me?
      Recommend a local gym
      Which neighbourhoods in my city are worth exploring?
      Things to do in town on Sunday
      Where do I live?`),
  },
  work: {
    facts: lines(`
      I'm a primary school teacher.
      I work at a bank, in compliance.
      I drive a lorry for a living.
      My job at Norvex is mostly data engineering.
      As a nurse I'm on my feet all day.
      I run a small bakery.
      I'm a freelance illustrator.
      I've been an accountant with Hale & Moss for six years.
      I'm in my second year of a law degree.
      I manage a sales team at an insurance firm.
      I'm employed by the city council.
      The user is a software developer at Kestrel.`),
    changes: lines(`
      I've started a new job at Brightwell.
      I quit the agency and went freelance.
      I was laid off on Friday.
      I got promoted to head of design.
      I retired last month.
      I accepted the offer from Orbis and begin in June.
      I've left teaching to retrain as an electrician.
      Today was my first day at the new company.
      I resigned, and I'm joining a startup.
      I've graduated and now work in a lab.
      User has changed employer and is now at Fennel.`),
    requests: lines(`
      Update my CV
      Write an email signature for me
      What should my next career step be?
      Draft my out-of-office message
      Which conferences should I attend?
      What skills should I learn for my job?
      Help me introduce myself at a networking event
      Am I being paid enough?
      What should go on my business card?
      Who do I work for?`),
  },
  diet: {
    facts: lines(`
      I'm vegetarian.
      I eat a lot of red meat.
      We keep kosher.
      I only eat halal.
      Nothing beats a bacon sandwich, I have one most days.
      I'm on a low-carb diet.
      I could live on cheese.
      I don't eat pork or shellfish.
      I love a good burger.
      I drink three coffees a day.
      I enjoy a glass of wine with dinner.
      I can't handle spicy food.
      Seafood is my absolute favourite.
      The user is pescatarian.`),
    changes: lines(`
      I've gone vegan.
      I stopped eating meat this year.
      I've started eating fish again.
      I've cut out sugar completely.
      I gave up alcohol for good.
      I'm not vegetarian any longer.
      I've switched to keto.
      No more dairy for me, as of this month.
      I've quit caffeine.
      User no longer eats animal products.`),
    requests: lines(`
      What should I cook tonight?
      Where should we eat in Rome?
      Plan my meals for the week
      Give me a quick lunch recipe
      Make me a shopping list
      What should I order at a Thai place?
      Suggest some snacks for a hike
      Recommend a dessert
      What shall I bring to the barbecue?
      Pick a drink for me`),
  },
  partner: {
    facts: lines(`
      My wife is called Anneke.
      I'm single.
      I've been with my boyfriend for three years.
      My husband and I have been married since 2009.
      I live with my partner, Luis.
      My girlfriend loves pottery.
      I'm dating someone named Chris.
      The user is married to Sofia.`),
    changes: lines(`
      We broke up last week.
      I got engaged!
      My divorce came through.
      I've started seeing someone new.
      We got married on Saturday.
      My partner and I have separated.
      She left me, so I'm on my own again.`),
    requests: lines(`
      What should I do for Valentine's Day?
      Plan an anniversary surprise
      Suggest a romantic evening
      Who should I bring as my plus-one?
      What would my other half like for Christmas?`),
  },
  health: {
    facts: lines(`
      I'm allergic to peanuts.
      Gluten makes me ill.
      I have type 1 diabetes.
      My back can't take heavy lifting.
      I use a wheelchair.
      I'm lactose intolerant.
      I take blood thinners.
      Shellfish brings me out in hives.
      I get migraines from flashing lights.
      I have asthma, so smoke is a problem.
      I'm hard of hearing.
      With my bad knee, stairs are a struggle.
      I have ADHD.
      My skin reacts to almost everything.
      The user has a severe egg allergy.`),
    changes: lines(`
      I've just been diagnosed with arthritis.
      I'm pregnant.
      My ankle has healed and I can run again.
      The doctor took me off the tablets.
      I broke my wrist yesterday.`),
    requests: lines(`
      Make me a workout plan
      Which painkiller can I take?
      Is this safe for me to eat?
      What sport should I take up?
      How can I sleep better?
      Suggest a bakery treat for me to try
      What should I tell the new doctor?
      Which supplements make sense for me?`),
  },
  family: {
    facts: lines(`
      I have three kids.
      My son Theo is seven.
      I'm a single dad.
      My mother lives with us.
      Our twins are still in nappies.
      I look after my father, who has dementia.
      My sister is a pilot in Oslo.
      My granddaughter stays every weekend.
      I'm the youngest of five.
      The user has a teenage daughter.`),
    changes: lines(`
      We had a baby in April.
      My eldest has left for university.
      My grandmother passed away.
      My little boy just started school.`),
    requests: lines(`
      Plan a family outing
      What should I get my mum for her birthday?
      Ideas to keep the children busy
      Suggest a bedtime story
      How should we spend the school holidays?`),
  },
};
