export const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Words that carry grammar and no subject. "May" and "Will" are left out: they are also a month and a name. */
export const STOPWORDS: ReadonlySet<string> = new Set(
  wordsOf(`
    a an the this that these those some any each every all both either other such own same
    i me my mine myself we us our ours ourselves you your yours yourself yourselves
    he him his himself she her hers herself it its itself they them their theirs themselves
    what which who whom whose when where why how there here
    am is are was were be been being do does did doing done have has had having
    can cannot could shall should would might must
    and or but nor so if then than because as while until though although whether
    of in on at to for from by with about into onto over under up down out off through during before after between
    not no too very just also only again more most much many`),
);

/** A question says "did she buy" where the answer says "bought", and no stemmer joins the two. */
const IRREGULAR = `
  become:became begin:began,begun bite:bitten blow:blew,blown break:broke,broken bring:brought build:built burn:burnt
  buy:bought catch:caught choose:chose,chosen come:came deal:dealt dig:dug draw:drew,drawn dream:dreamt
  drink:drank,drunk drive:drove,driven eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought find:found
  fly:flew,flown forget:forgot,forgotten forgive:forgave,forgiven freeze:froze,frozen get:got,gotten give:gave,given
  go:went,gone,goes grow:grew,grown hang:hung hear:heard hide:hid,hidden hold:held keep:kept know:knew,known lead:led
  learn:learnt leave:left lend:lent lose:lost make:made mean:meant meet:met pay:paid ride:rode,ridden ring:rang,rung
  rise:risen run:ran say:said see:saw,seen seek:sought sell:sold send:sent shake:shook,shaken shoot:shot show:shown
  sing:sang,sung sink:sank,sunk sit:sat sleep:slept speak:spoke,spoken spend:spent stand:stood steal:stole,stolen
  stick:stuck strike:struck swim:swam,swum take:took,taken teach:taught tear:tore,torn tell:told think:thought
  throw:threw,thrown understand:understood wake:woke,woken wear:wore,worn win:won write:wrote,written
  child:children foot:feet knife:knives man:men mouse:mice person:people tooth:teeth wife:wives woman:women`;

export const BASE_FORMS: ReadonlyMap<string, string> = new Map(
  wordsOf(IRREGULAR).flatMap((entry) => {
    const [base, ...forms] = entry.split(/[:,]/);
    return forms.map((form) => [form, base!] as const);
  }),
);
