import { lines } from "../lines.ts";

export const health = {
  facts: lines(`
    I'm allergic to peanuts.
    Gluten makes me ill.
    I have type 1 diabetes.
    My back can't take heavy lifting.
    I use a wheelchair.
    I'm lactose intolerant.
    I take blood thinners.
    Shellfish brings me out in hives.
    I get migraines from flashing lights.
    I have asthma, so smoke is a problem.
    I'm hard of hearing.
    With my bad knee, stairs are a struggle.
    I have ADHD.
    My skin reacts to almost everything.
    The user has a severe egg allergy.
    Dairy and I don't get on.
    I carry an EpiPen for wasp stings.
    I'm coeliac, so even crumbs are a problem.
    Those look fun, but my hip won't let me run.
    btw im colourblind
    My blood pressure runs high and I'm on pills for it.
    Pollen wrecks me every spring.
    For context, I've had chronic fatigue for years.
    Penicillin gives me a rash.
    I walk with a cane.
    I've struggled with insomnia and anxiety since my teens.
    Tree nuts could literally kill me.
    Je suis allergique au sésame.
    Strong scents give me a headache.
    As a diabetic, is fruit juice off limits?`),
  changes: lines(`
    I've just been diagnosed with arthritis.
    I'm pregnant.
    My ankle has healed and I can run again.
    The doctor took me off the tablets.
    I broke my wrist yesterday.
    Turns out I'm allergic to soy, the tests came back today.
    The cast is finally off.
    tore my acl skiing, no sport for six months
    I've been put on statins.
    I had laser surgery and don't need glasses now.
    My back is much better and I've finished physio.
    The scan was clear, so I'm officially in remission.
    I seem to have outgrown my egg allergy.
    Me acaban de diagnosticar diabetes.
    I quit smoking in January.`),
  requests: lines(`
    Make me a workout plan
    Which painkiller can I take?
    Is this safe for me to eat?
    What sport should I take up?
    How can I sleep better?
    Suggest a bakery treat that won't set off my allergies
    What should I tell the new doctor?
    Which supplements make sense for me?
    What stretches should I be doing?
    Can I take ibuprofen with my other meds?
    Is a ten-mile hike too much for me?
    What should go in my travel first-aid kit?
    Suggest some exercises to do at home
    Which ingredients should I watch for on labels?
    Am I okay to give blood?
    Help me fill in this medical history form`),
};
