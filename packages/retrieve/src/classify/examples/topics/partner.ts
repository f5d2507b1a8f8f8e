import { lines } from "../lines.ts";

export const partner = {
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
};
