# Model-written.
language: "en"
items: [["roses"], ["climbing roses"], ["lavender"], ["French lavender"], ["lilies"], ["water lilies"], ["tulips"],
  ["ferns"], ["hostas"], ["rosemary"], ["Japanese maple", "maple"], ["bamboo"], ["dahlias"], ["honeysuckle"]]
absent: ["orchids", "wisteria", "peonies", "rhubarb", "geraniums", "holly", "rose feed", "sea lavender", "tulip tree",
  "bamboo canes"]
topics:
  light:
    named: ["How much sun should the {} get?", "Can I grow {} in shade?", "What light is best for {}?",
      "Is full sun right for the {}?", "What are the light requirements of {}?", "{} sun or shade",
      "my garden faces north, any hope for {}", "would the {} scorch on a south facing patio",
      "only get 3 hrs of sunshine, enough for {}?", "{} ok in a dark corner?"]
    unnamed: ["how much sun do they need?", "sun or shade?", "will it cope somewhere gloomy", "does it like full sun",
      "ok facing north?", "which aspect is best", "does that plant need a bright spot",
      "would they mind being under a big tree", "light?"]
    responses: ["Give the {} six hours of sun a day.", "Partial shade is best for the {}.", "A bright spot is best."]
  watering:
    named: ["How often should I water the {}?", "How much water should the {} get?", "Should I water {} daily?",
      "What is the watering routine for {}?", "Can the {} survive a drought?", "watering {}",
      "away for a fortnight, will the {} dry out", "can u overwater {}", "how often do i give the {} a drink",
      "do i need the hose out every night for {}"]
    unnamed: ["how often do I water it?", "watering?", "are they thirsty", "is a soak once a week enough",
      "does it mind drying out", "should i keep them moist", "would that plant survive a hosepipe ban",
      "how much water do they need", "a can a day too much?"]
    responses: ["Water the {} well once a week.", "Keep the {} moist in the first summer.", "Twice a week is plenty."]
  height:
    named: ["How tall will the {} grow?", "How big can {} get?", "What is the final height of the {}?",
      "How far will the {} spread?", "What size will the {} reach?", "{} height", "will the {} end up above my fence",
      "how much room should i leave for the {}", "{} full grown size?", "tiny plot here, would {} outgrow it"]
    unnamed: ["how tall do they get?", "how big does it grow", "height?", "will it get huge", "what's the spread",
      "do they stay compact", "would that block my window eventually", "how many feet when mature",
      "does that plant take up much space"]
    responses: ["Expect the {} to reach about 90 cm.", "The {} can grow to 2 m.", "About 60 cm high and wide."]
  planting_time:
    named: ["When should I plant {}?", "What is the best month to plant the {}?", "Can I plant {} in autumn?",
      "Which season is right for planting {}?", "When is planting time for the {}?", "{} when to plant",
      "is it too late to put {} in", "can the {} go in the ground now", "have i missed the boat for {} this year",
      "march too early to get the {} in?"]
    unnamed: ["when do I plant them?", "can it go in now", "which month is best", "spring or autumn?",
      "have I left it too late", "planting time?", "should i hold off till may", "when do those go in the ground",
      "right time of year to start it off?"]
    responses: ["Plant the {} from March to May.", "Autumn is the best time to plant {}.", "Plant in mid spring."]
  price:
    named: ["How much do you charge for {}?", "What is the price of the {}?", "What will the {} cost?",
      "How much is a pot of {}?", "Can you tell me the price for {}?", "{} price", "how much r the {}",
      "would a tenner get me the {}", "what are you asking for {}", "{} how much each"]
    unnamed: ["how much are they?", "how much is it", "price?", "are those dear", "what's that per pot",
      "what would three set me back", "is that plant cheap", "cost each?", "will i get change from twenty"]
    responses: ["We sell the {} at £8.99 a pot.", "The price for {} is £14.", "£6.50 each, or three for £18."]
  pet_safety:
    named: ["Is it safe to grow {} around pets?", "Can {} poison a cat?", "Could the {} harm my dog?",
      "How toxic to animals can {} be?", "Are pets at risk from the {}?", "{} toxic to cats?",
      "puppy chews everything, should i avoid {}", "what if my rabbit nibbles the {}", "{} pet friendly?",
      "dont want a vet bill, {} ok with a spaniel about?"]
    unnamed: ["is it safe for pets?", "are they poisonous", "toxic?", "what if the cat eats some",
      "would it make my dog ill", "ok around animals?", "is that plant harmless if chewed",
      "do i need to keep the kitten away from them", "my guinea pigs graze there, is that a problem"]
    responses: ["Keep pets from chewing the {}.", "The label on the {} gives a pet toxicity rating.",
      "It may be harmful if eaten, so keep pets away."]
  soil:
    named: ["What soil is best for {}?", "Can I grow {} in clay?", "Which compost should I use for the {}?",
      "Is acid soil right for the {}?", "What soil pH suits {}?", "{} soil type", "we're on chalk, will the {} cope",
      "ericaceous or multipurpose for {}", "my ground is basically sand, any good for {}",
      "should i mix grit in for the {}"]
    unnamed: ["what soil does it like?", "soil?", "are they ok in heavy clay", "which compost", "does it hate lime",
      "acid or alkaline", "is that plant fussy about the ground", "would poor stony earth do", "do they want loam"]
    responses: ["Use a rich loam for the {}.", "Neutral soil suits the {} best.", "Any ordinary garden soil will do."]
policies:
  guarantee:
    name: "our plant guarantee"
    entries:
    - {named: ["Do you guarantee your plants?", "What if my plant dies?", "plant guarantee", "do you replace dead plants",
        "the shrub i bought has keeled over", "money back if it doesnt take?", "is there a warranty on trees"],
      unnamed: [], response: "We replace any hardy plant that fails despite proper care."}
    - {named: ["How long is the plant guarantee?", "how many years are plants guaranteed", "guarantee period",
        "is a plant from last year still covered", "when does the plant guarantee end"],
      unnamed: ["how long does that last?", "for how many years", "is there a cut off", "even after 18 months?"],
      response: "The guarantee lasts three years from purchase."}
    - {named: ["What do I need to claim on the guarantee?", "do i bring the dead plant in", "how to claim for a dead plant",
        "can I use the guarantee without a receipt", "is a photo enough for a guarantee claim"],
      unnamed: ["how do I claim?", "do i need the receipt", "will a photo do", "what proof do you want"],
      response: "Show your receipt and the plant, or a photo of it, at the help desk."}
  delivery:
    name: "local delivery"
    entries:
    - {named: ["Do you deliver plants?", "Can I have my order delivered?", "it wont fit in my car, can you bring it",
        "home delivery", "can you drop compost at my house", "do u deliver", "I don't drive, can things be sent"],
      unnamed: [], response: "Our van delivers on Tuesdays and Fridays."}
    - {named: ["How much is delivery?", "is delivery free", "delivery fee?", "what do you charge to bring plants round",
        "minimum spend for free delivery"],
      unnamed: ["is that free?", "how much extra", "what's the fee", "do you charge for that"],
      response: "Delivery is £6, or free over £60."}
    - {named: ["Where do you deliver to?", "delivery area", "how far does your van go", "do you deliver to the villages",
        "is my postcode in your delivery zone"],
      unnamed: ["how far do you go?", "which areas", "would you come 20 miles out", "only in town?"],
      response: "We deliver within 15 miles of the centre."}
  cafe:
    name: "the cafe"
    entries:
    - {named: ["Do you have a cafe?", "Can we get lunch there?", "anywhere for a cuppa", "is there a tea room",
        "do you serve food", "coffee and cake on site?", "bringing mum, can we sit down for a bite"],
      unnamed: [], response: "Our cafe serves breakfast, lunch and cakes."}
    - {named: ["When is the cafe open?", "cafe hours", "what time does the tea room shut", "is the cafe open sundays",
        "how late do you serve lunch"],
      unnamed: ["when is it open?", "what time does it shut", "sundays too?", "from what time"],
      response: "The cafe is open daily from 9 to 4."}
  club:
    name: "the garden club"
    entries:
    - {named: ["Do you have a loyalty scheme?", "What is the garden club?", "points card?", "any perks for regulars",
        "what do members get", "tell me about membership", "im in every week, is there a rewards thing"],
      unnamed: [], response: "Garden club members get 10% off plants."}
    - {named: ["How much is garden club membership?", "is the loyalty card free", "membership fee",
        "do i pay to be in the club", "yearly cost of the garden club?"],
      unnamed: ["is it free?", "how much a year", "is there a fee", "do I have to pay for that"],
      response: "Membership is £10 a year."}
    - {named: ["How do I join the garden club?", "sign me up for a loyalty card", "can i become a member online",
        "where do I get a club card", "membership form"],
      unnamed: ["how do I join?", "where do i sign up", "can I do that online", "ok how do i get one"],
      response: "Join at any till or on our website."}
  design:
    name: "garden design"
    entries:
    - {named: ["Do you offer garden design?", "Can someone plan my garden?", "need help laying out a border",
        "do you draw up planting plans", "design service", "blank lawn and no clue, can someone come and advise",
        "is there a designer i can book"],
      unnamed: [], response: "Our designer can visit and draw up a planting plan."}
    - {named: ["How much does garden design cost?", "price of a planting plan", "what does your designer charge",
        "is the design visit free", "design consultation fee?"],
      unnamed: ["what does that cost?", "is the first visit free", "what do they charge", "is it by the hour"],
      response: "A design visit and plan costs £120."}
  recycling:
    name: "pot recycling"
    entries:
    - {named: ["Can I recycle plastic pots with you?", "Do you take old pots back?", "pot recycling",
        "shed full of empty pots, want them?", "can i return seed trays", "what do I do with used pots",
        "is there a pot take back scheme"],
      unnamed: [], response: "We recycle clean plastic pots and trays for free."}
    - {named: ["Where do I leave old pots?", "where is the pot recycling bin", "drop off point for empty pots",
        "who do i hand used trays to", "is the pot bin in the car park"],
      unnamed: ["where do I leave them?", "where's the bin", "do i hand them in at the till", "whereabouts"],
      response: "Leave them in the green crate by the entrance."}
advice:
- {named: ["What is easy to grow?", "i kill everything, what should i buy", "best plant for a beginner",
    "recommend something low maintenance", "what thrives on neglect", "first garden, any suggestions"],
  response: "It is hard to go wrong with {}."}
- {named: ["What is good for bees?", "want to attract butterflies", "best plant for pollinators",
    "suggest something for wildlife", "what should i plant to bring the insects in", "bee friendly ideas?"],
  response: "For wildlife, try {}."}
- {named: ["Which plant makes a good gift?", "present for my gran, ideas?", "need a housewarming plant",
    "what would you give a keen gardener", "something nice for mothers day", "recommend a birthday plant"],
  response: "For a present, we suggest {}."}
uncovered: ["Do you do lawn mowing?", "Do you do wedding bouquets?", "Do you hire out rotavators?",
  "Do you sharpen shears?", "How do I leave the garden club?", "Can I take some old pots from the recycling bin?",
  "Is the cafe hiring?", "Can you collect my garden waste?", "Do you buy plants from home growers?",
  "how do i get rid of moles"]
kind: "plant"
pages:
- question: "How can I pay at the garden centre?"
  answer: "Our tills take cash and all major cards. Contactless works up to £100, and Google Pay has no limit. We also
    accept National Garden vouchers. The outdoor kiosk is card only."
  asked: ["what payment methods do you take", "ways to pay?", "is cash ok", "whats the contactless limit",
    "got some national garden vouchers, can i spend them with you", "not fussed about the club, just tell me how I can pay"]
  near: ["How can I park at the garden centre?", "how can i work at the garden centre",
    "I don't need to know how to pay, I need a copy of my receipt"]
- question: "What are your summer opening hours?"
  answer: "From April to September we open from 8 to 7, Monday to Saturday. Summer Sundays are 10 to 4. On Thursdays in
    June we stay open until 9. We are closed on Easter Sunday."
  asked: ["when are you open in summer", "summer hours for the centre pls", "is there a late night in june",
    "open easter sunday?", "what time do you shut on a sunday in july", "not the winter times, I want the summer ones"]
  near: ["What are your summer offers?", "any summer job openings", "what are your summer workshop dates"]
- question: "What are your winter opening hours?"
  answer: "From October to March we open from 9 to 5 every day. The outdoor plant area shuts at dusk. We close on Christmas
    Day and Boxing Day. After heavy snow we open an hour late."
  asked: ["when are you open over winter", "winter hours?", "are you open boxing day", "do you still open if it snows",
    "can i go round the outdoor area after dark in december", "I don't mean the cafe, when is the centre itself open in winter"]
  near: ["What are your winter bedding offers?", "when is your winter ice rink opening",
    "I don't need your winter hours, I need winter storage for my pots"]
- question: "How do I order a Christmas tree?"
  answer: "Reserve a tree on our website from 1 November with a £10 deposit. We stock Nordmann fir and Norway spruce from
    four to ten feet. Netting is free. Reserved trees must be picked up by 20 December."
  asked: ["can i reserve a xmas tree", "want to get our christmas tree from you, how", "do you have nordmann firs",
    "is netting the tree extra", "how much deposit for a christmas tree",
    "forget the garden design, I just want to order a Christmas tree"]
  near: ["How do I recycle a Christmas tree?", "how do i order a christmas wreath", "how do I decorate a christmas tree"]
- question: "How do I reset my website password?"
  answer: "Choose Forgotten Password on the sign-in page and we will email you a link. The link works for one hour. A new
    password needs at least ten characters. Five wrong tries lock the account for 15 minutes."
  asked: ["forgot my password", "need a new password for your site", "how long is the reset link good for",
    "locked out after too many tries, how long do i wait", "how many characters must the password have",
    "I'm not trying to join the club, I only need my password reset"]
  near: ["How do I change my website username?", "what's your wifi password",
    "i dont want to reset my password, i want my website account deleted"]
- question: "Can I bring my dog to the garden centre?"
  answer: "Dogs on a short lead are welcome indoors and out. We allow two per visitor. Water bowls stand by the trolley
    bay, and there are free biscuits at the tills. Only assistance dogs may enter the tropical house."
  asked: ["are dogs allowed in", "ok if the spaniel comes shopping with me?", "do dogs have to be on a lead",
    "is there a water bowl anywhere", "can a guide dog go in the tropical house",
    "not asking whether plants are toxic, just whether my dog can come in"]
  near: ["Can I bring my drone to the garden centre?", "can i buy dog food at the garden centre",
    "can I bring my class to the garden centre for a lesson"]
