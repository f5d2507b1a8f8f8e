// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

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
  Всегда отвечай кратко.
  Keep your replies brief with me.
  I don't want bullet points in your answers.
  Use American spelling in everything you write.
  oh and btw stop calling me buddy
  Just so you know, I like the answer first and the reasoning after.
  Drop the "Great question!" openers.
  Cut the flattery, now and in every other chat.
  You don't need to keep reminding me that you're an AI.
  Temperatures in Fahrenheit, please, whatever the topic.
  Stick to miles and pounds when talking to me.
  My name's Robert but I want you to call me Bob.
  I'd rather you didn't use my first name.
  Speak to me in Portuguese, even if I write in English.
  Correct my German whenever I make a mistake.
  If you aren't sure of something, say so instead of guessing.
  If I ever ask for code, leave out the comments.
  When I say "tldr", give me one sentence.
  When recommending products, include the price.
  Each time you mention a book, add the year it came out.
  Don't suggest meditation to me again.
  Never recommend anything from Amazon.
  Please stop telling me to consult a professional.
  No spoilers, ever, for anything I'm watching.
  Don't bring up politics unless I do.
  Religion is off limits in our conversations.
  Avoid em dashes in anything you draft for me.
  The word "delve" is banned from here on.
  Lose the emojis for good.
  no more follow up questions at the end ok
  pls always put code in one block so i can copy it
  Your answers are too long; halve them in general.
  I'd appreciate it if you kept a professional tone in our exchanges.
  It would help if you generally gave me one option rather than five.
  Can you stop hedging all the time?
  Would you mind using simpler words with me from this point on?
  Feel free to swear when we talk.
  Treat me as an expert and skip the basics.
  Push back when you think I'm wrong.
  Check with me before making assumptions, as a general policy.
  Make sure your explanations come with an analogy.
  End each response with a one-line summary.
  Start all your answers with the bottom line.
  Sign off my emails with "Best, Nadia" every time.
  Default to Python unless I name another language.
  Show your working on any calculation I give you.
  Times should be given in Eastern, no exceptions.
  Dates go in ISO format in all you send me.
  New rule: three sentences max.
  Note for the future: I want links to the docs with technical answers.
  Remember this for next time, I don't want tables.
  For the record, I expect you to flag anything that might be out of date.
  Until I say otherwise, write in lower case.
  Starting today, quiz me at the end of each lesson.
  Because I read these on a tiny screen, keep your paragraphs short in all replies.
  When I'm venting, just listen and don't offer solutions.
  Give me hints rather than full solutions on any homework I bring.
  Under no circumstances should you ever rename my variables.
  I like it when you're a bit sarcastic, keep that up permanently.
  Be more casual with me in general.
  You may use emojis again, I've lifted the ban.
  The assistant should not suggest paid tools to this user.
  Wants replies in Dutch with no pleasantries.
  D'ora in poi dammi del tu.
  Não use emojis nas suas respostas.
  Antworte mir bitte grundsätzlich ohne Aufzählungen.
  以后请都用中文回答我。
  Always say how sure you are.
  Always tell me when you are guessing.
  Get into the habit of showing your working.
  Make a point of giving me an alternative each time.
  Use she and her for me, in every chat.
  At all times, assume that I am a beginner.
  Remember to define each acronym you use, no matter the subject.
  Be sure to link the documentation for every function you mention.
  Whatever the question, show your working.
  Make sure you flag anything that you couldn't check, regardless of what I ask.
  Back up each figure you give me with where it came from.
  would you quit opening every answer with a compliment
  New rule: no rhetorical questions.`);
