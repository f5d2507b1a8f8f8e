import { lines } from "../lines.ts";

export const diet = {
  facts: lines(`
    I'm vegetarian.
    I eat a lot of red meat.
    We keep kosher.
    I only eat halal.
    Nothing beats a bacon sandwich, I have one most days.
    I'm on a low-carb diet.
    I could live on cheese.
    I don't eat pork or shellfish.
    I love a good burger.
    I drink three coffees a day.
    I enjoy a glass of wine with dinner.
    I can't handle spicy food.
    Seafood is my absolute favourite.
    The user is pescatarian.
    Meat hasn't passed my lips since 1998.
    We're a plant-based household.
    Coriander tastes like soap to me.
    cant stand mushrooms
    I'm teetotal.
    Sounds tasty, but I don't eat beef.
    Steak and fries is my go-to meal.
    I've got a terrible sweet tooth.
    The hotter the curry, the happier I am.
    I skip breakfast and eat between noon and eight.
    Just so you know, I'm veggie, though eggs are fine.
    Soy vegana.
    As a pescatarian, what should I order at a steakhouse?
    Being coeliac, can I have oats?
    Love a good stout with a pie.`),
  changes: lines(`
    I've gone vegan.
    I stopped eating meat this year.
    I've started eating fish again.
    I've cut out sugar completely.
    I gave up alcohol for good.
    I'm not vegetarian any longer.
    I've switched to keto.
    No more dairy for me, as of this month.
    I've quit caffeine.
    User no longer eats animal products.
    Meat's back on the menu for me.
    been off the booze since new year
    I've ditched keto and I'm eating bread again.
    We've gone fully plant-based at home.
    After nine years as a vegan, I caved and now eat everything.
    Swapped coffee for green tea and haven't looked back.
    I used to live on takeout, but I've cut out fried food.
    Oh, and I'm doing paleo now.
    Red meat is a thing of the past for me.
    I've developed a taste for olives, which I once hated.
    J'ai arrêté de manger de la viande.
    Six months off the booze today.
    Back on meat after years without it.
    Went dairy-free in the new year.`),
  requests: lines(`
    What should I cook tonight?
    Where should we eat in Rome?
    Plan my meals for the week
    Give me a quick lunch recipe
    Make me a shopping list
    What should I order at a Thai place?
    Suggest some snacks for a hike
    Recommend a dessert
    What shall I bring to the barbecue?
    Pick a drink for me
    What are some good places to eat in Lyon?
    whats for dinner
    Any ideas for a high-protein breakfast?
    What groceries should I get this week?
    Find a brunch spot for Sunday
    Which dishes are a must-try in Mexico City?
    I need something easy to batch-cook
    Put together a menu for a dinner party
    What takeaway shall I get?
    What's good to pack for a picnic?
    Got a good slow cooker recipe?
    Qu'est-ce que je mange ce soir ?
    Was soll ich heute kochen?
    推荐一家餐厅`),
};
