// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

/** Everything else that people write, much of it in the first person or the imperative. */
export const OTHER = lines(`
  I'll give it a try.
  Thanks, I hadn't thought of that.
  I see what you mean.
  I appreciate the help.
  I think that makes sense.
  I'm not sure I follow.
  That's exactly what I needed.
  I like that idea.
  I love it, thank you!
  I don't understand the second step.
  I have another question.
  I was wondering about something else.
  Let me think about it.
  I'll look into those options tomorrow.
  I guess we'll see.
  Sorry, I meant the other one.
  I agree with you there.
  I hope you're doing well.
  I'm so happy for you!
  I bet that was fun.
  I can imagine.
  I'm back.
  I need help with a spreadsheet.
  I want to write a cover letter.
  I'm trying to parse a JSON file.
  I get a null pointer exception on line 40.
  I ran the command and nothing happened.
  My build keeps failing.
  I have a list of numbers and need the median.
  I've attached the draft below.
  We need to finish this by five.
  Our function returns the wrong type.
  I'd like to know more about black holes.
  I keep hearing about quantum computing.
  I read somewhere that bees can count.
  I'm curious how bridges are tested.
  I'm looking for some advice.
  I'm thinking about what to do next.
  I might start with the first suggestion.
  I'll definitely check that out.
  I just had lunch.
  I'm on the bus right now.
  A friend asked me about this and I had no answer.
  Can you help me with my homework?
  What should I know before I start?
  How do I change a tyre?
  Do you have any tips for me?
  What is my booking reference?
  Remind me what I said.
  Tell me a story about a dragon.
  Give me three examples.
  Make it shorter.
  Rewrite this in a formal tone.
  Translate that into German.
  Put those in a table.
  Answer yes or no.
  Reply to this email for me.
  Use bullet points for this one.
  Explain it again more simply.
  Don't include the last paragraph.
  Please continue.
  Stop there.
  Try again without the rhyme.
  Write a poem, and never mind the metre.
  Summarise the text below in two sentences.
  Act as an interviewer and ask me questions.
  Select the best answer from the following.
  Show me the code.
  Call the function with two arguments.
  Call the plumber on Tuesday.
  Buy milk and stamps.
  Always preheat the oven before baking.
  Never mix bleach and ammonia.
  The loop never terminates.
  Why does it always rain on bank holidays?
  Never give up on your dreams!
  Keep up the good work!
  Remember to take breaks.
  Don't worry about it.
  The kettle is making a strange noise.
  The meeting was moved to Thursday.
  Water boils at a lower temperature at altitude.
  The committee approved the budget.
  Release 1.8 added dark mode.
  Is Lyon a good city to live in?
  What do vegans eat for protein?
  What does a paralegal do?
  What are the symptoms of asthma?
  Suggest a name for a bakery.
  Here are some options to consider.
  That sounds wonderful.
  Sure, happy to help.
  Good luck with the move!
  Gracias, lo voy a probar.
  Kannst du mir das erklären?
  Je ne comprends pas.
  Спасибо, я попробую.
  You are a helpful assistant that classifies customer reviews.
  You are an experienced copywriter; write a tagline for the product below.
  You will be given a passage and a question.
  Your task is to extract all the dates from the text.
  Pretend you're a pirate and describe this painting.
  Rewrite the following so that a child could understand it.
  Answer with one word.
  Respond only with the letter of the correct option.
  Return the result as JSON with the keys name and score.
  Do not explain your answer to this question.
  Read the article and say whether the claim is supported.
  Given the sentence below, decide if it is positive or negative.
  Think step by step.
  Keep this one under fifty words.
  Just this once, reply in French.
  For this email, sound a bit more formal.
  Skip the intro this time.
  No emojis in that caption, please.
  Convert those amounts to grams.
  Now do the same in Rust.
  make it funnier
  Take out the bit about pricing.
  Write a 300-word essay on coral reefs, using at least two quotations.
  Proofread my paragraph and list the mistakes.
  Continue the story from where the door opens.
  Always wear a helmet when you ride.
  Never share your PIN with anyone.
  Be sure to let the dough rest overnight.
  Avoid watering succulents in winter.
  Whenever you feel tense, try breathing out slowly.
  Never look a gift horse in the mouth.
  The customer is always right.
  Don't count your chickens before they hatch.
  Remember to put the bins out.
  Pick up the dry cleaning before six.
  Don't forget to email Sandra the slides.
  This method always returns an empty array.
  Use a mutex whenever two threads touch the map.
  By default the server listens on port 8080.
  From now on the shop will close at five.
  He told her never to call him again.
  I changed the import and now the tests pass.
  I switched the two lines round but it still crashes.
  I moved the file into the src folder.
  I no longer see the warning.
  I don't know why this query is so slow.
  I can't find the settings menu.
  I don't remember how to do long division.
  I'm a bit tired today.
  I'm just waiting for the kettle to boil.
  I've got ten minutes before my next call.
  ugh i spilled tea on my notes
  I think I'll go with the second one.
  I really like how you phrased that.
  I hate to bother you again.
  I'd love to hear more.
  I never knew that!
  I always wondered why that was.
  I'm sorry to hear about your week.
  I'm glad it went well.
  I was hoping you could check my reasoning.
  I have a quick question about percentages.
  I saw a headline about that this morning.
  I'm not convinced that's right.
  my bad, wrong window
  lol fair enough
  Wow, you must be so proud of her!
  Those all sound like good options.
  Could you recommend a few more like that?
  What's the best time of year to see the fjords?
  Many people find that a routine helps.
  The museum is free on the first Sunday of the month.
  The company moved its headquarters in 1987.
  Prices have gone up again.
  Traduce este párrafo al inglés.
  Fasse den folgenden Text zusammen.
  好的，谢谢你。
  I've been thinking about repainting the hallway.
  I've been wondering whether to try a different route.
  I've been looking at a few options online.
  I've been going back and forth on it all week.
  I've been meaning to ask you about that.
  I've been working on the slides all afternoon.
  I've been playing around with the settings lately.
  I've been reading up on it a bit recently.
  I've been mulling over the second idea.
  I've tried that already, and it didn't do much.
  I've had a quick look, but nothing jumped out.
  I've heard good things about that one.
  I've never thought of it that way.
  I've added the missing import and rerun it.
  I've just sent them an email about it.
  I've made a list of the things to ask.
  I've been to one or two, though not lately.
  I'm leaning towards the first option for now.
  I'm still getting my head round it.
  I'm still deciding between the two.
  I'm curious about how that would work in practice.
  I'm particularly interested in the third point.
  I'm intrigued by the bit about timing.
  I'm a little worried that it won't be ready in time.
  I'm feeling a bit overwhelmed by all the choices.
  I'm not sure how to go about it.
  I'm considering a few different approaches.
  I'm hoping to get it done by the weekend.
  I'm planning to have a go at it tomorrow.
  I'm thinking of making a few changes to the layout.
  I'm looking for something new to watch, and I was wondering if you had any ideas.
  I'm trying to decide what to do next, so can you help me weigh it up?
  I'm trying to get the form to submit, but I keep getting a 400 back.
  I'm using the second method now, and it seems to work.
  I'm putting together an agenda for Thursday's meeting at work.
  I'm writing a short piece about office life.
  I'm about to start on dinner.
  I'm shattered after today.
  I just got back from lunch.
  I just finished the first section.
  I love the idea of a treasure hunt!
  I really like your second suggestion.
  I especially like the one with the lanterns.
  I think I'll start with the easy ones.
  I think that could work well for us.
  I might switch the order of those two.
  I can always come back to it later.
  I'll probably do the shopping on the way home.
  I'll stick with that plan for now.
  I'll mention it to my manager.
  I want to make the report easier to skim.
  I want to give the neighbours some of these apples.
  I had a long day at the office.
  I had a sandwich earlier.
  I haven't looked into it yet, but I will.
  It was my first attempt, so it's a bit rough.
  We've been discussing a few ways to do it.
  We're thinking about holding it outdoors this time.
  We've had some luck with the first approach.
  We're aiming to wrap it up next week.
  Now, back to my other question.
  Now I'm wondering about the cost.
  On a different note, I've been thinking about the garden.
  Speaking of which, I should get on with it.
  Not yet, but I'm getting there.
  Hi Joan, I'm sorry that I missed your call on Monday.
  hmm, what if I need to undo it later?
  ok but what happens when I have more than one?
  What if I want to add another column at some point?
  Anything else that I ought to know?
  Do you have any tips for keeping our meetings short?
  Also, how would I do that in future versions?
  please compare the two plans and tell me which is cheaper
  please give a source for that
  please list the pros and cons
  using the text above write three quiz questions
  can u tell me wich one is corect
  give me info on solar panels
  other word for tired
  butterfly in german
  in spanish: where is the station
  add some more that sound friendlier
  // runs every time the page loads
  title = My First Post
  Which of these should never be refrozen? Select one.
  The old pipes were removed and replaced with copper ones.
  Put this into French: never forget where you came from.
  Fix the grammar: I always goes to bed late.
  Write a card that says I'll always be there for you.
  How do you say "never again" in Dutch?
  Caption idea: always take the scenic route.
  // falls back to the default port
  Set the default timeout to thirty seconds.
  Choose a wine to go with trout.
  Name a board game for a wet afternoon.
  Find a song for the first dance.
  Pick three colours for a nursery.
  Suggest a novel for a long flight.
  Come up with a name for a sourdough stall.
  Need a caption for a photo of a sleeping dog.
  Need a synonym for tired.
  Sketch a plan for a quiet weekend.
  List some films about sailing.
  Give me a crash course on the rule of thirds.
  Give me a brief outline of the returns policy, please.
  Give me a short account of the Hanseatic League.
  Walk me through the quotient rule.
  Teams drops the call after ten minutes.
  Slack shows every message twice.
  The spellchecker turns every name into a vegetable.
  Word keeps moving the pictures to the last page.
  The washing machine walks across the floor on the spin.
  The van judders in second gear.
  The fridge hums louder at night.
  Slugs have eaten the lettuces.
  The front door sticks in damp weather.
  The cake sank in the middle.
  This microphone makes voices sound tinny.
  Our book club needs a theme for the autumn.
  Our stall needs a catchy sign.
  My screen went blank for a second.
  My order came with a part missing.
  Someone at lunch brought up quantum dots and I had nothing to say.
  A neighbour was going on about heat pumps and I just smiled.
  A podcast mentioned fermenting chillies and I got curious.
  My cousin sent me a video on lock picking.
  The lecturer touched on game theory and I lost the thread.
  I overheard two people arguing about espresso grinders.
  I came across the word syzygy in a crossword.
  I keep hearing about intermittent fasting.
  I keep running into posts on sea swimming.
  I saw a headline about bond yields and didn't understand it.
  I watched a clip on glassblowing just now.
  I skimmed an article on tidal power.
  A customer asked about oat milk and I guessed.`);
