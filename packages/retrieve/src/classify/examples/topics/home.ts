import { lines } from "../lines.ts";

export const home = {
  facts: lines(`
    I live in Glasgow.
    I'm based in Nairobi.
    We're in a village outside Toulouse.
    Home for me is Osaka.
    Here in Calgary, where I live, the winters are long.
    I've lived in Naples all my life.
    My flat is in the middle of Warsaw.
    We have a house on the outskirts of Austin.
    I'm a Londoner.
    I rent a room in Melbourne.
    The user lives in Bergen.
    im in leicester btw
    For context, I'm writing from Manila, which is home.
    We're out in rural Vermont, an hour from anything.
    Born and raised in Cork and never left.
    Living in Phoenix, I barely own a coat.
    Our apartment's in Brooklyn, near the park.
    Those of us up here in Tromsø don't see the sun till January.
    I've called Lima home for a decade.
    My neck of the woods is north Devon.
    Lives in a suburb of Toronto.
    Vivo en Sevilla.
    Ich wohne in Graz.
    Here in Tromsø the shops shut early.
    Out where we are, near Perth, the post takes a week.
    Living in Denver, what do I need for the altitude?`),
  changes: lines(`
    I've just moved to Dublin.
    We relocated to Singapore in March.
    I left Boston and live in Denver now.
    We're all settled into our new place in Ghent.
    As of last week I'm a resident of Valencia.
    I don't live in Leeds any more.
    We sold up and emigrated to New Zealand.
    I'm still unpacking after the move to Seattle.
    I got the keys to my new apartment in Prague.
    User recently moved to Cape Town.
    Greetings from Lisbon, my new home!
    moved to bristol last wk, boxes everywhere
    We've swapped the city for a cottage in Wales.
    Chicago's behind me, I'm a Portland guy now.
    Oh, and my address has changed, I'm in Utrecht these days.
    After twelve years in Paris we finally upped sticks for Nantes.
    We closed on a house in Raleigh and moved in Friday.
    I'm back living in Pune after my years abroad.
    Since relocating to Perth I hardly know anyone.
    The removal van came on Monday, so it's goodbye Hull and hello York.
    Je viens de déménager à Lille.
    Я переехал в Казань.`),
  requests: lines(`
    What's on around here tonight?
    Find a dentist nearby
    Suggest a day trip from where I live
    Any good walks in my area?
    Will I need an umbrella tomorrow?
    Where's the closest airport for me?
    Recommend a local gym
    Which neighbourhoods in my city are worth exploring?
    Things to do in town on Sunday
    What's the weather doing this weekend?
    what time is it here
    When does the sun set today?
    How long would it take me to get downtown at rush hour?
    good plumber near me
    Which day are the bins collected?
    Is tomorrow a public holiday?
    Who's my local representative?
    When is it safe to plant tomatoes outside here?
    Are there any farmers' markets close by?
    Which broadband providers cover my address?
    How far is the coast from my house?
    Do I need snow tires this winter?
    What plants would do well at my place?`),
};
