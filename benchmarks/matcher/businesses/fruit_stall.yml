# Model-written.
language: "en"
items: [["figs"], ["dried figs"], ["oranges"], ["blood oranges"], ["apricots"], ["dried apricots"], ["cherries"], ["pears"],
  ["mangoes"], ["raspberries"], ["plums"], ["kiwi fruits", "kiwis"], ["pomegranates"], ["apples"]]
absent: ["bananas", "lychees", "grapes", "papayas", "coconuts", "melons", "dried mangoes", "sour cherries", "prickly pears",
  "toffee apples"]
topics:
  origin:
    named: ["Where do the {} come from?", "Where are your {} grown?", "Are the {} local?", "What country are the {} from?",
      "What is the origin of the {}?", "{} from where", "are your {} imported", "who grows the {}", "{} british?",
      "trying to cut my food miles, how far have the {} travelled"]
    unnamed: ["Where are they from?", "local?", "where are those grown", "which country", "are they flown in", "origin",
      "what farm do you get them off", "have they come far", "is that fruit home grown"]
    responses: ["Our {} come from a family farm in Spain.", "The {} are grown in Kent.", "They come from southern Italy."]
  season:
    named: ["When are {} in season?", "What is the season for {}?", "Which months do you sell {}?",
      "Are {} in season now?", "When does the season for {} end?", "{} season", "best time of year for {}",
      "do you get {} in winter", "when do {} start coming in", "planning a september wedding, is that the right month for {}"]
    unnamed: ["When are they in season?", "which months", "season?", "do you get them all year", "when are those at their peak",
      "will they still be around in october", "is it the right time of year", "when do they finish", "just a summer thing?"]
    responses: ["Our {} are in season from June to September.", "We have {} all year.", "They peak in early autumn."]
  price:
    named: ["How much are the {}?", "What do {} cost?", "What is the price of {}?", "How much is a kilo of {}?",
      "What do you charge for {}?", "{} price", "how much for a bag of {}", "are the {} dear this week",
      "what are {} going for", "i've only a fiver on me, how many {} does that buy"]
    unnamed: ["How much are they?", "price?", "what do those cost", "per kilo?", "are they cheap", "what's the damage",
      "what would half a pound come to", "how much each", "what are you asking for them"]
    responses: ["The {} are £3.80 a kilo.", "Our {} cost £2.50 a bag.", "They are £4 a kilo today."]
  storage:
    named: ["How should I store {}?", "Do {} go in the fridge?", "What is the best way to keep {}?", "Where should I keep {}?",
      "How do I keep {} fresh?", "{} fridge or bowl", "storing {}", "can i leave {} out on the counter",
      "how do i stop {} going off", "my {} always go mouldy, where am I meant to put them"]
    unnamed: ["How do I store them?", "fridge?", "where should I keep those", "ok left out?", "do they need chilling",
      "storage tips", "how do I make them last", "is the cupboard fine", "should they stay in the bag at home"]
    responses: ["Keep {} somewhere cool and dry.", "Store {} unwashed in the fridge.", "They keep best in a paper bag."]
  taste:
    named: ["What do the {} taste like?", "Are the {} sweet?", "How is the flavour of the {}?", "Are your {} sour?",
      "Can you describe the taste of the {}?", "{} sweet or sharp", "are the {} tasty", "{} flavour",
      "never had {}, what are they like to eat", "supermarket {} taste of nothing, are yours any better"]
    unnamed: ["What do they taste like?", "sweet?", "are those sour", "how's the flavour", "are they tangy", "nice to eat?",
      "not bland are they", "will they make me wince", "sugary or more tart"]
    responses: ["The {} are sweet with a little sharpness.", "Our {} have a rich, honeyed taste.", "They are mild and sweet."]
  organic:
    named: ["Are the {} organic?", "Are your {} sprayed?", "Are pesticides used on the {}?",
      "Are the {} certified organic?", "Are the {} grown without chemicals?", "{} organic?", "any nasties on the {}",
      "have the {} been treated with anything", "spray free {}?", "it's for the baby so I need to know the {} are pesticide free"]
    unnamed: ["Are they organic?", "organic?", "have those been sprayed", "any pesticides", "chemical free?",
      "are they treated with anything", "is that fruit certified", "grown naturally?", "do the growers use weedkiller on them"]
    responses: ["Our {} are certified organic.", "The {} are unsprayed but not certified.", "Yes, they are organic."]
  recipes:
    named: ["What can I make with {}?", "Do you have a recipe for {}?", "How do I cook {}?", "What dishes use {}?",
      "Can I bake with {}?", "{} recipe ideas", "what do i do with a load of {}", "would {} work in a tart",
      "ways to use up {}", "got people round on sunday and fancy doing a pudding with {}, any thoughts"]
    unnamed: ["What can I make with them?", "recipes?", "how do you cook those", "any good in a cake", "how would you serve them",
      "what do they go with", "could I roast them", "ideas for using them up", "would they do for a crumble"]
    responses: ["Try {} baked with honey and yoghurt.", "Our {} are lovely in a tart.", "Slice them into a salad."]
policies:
  fruit_box:
    name: "the weekly fruit box"
    entries:
    - {named: ["Do you do a weekly fruit box?", "How does the fruit box work?", "fruit subscription", "mixed box every week?",
        "can i set up a regular order", "tell me about your boxes", "i'd love a selection put by for me each week"],
      unnamed: [], response: "Our weekly box holds six kinds of seasonal fruit."}
    - {named: ["How much is the weekly box?", "fruit box price", "what does the subscription cost",
        "what would a regular box set me back", "is the weekly box expensive"],
      unnamed: ["how much is that", "what's it cost a week", "is it pricey", "and the price for one"],
      response: "The box is £14 a week."}
    - {named: ["Can I pause my fruit box?", "skip a week of the subscription", "going away, can you hold my box",
        "how do i put the weekly box on hold", "no box next week please"],
      unnamed: ["can I pause it", "what if I'm away", "can i skip a week", "do I have to take it every time"],
      response: "Tell us by Monday to skip any week."}
  delivery:
    name: "local delivery"
    entries:
    - {named: ["Do you deliver?", "Can I get fruit delivered?", "home delivery", "can you drop an order round",
        "cant get to the market, can you bring it", "delivery possible?", "could someone take a bag of fruit to my mum's house"],
      unnamed: [], response: "We deliver by cargo bike on market days."}
    - {named: ["How much is delivery?", "is delivery free", "delivery charge", "what do you add for bringing an order round",
        "do i pay extra for home delivery"],
      unnamed: ["is that free?", "how much extra", "any charge", "what do you want for that"], response: "Delivery is £2.50."}
    - {named: ["Which areas do you deliver to?", "how far do you deliver", "delivery radius",
        "do you deliver outside town", "is my postcode in your delivery zone"],
      unnamed: ["how far do you go", "which areas", "even out of town?", "does that cover the villages"],
      response: "We deliver within three miles of the market."}
  payment:
    name: "ways to pay"
    entries:
    - {named: ["How can I pay?", "Do you take cards?", "cash only?", "contactless ok", "can i pay with my phone",
        "payment methods", "do I need to find a cashpoint before I come"], unnamed: [],
      response: "We take cash, cards and phone payments."}
    - {named: ["Is there a minimum spend on card?", "card minimum", "can i put just 80p on card",
        "how much must i spend to use contactless", "smallest card payment you take"],
      unnamed: ["is there a minimum", "even for a pound?", "for small amounts too?", "do I have to spend a certain amount"],
      response: "There is no minimum spend."}
  baskets:
    name: "gift baskets"
    entries:
    - {named: ["Do you make gift baskets?", "Can I order a fruit hamper?", "fruit basket", "can you wrap fruit as a present",
        "get well soon hamper?", "do you do gift arrangements", "want a nice basket made up for a neighbour"], unnamed: [],
      response: "We make gift baskets with a ribbon and card."}
    - {named: ["How much notice do you need for a basket?", "same day hamper possible?", "how long to make up a gift basket",
        "how early should i order a hamper", "gift basket lead time"],
      unnamed: ["how much notice do you need", "could it be ready today", "how long does that take", "when should I order by"],
      response: "Please order baskets a day ahead."}
  loyalty:
    name: "the stamp card"
    entries:
    - {named: ["Do you have a loyalty card?", "How does the stamp card work?", "anything for regulars", "loyalty scheme",
        "can i collect stamps", "rewards for repeat customers?", "i'm here every week, do i earn anything"], unnamed: [],
      response: "Collect ten stamps for a free bag of fruit."}
    - {named: ["Do loyalty stamps expire?", "how long is the stamp card valid", "is last year's loyalty card still good",
        "stamp card expiry", "time limit on filling the loyalty card?"],
      unnamed: ["do they expire", "how long is it valid", "is there a time limit", "does it run out"],
      response: "Stamps never expire."}
  bad_fruit:
    name: "our freshness promise"
    entries:
    - {named: ["What if my fruit is bad?", "Do you replace spoiled fruit?", "my fruit was rotten inside", "freshness guarantee",
        "got home and half the bag was bruised", "refund for mouldy fruit?", "not happy with what i bought yesterday"],
      unnamed: [], response: "We replace or refund any spoiled fruit."}
    - {named: ["How soon must I report bad fruit?", "deadline for a refund on spoiled fruit",
        "is 4 days too late to bring back rotten fruit", "how long does the freshness promise last",
        "time limit for complaining about bruised fruit"],
      unnamed: ["how long have I got", "by when", "is next week too late", "must it be the same day"],
      response: "Tell us within three days."}
advice:
- {named: ["What is best today?", "what do you recommend", "whats good this week", "pick of the stall?",
    "surprise me", "if you were buying one thing what would it be"], response: "Try the {} today."}
- {named: ["Which fruit is good for lunchboxes?", "something for a fussy toddler", "what do kids like best",
    "school snack ideas", "recommend a fruit for children", "what can i get my son to actually eat"],
  response: "Children love our {}."}
- {named: ["Which fruit is best for jam?", "what should i buy for preserving", "making chutney, suggestions?",
    "best thing for a jam beginner", "got empty jars to fill, which fruit", "recommend something that sets well"],
  response: "For preserving, take the {}."}
uncovered: ["Do you do smoothies?", "Do you sell flowers?", "Do you supply restaurants wholesale?", "Do you do pick your own?",
  "Can I sell you fruit from my garden?", "can I have your empty fruit boxes for moving house", "I've lost my stamp card",
  "How much is it to rent a stall?", "can you give me cashback on my card", "how do i prune a fruit tree"]
kind: "fruit"
pages:
- question: "When does the stall open?"
  answer: "We trade on Wednesdays, Fridays and Saturdays from 7 am to 3 pm. We do not set up on bank holidays. Rain does not
    stop us, but the market shuts in a gale. The quietest time to shop is before 9 am."
  asked: ["opening hours?", "what days and times is the stall there", "do you set up on bank holidays",
    "will you still be there if it's raining", "whens the quietest time to come",
    "I don't need delivery, I'll come myself, when are you open"]
  near: ["When does the fish stall open?", "when does the car park open", "not asking when the stall opens, when does the cafe open"]
- question: "How do I join your text alerts?"
  answer: "Text FRUIT to 07700 900123 or leave your number at the stall. We send at most two messages a week. They announce
    new arrivals and end-of-day bargains. Alerts are free, and work with UK mobiles only."
  asked: ["sign me up for the texts", "how can i start getting your sms alerts", "how many messages a week would I get",
    "any way to hear about end-of-day bargains", "do the alerts work on a foreign mobile",
    "not the stamp card, it's the text alerts I want to join"]
  near: ["How do I join your team?", "how do i join the traders' association", "how do I advertise in your text alerts"]
- question: "How do I leave your text alerts?"
  answer: "Reply STOP to any of our alerts. You will get one last text to confirm it. We erase your number within seven days.
    Messages about an order that you have placed will still reach you."
  asked: ["stop texting me", "how do i opt out of the sms alerts", "will I get a confirmation after replying STOP",
    "how soon do you erase my number", "do i still get order messages if I opt out",
    "I don't want to pause my box, just stop the text alerts"]
  near: ["How do I leave you a review?", "how do i leave a tip", "I don't want to leave the text alerts, I want them in Polish"]
- question: "What is class 1 fruit?"
  answer: "Class 1 fruit is evenly shaped, with next to no marks on the skin. We grade it by hand every morning. It sits at the
    front of the stall with green labels. You are welcome to choose each piece yourself with the tongs."
  asked: ["what does class 1 mean", "sign says class one, meaning what", "what are the green labels for",
    "do you grade by hand", "can i choose each piece myself with the tongs", "not class 2, explain class 1"]
  near: ["What is class 3 fruit?", "what is heritage fruit", "what is extra class fruit"]
- question: "What is class 2 fruit?"
  answer: "Class 2 fruit is misshapen or has marks on the skin, but is sound inside. It costs a third less and carries yellow
    labels. It comes ready packed in two-kilo sacks. Whatever is unsold goes to the food bank."
  asked: ["class 2 means what exactly", "can you explain class two fruit", "what do the yellow labels mean",
    "is the wonky stuff cheaper", "does unsold fruit go to a food bank",
    "I'm not complaining about bad fruit, just wondering what class 2 is"]
  near: ["What is class 4 fruit?", "what is stone fruit", "I don't mean class 2 fruit, what is fairtrade fruit"]
- question: "Do you provide bags?"
  answer: "Paper bags are free with any purchase. We stopped using plastic carriers in 2021. A jute shopper costs £3. If you
    bring your own tub, we take its weight off on the scales and give you 10p off."
  asked: ["will you give me a bag", "have you got something to carry it home in", "how much is the jute shopper",
    "do i get money off for bringing my own tub", "do you still use plastic carriers",
    "don't want a gift basket, just a bag, do you have them"]
  near: ["Do you provide receipts?", "do you provide samples", "can you mind my bags while I shop"]
