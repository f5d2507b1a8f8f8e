// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { lines } from "./lines.ts";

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
  地球到月球有多远？
  What did the edict prohibit?
  Who led the rebellion against the governor?
  What was the purpose of the commission?
  How many seats did the coalition lose?
  When was the cathedral's spire rebuilt?
  What did the court rule that the statute violated?
  Which tribe controlled the river before the settlers came?
  What was the empire's chief source of revenue?
  Why did the bishops oppose the reform?
  What does the theory fail to account for?
  In which decade did the university first admit women?
  What is required for a directive to become binding?
  Who has the power to dissolve parliament?
  What year the canal was finish?
  how many people was killed in the plague
  Tesla sold his patents to whom?
  The mitochondria is surrounded by how many membrane?
  Besides wheat, what crop was grown in the region?
  According to Keynes, what drives demand?
  What did Luther write while in hiding?
  Who did Henry VIII marry after Anne Boleyn?
  Where did Chopin spend his final years?
  What did Genghis Khan do with captured craftsmen?
  How old was Mozart when he died?
  What was Lincoln's view of the tariff?
  Which club did Pelé play for?
  Who scored the winning touchdown in Super Bowl XLIX?
  How many yards did the quarterback throw for that season?
  What network broadcast the first moon landing?
  When was UNESCO founded?
  What company did Disney acquire in 2006?
  Where is the World Health Organization headquartered?
  What does NATO stand for?
  What is habeas corpus?
  What are the elements of negligence in tort?
  What's the offside rule
  What is the process by which a solid turns straight to gas known as?
  What do chloroplasts contain their own copy of?
  Which layer of the atmosphere absorbs ultraviolet light?
  What limits the efficiency of a steam engine?
  What class of problems can be checked in polynomial time?
  What is one example of a prime ideal?
  What style of architecture is the town hall built in?
  What is the largest ethnic group in the province?
  Which river runs through Baghdad?
  who sang bohemian rhapsody
  whats the plot of hamlet
  I was wondering how tides work
  Can you tell me who painted Guernica?
  What is the derivative of ln(x)?
  If a train covers 180 km in two hours, what is its average speed?
  15% of 240
  How do you say "receipt" in Japanese?
  Is it "fewer" or "less" with countable nouns?
  What's the difference between let and const?
  SQL to count duplicate rows
  How do I undo a commit in git?
  Implement binary search in Go
  What does HTTP 409 mean?
  How does compound interest work?
  List the countries that border Bolivia
  hey there
  ok cool, cheers
  Chi ha scritto la Divina Commedia?
  Quantos ossos tem o corpo humano?`);
