# Model-written.
language: "en"
items: [["Corvane R5"], ["Corvane R5 Pro"], ["Corvane R7"], ["Talvik 200"], ["Talvik 200 EQ"], ["Talvik 450"],
  ["Brisko Metro 8", "Brisko"], ["Halden GX30", "GX30"], ["Pellaro Sprint 11", "Pellaro"], ["Norrby C3", "Norrby"],
  ["Kestrova MT-29", "MT-29"], ["Ardwick Fold 16", "Ardwick"], ["Zenna V1"], ["Ostrand Cargo 600", "Ostrand"]]
absent: ["Velmar 900", "Dunlin XC2", "Ravetti Corsa 12", "Yarra T40", "Moxley Urban 3", "Sorvik DH8", "Corvane R9",
  "Talvik 300", "Halden GX50", "Brisko basket"]
topics:
  weight:
    named: ["How much does the {} weigh?", "What is the weight of the {}?", "Is the {} heavy?", "How light is the {}?",
      "How many kilos is the {}?", "{} weight", "could i lug the {} up three flights of stairs",
      "whats the {} come in at on the scales", "is the {} a bit of a tank to lift", "{} kg with pedals on?"]
    unnamed: ["how much does it weigh?", "weight?", "is that model heavy", "how many pounds are we talking",
      "could I pick it up with one hand", "easy to carry?", "and in kilos", "will i do my back in hoisting it",
      "is it a light bike"]
    responses: ["The {} weighs 11.4 kg in a medium.", "With pedals, the {} comes to 13 kg.", "It weighs about 12 kg."]
  sizes:
    named: ["What frame sizes does the {} come in?", "Which size of the {} do I need?", "Is there a small {}?",
      "What rider height suits the {}?", "Do you have a size chart for the {}?", "{} sizing",
      "im 6ft4, will the {} fit me", "my wife is only 155cm and likes the {}, would she reach the ground",
      "does the {} go up to xl", "medium or large in the {} for a 32 inside leg"]
    unnamed: ["what sizes does it come in?", "sizes?", "would it fit someone 5 foot 2", "is there an XS",
      "am i too tall for that one", "got a geometry chart for it", "I normally ride a 56, what would I be",
      "does that model suit short legs", "which frame size should i get"]
    responses: ["The {} comes in S to XL, for riders of 158 to 196 cm.", "The {} has five frame sizes, 48 to 60 cm.",
      "It comes in small, medium and large."]
  gears:
    named: ["How many gears does the {} have?", "What gearing is on the {}?", "Which groupset does the {} use?",
      "Does the {} have hub gears?", "Tell me about the drivetrain of the {}.", "{} how many speeds",
      "is the {} geared low enough for steep climbs", "what cassette comes on the {}", "{} 1x or 2x?",
      "does the {} have electronic shifting or cables"]
    unnamed: ["how many gears has it got?", "gearing?", "what derailleur is on that", "is it single speed",
      "twist grip or trigger shifters", "what's the lowest ratio", "which groupset does that bike run",
      "how many chainrings", "has it got a granny gear"]
    responses: ["The {} has 11 gears with an 11-42 cassette.", "The {} uses an 8-speed hub.", "It has 20 gears."]
  price:
    named: ["How much is the {}?", "What does the {} cost?", "What is the price of the {}?", "Is the {} expensive?",
      "Can you give me a price for the {}?", "{} price pls", "what would the {} set me back",
      "can i get the {} for under a grand", "what are you asking for the {} these days", "how much for a {}"]
    unnamed: ["how much is it?", "price?", "what's the damage", "is that one pricey", "what does that model go for",
      "would 800 quid cover it", "and the cost", "how much do i need to save up", "whats on the tag"]
    responses: ["The {} costs £849.", "The {} is £1,199 including VAT.", "That one is £675."]
  brakes:
    named: ["What brakes does the {} have?", "Does the {} have disc brakes?", "Are the brakes on the {} hydraulic?",
      "How good are the brakes on the {}?", "Which type of brake is fitted to the {}?", "{} discs or rim",
      "does the {} stop ok in the wet", "rotor size on the {}?", "hows the stopping power on the {}",
      "not a fan of v brakes, is that what the {} has"]
    unnamed: ["what brakes are on it?", "brakes?", "are they hydraulic", "does it stop well", "discs on that one?",
      "what calipers does it use", "will it pull up quickly on a descent", "how big are the rotors",
      "has that bike got a back pedal brake"]
    responses: ["The {} has hydraulic disc brakes.", "The {} uses cable discs with 160 mm rotors.",
      "It has dual-pivot rim brakes."]
  colours:
    named: ["What colours does the {} come in?", "Is the {} available in black?", "Which colours are there for the {}?",
      "Can I get the {} in another colour?", "What paint options does the {} have?", "{} colors",
      "do u do the {} in red", "love the {} but not in that green, any others", "is the {} matte or gloss",
      "{} in anything brighter than grey?"]
    unnamed: ["what colours are there?", "colours?", "does it come in blue", "any other shades", "only black?",
      "what's the paint job like", "I'd want that one in something less loud", "is there a white version",
      "which colourways for that model"]
    responses: ["The {} comes in black, teal and red.", "You can have the {} in matt grey or gloss blue.",
      "It comes in green or silver."]
  frame_material:
    named: ["What is the {} made of?", "Is the {} frame carbon?", "What material is the frame of the {}?",
      "Does the {} have an aluminium frame?", "Is the {} a steel bike?", "{} alloy or carbon",
      "what tubing do they use on the {}", "{} frame material", "is the {} chromoly by any chance",
      "someone told me the {} is titanium, true?"]
    unnamed: ["what's it made of?", "material?", "is it carbon", "steel or ali", "what metal is that",
      "what is that bike built from", "is the fork carbon fibre too", "are the tubes butted", "alloy frame?"]
    responses: ["The {} has an aluminium frame and a carbon fork.", "The {} is built from chromoly steel.",
      "The frame is 6061 aluminium."]
policies:
  test_rides:
    name: "test rides"
    entries:
    - {named: ["Can I test ride a bike?", "Do you offer test rides?", "id like to try before i buy", "demo rides?",
        "can I take a bike for a spin first", "how do i book a test ride", "any chance of a go round the block"],
      unnamed: [], response: "Yes, you can test ride any bike. Book online or just call in."}
    - {named: ["How long is a test ride?", "can i keep a demo bike all day", "time limit on test rides?",
        "how long do I get to try a bike out", "can a test ride last a weekend"],
      unnamed: ["how long do I get?", "is there a time limit", "could I stay out all afternoon", "just ten minutes?"],
      response: "A test ride lasts up to an hour."}
    - {named: ["What do I need to bring for a test ride?", "do i need ID to test ride", "test ride deposit?",
        "do I leave a card while I try a bike", "should i bring a helmet to a demo ride"],
      unnamed: ["what should I bring?", "do you need ID for that", "do i have to leave anything", "is a passport ok"],
      response: "Bring photo ID and a bank card to leave with us. We lend you a helmet."}
  servicing:
    name: "servicing"
    entries:
    - {named: ["Do you service bikes?", "Can I book a service?", "my bike needs a tune up", "is there a workshop",
        "can a mechanic look my bike over", "bike servicing", "its been in the shed two years and needs an overhaul"],
      unnamed: [], response: "Our workshop services all makes, Monday to Saturday."}
    - {named: ["How much is a service?", "tune up price", "what does the workshop charge", "is the first service free",
        "cost of a full bike service?"],
      unnamed: ["how much is that?", "what do you charge for it", "is the first one free", "roughly what's the bill"],
      response: "A service costs from £45. The first is free on bikes bought here."}
    - {named: ["How long does a service take?", "workshop turnaround?", "can you service my bike same day",
        "when do i get my bike back after a service", "how many days for a tune up"],
      unnamed: ["how long does that take?", "same day?", "when would I get it back", "is there much of a wait"],
      response: "Most services are finished in two working days."}
  finance:
    name: "finance"
    entries:
    - {named: ["Do you offer finance?", "Can I pay monthly?", "can i spread the cost", "payment plans",
        "do you take instalments", "cant afford it all in one go, any options", "buy now pay later?"],
      unnamed: [], response: "You can spread the cost over 6 to 36 months."}
    - {named: ["Is the finance interest free?", "what APR is your finance", "do instalments cost extra",
        "0% finance?", "how much interest if i pay monthly"],
      unnamed: ["is that interest free?", "what's the rate", "do I end up paying more", "apr?"],
      response: "Finance is interest free up to 12 months, and 9.9% APR after that."}
    - {named: ["Who can apply for finance?", "can students pay monthly", "is there a credit check for finance",
        "minimum age for a payment plan", "can i get finance with bad credit"],
      unnamed: ["who qualifies?", "would I be accepted as a student", "do you run a check", "do i have to be 18"],
      response: "Applicants must be UK residents over 18 and pass a credit check."}
  trade_in:
    name: "trade-ins"
    entries:
    - {named: ["Can I trade in my old bike?", "Do you do part exchange?", "px?", "will you take my current bike off me",
        "can i put my old one towards a new bike", "how do trade ins work", "want to swap my hybrid and pay the rest"],
      unnamed: [], response: "We take working bikes in part exchange for a new one."}
    - {named: ["How much will I get for a trade-in?", "what's my old bike worth", "part exchange valuation",
        "how do you value trade ins", "what would you give me for my old racer"],
      unnamed: ["how much would I get?", "how do you value it", "what would you offer", "ballpark for mine?"],
      response: "We offer up to 40% of the original price after an inspection."}
  warranty:
    name: "the warranty"
    entries:
    - {named: ["Do your bikes have a warranty?", "Is there a guarantee?", "warranty info", "am i covered for defects",
        "what if a new bike turns out faulty", "what does the warranty cover", "are the bikes guaranteed"],
      unnamed: [], response: "Every bike has a warranty against manufacturing faults."}
    - {named: ["How long is the warranty?", "how many years guarantee", "is the frame warranty lifetime",
        "when does the warranty run out", "warranty length"],
      unnamed: ["how long does it last?", "how many years", "when does that expire", "for life?"],
      response: "Frames are covered for five years and parts for two."}
    - {named: ["How do I make a warranty claim?", "who do i contact to claim on the guarantee", "warranty claim form",
        "do I need the receipt for a warranty claim", "frame cracked, how do i claim"],
      unnamed: ["how do I claim?", "do i need the receipt for that", "who do I go to", "is there a form"],
      response: "Bring the bike and your receipt to the shop and we will handle the claim."}
  delivery:
    name: "delivery"
    entries:
    - {named: ["Do you deliver?", "Can you ship a bike to me?", "home delivery?", "i cant get to the shop, can you send it",
        "do you courier bikes", "what are the delivery options", "can a bike be dropped at my house"],
      unnamed: [], response: "We deliver bikes across mainland Britain."}
    - {named: ["How much is delivery?", "is shipping free", "delivery charge", "what do you charge to send a bike",
        "do i pay extra for the courier"],
      unnamed: ["is that free?", "what's the charge", "does that cost extra", "how much on top"],
      response: "Delivery is £20, or free on orders over £1,000."}
advice:
- {named: ["Which bike is best for commuting?", "need something to get to work on", "what do you recommend for town",
    "best city bike?", "i ride 5 miles to the office, what should i get", "suggest an everyday runabout"],
  response: "For commuting, we recommend the {}."}
- {named: ["What do you recommend for a beginner?", "good first bike?", "havent ridden since school, where do i start",
    "im new to cycling help me choose", "which one suits a nervous novice", "best starter bike"],
  response: "New riders get on well with the {}."}
- {named: ["Which bike is best off road?", "something for muddy trails", "what would you pick for gravel",
    "recommend a bike for forest tracks", "i mostly ride bridleways, which one", "best for rough ground?"],
  response: "For rough ground, take a look at the {}."}
uncovered: ["Do you do bike hire?", "Do you do resprays?", "Do you run group rides?", "Do you sell insurance?",
  "Can I buy a bike that someone traded in?", "Do you service lawnmowers?", "How do I cancel my finance agreement?",
  "How much does a workshop mechanic job pay?", "Can I transfer the warranty to a new owner?",
  "where can i take a bike on the train"]
kind: "bike"
pages:
- question: "Which payment methods do you accept?"
  answer: "We take Visa, Mastercard and American Express in the shop and online. PayPal and Apple Pay work on the website
    only. Cash is accepted up to £2,000. We do not take cheques. You can split a payment between two cards at the till."
  asked: ["what ways can i pay", "what forms of payment are ok with you", "do you take PayPal?", "amex ok",
    "could I put half on one card and half on another", "I don't want finance, just tell me which payment methods you take"]
  near: ["Which payment methods are the safest?", "which old tyres do you accept for recycling",
    "I'm not asking about payment methods, do you accept donated helmets"]
- question: "How do I subscribe to the newsletter?"
  answer: "Enter your email address at the foot of our home page and click the link that we send you. The newsletter comes
    out on the first Friday of each month. It has route ideas and maintenance tips. New readers get a code for 10% off
    accessories."
  asked: ["sign me up for your newsletter", "how can i get on the mailing list", "how often does the newsletter come out",
    "is there a discount code for new readers", "do your emails have route ideas in them",
    "I don't want to unsubscribe, I want to start getting the newsletter"]
  near: ["How do I subscribe to your video channel?", "how do I advertise in the newsletter", "how do i write for the newsletter"]
- question: "How do I unsubscribe from the newsletter?"
  answer: "Click Unsubscribe at the bottom of any issue. It can take 48 hours for the emails to stop. You will still get
    order confirmations and safety recall notices. We erase your address from the mailing list after 30 days."
  asked: ["take me off the mailing list", "sick of the newsletter, how do i stop it",
    "opted out yesterday and still got an email, how long till they stop", "will I still get recall notices if I opt out",
    "when is my address erased from your list", "no, not subscribe, I want out of the newsletter"]
  near: ["How do I unsubscribe from text messages?", "how do i print the newsletter",
    "I don't want to unsubscribe from the newsletter, I want it in Welsh"]
- question: "What is included in a level 1 bike fit?"
  answer: "A level 1 fit sets your saddle height, reach and handlebar angle. It takes 45 minutes on a turbo trainer and
    costs £40. Wear the shorts that you normally ride in. You leave with a printed card of your measurements."
  asked: ["what do i get with the level 1 fit", "tell me about bike fit level one", "can you set my saddle height for me",
    "is the £40 fit done on a turbo trainer", "do I get a printed card of my measurements",
    "not level 2, what's in the level 1 fit"]
  near: ["What is included in a level 3 bike fit?", "what is included in a level 1 mechanics course",
    "what's included in a puncture kit"]
- question: "What is included in a level 2 bike fit?"
  answer: "A level 2 fit uses video motion capture to study your pedalling. We also align your cleats and map the pressure
    on your saddle. It takes two hours and costs £140. A follow-up visit within eight weeks is free."
  asked: ["level 2 fit, what does it involve", "what do you do in the level two bike fit", "do you do motion capture",
    "can someone align my cleats", "is saddle pressure mapping something you offer",
    "I don't need a service, I'm asking what the level 2 fit covers"]
  near: ["What is included in a level 4 bike fit?", "what is included in level 2 cycle training",
    "I don't want a level 2 bike fit, can you fit a child seat"]
- question: "When does the winter sale start?"
  answer: "The winter sale starts on 27 December and runs to the end of January. Last year's models are reduced by up to
    30%. Ex-display bikes are sold in the shop only. We cannot put sale bikes aside, and discount codes do not apply to them."
  asked: ["winter sale dates?", "what day does your winter sale kick off", "how much comes off last year's models",
    "can i buy ex-display bikes online", "could you put a sale bike aside for me",
    "leave the trade-in for now, when is the winter sale"]
  near: ["When does the summer sale start?", "when does the winter race league start", "when do winter opening hours start"]
