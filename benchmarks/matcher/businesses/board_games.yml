# Model-written.
language: "en"
items: [["Your Turn"], ["Go On"], ["Hold On"], ["What Next"], ["Good Enough"], ["One More"], ["One More Time"], ["Time"], ["Of Course"],
  ["Me Too"], ["Goblin Ferry"], ["Goblin Ferry 2"], ["Goblin Ferry 3"], ["Quarry"], ["Quarry Barons"], ["Quarry Barons of Mars"],
  ["Clockwork Hive"], ["Clockwork Hive 2"], ["Saffron Caravan"], ["Tides of Ulmar"]]
absent: ["Goblin Ferry 4", "Clockwork Hive 3", "My Turn", "Go Back", "One Last Time", "Why Not", "Fair Enough", "Quarry Queens",
  "Badger Summit", "Towers of Zenn"]
topics:
  genre:
    named: ["What kind of game is {}?", "What genre is {}?", "Is {} a strategy game?", "Is {} cooperative?", "What type of game is {}?",
      "{} category", "{} party game or serious", "is {} a deck builder", "please tell me what style {} is",
      "my lot only like bluffing games, is {} one of those"]
    unnamed: ["What kind is it?", "what type is this game", "is the game co-op", "what genre is that title",
      "could you say what style it is", "is it trivia?", "what sort of thing is it", "a party one, right?", "strategy or luck"]
    responses: ["{} is a strategy game.", "{} is a cooperative puzzle.", "It is a party game."]
  year:
    named: ["When did {} come out?", "What year was {} released?", "Is {} a new game?", "How old is {}?", "When was {} first published?",
      "{} year", "is {} from 2020", "how long has {} been around", "can you look up the release date of {}",
      "might have played {} at uni, was it out back then"]
    unnamed: ["When did it come out?", "what year is this game from", "is the game new", "when was that title released",
      "release year please", "was it out before 2010?", "has it been around long", "an oldie, is it", "which year"]
    responses: ["{} came out in 2018.", "{} dates from 2004.", "It was released this year."]
  designer:
    named: ["Who designed {}?", "Who makes {}?", "Who is the designer of {}?", "Who created {}?", "Is {} by Ute Brandl?",
      "{} designer", "who came up with {}", "{} made by who", "i'd like the name of the maker of {}",
      "i collect by designer, whose work is {}"]
    unnamed: ["Who designed it?", "who makes this game", "who is the game by", "is that title by Ute Brandl",
      "would you tell me who created it", "one of Sam Ferro's?", "designer?", "who invented it", "whose is that one"]
    responses: ["{} was designed by Ute Brandl.", "Sam Ferro created {}.", "It is by Kenji Moor."]
  length:
    named: ["How long does {} take?", "What is the playing time of {}?", "How long is a game of {}?", "Is {} quick to play?",
      "Does {} take over an hour?", "{} play time", "how many minutes for {}", "does {} drag on", "kindly tell me how long {} lasts",
      "we only get a lunch break, could we finish {}"]
    unnamed: ["How long does it take?", "how long does this game last", "is the game quick", "play time for that title",
      "can you tell me the duration", "under an hour?", "will it take all evening", "how long to play", "half an hour or so?"]
    responses: ["{} takes about 45 minutes.", "Allow two hours for {}.", "It plays in 20 minutes."]
  rating:
    named: ["How is {} rated?", "Is {} any good?", "What score does {} get?", "What do players think of {}?", "Is {} well reviewed?",
      "{} rating", "{} stars", "is {} worth playing", "could i see the review score for {}", "been burned by hype, do people really like {}"]
    unnamed: ["Is it good?", "how is this game rated", "does the game get good reviews", "score for that title",
      "please give me its rating", "better than 7 out of 10?", "do players like it", "how many stars", "well thought of, is it"]
    responses: ["Players rate {} 7.9 out of 10.", "{} has four and a half stars.", "It is very well reviewed."]
  age_limit:
    named: ["What age is {} for?", "Can children play {}?", "What is the minimum age for {}?", "Is {} for adults?",
      "Is {} suitable for a seven year old?", "{} age", "{} ok for kids", "is {} 12 plus", "please check the age on the box of {}",
      "our youngest is five, is she old enough for {}"]
    unnamed: ["What age is it for?", "can kids play this game", "is the game adults only", "minimum age for that title",
      "could you check the age guidance", "is it 8 and up?", "is six too young", "how old must you be", "child friendly?"]
    responses: ["{} is for ages 10 and up.", "Children from six can play {}.", "It is for adults only."]
  price:
    named: ["How much is {}?", "What does {} cost?", "What is the price of {}?", "Is {} under thirty pounds?", "What do you sell {} for?",
      "{} price", "is {} dear", "how much to buy {}", "may i have a price on {}", "got twenty quid of birthday money, enough for {}?"]
    unnamed: ["How much is it?", "what does this game cost", "is the game expensive", "price on that title",
      "could you tell me the price please", "is it about £25?", "what's it going for", "cost?", "would twenty cover it"]
    responses: ["{} costs £34.", "{} is £19.99.", "It is £45."]
policies:
  rental:
    name: "game rental"
    entries:
    - {named: ["Can I rent a game?", "Do you lend games?", "game hire", "can i borrow before buying", "rental library?",
        "how does renting work", "just want to take one home on loan"], unnamed: [], response: "You can rent any library game."}
    - {named: ["How much is rental?", "game hire price", "cost to borrow a game", "rental fee", "is borrowing free"],
      unnamed: ["how much is that", "is there a fee", "what do you charge", "is that free?"], response: "Rental is £5."}
    - {named: ["How long can I keep a rental?", "loan period", "when is a hired game due back", "can i rent for a fortnight", "rental length"],
      unnamed: ["how long can I keep it", "when's it due back", "for how many days", "two weeks ok?"], response: "Rentals last a week."}
  nights:
    name: "game nights"
    entries:
    - {named: ["Do you run game nights?", "Can I play in the shop?", "gaming events", "any meetups", "open play evenings?",
        "tell me about games night", "new in town and after people to play with"], unnamed: [], response: "We host a weekly game night."}
    - {named: ["When is game night?", "meetup time", "what day is open play", "next games evening", "when does game night start"],
      unnamed: ["when is that", "which day", "what time does it start", "when's the next one"], response: "Wednesdays at 6.30 pm."}
    - {named: ["Must I book for game night?", "game night sign up", "can i just turn up to open play", "reserve a meetup seat",
        "tickets needed for games evening?"], unnamed: ["do I need to book", "can i just turn up", "must I sign up", "does it fill up"],
      response: "No booking is needed."}
  parts:
    name: "missing pieces"
    entries:
    - {named: ["What if pieces are missing?", "Do you replace parts?", "spare pieces", "my box had no dice", "cards came damaged",
        "replacement components?", "opened it and we're a token short"], unnamed: [], response: "We replace missing pieces free."}
    - {named: ["How long do replacement parts take?", "wait for spare pieces", "when will my new parts come", "are spares quick",
        "lead time on missing components"], unnamed: ["how long does that take", "how soon", "is there a wait", "by next week?"],
      response: "Parts arrive in ten days."}
  delivery:
    name: "delivery"
    entries:
    - {named: ["Do you deliver?", "Can you ship a game?", "mail order", "home delivery?", "do you post orders", "can you send it to me",
        "i live miles away, could you courier one"], unnamed: [], response: "We ship across the UK."}
    - {named: ["How much is shipping?", "is delivery free", "postage cost", "courier charge", "do i pay for delivery"],
      unnamed: ["how much extra", "any charge", "is it included", "what does that add"], response: "Shipping is £4."}
advice:
- {named: ["What do you recommend?", "suggest a game", "staff favourite?", "what should we play", "pick one for me",
    "if you could own one game which"], response: "Try {}."}
- {named: ["Which game is best for beginners?", "something easy to learn", "good first game", "we're new to this, ideas?",
    "recommend one with simple rules", "what would my gran pick up quickly"], response: "Start with {}."}
- {named: ["What is best for two players?", "game for a couple", "suggest a head to head", "just the two of us, what to get",
    "good duel games", "something to play with my flatmate"], response: "{} is great for two."}
uncovered: ["Do you sell video games?", "Will you publish my game?", "Do you buy used games?", "Can you paint my miniatures?",
  "Do you stock jigsaws?", "are you hiring", "i left my scarf at game night", "can i rent a van", "do you give chess lessons", "is there wifi"]
kind: "game"
pages:
- question: "When is the shop open?"
  answer: "We open Tuesday to Sunday from 10 am to 6 pm. We are closed on Mondays. In December we stay open until 8 pm."
  asked: ["opening times?", "when do you close", "open on mondays?", "can i come on a sunday", "longer hours in december?",
    "not game night, your normal hours"]
  near: ["When is the comic shop open?", "when will you open another branch", "not your hours, when is the bank open"]
- question: "How do I place a pre-order?"
  answer: "Pre-order at the till or online with a £5 deposit. We text you on release day. Pay the rest when you collect."
  asked: ["can i order a game before it's out", "how do preorders work", "what's the pre-order deposit",
    "how will i know my preorder is in", "when do i pay the balance", "not renting, I want to pre-order"]
  near: ["How do I place an advert?", "how do i place my first tile", "can i pre-order a pizza"]
- question: "How do I cancel a pre-order?"
  answer: "Email us your order number before release day. We return the deposit in full. It reaches your card in five days."
  asked: ["cancel my preorder", "changed my mind on the game i pre-ordered", "do i get my deposit back", "when is the deposit refunded",
    "deadline to cancel a pre-order", "I don't want another pre-order, I want out of mine"]
  near: ["How do I cancel a move?", "how do i cancel a crowdfunding pledge", "I don't want to cancel my pre-order, I want it in German"]
- question: "Do you offer a student discount?"
  answer: "Students get ten percent off with a valid card. It applies in the shop only. Sale items are excluded."
  asked: ["any money off for students", "how big is the student discount", "do i need my student card", "student discount online?",
    "do students save on sale items", "I'm at college, not school, do I get a discount"]
  near: ["Do you offer a military discount?", "do you offer student placements", "do you offer instalments"]
