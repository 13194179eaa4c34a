# Model-written.
language: "en"
items: [["Torvak DX-20"], ["Torvak DX-20 Plus", "DX-20 Plus"], ["Torvak DX-20 Max", "DX-20 Max"], ["Brenlo CS-7"],
  ["Brenlo CS-7 Plus", "CS-7 Plus"], ["Kraddock AG-115 grinder", "AG-115"], ["Voltrim J400 jigsaw", "J400"],
  ["Halvex Rotomaster 9", "Rotomaster"], ["Ostrek PL-82 planer", "PL-82"], ["Zundor NailPro 50", "NailPro"],
  ["Marnix OS-3 sander", "OS-3"], ["Dravik ID-180 impact driver", "ID-180"], ["Quillon RT12 router", "RT12"],
  ["Ferrox MultiCut", "MultiCut"]]
absent: ["Gorlan HX-5", "Stavik TileMate", "Pexor W900", "Nordrum BL-44", "Yarrik heat gun", "Ulmex Lathe 600",
  "Torvak DX-30", "Brenlo CS-7 Max", "Voltrim J500", "Torvak DX-20 Mini"]
topics:
  power:
    named: ["How powerful is the {}?", "What is the wattage of the {}?", "What motor does the {} have?",
      "What is the power output of the {}?", "How many watts is the {}?", "{} watts", "has the {} got much grunt",
      "how strong is the motor in the {}", "torque on {}?",
      "my old one bogs down the moment it meets oak, does the {} have more muscle"]
    unnamed: ["How powerful is it?", "wattage?", "what motor is in that model", "has it got enough oomph", "how much torque",
      "is it gutsy", "what's the output", "will it stall under load", "is that one a bit weak"]
    responses: ["The {} has an 850 W brushless motor.", "The {} delivers 1,200 W.", "Its motor is rated at 700 W."]
  battery_life:
    named: ["How long does the battery last on the {}?", "What is the battery life of the {}?",
      "How long does the {} run on one charge?", "What is the runtime of the {}?", "How often does the {} need charging?",
      "{} battery life", "will the {} do a full day on a charge", "does the {} go flat quickly", "minutes per charge {}",
      "no mains at the allotment so how long can I keep the {} going before it dies"]
    unnamed: ["How long does the battery last?", "runtime?", "how long on one charge", "does it drain fast",
      "will that get me through a shift", "how soon does the tool run out of juice", "battery life on that one",
      "would I be recharging all the time", "how long before it dies"]
    responses: ["The {} runs for about 50 minutes a charge.", "One charge gives the {} 90 minutes of work.",
      "Expect about an hour of steady use."]
  weight:
    named: ["How much does the {} weigh?", "What is the weight of the {}?", "Is the {} heavy?", "How many kilos is the {}?",
      "How light is the {}?", "{} weight", "is the {} a lump to carry", "{} in kg?", "could i hold the {} up one handed",
      "I've a dodgy wrist and work overhead a lot, how heavy are we talking with the {}"]
    unnamed: ["How much does it weigh?", "weight?", "is it heavy", "how many kg", "will my arm ache holding it",
      "is that model a brick", "easy to lift?", "much heft to it?", "light enough to take up a ladder?"]
    responses: ["The {} weighs 1.8 kg.", "The {} is 2.6 kg with its battery.", "It weighs just over 2 kg."]
  price:
    named: ["How much is the {}?", "What does the {} cost?", "What is the price of the {}?",
      "How much do you charge for the {}?", "Can you give me a price for the {}?", "{} price", "what's the {} going for",
      "is the {} under 150", "{} how much inc vat", "trying to budget for the kitchen job, what would the {} set me back"]
    unnamed: ["How much is it?", "price?", "what does that one cost", "is it dear", "what's the damage", "how many quid",
      "would a hundred cover it", "what are you asking for that model", "and with vat it comes to"]
    responses: ["The {} costs £129.", "The {} is £214 including VAT.", "It is £89."]
  in_the_box:
    named: ["What comes with the {}?", "What is in the box with the {}?", "Which accessories are included with the {}?",
      "Does the {} include a charger?", "Is a case supplied with the {}?", "{} bare unit or kit", "{} box contents",
      "do i get batteries with the {}", "what bits and pieces ship with {}",
      "if I order the {} will I have everything to start or do I need to buy extras"]
    unnamed: ["What comes with it?", "what's in the box", "charger included?", "is it body only", "any accessories",
      "do I get a case", "is that the whole kit", "need to buy anything separately for it?", "what's bundled with that one"]
    responses: ["The {} comes with a battery, charger and case.", "The {} ships with two batteries and a bag.",
      "You get a charger, a case and a starter set."]
  noise:
    named: ["How loud is the {}?", "What is the noise level of the {}?", "How many decibels is the {}?", "Is the {} quiet?",
      "Is the {} noisy?", "{} db rating", "does the {} make a racket", "need ear defenders with the {}?",
      "will {} wake the baby", "I live in a flat with thin walls, are the neighbours going to hear the {}"]
    unnamed: ["How loud is it?", "noisy?", "decibels", "is that one quiet", "will the neighbours complain",
      "do I need ear plugs", "does it scream", "what's the sound level of the tool", "much of a din?"]
    responses: ["The {} measures 88 dB.", "The {} reaches 96 dB, so wear ear protection.", "It runs at about 82 dB."]
  stock:
    named: ["Is the {} in stock?", "Is the {} available?", "Do you have the {} at the moment?",
      "How many of the {} are left?", "When will the {} be back in stock?", "{} stock", "got any {} left",
      "is {} sold out", "could i grab a {} today", "before I drive over, is there actually a {} on the shelf"]
    unnamed: ["Is it in stock?", "available?", "got any left", "is that model sold out", "have you one on the shelf",
      "could I walk out with one today", "when are more coming in", "how many have you got", "is it on back order"]
    responses: ["We have six of the {} in stock.", "The {} is due back on Thursday.", "Yes, it is on the shelf now."]
policies:
  warranty:
    name: "the warranty"
    entries:
    - {named: ["Do your tools have a warranty?", "What does the warranty cover?", "guarantee?", "am i covered for faults",
        "what if a tool packs in on me", "warranty info please", "is there any protection if the motor burns out"],
      unnamed: [], response: "Every tool is guaranteed against manufacturing faults."}
    - {named: ["How long is the warranty?", "how many years guarantee", "warranty length", "when does the warranty run out",
        "is a tool still under guarantee after 2 years"],
      unnamed: ["for how long", "how many years", "when does that expire", "is it just 12 months"],
      response: "The warranty lasts three years."}
    - {named: ["How do I make a warranty claim?", "claim on the guarantee", "who do i contact for a warranty claim",
        "do warranty claims need a receipt", "warranty claim form"],
      unnamed: ["how do I claim", "who do I contact about it", "need the receipt for that?", "is there a form"],
      response: "Send us your order number and a photo of the fault."}
  delivery:
    name: "delivery"
    entries:
    - {named: ["Do you deliver?", "What are the delivery options?", "can you ship to me", "delivery to site?",
        "do you post tools out", "shipping info", "van's off the road, can you get an order to my house"], unnamed: [],
      response: "We deliver to homes and sites across the mainland."}
    - {named: ["How much is delivery?", "is shipping free", "postage cost", "what do you charge to deliver",
        "minimum spend for free delivery?"],
      unnamed: ["is that free?", "how much extra", "what's the charge for it", "do I pay for that"],
      response: "Delivery is £6, or free over £100."}
    - {named: ["How long does delivery take?", "next day shipping?", "when would an order arrive", "delivery time",
        "if i order now will it come by friday"],
      unnamed: ["how long does it take", "next day?", "how soon would it get here", "is that quick"],
      response: "Orders arrive in one or two working days."}
  trade_account:
    name: "trade accounts"
    entries:
    - {named: ["Do you offer trade accounts?", "What does a trade account give me?", "trade discount?", "contractor rates",
        "i buy a lot for my firm, any deal", "tell me about trade terms", "can my business buy on account"], unnamed: [],
      response: "Trade accounts get 10% off and 30 days to pay."}
    - {named: ["Who can open a trade account?", "can sole traders get trade terms", "trade account requirements",
        "do i need a vat number for a trade account", "do apprentices qualify for trade discount"],
      unnamed: ["who qualifies", "can anyone get one", "do I need a vat number", "even if i'm self employed?"],
      response: "Any registered business or sole trader can open one."}
  recycling:
    name: "battery recycling"
    entries:
    - {named: ["Do you recycle batteries?", "Can I bring in old batteries?", "battery disposal", "what do i do with dead packs",
        "do you take back worn out lithium batteries", "battery recycling scheme?",
        "got a drawer of knackered batteries i don't want to bin"], unnamed: [],
      response: "We recycle tool batteries of any brand."}
    - {named: ["Where do I drop off old batteries?", "where's the battery recycling bin", "battery drop off point",
        "which counter takes dead batteries", "where in the shop do used packs go"],
      unnamed: ["where do I take them", "where's the bin", "which counter", "drop them where"],
      response: "Use the red bin beside the trade counter."}
  returns:
    name: "returns"
    entries:
    - {named: ["Can I return a tool?", "What is your returns policy?", "bought the wrong thing", "i want a refund",
        "changed my mind about my order", "how do i send something back", "got a drill as a gift and don't need it, will you take it back"],
      unnamed: [], response: "Return unused tools in their box for a full refund."}
    - {named: ["How long do I have to return a tool?", "returns window", "is 3 weeks too late for a refund",
        "deadline for sending things back", "how many days for returns"],
      unnamed: ["how long have I got", "is there a time limit", "within how many days", "even after a month?"],
      response: "You have 30 days to return it."}
  finance:
    name: "paying in instalments"
    entries:
    - {named: ["Can I pay in instalments?", "Do you offer finance?", "pay monthly?", "can i spread the cost",
        "buy now pay later", "payment plans", "bit short this month, can I split the bill over a few"], unnamed: [],
      response: "You can spread orders over 3, 6 or 12 months."}
    - {named: ["Is the finance interest free?", "apr on instalments", "does paying monthly cost more",
        "what interest do payment plans have", "0% finance?"],
      unnamed: ["is there interest", "does that cost more overall", "what's the apr", "is it 0%"],
      response: "Plans of up to six months are interest free."}
advice:
- {named: ["Which tool is best for a beginner?", "new to diy what should i get", "recommend a first power tool",
    "something easy for odd jobs", "just bought a house and own zero tools, suggestions", "good starter option?"],
  response: "The {} is a good first tool."}
- {named: ["What do you recommend for professional use?", "need something that survives daily site work", "toughest one you sell?",
    "what do the pros buy", "best for heavy duty jobs", "i'm a builder, which should i go for"],
  response: "For daily site work, choose the {}."}
- {named: ["Which tool makes a good gift?", "present for my dad, ideas?", "what should i buy a keen woodworker",
    "gift suggestion pls", "husband lives in the shed, what would he like", "recommend something for a birthday"],
  response: "The {} makes a popular gift."}
uncovered: ["Do you do tool hire?", "Do you sharpen blades?", "Do you run woodworking courses?", "Do you cut keys?",
  "How do I close my trade account?", "Do you recycle old paint?", "can I transfer the warranty to a new owner",
  "are you looking for delivery drivers", "Can I take tool batteries on a plane?", "what size drill bit for a brown wall plug"]
kind: "tool"
pages:
- question: "How do I turn on two-step login?"
  answer: "Go to Security in your online profile and switch on two-step login. Codes can come by text or from an
    authenticator app. You get eight backup codes to print. A trusted device is remembered for 30 days."
  asked: ["enable 2fa", "i'd like a code check when I sign in, how do i set it up", "can i use an authenticator app",
    "how many backup codes do you get", "how long is a trusted device remembered",
    "I don't want two-step off, I want it switched on"]
  near: ["How do I turn on stock alerts?", "how do i turn on dark mode", "how do I change my login email"]
- question: "How do I turn off two-step login?"
  answer: "Go to Security, choose Turn Off and confirm with your password. The change takes effect after 24 hours.
    Your saved cards are wiped as a precaution. If you have lost your phone, support can turn it off after an ID check."
  asked: ["disable 2fa", "sick of typing a code every time i sign in, make it stop", "lost my phone so cant get the login code",
    "will my saved cards be wiped if 2fa goes", "switched it off but it still wants a code, how long till that takes effect",
    "not trying to set two-step up, trying to get rid of it"]
  near: ["How do I turn off marketing emails?", "how do i turn off cookies",
    "I don't want to turn off two-step login, I want to delete my profile"]
- question: "Where can I download a VAT invoice?"
  answer: "Invoices are under Order History as PDF files. They appear once the order is dispatched and stay for six years.
    You can add a purchase order number before downloading. Guests can use the link in their dispatch email."
  asked: ["need a vat invoice", "accountant is after the tax invoice, where is it", "how many years do you keep invoices",
    "can i put a PO number on it", "checked out as a guest, can i still get an invoice",
    "I don't want a trade account, only the VAT invoice for my order"]
  near: ["Where can I download a manual?", "where can i download your catalogue", "where can I download a VAT return form"]
- question: "Do you match other shops' prices?"
  answer: "We match any UK retailer's price on an identical model that they have in stock. Send us a link or a screenshot.
    You can ask up to seven days after buying. Auction sites and marketplace sellers do not count."
  asked: ["price match?", "seen it cheaper elsewhere, will you do the same", "do auction site prices count",
    "is a screenshot enough proof of the lower price", "bought 4 days ago and now a rival has it for less, too late?",
    "i dont want to return it, i want you to match the other shop's price"]
  near: ["Do you take other shops' gift cards?", "do you supply other shops wholesale",
    "I'm not after a price match, do you match paint colours"]
- question: "What is a Class 2 tool?"
  answer: "A Class 2 tool is double insulated, so it needs no earth wire. Its rating plate shows a square inside a square.
    It uses a two-core cable. We still advise an RCD when you use one outdoors."
  asked: ["what does class 2 mean", "explain class II on a power tool", "whats the square inside a square symbol",
    "does a double insulated tool need an earth", "should i use an rcd outdoors with double insulated kit",
    "never mind the warranty, what does Class 2 on the label mean"]
  near: ["What is a Class 1 tool?", "what is a class 3 tool", "what is a class 2 laser"]
- question: "How does click and collect work?"
  answer: "Choose Collect at checkout and your order will be ready in 30 minutes. We text you a six-digit pickup code.
    Anyone with the code can collect for you. Uncollected orders are held for five days."
  asked: ["can i order online and pick up in store", "click n collect, what do i do", "can my apprentice pick it up for me",
    "how many days do you hold a collection order", "where does the pickup code come from",
    "don't need delivery, I'd rather order and fetch it myself"]
  near: ["How does part exchange work?", "how does collecting loyalty points work",
    "I don't want click and collect, how does the referral scheme work"]
