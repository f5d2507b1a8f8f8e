// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

/** Questions whose answer was said at some time. */
export const PAST = lines(`
  What is my sister's name?
  When is my dentist appointment?
  Where did I leave the spare key?
  What did I say about the landlord?
  Which hotel did we book in the end?
  How much did I pay for the bike?
  What am I allergic to?
  Do I have any pets?
  Remind me what the wifi password is
  who is my manager
  Did I ever finish that online course?
  Have I mentioned my brother before?
  What was the name of that wine you suggested?
  You gave me a recipe for dal once. What went into it?
  What did you tell me about fixing the boiler?
  How many times have I been to Japan?
  What time does my train leave on Friday?
  Why did I turn down the job in Leeds?
  Where do I work?
  Which foods do I dislike?
  What's my favourite film?
  What size shoes does my son wear?
  How long have we lived in this flat?
  When did I start running?
  What did the doctor say about my knee?
  Which library did I choose for the charts?
  What deadline did I set for the first draft?
  How many days were there between my interview and the offer?
  Can you tell me what budget I mentioned for the kitchen?
  Could you remind me which version of Postgres my project uses?
  List the books that I told you I had read
  Summarise how my thesis has progressed
  Give me a recap of the decisions on the website redesign
  In what order did I bring up the problems with the car?
  Have I ever used Docker for this project?
  What was the error I got when deploying?
  What did I order for Mum's birthday?
  my passport number
  door code
  the plumber's phone number
  invoice 4471
  Tell me again where the meeting is
  I forget what Dad's blood type is
  What did Marta say about the merger?
  When did Kofi move house?
  Where does Ingrid work?
  What instruments does Yusuf play?
  How did Mei feel after the exam?
  Which cities has Otto visited?
  What kind of dog did Noor adopt?
  Why did Sam quit his band?
  What are Lena's hobbies?
  Who came to Arjun's wedding?
  What did Ines and Paul cook together?
  Would Hana enjoy a camping holiday?
  Is Tom likely to take the promotion?
  What advice did Rosa give Felix?
  What does Olu do to relax?
  How many children does she have?
  What has he been reading?
  What is Zara planning for the summer?
  What did Ben recommend to his cousin?
  What did you paint?
  When did you go to the festival?
  What do you like doing with your family?
  How did your team do in the final?
  What does the user drive?
  Which plan is the customer on?
  What changed in release 2.4?
  Where is the retry logic defined?
  What is the status of ticket 882?
  Who owns the billing service?
  When does the lease run out?
  What's the alarm code for the office?
  What was agreed about the budget?
  ¿Dónde aparqué el coche?
  Wie heißt meine Ärztin?
  Quand est l'anniversaire de ma mère ?
  Где я работаю?
  我的护照什么时候过期？
  what was the name of the guy who did our tiling
  Sorry, I know I've told you, but which day is the school play?
  Back in spring I mentioned a podcast about shipwrecks. What was it called?
  You listed five hostels in Porto for me; which was the one with the roof terrace?
  In that story you wrote for me, what colour was the robot?
  I'm going back over our chat about chess openings, and I can't recall the move you said to avoid
  what ratio did u give me for the cement mix
  Earlier you quoted a figure for loft insulation. What was it?
  Did I say whether the deposit was refundable?
  Which came first, my trip to Oslo or the house viewing?
  How many weeks ago did I join the choir?
  How much have I spent on concert tickets altogether?
  Who was I with when I lost my wallet?
  What did I end up naming the kitten?
  Where'd I get those boots from?
  What was my old job before this one?
  How old was I when we emigrated?
  What breed is my dog
  whens my MOT due
  Was it the blue paint or the green that we settled on?
  What reason did I give for cancelling?
  How did my approach to the database schema evolve across our chats?
  Have I tried acupuncture before?
  Which of the two quotes was cheaper?
  Who recommended the physio to me?
  How long is my commute?
  What did my neighbour complain about?
  locker combination
  Gran's postcode
  What did Priya buy at the flea market?
  When did Callum start his pottery class?
  How does Wanjiru know Dev?
  What inspired Tess to volunteer at the shelter?
  Which team does Mateo support?
  What do Gil and Anouk have in common?
  Where did Jess take her kids over the summer?
  How long has Farid been with his girlfriend?
  What is the name of Bea's tortoise?
  What setback did Nico have with his shop in October?
  Did Carla enjoy the retreat?
  What photo did Emeka share after the race?
  Why was Lucy upset with her roommate?
  What kind of music is Raj into?
  What might Dina study if she went back to college?
  Who helped Joe when he lost his job?
  What did the client ask us to change?
  What did we decide to call the staging server?
  Qu'est-ce que Léa a dit de son stage ?
  Quanto ho pagato per il divano?
  O que você me recomendou para a tosse?
  Where do I live?
  Who do I work for?`);

/** Questions about a conversation as such. */
export const CHATS = lines(`
  What did we talk about last time?
  Where did we leave off?
  Where were we?
  Let's pick up where we stopped
  Carry on from our previous chat
  What was our last conversation about?
  Recap our most recent discussion
  Remind me what we were working on
  What were we discussing before?
  Summarise the previous session
  What did I ask you last time we spoke?
  Can we continue from earlier?
  Catch me up on what we covered
  What was the last thing we were doing?
  What did I come to you about the other day?
  What did we go over yesterday?
  What have we been chatting about lately?
  Which topics did I bring up last week?
  What did I ask on Monday?
  What did we discuss this morning?
  Back again. What were we in the middle of?
  Do you remember our last chat?
  Refresh my memory about when we last talked
  How far did we get?
  Resume our earlier conversation
  What was I asking about just before I left?
  What did you help me with most recently?
  previous conversation
  What was my last question?
  What came up in our latest exchange?
  ¿De qué hablamos la última vez?
  Worüber haben wir zuletzt gesprochen?
  On en était où ?
  О чём мы говорили в прошлый раз?
  so what were we on about
  Remind me where we'd got to
  Let's get back to what we were doing yesterday
  What did you and I cover on Tuesday?
  Give me the gist of our last session
  ok im back, continue where we left it
  Can you recap what we've talked about this week?
  What was that conversation we had last night about?
  I got cut off earlier. What had we been saying?
  What subjects have we discussed so far?
  Shall we resume from last time?
  What was the topic of our first chat?
  Did we talk at the weekend, and what about?
  I've lost the thread since we last spoke, fill me in
  What were my last few questions to you?
  summary of yesterdays chat pls
  Take me through our recent conversations
  What had we been looking at before the break?
  How did our last talk end?
  Anything left unfinished from our previous session?
  What did I want from you two days ago?
  Go back to the thing we were talking about before
  What have I been asking you about this month?
  Di cosa abbiamo parlato ieri?
  Onde é que nós paramos?
  我们上次聊了什么？
  prev chat recap?
  quick summary of our last convo
  tldr of what we covered last session`);

/** Questions for the newest of several values. */
export const LATEST = lines(`
  What was my most recent blood pressure?
  What's my latest test score?
  What is my current balance?
  How much do I weigh now?
  What was the last meter reading?
  What's the newest version I deployed?
  When did I last go swimming?
  When was the last time I watered the ferns?
  What was my last run like?
  Which book did I finish most recently?
  latest cholesterol result
  What's the most up-to-date figure for my savings?
  Where is my word count at the moment?
  What dose am I on currently?
  What did the scales say last?
  What's the latest on the roof repair?
  Give me my newest step count
  What was the final mileage I logged?
  How many subscribers do I have as of now?
  What was my last recorded temperature?
  What is the current price I was quoted?
  Who did I speak to last at the bank?
  What's the most recent entry in my sleep log?
  When was the car last serviced?
  What level have I reached so far?
  ¿Cuál fue mi última medición?
  Wie war mein letzter Wert?
  whats my weight at these days
  What's my 5k time down to now?
  Where does my overdraft stand at present?
  What was the last glucose number I gave you?
  most recent electricity bill
  How many pages am I up to now?
  What's the updated headcount for the party?
  Which episode did I watch last?
  When did I most recently see the dentist?
  What's the deadline now, after all the changes?
  What is my rent currently?
  How much was I benching last I told you?
  Newest estimate from the builder?
  What's my chess rating as it stands?
  Which version of Node am I on at this point?
  When did I last ring Grandad?
  What's today's total on my reading streak?
  What was the last offer they made?
  Give me the freshest figure you have for monthly sales
  How many stamps are in my collection now?
  current mortgage rate im paying
  Quel est mon dernier résultat ?
  Какой у меня сейчас вес?
  What did I score last time?
  How far did I swim last time?
  What did I pay for petrol last time I filled up?
  What did the meter say last time?
  How much did I lift in my last session?`);

/** Questions for all that is known of the person. */
export const PROFILE = lines(`
  What do you know about me?
  Who am I?
  Tell me about myself
  What do you remember about me?
  Describe me
  What have you learned about me so far?
  What have I told you about myself?
  Sum me up in a few lines
  How well do you know me?
  What's in your memory about me?
  List everything you have on me
  Show me my profile
  What personal details have you stored?
  What kind of person am I?
  Do you know anything about my life?
  Do you remember who I am?
  What are my preferences?
  Give me a rundown of what you've picked up about me
  What facts have you saved about me?
  Paint a picture of me from our chats
  What information do you hold on me?
  Roast me based on what you know
  What is known about this user?
  ¿Qué sabes de mí?
  Was weißt du über mich?
  Que sais-tu de moi ?
  Что ты обо мне знаешь?
  so what have u got on me
  Tell me everything you remember about who I am
  How would you describe me to a stranger?
  What's your impression of me so far?
  Run through what you know of my likes and dislikes
  Do you actually know me at all?
  What have you figured out about me from our conversations?
  Dump all your memories of me
  I'd like to see the data you keep about me
  What do your notes say about me?
  Give me an overview of my life as you understand it
  Summarize my background and interests
  What am I like?
  my profile
  Before we start, remind me what you already know about me
  What sort of picture have you built up of me?
  Which things about me have stuck with you?
  Give me a summary of this customer
  Tell me what's stored under my name
  Cosa sai di me?
  O que você sabe sobre mim?
  你对我了解多少？`);
