// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

/** Things that stay true of a person. More of them are in topics.ts. */
export const FACT = lines(`
  I get seasick easily.
  I can't stand musicals.
  Horror films give me nightmares.
  I love anything by Ursula Le Guin.
  Jazz does nothing for me.
  I'm a sucker for a good heist story.
  Crowds make me anxious, so festivals are out.
  I only read on paper.
  I hate being rushed.
  I'd rather camp than stay in a hotel.
  I prefer small towns to big cities.
  I never fly if there's a train.
  I won't buy anything made of leather.
  Bright colours aren't my thing.
  I'm not a fan of open-world games.
  I learn best by building things.
  Lectures put me to sleep.
  I don't do group classes.
  I'm more of a night owl.
  I've always been terrified of heights.
  We don't own a car.
  I don't drive.
  I can't swim.
  My budget is tight these days.
  I refuse to pay for subscriptions.
  I steer clear of social media.
  I'm really into birdwatching.
  My favourite band is Portishead.
  I play the clarinet in a local orchestra.
  I've been climbing for ten years.
  I'm a complete beginner at programming.
  I use Linux on all my machines.
  I like my code without semicolons.
  I speak Polish and a little French.
  I'm sixty-three.
  My name is Dara.
  I'm left-handed.
  As a practising Muslim, I pray five times a day.
  I have two cats and an elderly spaniel.
  Strong scents give me a headache.
  I dislike anything with a lot of violence in it.
  Honestly, I find self-help books unbearable.
  I have no patience for slow plots.
  I always go for second-hand over new.
  I try to buy local whenever I can.
  For me, comfort beats style every time.
  It matters to me that things are ethically made.
  I enjoy quiet places with few tourists.
  I'm not interested in sport at all.
  By the way, I don't use any Apple products.
  Just so you know, I'm hopeless with maps.
  Being an introvert, I need a lot of time alone.
  I work better with a fixed schedule than a loose one.
  Videos never stick with me, I need it written down.
  Minimalist furniture is what I like best.
  I stay away from anything with loot boxes.
  I'm saving up for a narrowboat.
  I'm training for a marathon in May.
  The user prefers window seats.
  User is afraid of dogs.
  Enjoys hiking and old maps.
  Dislikes phone calls.
  Odio las películas de terror.
  Ich fahre nicht gern Auto.
  J'adore le jazz.
  Я не люблю шумные места.`);

/** News that makes something said before untrue. More of them are in topics.ts. */
export const CHANGE = lines(`
  I've gone off crime novels.
  I don't play tennis any more.
  I used to love clubbing, but not these days.
  We sold the car last month.
  I've switched from Windows to a Mac.
  I gave up the piano.
  I've changed my mind about cruises.
  I no longer use Instagram.
  I finally passed my driving test.
  I traded the hatchback for an electric van.
  Our old dog died in the spring.
  I've stopped going to the gym and swim instead.
  I go by Jo now.
  Turns out I actually like opera after all.
  I quit smoking in January.
  The user has replaced their Android with an iPhone.`);

/** Rules for the assistant that outlast the chat. */
export const INSTRUCTION = lines(`
  Always reply in British English.
  From now on, keep your answers short.
  Never use exclamation marks with me.
  Call me Captain.
  Please address me as Dr Osei.
  Going forward, give measurements in metric.
  In future, skip the disclaimers.
  Don't ever apologise in your answers.
  Stop ending every reply with a question.
  Whenever you write code for me, use TypeScript.
  Every time I ask for a recipe, give the weights in grams.
  I want all your responses in Spanish.
  I'd like you to be blunt with me, always.
  Remember to cite your sources in every answer.
  As a rule, put the conclusion first.
  No more markdown tables, please, ever.
  Use numbered lists whenever you explain steps.
  Keep it under a hundred words unless I ask for more.
  When I paste an email, only fix the spelling and leave my style alone.
  Talk to me like a friend, not a customer.
  I prefer your replies without headings.
  Do not use jargon when you answer me.
  By default, show prices in euros.
  For all our chats, assume that I know the basics.
  Make a habit of asking before you rewrite my text.
  Refer to me as they or them.
  You should never mention my weight.
  Quit sugar-coating things when you give me feedback.
  From here on out, explain things as if to a beginner.
  Always include a worked example when I ask about maths.
  Could you always use the 24-hour clock?
  Please don't call me by my full name.
  One standing request: no small talk.
  Any time you give a date, write the day first.
  Answer in plain prose from today on.
  You can go back to long answers from now on.
  Forget the rule about rhyming, just write normally in future.
  Henceforth respond formally.
  I hate it when you pad your answers, so get to the point.
  Leave emojis out of everything you write to me.
  The user wants concise answers with no preamble.
  User prefers to be called Alex.
  Prefers responses in bullet form.
  Respóndeme siempre en español.
  Bitte duze mich ab jetzt immer.
  Désormais, réponds toujours en français.
  Всегда отвечай кратко.`);

/** An assistant saying that it does not know. */
export const DENIAL = lines(`
  I don't have that information.
  Sorry, I have no record of your account number.
  You haven't told me when your flight is.
  I'm afraid I don't know your sister's name.
  I can't recall you mentioning that.
  Unfortunately I don't have access to your address.
  That isn't something you've shared with me.
  I couldn't find anything about your appointment.
  I don't remember your password, sorry.
  There's nothing in my notes about that.
  I'm not sure what your shoe size is. Could you tell me?
  No idea, I'm afraid.
  I have no way of knowing where you parked.
  I do not see that in our earlier conversations.
  I wasn't given that detail.
  I still don't know the code.`);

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
  Спасибо, я попробую.`);
