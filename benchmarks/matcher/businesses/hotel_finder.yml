# Model-written.
language: "en"
items: [["Harbour Inn"], ["Harbour View Inn"], ["The View"], ["Number 12"], ["Number 12 Garden Suites"], ["Garden Court"],
  ["Kings Court Hotel"], ["The Old Kings Arms"], ["Old Mill Lodge"], ["Mill House"], ["Station House Hotel And Spa"],
  ["Good Night Central"], ["Good Night Airport 2"], ["Velmora"], ["Grand Velmora Palace"], ["Stay"], ["Three Pines Lodge"],
  ["Home By The Sea"]]
absent: ["Harbour Lodge", "Castle View Inn", "Number 40", "Queens Court Hotel", "Good Night Riverside", "Tessaro", "The Red Fox",
  "Two Pines", "Maple Street Rooms", "Grand Orlin Resort"]
topics:
  location:
    named: ["Where is {}?", "What is the address of {}?", "Which area is {} in?", "Is {} in the centre?", "What street is {} on?",
      "{} location", "whereabouts is {}", "postcode for {} please", "is {} by the beach", "don't know the city at all, what part of it is {} in"]
    unnamed: ["Where is this hotel?", "Could you give me the address of the property?", "is the place in the old town",
      "what neighbourhood is the hotel in", "where is it exactly", "address?", "it's on the seafront, right?", "whereabouts are they", "is that central"]
    responses: ["{} is at 8 Quay Street.", "You will find {} in the old town.", "It is on the north seafront."]
  directions:
    named: ["How do I get to {}?", "Which bus goes to {}?", "Can I reach {} by train?", "What is the best route to {}?",
      "Can I walk to {} from the station?", "{} directions", "airport to {} how", "nearest tram stop for {}", "do i need a taxi to {}",
      "we land at nine with no car, how do we reach {}"]
    unnamed: ["How do I reach the property?", "Please give me directions to this hotel.", "does a bus go to the place",
      "can i get to the hotel by metro", "how do i get there", "directions?", "walkable from the station?", "I take the tram, I suppose?", "which stop do we get off at"]
    responses: ["Take bus 14 to {}.", "{} is a short walk from the station.", "Take the tram to Market Square."]
  price:
    named: ["How much is {}?", "What does a night at {} cost?", "What are the rates at {}?", "Is {} expensive?",
      "What does {} charge for a double?", "{} price", "cheapest room at {}", "is {} under 100 a night", "how much to stay at {}",
      "money's tight, what would a weekend at {} come to"]
    unnamed: ["How much is this hotel?", "Could you tell me the rates for the property?", "is the place pricey",
      "what does the hotel charge", "how much a night", "price?", "about 90 for a double?", "what would that set me back", "are they cheap"]
    responses: ["Rooms at {} start at £85.", "{} charges £120 a night.", "A double is £95 a night."]
  rating:
    named: ["How is {} rated?", "How many stars does {} have?", "Does {} get good reviews?", "What do guests say about {}?",
      "What is the guest score for {}?", "{} rating", "is {} any good", "{} reviews", "is {} a four star", "had a bad stay last time, do people rate {}"]
    unnamed: ["How is the property rated?", "I'd like to know this hotel's star rating.", "is the place well reviewed",
      "what do people think of the hotel", "how many stars", "reviews?", "it's a 3 star, isn't it", "is it any good", "what's their score"]
    responses: ["Guests rate {} 8.7 out of 10.", "{} has four stars.", "It scores 4.3 out of 5."]
  check_in:
    named: ["When is check-in at {}?", "What time is check-out at {}?", "Can I arrive late at {}?", "What are the reception hours at {}?",
      "How early can I check in to {}?", "{} check in time", "is the desk at {} open all night", "when must we be out of {}",
      "{} checkout 11?", "train gets in at midnight, will {} still let us in"]
    unnamed: ["When can I check in at this hotel?", "Please tell me the property's check-out time.", "is their reception open 24 hours",
      "will the place take a late arrival", "what time can we have the room", "checkout?", "from 3pm I assume?", "when do we have to leave", "is noon too early to turn up"]
    responses: ["Check-in at {} starts at 3 pm.", "{} has check-in from 2 pm and check-out by 11 am.", "Reception is open all night."]
  pets:
    named: ["Does {} allow pets?", "Can I bring a dog to {}?", "Is {} pet friendly?", "What is the pet policy at {}?",
      "Are cats accepted at {}?", "{} dogs ok", "animals allowed in {}?", "does {} have dog friendly rooms", "no pets at {} right",
      "can't leave our spaniel behind, would {} have him"]
    unnamed: ["Does the property take dogs?", "Could you check whether this hotel allows pets?", "is the place cat friendly",
      "are animals banned at the hotel", "can my dog come", "pets?", "no dogs, I guess?", "do they mind a puppy", "can we have our cat in the room"]
    responses: ["{} welcomes dogs.", "Pets are not allowed at {}.", "Small pets may stay."]
  parking:
    named: ["Does {} have parking?", "Where can I park at {}?", "Is parking free at {}?", "Is there a garage at {}?",
      "Can I leave my car at {}?", "{} parking", "car park at {}?", "does {} do valet", "room for a van at {}", "we're driving down, are there spaces at {}"]
    unnamed: ["Is there parking at the property?", "Can you tell me if this hotel has a garage?", "does the place have a car park",
      "can i park outside the hotel", "where do i leave the car", "parking?", "street parking only?", "do they have spaces", "it's free to park, yes?"]
    responses: ["{} has a free car park.", "Parking at {} is £12 a day.", "There is street parking only."]
policies:
  cancellation:
    name: "cancelling a booking"
    entries:
    - {named: ["Can I cancel a booking?", "What is your cancellation policy?", "cancel reservation", "how do i call off my stay",
        "trip's off, what now", "need to cancel my room", "we can't come any more, can you undo the booking"], unnamed: [], response: "Cancel under My Trips."}
    - {named: ["Is there a cancellation fee?", "cost to cancel", "is cancelling free", "do i lose money if i cancel", "penalty for dropping a booking"],
      unnamed: ["is there a fee", "is that free", "what will it cost me", "any penalty"], response: "Cancelling is free."}
    - {named: ["How late can I cancel?", "cancellation deadline", "can i cancel on the day", "notice needed to cancel", "last date for cancelling"],
      unnamed: ["by when", "how much notice", "even on the day?", "is tomorrow too late"], response: "Cancel up to two days before arrival."}
  payment:
    name: "ways to pay"
    entries:
    - {named: ["How can I pay?", "Do you take cards?", "payment methods", "paypal ok?", "can i pay by phone", "is amex accepted",
        "only have a debit card, will that do"], unnamed: [], response: "We take cards and PayPal."}
    - {named: ["When is my card charged?", "do i pay up front", "when is payment due", "can i pay on arrival", "what day do you take the money"],
      unnamed: ["when is it taken", "straight away?", "can that wait", "before or after"], response: "We charge you on arrival day."}
  rewards:
    name: "our rewards club"
    entries:
    - {named: ["Do you have a loyalty scheme?", "How do rewards work?", "can i collect points", "member perks", "anything for regulars",
        "rewards club?", "i book every month, do i earn anything"], unnamed: [], response: "Every tenth night is free for members."}
    - {named: ["Do reward points expire?", "points expiry", "how long do rewards last", "are last year's points valid", "time limit on my free night"],
      unnamed: ["do they expire", "how long are they valid", "any time limit", "does it run out"], response: "Rewards last two years."}
  groups:
    name: "group bookings"
    entries:
    - {named: ["Do you take group bookings?", "Can I book ten rooms?", "block booking", "rooms for a wedding party", "group travel?",
        "booking for a whole team", "thirty of us need beds, can you help"], unnamed: [], response: "Our group desk books six rooms or more."}
    - {named: ["Is there a group discount?", "group rates", "are block bookings cheaper", "money off for a big party", "what do groups save"],
      unnamed: ["any discount", "is that cheaper", "how much would we save", "do we get money off"], response: "Groups save ten percent."}
advice:
- {named: ["Which hotel do you recommend?", "where should i stay", "your top pick", "suggest a hotel", "best place for a first visit",
    "where would you book yourself"], response: "Try {}."}
- {named: ["Which hotel suits families?", "somewhere good for kids", "family stay ideas", "where to stay with a toddler",
    "recommend a child friendly hotel", "three children in tow, where's best"], response: "Families like {}."}
- {named: ["Which hotel is the most romantic?", "honeymoon ideas", "somewhere for couples", "suggest an anniversary stay",
    "best for a weekend for two", "want to spoil my wife, which one"], response: "Couples love {}."}
uncovered: ["Do you book flights?", "Can I hire a car?", "Do you sell travel insurance?", "Do I need a visa?", "Are you hiring?",
  "what's the weather next week", "can i give my points to my sister", "I left my charger in the room", "where can i change money", "do you sell gift cards"]
kind: "hotel"
pages:
- question: "How do I create an account?"
  answer: "Choose Sign Up and enter your email. We send a code to confirm it. Accounts are free. You must be 18 or over."
  asked: ["sign me up", "how do i register", "is an account free", "how old must i be to register", "what's the sign up code for", "not booking yet, just want an account"]
  near: ["How do I create a wish list?", "how do i merge two accounts", "how do I create an invoice"]
- question: "How do I delete my account?"
  answer: "Choose Delete Account in Settings. We erase your data within 30 days. This cannot be undone. Your reviews stay up without your name."
  asked: ["close my account", "how do i remove my profile", "when is my data erased", "can i undo deleting my account", "do my reviews stay if i leave", "don't cancel my room, just delete my account"]
  near: ["How do I delete a photo?", "how do i rename my account", "I don't want to delete my account, I want it in French"]
- question: "How do I list my property?"
  answer: "Fill in the partner form with five photos. Approval takes a week. Listing is free. We take 12 percent commission on each stay."
  asked: ["add my hotel to your site", "how do i become a partner", "what commission do you take", "how long does listing approval take", "how many photos for a listing", "I'm not a guest, I want my inn listed"]
  near: ["How do I sell my property?", "how do i insure my property", "how do I list my restaurant"]
- question: "How do I contact support?"
  answer: "Call 01632 960111 or use live chat. We answer from 8 am to 10 pm daily. Emails get a reply within a day. We speak English and Spanish."
  asked: ["customer service number", "i want to talk to a person", "do you have live chat", "when is support open", "does support speak spanish", "not the hotel, how do I ring you"]
  near: ["How do I contact the embassy?", "how do i contact another guest", "which charities do you support"]
