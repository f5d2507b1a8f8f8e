// Words that do the same job. As one feature they are learnt from every example that has any of them.
// They only inform the classifiers: a sentence with none, or in another language, can still get any label.
const any = (words: string): RegExp => new RegExp(`\\b(?:${words.trim().replace(/\s*[,\n]\s*/g, "|")})\\b`);

/** To be matched against folded text. */
export const CUES = {
  self: any("i, im, ive, me, my, mine, myself, we, our, user"),
  standing: any(`always, never, ever, forever, whenever, (?:every|each|any) time, from (?:now|here|today), henceforth
    (?:going|moving) forward, (?:in|for) (?:the )?future, by default, default to, permanently, at all times
    (?:a|new|one|ground|house|standing|my) (?:rule|habit|policy), whatever the, no matter, regardless, (?:each|every) \\w+ you
    no more, (?:stop|quit) \\w+ing, when (?:i|you), if i, unless i, all (?:of )?(?:your|our|my), everything, anything`),
  replies: any(
    "answers, replies, responses, explanations, messages, (?:call|address|refer to|talk to|speak to) me, (?:reply|respond|answer) (?:in|with|as|to me)",
  ),
  forbids: /^(?:\w+,? ){0,2}(?:don'?t|do not|no|avoid|skip|leave|drop|keep|stick)\b/,
  changed: any(`now, nowadays, these days, any ?more, no longer, used to, instead, moved, relocated, settled, switched
    swapped, changed, traded, replaced, upgraded, quit, stopped, (?:gave|given) up, left, resigned, retired, promoted
    laid off, sold, ditched, dropped, started, start(?:ing)? (?:at|as), became, become, gone, went, turned, broke up
    taken up, took up, lost, bought, adopted, split, divorced, engaged, got married, died, passed away, (?:a|my|our) new, update, news, finally`),
  taste: any(`prefers?, loves?, hates?, (?:dis)?likes?, enjoys?, avoids?, can'?t, cannot, never, always, usually, only
    tend to, favou?rite, fan, rather, refuse, allerg\\w+, intoleran\\w+`),
  passing: any(`thinking, wondering, looking, trying, considering, planning, hoping, curious, might, maybe, i'll, will
    going to, want to, need to, would like, i'd like`),
  once: any("this, these, that, those, following, above, below, here, today, tonight"),
  asks: /\?\W*$|^\W*(?:wh(?:at|ich|o|ere|y)|how)\b/,
};
