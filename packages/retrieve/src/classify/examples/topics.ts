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
      The user lives in Bergen.
      im in leicester btw
      For context, I'm writing from Manila, which is home.
      We're out in rural Vermont, an hour from anything.
      Born and raised in Cork and never left.
      Living in Phoenix, I barely own a coat.
      Our apartment's in Brooklyn, near the park.
      Those of us up here in Tromsø don't see the sun till January.
      I've called Lima home for a decade.
      My neck of the woods is north Devon.
      Lives in a suburb of Toronto.
      Vivo en Sevilla.
      Ich wohne in Graz.`),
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
      User recently moved to Cape Town.
      Greetings from Lisbon, my new home!
      moved to bristol last wk, boxes everywhere
      We've swapped the city for a cottage in Wales.
      Chicago's behind me, I'm a Portland guy now.
      Oh, and my address has changed, I'm in Utrecht these days.
      After twelve years in Paris we finally upped sticks for Nantes.
      We closed on a house in Raleigh and moved in Friday.
      I'm back living in Pune after my years abroad.
      Since relocating to Perth I hardly know anyone.
      The removal van came on Monday, so it's goodbye Hull and hello York.
      Je viens de déménager à Lille.
      Я переехал в Казань.`),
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
      Where do I live?
      What's the weather doing this weekend?
      what time is it here
      When does the sun set today?
      How long would it take me to get downtown at rush hour?
      good plumber near me
      Which day are the bins collected?
      Is tomorrow a public holiday?
      Who's my local representative?
      When is it safe to plant tomatoes outside here?
      Are there any farmers' markets close by?
      Which broadband providers cover my address?
      How far is the coast from my house?
      Do I need snow tires this winter?
      What plants would do well at my place?`),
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
      The user is a software developer at Kestrel.
      I do payroll for a chain of garden centres.
      Plumber by trade.
      im a barista, mostly early shifts
      For context, I'm a product manager at a fintech.
      My day job is in hospital pharmacy.
      Twenty years in the fire service and counting.
      I pay the bills by translating patents.
      Being a realtor, I spend my weekends at showings.
      I'm doing a PhD in soil science.
      Works as a dispatcher for Altamar Freight.
      Je suis infirmière dans une clinique.`),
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
      User has changed employer and is now at Fennel.
      Handed in my notice, and I start at Corvid Labs on the 3rd.
      got the job!! junior analyst at Pellam
      They made me redundant, so I'm between jobs.
      I'm not on the payroll at Halden any more.
      I've hung up my apron and gone into recruitment.
      Just so you know, I've transferred from support to engineering.
      As of Monday I'm running the whole department.
      We shut the shop and I'm back on a salary.
      After a decade in law, I jumped ship to a charity.
      My new boss is lovely, so leaving the bank was the right call.
      Ich habe eine neue Stelle bei einem Verlag.`),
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
      Who do I work for?
      Write my LinkedIn headline
      Draft a two-line speaker bio for me
      Can you polish the summary at the top of my résumé?
      How should I ask for a raise?
      Which certifications would be worth getting?
      What expenses can I claim on my tax return?
      What's the news in my industry?
      Write a cover letter based on my experience
      Suggest goals for my performance review
      what do i put under occupation on this form
      How could AI tools help in my line of work?
      Write a short bio for my profile`),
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
      The user is pescatarian.
      Meat hasn't passed my lips since 1998.
      We're a plant-based household.
      Coriander tastes like soap to me.
      cant stand mushrooms
      I'm teetotal.
      Sounds tasty, but I don't eat beef.
      Steak and fries is my go-to meal.
      I've got a terrible sweet tooth.
      The hotter the curry, the happier I am.
      I skip breakfast and eat between noon and eight.
      Just so you know, I'm veggie, though eggs are fine.
      Soy vegana.`),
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
      User no longer eats animal products.
      Meat's back on the menu for me.
      been off the booze since new year
      I've ditched keto and I'm eating bread again.
      We've gone fully plant-based at home.
      After nine years as a vegan, I caved and now eat everything.
      Swapped coffee for green tea and haven't looked back.
      I used to live on takeout, but I've cut out fried food.
      Oh, and I'm doing paleo now.
      Red meat is a thing of the past for me.
      I've developed a taste for olives, which I once hated.
      J'ai arrêté de manger de la viande.`),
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
      Pick a drink for me
      What are some good places to eat in Lyon?
      whats for dinner
      Any ideas for a high-protein breakfast?
      What groceries should I get this week?
      Find a brunch spot for Sunday
      Which dishes are a must-try in Mexico City?
      I need something easy to batch-cook
      Put together a menu for a dinner party
      What takeaway shall I get?
      What's good to pack for a picnic?
      Got a good slow cooker recipe?
      Qu'est-ce que je mange ce soir ?
      Was soll ich heute kochen?
      推荐一家餐厅`),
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
      The user is married to Sofia.
      My fiancé, Tariq, is from Leeds.
      The missus and I have been together since uni.
      me and my gf are long distance
      I'm not dating anyone at the moment.
      I've been a widower for many years.
      My other half hates surprises.
      Hubby's name is Greg.
      Happily married for two decades.
      Mi novia se llama Inés.`),
    changes: lines(`
      We broke up last week.
      I got engaged!
      My divorce came through.
      I've started seeing someone new.
      We got married on Saturday.
      My partner and I have separated.
      She left me, so I'm on my own again.
      Jamie and I called it quits.
      got dumped on tuesday lol
      We tied the knot in Vegas!
      He proposed and I said yes.
      Things ended with Mira, so I'm back on the apps.
      The wedding's off and he has moved out.
      My ex and I are back together.
      I've met someone, her name's Yara.
      Just so you know, I'm newly single.
      Wir haben uns getrennt.`),
    requests: lines(`
      What should I do for Valentine's Day?
      Plan an anniversary surprise
      Suggest a romantic evening
      Who should I bring as my plus-one?
      What would my other half like for Christmas?
      Write a card for our anniversary
      Where should the two of us go for a couples' getaway?
      Help me write my wedding vows
      Should I try a dating app?
      What flowers should I get my wife?
      How can I make it up to my boyfriend?
      Write a love note from me
      ideas for date night`),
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
      The user has a severe egg allergy.
      Dairy and I don't get on.
      I carry an EpiPen for wasp stings.
      I'm coeliac, so even crumbs are a problem.
      Those look fun, but my hip won't let me run.
      btw im colourblind
      My blood pressure runs high and I'm on pills for it.
      Pollen wrecks me every spring.
      For context, I've had chronic fatigue for years.
      Penicillin gives me a rash.
      I walk with a cane.
      I've struggled with insomnia and anxiety since my teens.
      Tree nuts could literally kill me.
      Je suis allergique au sésame.
      Strong scents give me a headache.`),
    changes: lines(`
      I've just been diagnosed with arthritis.
      I'm pregnant.
      My ankle has healed and I can run again.
      The doctor took me off the tablets.
      I broke my wrist yesterday.
      Turns out I'm allergic to soy, the tests came back today.
      The cast is finally off.
      tore my acl skiing, no sport for six months
      I've been put on statins.
      I had laser surgery and don't need glasses now.
      My back is much better and I've finished physio.
      The scan was clear, so I'm officially in remission.
      I seem to have outgrown my egg allergy.
      Me acaban de diagnosticar diabetes.
      I quit smoking in January.`),
    requests: lines(`
      Make me a workout plan
      Which painkiller can I take?
      Is this safe for me to eat?
      What sport should I take up?
      How can I sleep better?
      Suggest a bakery treat that won't set off my allergies
      What should I tell the new doctor?
      Which supplements make sense for me?
      What stretches should I be doing?
      Can I take ibuprofen with my other meds?
      Is a ten-mile hike too much for me?
      What should go in my travel first-aid kit?
      Suggest some exercises to do at home
      Which ingredients should I watch for on labels?
      Am I okay to give blood?
      Help me fill in this medical history form`),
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
      The user has a teenage daughter.
      We've got a toddler and a nine-year-old.
      mum of two boys here
      I'm an only child.
      My folks are both in their eighties.
      That might work, but I have my stepkids every other week.
      No children, and we plan to keep it that way.
      My brother Idris and I are very close.
      As a grandfather of six, I do a lot of babysitting.
      Ho due figlie.`),
    changes: lines(`
      We had a baby in April.
      My eldest has left for university.
      My grandmother passed away.
      My little boy just started school.
      Our daughter arrived on Tuesday, seven pounds even!
      I've just become an uncle.
      We lost Dad in November.
      The kids have all flown the nest now.
      Mom has moved into a care home.
      The adoption went through, so we're a family of four.
      my sister just had twins`),
    requests: lines(`
      Plan a family outing
      What should I get my mum for her birthday?
      Ideas to keep the children busy
      Suggest a bedtime story
      How should we spend the school holidays?
      What film would work for the whole family?
      Help me plan my daughter's birthday party
      What should I get Dad for Father's Day?
      What can I do with the grandkids on Saturday?
      Which relatives should be on my Christmas present list?
      How do I sort out childcare for the summer?
      Write a toast for my parents' golden wedding`),
  },
};
