# Model-written.
language: "en"
items: [["cheddar"], ["smoked cheddar"], ["gouda"], ["aged gouda"], ["brie"], ["truffle brie"], ["stilton"], ["feta"],
  ["manchego"], ["buffalo mozzarella", "mozzarella"], ["goat log"], ["gruyere"], ["ricotta"], ["red leicester", "leicester"]]
absent: ["halloumi", "camembert", "paneer", "roquefort", "mascarpone", "cottage cheese", "smoked gouda", "white stilton",
  "cheddar biscuits", "goat butter"]
topics:
  taste:
    named: ["What does the {} taste like?", "Is the {} strong?", "How would you describe the flavour of the {}?",
      "Is the {} mild?", "What is the flavour of the {}?", "{} tasting notes", "will the {} blow my head off",
      "is ur {} tangy or more buttery", "never had {}, whats it like", "how punchy is the {}"]
    unnamed: ["what does it taste like?", "is it strong", "flavour?", "is that one very salty", "sharp or mellow",
      "does it have a kick", "how funky are we talking", "is that cheese nutty", "bit bland?"]
    responses: ["The {} is rich and savoury.", "Our {} is mellow with a gentle tang.", "It is creamy and a little nutty."]
  milk:
    named: ["What milk is the {} made from?", "Is the {} made with cow's milk?", "Which animal does the {} come from?",
      "Is the {} a sheep's cheese?", "What kind of milk is in the {}?", "{} cow or sheep", "{} milk type",
      "cant have cows milk, is the {} ok", "is the {} from ewes", "whose milk goes into the {}"]
    unnamed: ["what milk is it?", "cow?", "which animal is that from", "is it ewe's milk", "sheep or cow",
      "is that one a blend of milks", "I avoid anything bovine, can i have it", "what's it made from", "type of milk"]
    responses: ["The {} is made from the milk of a single herd, named on the label.", "Our {} is made with cow's milk.",
      "It is made with sheep's milk."]
  keeping:
    named: ["How long does the {} keep?", "How should I store the {}?", "What is the shelf life of the {}?",
      "Can I freeze the {}?", "Does the {} need to go in the fridge?", "{} use by", "will the {} last till christmas",
      "opened the {} on monday still ok?", "how quick does {} go off", "cling film or paper for leftover {}"]
    unnamed: ["how long does it keep?", "can i freeze it", "shelf life?", "will it still be good next weekend",
      "fridge or larder", "how soon must we eat it", "does that cheese spoil fast", "how do I store it",
      "and once it's opened?"]
    responses: ["The {} keeps ten days in the fridge.", "Keep the {} chilled and eat it within a week.",
      "Wrapped and chilled, it lasts two weeks."]
  pairing:
    named: ["What wine goes with the {}?", "What should I serve with the {}?", "What pairs well with the {}?",
      "Which drink suits the {}?", "What chutney is good with the {}?", "{} pairing", "red or white with {}",
      "would port work alongside the {}", "what do i put out next to the {}", "best crackers for {}?"]
    unnamed: ["what goes with it?", "which wine", "pairings?", "is it good with beer", "what should i pour",
      "figs or grapes on the side", "any accompaniments for that one", "would honey work", "what do you eat it with"]
    responses: ["Try the {} with a dry white and pears.", "The {} is lovely with cider and oatcakes.",
      "Serve it with a light red and fig jam."]
  price:
    named: ["How much is the {}?", "What does the {} cost?", "What is the price of the {} per kilo?",
      "Is the {} expensive?", "How much is 100 g of {}?", "{} price", "whats a wedge of {} come to",
      "how much {} do i get for a fiver", "what are you charging for {}", "half a pound of {} would be what"]
    unnamed: ["how much is it?", "price?", "per kilo?", "is that one dear", "what would 250g come to",
      "what's the damage for a slab", "cost of that cheese", "is it a splurge", "would a tenner cover it"]
    responses: ["The {} is £2.90 per 100 g.", "Our {} costs £26 a kilo.", "It is £3.40 per 100 g."]
  vegetarian:
    named: ["Is the {} vegetarian?", "Does the {} contain animal rennet?", "Can vegetarians eat the {}?",
      "What rennet is used in the {}?", "Is the {} suitable for vegetarians?", "{} veggie?", "{} rennet",
      "my daughter doesnt eat meat, can she have the {}", "any calf enzymes in the {}", "is the {} ok for veggies"]
    unnamed: ["is it vegetarian?", "veggie?", "what rennet does it use", "is that set with microbial enzymes",
      "ok for someone who doesn't eat meat", "any calf stomach involved", "can my veggie friend have that one",
      "does it have the V label", "animal rennet?"]
    responses: ["The {} is made with vegetarian rennet.", "The {} contains animal rennet.", "Yes, it is vegetarian."]
  origin:
    named: ["Where is the {} from?", "Who makes the {}?", "Which region does the {} come from?", "Is the {} local?",
      "Which dairy produces the {}?", "{} origin", "is your {} imported", "what farm is behind the {}",
      "where do you get your {}", "{} made in this country?"]
    unnamed: ["where is it from?", "who makes it", "is it local", "provenance?", "which creamery", "is that one french",
      "has it travelled far", "what part of the world", "who's the producer of that cheese"]
    responses: ["Our {} comes from Longmead Dairy.", "The {} is from a small Alpine creamery.",
      "It is made on a farm in Somerset."]
policies:
  subscription:
    name: "the cheese club"
    entries:
    - {named: ["Do you have a subscription?", "What is the cheese club?", "monthly cheese box?",
        "can i get a regular selection sent", "id love new cheeses turning up every month", "how does the club work",
        "cheese of the month"],
      unnamed: [], response: "The cheese club sends you four cheeses every month."}
    - {named: ["How much is the cheese club?", "subscription price", "what does the monthly box cost",
        "cheese club fee per month", "is the subscription expensive"],
      unnamed: ["how much is that?", "what's it per month", "what would I pay", "cost per box"],
      response: "The club costs £28 a month."}
    - {named: ["How do I cancel my subscription?", "stop my monthly box", "can i leave the cheese club any time",
        "is the subscription a fixed contract", "want to quit the club"],
      unnamed: ["can I cancel it?", "am i tied in", "how do I stop it", "is there a minimum term"],
      response: "You can cancel at any time from your account."}
  tastings:
    name: "tasting evenings"
    entries:
    - {named: ["Do you run tastings?", "Can I book a tasting evening?", "cheese and wine nights?", "any events on",
        "do you host guided tastings", "fancy a night out trying cheeses", "tell me about tasting sessions"],
      unnamed: [], response: "We host guided tasting evenings with eight cheeses."}
    - {named: ["When is the next tasting?", "tasting dates", "what night are the tastings", "any tastings this month",
        "what time do tasting evenings start"],
      unnamed: ["when's the next one?", "what time does it start", "which night", "how often are they"],
      response: "Tastings are every Thursday at 7 pm."}
    - {named: ["How much is a tasting ticket?", "are tasting evenings free", "tasting price for two",
        "what do you charge for cheese and wine night", "cost of a guided tasting"],
      unnamed: ["how much are tickets?", "is it free", "what's that a head", "do we pay to come"],
      response: "Tickets are £30 a person."}
  post:
    name: "cheese by post"
    entries:
    - {named: ["Do you post cheese?", "Can I get an order delivered?", "mail order?", "do u ship",
        "i live miles away, can you send some", "is there home delivery", "can i order online for delivery"],
      unnamed: [], response: "We send orders by next-day courier across the UK."}
    - {named: ["How much is postage?", "is delivery free", "shipping cost", "p&p?", "what do you charge to send cheese"],
      unnamed: ["is that free?", "how much extra", "what's the charge", "do i pay for that"],
      response: "Postage is £6.50, or free over £50."}
    - {named: ["Will cheese stay cold in the post?", "how are deliveries packed", "do you ship with ice packs",
        "is the courier refrigerated", "wont cheese melt in the mail"],
      unnamed: ["will it stay cold?", "how is it packed", "even in a heatwave?", "does it go with ice"],
      response: "Orders travel in wool insulation with ice packs."}
  platters:
    name: "party platters"
    entries:
    - {named: ["Do you make cheese platters?", "Can I order a party board?", "need a spread for 20 guests",
        "grazing boards?", "do you cater office dos", "can you put a platter together", "ready made cheeseboard for a party"],
      unnamed: [], response: "We make platters for 6 to 60 people."}
    - {named: ["How much notice do you need for a platter?", "can i get a platter for tomorrow", "platter lead time",
        "how far ahead should I order a party board", "same day platters?"],
      unnamed: ["how much notice do you need?", "could you do it for tomorrow", "when must i order by", "is today too late"],
      response: "Please order platters three days ahead."}
  hampers:
    name: "gift hampers"
    entries:
    - {named: ["Do you do gift hampers?", "Can I buy a gift box?", "christmas hampers", "can you pack cheese as a present",
        "want to send dad a basket of goodies", "gift sets?", "can i build my own hamper"],
      unnamed: [], response: "Choose a ready-made hamper or fill your own."}
    - {named: ["Can I add a message to a hamper?", "do gift boxes come with a card", "hamper gift note",
        "can you write happy birthday on the gift box", "personalised tag on hampers?"],
      unnamed: ["can I add a note?", "does it come with a card", "can you say who it's from", "could i personalise it"],
      response: "We add a handwritten card to any hamper for free."}
  wholesale:
    name: "wholesale"
    entries:
    - {named: ["Do you sell wholesale?", "Can I open a trade account?", "do you supply restaurants", "trade prices",
        "i run a pub and need a cheese supplier", "can my deli stock your range", "bulk buying for a business"],
      unnamed: [], response: "We supply restaurants and shops. Apply for a trade account online."}
    - {named: ["What is the minimum wholesale order?", "minimum spend for trade", "smallest trade order you take",
        "do wholesale customers have to buy whole wheels", "trade moq?"],
      unnamed: ["is there a minimum?", "how much do I have to order", "would 3 kilos be enough", "smallest you'd do?"],
      response: "The minimum trade order is £100."}
advice:
- {named: ["Which cheese is best for melting?", "what should i use in a toastie", "good one for fondue?",
    "recommend something for a pasta bake", "making burgers, what goes on top", "best cheese to cook with"],
  response: "For cooking, go for the {}."}
- {named: ["Which cheese do children like?", "something for a fussy eater", "what do you suggest for lunchboxes",
    "safe bet for kids?", "my six year old is picky, ideas", "recommend one the little ones will eat"],
  response: "Children usually enjoy the {}."}
- {named: ["What do you recommend today?", "surprise me", "whats your favourite", "what's especially good right now",
    "want to impress a foodie, which one", "cheesemongers pick?"], response: "Our pick today is the {}."}
uncovered: ["Do you do cheesemaking classes?", "Do you do sandwiches?", "Do you hire out fondue sets?",
  "Do you have parking?", "Can I sell my own cheese to you?", "How do I change the address on my subscription?",
  "Can I work at your tasting evenings?", "Do you take empty hamper baskets back?",
  "Can you post me a catalogue?", "why does cheese give me nightmares"]
kind: "cheese"
pages:
- question: "Which payment methods do you accept?"
  answer: "We accept Visa, Mastercard and cash at the counter. Online you can also use PayPal or Google Pay. We do not take
    American Express or cheques. There is no minimum spend on cards."
  asked: ["how can i pay", "what sorts of payment do you take", "do you take PayPal?", "is amex any good with you",
    "can I tap my card for something that's only £2", "never mind the postage, what are the ways to pay"]
  near: ["Which discount vouchers do you accept?", "which containers do you accept for refills",
    "not asking about payment methods, do you accept work experience students"]
- question: "How do I create an online account?"
  answer: "Click Register at the top of the website and give your email address. We send a six-digit code to confirm it. An
    account saves your favourites and lets you reorder in one click. You can also check out as a guest."
  asked: ["how do i register on your site", "id like to set up a login", "can I check out as a guest",
    "what's this six-digit code you sent me", "is there a way to save my favourites",
    "I don't want a trade account, just an ordinary login for the website"]
  near: ["How do I create an online review?", "how do I merge two online accounts", "how do i change the email on my online account"]
- question: "How do I delete my online account?"
  answer: "Go to Privacy in your profile and choose Delete Account. You have 14 days to undo it by signing in again. You can
    download your order history first. We must keep invoices for six years for tax purposes."
  asked: ["remove my account from your website", "want my login and profile wiped for good", "can i undo a deletion",
    "can I download my order history before I go", "why do you hang on to invoices for six years",
    "it's not the cheese club I want to cancel, I want my whole online account deleted"]
  near: ["How do I delete my online review?", "how do i delete a saved card",
    "I don't want to delete my online account, only reset the password"]
- question: "What is wedding tower number 1?"
  answer: "Tower number 1 is a wedding cake of three whole cheeses. It serves about 50 guests and costs £130. It comes on a
    slate base with dried lavender. You stack it yourself, following our picture guide."
  asked: ["tell me about wedding tower 1", "what do you get with tower number one", "which wedding cake serves about 50",
    "is there a tower that comes on a slate base", "which one is decorated with lavender",
    "not a party platter, I'm asking about wedding tower 1"]
  near: ["What is wedding tower number 3?", "what is wedding favour number 1", "what is your number 1 seller"]
- question: "What is wedding tower number 2?"
  answer: "Tower number 2 has six tiers and is topped with a heart-shaped cheese. It serves about 150 guests and costs £340.
    A cheesemonger assembles it at your venue. We lend an oak stand against a £40 deposit."
  asked: ["wedding tower 2 details pls", "what's in the number two tower", "can someone assemble the cake at our venue",
    "how much is the deposit on the oak stand", "which tower has the heart on top", "forget tower 1, what's tower 2"]
  near: ["What is wedding tower number 4?", "what is wedding tower number 12", "I don't want tower number 2, what is tower number 5"]
- question: "When do Christmas orders open?"
  answer: "The Christmas order book opens on 1 November and closes on 15 December. We ask for a £10 deposit. Collection is
    from 21 to 24 December at the side hatch, so you skip the queue. You can amend your order until 18 December."
  asked: ["when can i start ordering for christmas", "what date does the xmas order book open", "is there a deposit on christmas orders",
    "which days is the side hatch doing collections", "how late can I amend my xmas order",
    "not after a hamper, just want to know when christmas ordering starts"]
  near: ["When do Easter orders open?", "when does the Christmas market open", "when do christmas job applications open"]
