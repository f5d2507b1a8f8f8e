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
  我的护照什么时候过期？`);

/** Requests whose best answer depends on who is asking. More of them are in topics.ts. */
export const REQUEST = lines(`
  Recommend a good book
  Can you suggest a film for tonight?
  What should I watch next?
  Any podcasts I might like?
  Put together a playlist for a long drive
  I'm bored. Give me something to do
  Which laptop should I buy?
  What's a good phone for me?
  Help me pick a winter coat
  I need a new sofa. Where do I start?
  What would be a good car to get?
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
  I want to take up a new hobby. Ideas?
  What resources would you suggest for studying chemistry?
  How should I prepare for my exams?
  Design a morning routine for me
  How do I make new friends?
  What can I do to unwind after a long day?
  What should I wear to a summer wedding?
  Which moisturiser would suit me?
  Could you suggest a haircut?
  How should I decorate the spare room?
  What plants would do well at my place?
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
  ideas for date night
  best headphones for me?
  Write a short bio for my profile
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
  Was soll ich heute kochen?
  Tu me conseilles quoi pour les vacances ?
  Посоветуй, что почитать
  推荐一家餐厅`);

/** Messages that any stranger would get the same answer to. */
export const GENERAL = lines(`
  What is the capital of Mongolia?
  Who wrote Middlemarch?
  When did the Ottoman Empire end?
  How many moons does Saturn have?
  What is the boiling point of ethanol?
  Why is the sky blue?
  How does a transistor work?
  Explain photosynthesis
  What causes earthquakes?
  Who won the 1998 World Cup?
  In what year was the Suez Canal opened?
  Which element has the symbol W?
  What language is spoken in Suriname?
  Where is the Atacama Desert?
  What is the difference between a virus and a bacterium?
  Define opportunity cost
  What does ephemeral mean?
  How tall is Kilimanjaro?
  Who was the first emperor of China?
  What did Darwin observe in the Galápagos?
  Why did Napoleon invade Russia?
  What did the Treaty of Utrecht settle?
  What percentage of the ocean has been mapped?
  Which organisation sets the standards for the web?
  What is another name for the windpipe?
  What type of rock is basalt?
  How long did the siege of Leningrad last?
  What was the population of Rome under Augustus?
  Who succeeded Queen Victoria?
  What are the main exports of Chile?
  What kind of cells produce insulin?
  Which party won the election of 1945?
  What is a group of crows called?
  How are glaciers formed?
  What was the main cause of the Dust Bowl?
  Where was Marie Curie born?
  What term describes a word that reads the same backwards?
  How many players are on a rugby team?
  What do economists call a fall in prices?
  What happens to water under high pressure?
  Along with copper, which metal makes bronze?
  The Danube flows into which sea?
  Is Pluto a planet?
  Are whales mammals?
  Tell me about the French Revolution
  Give a brief history of jazz
  Describe the water cycle
  Can you explain how vaccines train the immune system?
  Compare TCP and UDP
  What's 17 times 23?
  Convert 12 miles to kilometres
  Solve x^2 - 5x + 6 = 0
  Prove that the square root of two is irrational
  Translate "good morning" into Finnish
  Write a haiku about rain
  Tell me a joke
  Write a Python function that reverses a string
  What does git rebase do?
  How do I sort a list in JavaScript?
  Regex for an email address
  Fix the grammar: me and him goes to school
  Give me five synonyms for happy
  How do you spell necessary?
  How do I boil an egg?
  speed of light
  What can you do?
  Are you a robot?
  How are you today?
  Good morning, nice to see you
  Thanks, that was really helpful
  ¿Cuál es el río más largo del mundo?
  Wer hat die Glühbirne erfunden?
  Quelle est la capitale du Canada ?
  Когда началась Первая мировая война?
  地球到月球有多远？`);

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
  О чём мы говорили в прошлый раз?`);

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
  Wie war mein letzter Wert?`);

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
  Что ты обо мне знаешь?`);
