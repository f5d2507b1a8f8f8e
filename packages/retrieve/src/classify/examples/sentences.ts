// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

/** Things that stay true of a person. More of them are in topics/. */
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
  I can't swim.
  My budget is tight these days.
  I refuse to pay for subscriptions.
  I steer clear of social media.
  I'm really into birdwatching.
  My favourite band is Portishead.
  I've been climbing for ten years.
  I'm a complete beginner at programming.
  I write my JavaScript without semicolons.
  I speak Polish and a little French.
  I'm sixty-three.
  My name is Dara.
  I'm left-handed.
  As a practising Muslim, I pray five times a day.
  I have two cats and an elderly spaniel.
  I dislike anything with a lot of violence in it.
  Honestly, I find self-help books unbearable.
  I have no patience for slow plots.
  I always go for second-hand over new.
  I try to buy local whenever I can.
  For me, comfort beats style every time.
  It matters to me that things are ethically made.
  I enjoy quiet places with few tourists.
  I'm not interested in sport at all.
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
  Я не люблю шумные места.
  Those look great, though I do get queasy on boats and coaches.
  Thanks, but I'd skip the second one, since I can't abide reality TV.
  Nice list, although anything with subtitles loses me.
  I'm after a new jacket, and bear in mind I never wear wool.
  Before you suggest anything, I should say that I loathe guided tours.
  That could work, except that I don't have a garden.
  Good idea, but I've never been one for podcasts.
  I'll have a look, though as someone who hates haggling I tend to avoid markets.
  oh and btw i only play on pc
  fyi im not a morning person lol
  For context, I've never studied maths beyond school.
  Beach holidays bore me stiff.
  Give me a cabin in the woods over a resort any day.
  I travel with carry-on only.
  Big chain hotels leave me cold.
  A room without a bathtub is a dealbreaker for me.
  I won't spend more than $120 a night on a hotel.
  Red-eye flights and I don't get along.
  I like to plan every trip down to the hour.
  Hot, humid weather wipes me out.
  I don't shop on Amazon, on principle.
  Fast fashion is something I want no part of.
  My wardrobe is basically all black.
  You'll never catch me in heels.
  I wear a size 11 wide.
  Logos on clothes make me cringe.
  I'd sooner pay more once than replace something cheap every year.
  I like to see things in a store before I buy.
  Debt scares me, so I pay for everything up front.
  I'm pretty risk-averse with money.
  All my savings are in index funds.
  We live on about two grand a month.
  I wouldn't touch crypto with a bargepole.
  Flashcards have never worked for me.
  I can only concentrate in total silence.
  I take things in far better from diagrams than from text.
  Group projects are my idea of hell.
  I need to understand the theory before I try the exercises.
  cant get enough of korean dramas
  Sad endings ruin a book for me.
  Country music makes my teeth itch.
  I've got a soft spot for old westerns.
  Not big on superhero movies tbh.
  Non-fiction is pretty much all I read.
  Competitive multiplayer just stresses me out.
  I've supported Sunderland since I was six.
  Most weekends you'll find me out on the golf course.
  I knit on the train every day.
  Our rabbit, Biscuit, has the run of the house.
  Reptiles give me the creeps.
  I believe in adopting animals rather than buying from breeders.
  I'd never own a diesel.
  I shoot on a Fuji X-T3, mostly with primes.
  Privacy is a big deal for me, so no smart speakers in this house.
  Vim has been my editor for fifteen years.
  Anything that needs assembling is beyond me.
  Sundays are for church, so I keep them free.
  Although everyone I know raves about them, escape rooms have never appealed to me.
  Values durability over looks.
  The user avoids theme parks.
  Non sopporto i viaggi organizzati.
  Eu só compro roupa em segunda mão.
  我不喜欢人多的地方。
  I'm trying to pick a sofa, and I prefer firm seats to soft ones, so what should I look for?
  I'm working on the seating plan, but I hate being near the speakers, so can you move me?
  I'm looking into courses, and I prefer short lessons with lots of exercises, so where do I start?
  I want to sort out my savings, though I never touch anything risky, so what are my options?
  We're planning the trip now, and since I get seasick we'd rather not take the ferry.
  I need to get through this chapter, and I learn best from diagrams, so could you draw it out?
  The queue was endless, the room was boiling, and as someone with asthma I had to step outside twice.
  They sat us by the kitchen, forgot the starters, and then brought cheese, which I can't eat.
  The forms are all in tiny print, the helpline never answers, and being dyslexic I find it a real slog.
  Everyone else wanted the casino, but I don't gamble, so I ended up holding the coats.
  I'm thinking of redoing the lighting, as I dislike anything harsh or blue, and wondered what it would cost.
  Can you help me shorten this, bearing in mind that I like a formal tone?`);

/** News that makes something said before untrue. More of them are in topics/. */
export const CHANGE = lines(`
  I've gone off crime novels.
  I used to love clubbing, but not these days.
  I gave up the piano.
  I've changed my mind about cruises.
  I no longer use Instagram.
  I finally passed my driving test.
  I traded the hatchback for an electric van.
  I've stopped going to the gym and swim instead.
  I go by Jo now.
  Turns out I actually like opera after all.
  I'm over my vinyl phase.
  Cancelled Netflix, we just use the library now.
  ditched the iphone for a pixel
  Golf and I have parted ways.
  I've taken up the cello.
  Oh, and we adopted a greyhound last weekend.
  Scratch what I said about hating audiobooks, I'm hooked now.
  Flying doesn't frighten me like it used to.
  I was a die-hard Xbox person until I bought a PS5 in the fall.
  Update: the marathon's off, I've pulled out.
  I've dropped French and picked up Korean.
  Just so you know, I've left the choir.
  My budget has doubled since we last spoke.
  We've moved all our accounts to a credit union.
  I've grown out of fantasy.
  Hostels were fine in my twenties, but I'm done with them.
  I finally paid off my student loans.
  After years of swearing by Emacs, I've gone over to VS Code.
  I've become a morning person, believe it or not.
  not really into gaming anymore tbh
  I've come round to camping.
  The motorbike is gone, sold it to a mate.
  I legally changed my surname to Brandt.
  I recently got into bouldering and have let the yoga slide.
  We had to rehome the parrot.
  I deleted my Twitter account for good.
  User has lost interest in photography.
  Ya no toco la guitarra.
  Ich habe mein Auto verkauft.`);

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
  I still don't know the code.
  I don't believe you've ever mentioned your blood type.
  That hasn't come up in our chats.
  I looked through what you've told me and found no date for it.
  Apologies, but I can't see any previous conversations.
  As an AI, I don't retain personal details between sessions.
  Hmm, I don't seem to have your manager's name.
  You never said which hotel it was.
  I'm unable to tell you that, as it was never shared with me.
  Nothing comes to mind about a locker number.
  My records don't show a renewal date.
  I wish I could help, but I don't know what you paid.
  There isn't enough information here for me to say who that was.
  I have no memory of that, could you remind me?
  That detail isn't available to me.
  Sorry, I'm drawing a blank on your dog's name.
  I'm not aware of any plans you made for June.
  The assistant did not know the user's address.
  No tengo esa información, lo siento.
  Das hast du mir leider nicht gesagt.`);
