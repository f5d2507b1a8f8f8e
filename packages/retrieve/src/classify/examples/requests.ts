// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

/** Requests whose best answer depends on who is asking. More of them are in topics/. */
export const REQUEST = lines(`
  Recommend a good book
  Can you suggest a film for tonight?
  What should I watch next?
  Any podcasts I might like?
  Put together a playlist for a long drive
  I'm bored. Give me something to do
  Help me pick a winter coat
  I need a new sofa. Where do I start?
  Suggest a video game
  I'm looking for a board game for Friday night
  Plan a week in Portugal for me
  Where should we go on holiday?
  Find me a hotel in Vienna
  What are the must-see places in Kyoto for my trip?
  What's the best way for me to get to Edinburgh?
  I'll be in Chicago for three days. What do you recommend?
  Book me something for Saturday
  What are some good ways to learn Italian?
  How can I get better at statistics?
  What resources would you suggest for studying chemistry?
  How should I prepare for my exams?
  Design a morning routine for me
  How do I make new friends?
  What can I do to unwind after a long day?
  What should I wear to a summer wedding?
  Which moisturiser would suit me?
  Could you suggest a haircut?
  How should I decorate the spare room?
  Would a puppy be a good idea for us?
  Should I rent or buy?
  How should I invest a small windfall?
  Help me make a monthly budget
  Is this subscription worth it for me?
  What's the best way to organise my week?
  Any tips for staying motivated?
  I'd like to try some new music. Where should I begin?
  Give me gift ideas under fifty pounds
  What are some good options for a weekend away?
  Which course would be right for me?
  I'm thinking of getting a camera. Thoughts?
  Pick a framework for my next side project
  Show me how to set up logging in my app
  Help me structure this report
  What should I keep in mind when choosing a mattress?
  Can you walk me through planning a party?
  need new running shoes
  best headphones for me?
  Draft an introduction of me for the new group
  Make me a packing list
  What are some shows worth bingeing?
  Which museums are worth a visit while I'm in Madrid?
  How do I choose a good perfume?
  What would you do in my position?
  I have a free afternoon. Surprise me
  We're redoing the garden and could use some inspiration
  What are the top apps for keeping track of my habits?
  How might I cut down on screen time?
  Recomiéndame una película
  Tu me conseilles quoi pour les vacances ?
  Посоветуй, что почитать
  What are some good things to see in Lisbon?
  Where's a good area to stay in Berlin?
  What's worth doing in Seoul with two days to spare?
  Best way to get around Sicily?
  Which Greek island is best for a week in September?
  Any decent hotels near the convention center in San Diego?
  Put together a three-day itinerary for Marrakech
  Is a cruise a good choice for a first big vacation?
  Which airline and seat should I go for on a long-haul flight?
  What are some fun ways to spend a rainy Sunday?
  What novels would be good for the beach?
  Looking for a new series to get stuck into, any suggestions?
  got any anime recs
  Which albums are worth a listen this year?
  What are some good games for the Switch?
  Name a few authors to try next
  something to listen to while ironing
  What's a sensible way to start saving for retirement?
  Which credit card makes the most sense?
  Should I pay off the loan early or keep the cash?
  Lease or buy used, which would you go for?
  I've got a voucher to spend and no clue what on
  What accessories would go well with my setup?
  Is it time I upgraded my tablet, and if so to what?
  Can you recommend a reliable vacuum cleaner?
  What should one look for in a pair of hiking boots?
  Where's a good place to shop for jeans?
  Help me put together a capsule wardrobe
  What colors would work in the living room?
  need an outfit for a gallery opening, help
  What are effective ways to memorise vocabulary?
  What's the best way to get into machine learning?
  Could you draw up a revision timetable for the next six weeks?
  Are there any online classes you'd recommend for drawing?
  How would you go about learning guitar from scratch?
  Which note-taking tool is the one to use?
  I keep putting things off and it's getting silly. What would help?
  Since I've got a long layover coming up, how should I pass the time?
  Any advice on making a small balcony nicer?
  How should I celebrate my birthday this year?
  What are some good charities to get involved with?
  I can't decide between the two, so which suits me better?
  Point me to some blogs or newsletters I'd enjoy
  What's a good approach to decluttering?
  How should I set up testing for this project?
  Suggest some activities for a group getaway
  Do you think I'd like Dune?
  tips for a first camping trip pls
  Cosa mi consigli di vedere a Napoli?
  Welches Fahrrad passt zu mir?
  おすすめの本を教えて`);
