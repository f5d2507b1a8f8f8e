import { lines } from "../lines.ts";

export const family = {
  facts: lines(`
    I have three kids.
    My son Theo is seven.
    I'm a single dad.
    My mother lives with us.
    Our twins are still in nappies.
    I look after my father, who has dementia.
    My sister is a pilot in Oslo.
    My granddaughter stays every weekend.
    I'm the youngest of five.
    The user has a teenage daughter.
    We've got a toddler and a nine-year-old.
    mum of two boys here
    I'm an only child.
    My folks are both in their eighties.
    That might work, but I have my stepkids every other week.
    No children, and we plan to keep it that way.
    My brother Idris and I are very close.
    As a grandfather of six, I do a lot of babysitting.
    Ho due figlie.
    With three kids under five, how do I get anything done?`),
  changes: lines(`
    We had a baby in April.
    My eldest has left for university.
    My grandmother passed away.
    My little boy just started school.
    Our daughter arrived on Tuesday, seven pounds even!
    I've just become an uncle.
    We lost Dad in November.
    The kids have all flown the nest now.
    Mom has moved into a care home.
    The adoption went through, so we're a family of four.
    my sister just had twins`),
  requests: lines(`
    Plan a family outing
    What should I get my mum for her birthday?
    Ideas to keep the children busy
    Suggest a bedtime story
    How should we spend the school holidays?
    What film would work for the whole family?
    Help me plan my daughter's birthday party
    What should I get Dad for Father's Day?
    What can I do with the grandkids on Saturday?
    Which relatives should be on my Christmas present list?
    How do I sort out childcare for the summer?
    Write a toast for my parents' golden wedding`),
};
