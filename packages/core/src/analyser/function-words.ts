/**
 * Articles, pronouns, question words, auxiliaries and prepositions, by ISO 639-1 code. They tell which language a text
 * is in, and a question is searched without them. The words for "yesterday" and "last" are here too, since they are
 * read as dates. Where a script has several languages, the first is assumed until the words say otherwise.
 */
export const FUNCTION_WORDS: Record<string, string> = {
  de: `der die das den dem des ein eine einen einem einer eines ich du er sie es wir ihr mich mir dich dir ihn ihm uns ihnen
    sich man mein meine meinen meinem meiner meines dein deine sein seine seinen seiner unser unsere ihre ihren ihrer
    dieser diese dieses diesem diesen was wer wen wem wessen wo wann wie warum wieso woher wohin wofür womit worüber wovon
    welche welcher welches welchen welchem viel viele bin bist ist sind war waren habe hab hast hat haben hatte hatten wird
    werden wurde wurden kann kannst können soll muss gibt und oder aber dass ob wenn als auch noch schon nicht so in im an
    am auf aus bei beim mit nach von vom vor zu zum zur für über unter um durch gegen seit gestern vorgestern heute
    letzte letzten letztes letzter`,
  nl: `de het een ik jij je hij zij ze wij we mij me ons hem haar hun mijn jouw zijn onze dit dat deze die er wat wie waar
    wanneer hoe hoeveel waarom welk welke ben bent is was waren heb hebt heeft hebben had wordt werd kan moet en of maar
    als ook nog niet in op aan van voor met naar bij uit over om te door gisteren eergisteren vandaag vorige`,
  sv: `en ett den det de jag du han hon vi ni mig dig oss min mitt mina din sin sig vad vem var när hur varför vilken vilket
    vilka många är har hade blev ska kan och eller men att som inte i på av för med till från om igår idag`,
  da: `en et den det de jeg du han hun vi mig dig min mit mine din sin sig hvad hvem hvor hvornår hvordan hvorfor hvilken
    hvilke er var har havde blev skal kan og eller men at som ikke i på af for med til fra om`,
  no: `en et den det de jeg du han hun vi meg deg min mitt mine din sin seg hva hvem hvor når hvordan hvorfor hvilken hvilke
    er var har hadde ble skal kan og eller men at som ikke i på av for med til fra om`,
  es: `el la los las lo un una unos unas yo tú él ella ellos nosotros me te se le les nos mi mis tu tus su sus nuestro nuestra
    este esta esto ese esa eso qué que quién quiénes cuál cuáles dónde cuándo cómo como cuánto cuánta cuántos cuántas es son
    soy era eran fue fueron está están estoy estaba he ha han había hay tengo tiene y o pero si no muy más de del a al en
    con por para sobre desde entre hace ayer anteayer anoche hoy`,
  pt: `o a os as um uma eu tu você ele ela eles nós me te se lhe meu minha meus minhas seu sua nosso nossa este esta isto
    esse essa isso que quem qual quais onde quando como quanto quantos quantas é são sou era foi foram está estão estou tenho
    tem há e ou mas não muito mais de do da dos das em no na nos nas ao à com por pelo pela para sobre ontem anteontem hoje`,
  fr: `le la les l un une des du de d je j tu il elle nous vous ils elles on me m te t se s lui y en moi mon ma mes ton ta tes
    son sa ses notre nos votre leur ce c cet cette ces ça qui que qu quoi quel quelle quels quelles où quand comment combien
    pourquoi suis es est sont était ai as a avons avez ont avait et ou mais si ne n pas à au aux dans sur avec pour par chez
    hier aujourd hui dernier dernière`,
  it: `il lo la i gli le l un uno una io tu lui lei noi loro mi ti si ci mio mia miei mie tuo tua suo sua nostro questo questa
    quello che chi cosa quale quali qual dove dov quando come quanto quanti quante perché sono è era erano ho hai ha abbiamo
    hanno e ed o ma se non di del della dell dei delle a al alla all da dal in nel nella con su sul per ieri oggi
    scorso scorsa`,
  ro: `un o unui unei eu tu el ea noi ei ele mă îmi se își meu mea mei mele său sa lui lor acest această cel cea ce cine care
    unde când cum cât câți câte sunt este e era erau fost am ai a are au avut și şi sau dar că să nu în la de din pe cu pentru
    despre prin după al ale ieri azi`,
  pl: `ja ty on ona my oni mi mnie się mój moja moje mojego mojej moim jego jej ten ta to co kto gdzie kiedy jak ile dlaczego
    który która które jaki jaka jakie czy jestem jest są był była było mam ma i a ale lub że nie w z na do o od po za dla przez
    wczoraj`,
  cs: `já ty on ona my mi mě se si můj moje mého jeho její ten ta to co kdo kde kdy jak kolik proč který která které jaký jaká
    jsem je jsou byl byla bylo mám má a ale nebo že ne v ve z na do o od po za pro s včera`,
  tr: `bir bu şu o ben sen biz siz onlar benim senin onun bizim bana beni ne neydi nedir neler neyi neye neden niye nerede
    nereye nereden nerededir kim kimdir kimdi kimin kime hangi hangisi hangisidir nasıl kaç kaçtır kadar mi mı mu mü miyim
    mıydı miydi var yok değil idi olan olarak ve veya ama ile için gibi de da ki çok daha en dün bugün`,
  fi: `minä sinä hän me he se ne minun minulla sinun hänen tämä mikä mitä kuka kenen missä mistä mihin milloin miten kuinka
    miksi olen olet on ovat oli olin onko ja tai mutta että kun ei kanssa eilen tänään`,
  hu: `a az egy én te ő mi ez nekem engem mit ki hol hová mikor hogyan hány mennyi miért melyik milyen van volt vagyok és vagy
    de hogy nem is meg tegnap`,
  id: `saya aku kamu anda dia kami kita mereka ini itu yang apa apakah siapa mana kapan bagaimana berapa mengapa adalah ada
    sudah telah akan dan atau tetapi tidak di ke dari untuk dengan pada dalam tentang kemarin`,
  vi: `tôi mình chúng họ nó này đó những các một cái gì ai nào đâu bao nhiêu sao khi là có đã đang sẽ được bị và hoặc nhưng
    mà thì không của ở tại trong với cho về từ để vào bởi hôm`,

  ru: `я ты он она оно мы вы они меня мне мной тебя тебе его ему её ее ей нас нам вас их им мой моя моё мое мои моего моей моих
    мою моём моем свой своей наш наша этот эта это эти этого этой том что чего чем чём кто кого кому кем где куда откуда
    когда как сколько почему зачем какой какая какое какие какого каком какую каких каким каков какова каково который
    которая которые был была было были быть есть будет и а но или если ли же бы не в во на с со у о об от до из к по за для
    при про вчера позавчера сегодня`,
  uk: `я ти він вона ми ви вони мене мені його її їх мій моя моє мої мого моєї цей ця це ці що хто де коли як скільки чому
    який яка яке які був була було були є і й та але або чи не в у на з із про від до по за для вчора учора сьогодні`,
  bg: `аз ти той тя ние те ми ме се си моят моята това този тази какво кой коя къде кога как колко защо съм е са беше ще и но
    или че да ли не в на с от до за по`,
  el: `ο η το οι τα του της των τον την τη τους τις ένας μια μία ένα εγώ εσύ εμείς μου σου μας με αυτός αυτή αυτό τι ποιος
    ποια ποιο ποιοι ποιες ποιον ποιου πού που πότε πώς πόσο πόσα πόσοι πόσες γιατί είμαι είναι ήταν έχω έχει έχουν είχε θα να
    και ή αλλά ότι αν δεν σε στο στη στην στον στα στους στις από για ως`,
  ar: `أنا أنت هو هي نحن هم لي له لها لدي عندي هذا هذه ذلك تلك الذي التي الذين ما ماذا من أين متى كيف كم لماذا أي هل كان كانت
    يكون تم قد و أو لكن أن إن لا لم في على إلى عن مع عند به بها فيه فيها أمس البارحة اليوم`,
  fa: `من تو او ما شما آنها این آن چه چی کی کجا کجاست چیست چگونه چطور چند چرا کدام آیا است هست بود شد و یا اما که را در به از
    با برای`,
  ur: `میں ہم آپ وہ یہ میرا میری میرے مجھے کیا کون کہاں کب کیسے کتنا کیوں ہے ہیں ہوں تھا تھی اور یا نہیں کا کی کے کو سے پر نے`,
  he: `אני אתה את הוא היא אנחנו הם לי שלי שלו שלה זה זאת מה מי איפה מתי איך כמה למה איזה האם היה הייתה יש או אבל לא של על עם אל`,
  hi: `मैं मैंने हम आप तुम वह यह वे ये मेरा मेरी मेरे मुझे हमारा उसका उसकी उसके अपना अपनी अपने इस उस एक क्या कौन किस किसने किसे
    किसका किसकी किसके किन कहाँ कहां कब कैसे कितना कितनी कितने क्यों सा सी है हैं हूँ हूं हो था थी थे होता होती हुआ हुई हुए गया गई गए किया
    करता करते करने जाता और या लेकिन कि जो नहीं भी ही तो का की के को से में पर ने लिए द्वारा बारे`,
  ko: `나 나는 내 내가 나의 저 저는 제 제가 우리 그 이 그것 무엇 무엇을 무엇인가 무엇인가요 뭐 뭐야 뭐지 뭐예요 뭘 뭐라고 무슨 어떤 어느 누구 누가 누구야 어디 어디에 어디서
    어디야 어디지 언제 언제야 어떻게 왜 몇 얼마 있어 있어요 있지 있나 있나요 있다 있는 있습니까 했어 했지 했나요 그리고`,
  ja: `私 わたし 僕 これ それ この その 何 なに なん 誰 どこ いつ どう どの どれ どんな なぜ です でした ます ました だ ある いる した の は が を に で と も へ
    か から まで ね よ について`,
  zh: `我 你 他 她 它 我们 我們 他们 他們 我的 这 這 那 这个 那个 什么 什麼 谁 誰 哪 哪个 哪些 哪里 哪裡 哪儿 在哪 怎么 怎麼 如何 为什么 為什麼 多少 是 有 的 了 吗 嗎 呢
    在 和 被 把`,
  th: `ฉัน ผม ดิฉัน เรา คุณ เขา นี้ นั้น อะไร ใคร ไหน ที่ไหน ใด เมื่อไร เมื่อไหร่ อย่างไร ยังไง เท่าไร เท่าไหร่ เท่าใด กี่ ทำไม ไหม คือ เป็น มี อยู่ ได้ จะ ถูก
    และ หรือ แต่ ว่า ไม่ ที่ ซึ่ง ของ ใน กับ จาก โดย การ ความ ครับ ค่ะ คะ`,
};

/** Function words elsewhere that are ordinary words, names or abbreviations in English, so they prove little. */
export const ALSO_ENGLISH = `
  ai al ale ar au ben bent bi bin ca care cat ce chi ci cine co com come comment con cum da dal dan de del dem den di
  die dig din dir door dove du dun ed el em en er era es est et eu fi fur ha hab han hat hay hem ho hoe hon hoy hui hun
  id il im io jest kim la las le lei les lo los ma mam man mana manga mas mea med meg men mes met mi mia min mine mir
  mit mitt mon mu ne non nos op os ou par para pas pe per po pour pro sa se seine sen sie sin son soy su ta tai te ten
  ti til till ton uber um un uno van var ve vi volt war wen wo yo`;

/** Those by which people speak of themselves. */
export const FIRST_PERSON = `
  ich mich mir mein meine meinen meinem meiner meines wir uns unser unsere ik mij mijn onze jag jeg mig meg min mitt mit mina
  mine yo me mi mis soy tengo estoy nuestro nuestra eu meu minha meus minhas tenho estou je j moi mon ma mes nous io mio mia
  miei mie ho mă îmi mea mei mele am ja mnie mój moja moje mojego mojej moim mam jestem já můj mého mám jsem ben benim bana
  beni minä minun minulla olen én nekem engem vagyok saya aku tôi mình я меня мне мой моя моё мое мои моего моей моих мою моём
  моем мы нас нам мене мені мій моє мої мого моєї аз ми моят моята εγώ μου έχω είμαι أنا لي لدي عندي میرا میری میرے مجھے אני לי
  שלי मैं मैंने मेरा मेरी मेरे मुझे 나 나는 내 내가 나의 저는 제 제가 우리 私 わたし 僕 我 我的 我们 我們 ฉัน ผม ดิฉัน เรา`;
