# Model-written.
language: "en"
items: [["Mill Lane Vets"], ["Mill Lane Equine Vets", "Mill Lane Equine"], ["Oak Hill Animal Hospital"],
  ["Oak Hill Cat Clinic"], ["Riverside Animal Hospital"], ["Riverside Cat Clinic"],
  ["Four Paws Veterinary Centre", "Four Paws"], ["Old Forge Veterinary Surgery", "Old Forge"],
  ["Fur and Feather Practice", "Fur and Feather"], ["Castle Gate Pet Care", "Castle Gate"],
  ["Happy Tails Surgery", "Happy Tails"], ["North Common Veterinary Group", "North Common"],
  ["Blue Barn Farm Vets", "Blue Barn"], ["Willow Tree Pet Health", "Willow Tree"]]
absent: ["Station Road Vets", "Best Friends Pet Surgery", "Highmoor Veterinary Practice", "Wet Noses Clinic",
  "Three Bridges Animal Care", "Seaview Exotics Centre", "Oak Hill Dog Clinic", "Mill Street Vets", "Riverside Equine Vets",
  "South Common Veterinary Group"]
topics:
  phone:
    named: ["What is the phone number for {}?", "How can I call {}?", "What number do I ring for {}?",
      "Can I have the telephone number of {}?", "How do I reach {} by phone?", "{} number", "need to ring {}",
      "tel for {} pls", "got a landline for {}?", "i'd rather talk to a person at {}, what do I dial"]
    unnamed: ["What is their phone number?", "number?", "how do I call them", "can i give the place a ring", "tel",
      "what do I dial", "I'd like to speak to their reception", "have they got a landline", "contact no for that clinic"]
    responses: ["Call {} on 01632 960142.", "The number for {} is 01632 960775.", "Their number is 01632 960318."]
  address:
    named: ["Where is {}?", "What is the address of {}?", "How do I get to {}?", "Where is {} located?",
      "What street is {} on?", "{} postcode", "directions to {}", "whereabouts is {}", "cant find {}",
      "dog's in the car and I need something to put in the satnav for {}"]
    unnamed: ["Where is it?", "address?", "how do I get there", "whereabouts are they", "postcode pls", "which part of town",
      "what do I put in the satnav", "where's that practice based", "what road is the place on"]
    responses: ["{} is at 14 Tanner Street.", "You will find {} at 3 Orchard Way.", "It is at 82 Bridge Road, by the library."]
  reviews:
    named: ["What are the reviews of {} like?", "How is {} rated?", "Does {} have good reviews?",
      "What do customers say about {}?", "What is the rating for {}?", "{} any good?", "{} reviews", "how many stars has {} got",
      "can i trust {}", "had a bad time at our last vet so I want to know what other owners make of {}"]
    unnamed: ["What are the reviews like?", "rating?", "are they any good", "how many stars", "do people like the place",
      "what's their reputation", "is that one well thought of", "many complaints about them?", "what do other owners say"]
    responses: ["{} is rated 4.7 out of 5.", "Owners give {} 4.5 stars from 210 reviews.", "It averages 4.8 stars."]
  emergency_hours:
    named: ["What are the emergency hours at {}?", "Does {} take emergencies at night?", "Does {} have an out-of-hours service?",
      "When can {} see emergencies?", "Is there 24-hour emergency care at {}?", "{} out of hours",
      "anyone on call at {} overnight", "can {} see an urgent case at 3am", "{} emergency cover sundays?",
      "if the dog swallows something in the middle of the night will {} see him"]
    unnamed: ["What are their emergency hours?", "out of hours?", "do they take emergencies", "is someone on call there",
      "what if it's urgent at 2am", "night cover at that one?", "could I rush in on a bank holiday",
      "24/7 for urgent stuff?", "when does the emergency desk run"]
    responses: ["{} takes emergencies 24 hours a day.", "{} has an emergency vet from 7 pm to 8 am.",
      "A vet is on call every night and all weekend."]
  consultation_fee:
    named: ["How much is a consultation at {}?", "What does {} charge for an appointment?", "What are the fees at {}?",
      "What does a check-up cost at {}?", "What is the price of a visit to {}?", "{} prices", "is {} expensive",
      "how much just to be seen at {}", "consult fee {}", "money's tight, what would ten minutes with a vet at {} set me back"]
    unnamed: ["How much is a consultation?", "fees?", "what do they charge", "is that place pricey", "cost of a visit there",
      "what's the bill likely to be", "are they cheap", "would £40 cover it", "how much to be seen"]
    responses: ["A consultation at {} costs £42.", "{} charges £38 for a standard visit.", "A check-up there is £45."]
  species:
    named: ["Which animals does {} treat?", "What kinds of pets does {} see?", "Does {} treat rabbits?",
      "Does {} see exotic pets?", "What species are accepted at {}?", "{} do reptiles?", "can i take a parrot to {}",
      "is {} cats and dogs only", "guinea pigs at {}?", "we've just adopted a tortoise, would {} know what to do with one"]
    unnamed: ["Which animals do they treat?", "do they see rabbits", "exotics?", "what about hamsters", "is it just cats and dogs",
      "would they look at a chicken", "what pets can go there", "species covered", "does that clinic handle snakes"]
    responses: ["{} treats most pets, including small mammals.", "{} sees cats, and other animals by arrangement.",
      "They treat common pets and refer exotic ones."]
  parking:
    named: ["Is there parking at {}?", "Does {} have a car park?", "Where can I park for {}?", "Can I park outside {}?",
      "What is the parking like at {}?", "{} parking", "anywhere to leave the car at {}", "are there spaces at {}",
      "is {} a pain to park at", "my lab can barely walk so can I pull up right by the door at {}"]
    unnamed: ["Is there parking?", "car park?", "can I park there", "where do i leave the car", "do they have spaces",
      "can you pull up outside the place", "room for a van?", "any bays nearby", "is it all double yellows round there"]
    responses: ["{} has eight free parking spaces.", "There is street parking outside {}.", "There is a car park at the back."]
policies:
  registration:
    name: "registering a pet"
    entries:
    - {named: ["How do I register my pet?", "Are you taking new patients?", "sign up my puppy", "new client registration",
        "just moved here and need to get the cat on your books", "can i join as a new customer", "want to enrol two dogs"],
      unnamed: [], response: "Register once online and use any of our practices."}
    - {named: ["What do I need to register a pet?", "documents for registration", "do you need old records to sign up my dog",
        "what paperwork do new patients bring", "is id needed to register"],
      unnamed: ["what do I need for that", "any paperwork", "what should i bring", "do you need ID"],
      response: "We need your ID and your pet's vaccination record."}
  health_plan:
    name: "the pet health plan"
    entries:
    - {named: ["Do you have a pet health plan?", "What does the health plan include?", "wellness plan", "pet club?",
        "any monthly scheme for jabs and worming", "tell me about the care plan", "can i bundle routine care into one package"],
      unnamed: [], response: "The plan covers boosters, flea and worm treatment and two check-ups a year."}
    - {named: ["How much is the health plan?", "wellness plan price", "monthly cost of the pet club",
        "what would the care plan cost for a cat", "is the health plan expensive"],
      unnamed: ["how much a month", "what does that cost", "is it dear", "what would I pay for it"],
      response: "The plan starts at £13 a month."}
    - {named: ["How do I cancel the health plan?", "leave the pet club", "stop my wellness plan",
        "am i tied in to the care plan", "notice period for ending the health plan"],
      unnamed: ["can I cancel it", "am I tied in", "how do i get out of it", "can I stop any time"],
      response: "Cancel by email with a month's notice."}
  home_visits:
    name: "home visits"
    entries:
    - {named: ["Do you do home visits?", "Can a vet come to my house?", "house calls", "mobile vet?",
        "cat won't go in the carrier, can someone come to us", "i'm housebound and my dog needs seeing", "do your vets come out"],
      unnamed: [], response: "Our vets make home visits on weekdays."}
    - {named: ["How much is a home visit?", "call out fee", "do house calls cost extra", "price for a vet to come to me",
        "what do you charge to visit at home"],
      unnamed: ["is that extra", "how much for that", "what's the charge", "does it cost more"],
      response: "A home visit adds £55."}
    - {named: ["How far do you travel for home visits?", "house call area", "do home visits cover the villages",
        "will a vet come out 15 miles", "home visit radius"],
      unnamed: ["how far will you come", "which areas", "even out in the country?", "within what distance"],
      response: "We visit within ten miles of a practice."}
  prescriptions:
    name: "repeat prescriptions"
    entries:
    - {named: ["How do I order a repeat prescription?", "Can I get my pet's medicine refilled?", "repeat meds",
        "dog's tablets are running out", "need more of my cat's thyroid pills", "prescription refill",
        "can i reorder medication without coming in"], unnamed: [], response: "Order repeats through our online form."}
    - {named: ["How long does a repeat prescription take?", "when will my refill be ready", "same day repeat meds?",
        "prescription turnaround", "how far ahead should i reorder tablets"],
      unnamed: ["how long does that take", "when will it be ready", "same day?", "how soon can I collect"],
      response: "Repeats are ready in two working days."}
  insurance:
    name: "insurance claims"
    entries:
    - {named: ["Do you accept pet insurance?", "Can you claim from my insurer directly?", "insurance claims",
        "will you fill in my claim form", "my dog's insured, how does paying work", "direct claims?",
        "can the bill go straight to the insurance company"], unnamed: [],
      response: "We handle direct claims with most pet insurers."}
    - {named: ["Is there a fee for insurance claims?", "claim admin charge", "do you charge to do insurance forms",
        "are direct claims free", "how much to process an insurance claim"],
      unnamed: ["is there an admin fee", "do you charge for that", "is it free", "what's that cost me"],
      response: "We charge £10 a claim."}
  microchipping:
    name: "microchipping"
    entries:
    - {named: ["Do you microchip pets?", "Can I get my dog chipped?", "microchipping", "kitten needs a chip",
        "do you put id chips in", "how do i arrange a microchip", "told it's the law to chip my cat, can you do it"],
      unnamed: [], response: "Our nurses fit microchips at every practice."}
    - {named: ["How much is microchipping?", "microchip price", "cost to chip a puppy", "is chipping free",
        "what do you charge for a chip"],
      unnamed: ["how much is that", "is it free", "what's it cost to have done", "and the price of one"],
      response: "A microchip costs £20."}
    - {named: ["How old must a pet be for a microchip?", "minimum age for chipping", "can a 6 week old pup be chipped",
        "when is a kitten old enough to microchip", "earliest age for a chip"],
      unnamed: ["from what age", "how old do they need to be", "is 6 weeks too young", "how early can it be done"],
      response: "Pets can be chipped from eight weeks."}
advice:
- {named: ["Which vet is best for a nervous pet?", "my dog is terrified of vets, where should we go", "somewhere calm and gentle?",
    "recommend a clinic for an anxious rescue", "who's good with scared cats", "which practice is least stressful"],
  response: "{} is very good with nervous animals."}
- {named: ["Which practice do you recommend for surgery?", "best place for an operation", "who should do my dog's knee op",
    "where are your best surgeons", "cat needs a lump removed, which clinic", "suggest somewhere for a complicated procedure"],
  response: "For surgery, we recommend {}."}
- {named: ["Which vet is best for an older pet?", "where should i take a senior dog", "who's good with elderly cats",
    "recommend a practice for arthritis care", "our old boy is 14 and slowing down, who would you pick", "best for geriatric pets"],
  response: "{} runs an excellent senior pet clinic."}
uncovered: ["Do you do grooming?", "Do you offer boarding?", "Do you run puppy training classes?", "Do you rehome cats?",
  "How do I take my pet off your register?", "How do I change the address on a microchip?", "can I buy pet insurance from you",
  "Can I return unused prescription tablets?", "can a vet come and give a talk at my school", "how much should a kitten eat"]
kind: "practice"
pages:
- question: "How do I turn on text reminders?"
  answer: "Tick Text Reminders in your online profile, then reply YES to our first message. We text two days before each
    appointment and a month before a booster is due. The texts are free. Up to two mobiles can receive them."
  asked: ["sign me up for sms reminders", "i keep forgetting appointments, can you start texting me",
    "how far ahead do the reminder texts come", "can my partner's mobile get them as well", "do the texts cost anything",
    "I don't want reminders stopped, I want them switched on"]
  near: ["How do I turn on two-step login?", "how do i turn on calendar sync", "can i get the text reminders in Welsh"]
- question: "How do I turn off text reminders?"
  answer: "Reply STOP to any reminder or untick the box in your profile. Texts end within three days. We send a yearly
    postcard instead. Urgent medicine recall notices will still reach you by text."
  asked: ["stop texting me", "how can I opt out of the sms reminders", "replied STOP, how long until the texts end",
    "do i get a postcard instead if i opt out", "will recall notices still come once texts are off",
    "not cancelling the health plan, just the reminder texts"]
  near: ["How do I turn off cookies?", "how do i turn off location sharing in the app",
    "I don't want to turn off text reminders, I want to turn off the newsletter"]
- question: "Which payment methods do you take?"
  answer: "We take cash, debit cards and credit cards, except American Express. Payment is due at the end of each visit.
    Bills over £500 can be split into four instalments. We can also email a payment link."
  asked: ["how can i pay", "what forms of payment are ok", "do you take amex", "can a big bill be split into instalments",
    "could you email me a link to pay", "I'm not claiming on insurance, how can I pay myself"]
  near: ["Which anaesthetic methods do you use?", "which payment did you take from me last month",
    "I don't need payment methods, I need to dispute a charge"]
- question: "How should I prepare my pet for an operation?"
  answer: "Give cats and dogs no food after 10 pm the night before. Water is fine until 7 am. Rabbits must keep eating as
    usual. Drop-off is between 8 and 9, and you may bring a familiar blanket."
  asked: ["what do i need to do before my dog's op", "pre surgery instructions", "can she have breakfast before the anaesthetic",
    "should a rabbit be starved before surgery", "what time is drop off on op day",
    "I don't need a surgeon recommended, just how to get him ready for the op"]
  near: ["How should I care for my pet after an operation?", "how should i prepare my pet for a flight",
    "how should I prepare my pet for fireworks night"]
- question: "What is Form 12 for?"
  answer: "Form 12 lets someone else approve treatment for your pet while you are away. You can name two adults and set a
    spending cap. It is valid for six months. Sign it online or at reception."
  asked: ["why would i need form 12", "form 12, what is it", "can my pet sitter approve treatment while im on holiday",
    "how long is form 12 valid", "can I cap what the sitter agrees to spend",
    "not the insurance claim form, i mean form 12, what's it do"]
  near: ["What is Form 13 for?", "what is form 21 for", "not form 12, what is form 10 for"]
- question: "How do I get a pet travel certificate for the EU?"
  answer: "Book a certificate appointment within ten days of your trip. Your pet needs a rabies jab at least 21 days before.
    The certificate costs £180 and covers one trip. Up to five pets can go on the same one."
  asked: ["what do i do to get eu travel papers for my dog", "taking the cat to france, how do we get the certificate",
    "how long before europe does the rabies jab have to be", "price of the EU certificate?",
    "can three dogs go on one travel certificate", "he doesn't need chipping, just the certificate for spain"]
  near: ["How do I get a pet travel certificate for Australia?", "how do i get a pedigree certificate for my pet",
    "where do I get a pet travel crate"]
