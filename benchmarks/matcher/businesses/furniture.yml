# Model-written.
language: "en"
items: [["oak table"], ["oak bookcase"], ["walnut table"], ["walnut bookcase"], ["grey sofa"], ["grey armchair"],
  ["green sofa"], ["leather armchair"], ["pine wardrobe", "wardrobe"], ["white dresser", "dresser"],
  ["brass bed", "bed"], ["glass cabinet", "cabinet"], ["velvet footstool", "footstool"], ["bamboo bench", "bench"]]
absent: ["rattan lounger", "steel locker", "marble plinth", "black futon", "wicker screen", "cherry cot", "oak wardrobe",
  "green armchair", "leather sofa", "glass table"]
topics:
  dimensions:
    named: ["What are the dimensions of the {}?", "How big is the {}?", "How wide is the {}?", "How tall is the {}?",
      "What size is the {}?", "{} measurements", "will the {} fit a 140cm alcove", "how far does the {} stick out",
      "our room is tiny, how much floor does the {} take up", "{} w x d x h pls"]
    unnamed: ["how big is it?", "dimensions?", "how deep is that piece", "would it fit under a window",
      "what's the footprint", "got that in inches", "how long is it end to end", "and the height",
      "is a two metre gap enough"]
    responses: ["The {} is 160 x 80 x 75 cm.", "The {} is 95 cm wide and 60 cm deep.", "It measures 120 x 45 x 90 cm."]
  assembly:
    named: ["Does the {} need assembly?", "Is the {} flat-pack?", "Does the {} come assembled?",
      "How do I assemble the {}?", "Is the {} easy to put together?", "{} flatpack?", "do i have to build the {} myself",
      "what tools do i need for the {}", "im hopeless at diy, does the {} turn up in bits", "{} ready built or not"]
    unnamed: ["does it come assembled?", "flat pack?", "is it hard to put together", "will I need a drill",
      "does it arrive in one piece", "is building it a two person job", "are instructions included",
      "how long to put that one up", "much screwing and swearing involved?"]
    responses: ["The {} takes about 30 minutes to assemble.", "The {} arrives fully built.", "You only fit the legs."]
  care:
    named: ["How do I clean the {}?", "How should I care for the {}?", "Is the {} easy to clean?",
      "What maintenance does the {} need?", "Which cleaning products are safe on the {}?", "{} care instructions",
      "spilt wine on the {} help", "can i just wipe the {} down", "does the {} stain easily",
      "how do i keep the {} looking new with sticky toddlers about"]
    unnamed: ["how do I clean it?", "upkeep?", "will marks come off", "can i use polish on that", "is a damp cloth ok",
      "does it take much looking after", "what if coffee gets on it", "does that piece need treating",
      "any care tips"]
    responses: ["Wipe the {} with a barely damp cloth.", "Dust the {} weekly and blot spills at once.",
      "Use mild soap and avoid solvents."]
  price:
    named: ["How much is the {}?", "What does the {} cost?", "What is the price of the {}?", "Is the {} expensive?",
      "Please tell me the price for the {}.", "{} £?", "whats the {} going for", "budget is 500, does the {} squeak in",
      "how much do you want for the {}", "price on the {}"]
    unnamed: ["how much is it?", "price?", "what would that set me back", "is it under 400", "cost of that piece",
      "will it break the bank", "what's it selling at", "how much for two", "dare i ask the figure"]
    responses: ["The {} is £449.", "The {} costs £720.", "It is £295."]
  stock:
    named: ["Is the {} in stock?", "Is the {} available?", "Do you have the {} in stock now?", "Is the {} sold out?",
      "When will the {} be back in stock?", "{} in stock?", "any of the {} left", "still got the {}?",
      "is the {} on back order", "saw the {} last week, please tell me it hasnt gone"]
    unnamed: ["is it in stock?", "any left", "availability?", "have you got one in the warehouse", "has it sold out",
      "when are more coming in", "can I still get that one", "how many do you have", "is there a waiting list for it"]
    responses: ["The {} is in stock.", "We have three of the {} left.", "It is back in stock next week."]
  origin:
    named: ["Where is the {} made?", "Who makes the {}?", "Which country is the {} from?", "Is the {} made in Britain?",
      "Who is the manufacturer of the {}?", "{} made where", "is the {} imported", "{} country of origin",
      "is the {} from your own workshop", "trying to buy local, does the {} count"]
    unnamed: ["where is it made?", "who makes it", "origin?", "is it british", "does that come from overseas",
      "which factory is it from", "do you make that piece yourselves", "locally produced?", "who's the maker"]
    responses: ["The {} is made in Yorkshire.", "The {} comes from a workshop in Portugal.", "It is made in Denmark."]
  load:
    named: ["How much weight can the {} hold?", "What is the maximum load of the {}?", "Is the {} sturdy?",
      "What is the weight limit for the {}?", "How strong is the {}?", "{} max load", "would the {} take 120kg",
      "will the {} sag with a lot on it", "is the {} solid or a bit flimsy", "can the {} cope with kids climbing on it"]
    unnamed: ["how much can it hold?", "weight limit?", "is it sturdy", "would it collapse if I stood on it",
      "what's it rated to", "will that bear 20 stone", "does it buckle under heavy stuff", "how robust is that piece",
      "load capacity"]
    responses: ["The {} holds up to 150 kg.", "The {} is tested to 110 kg.", "It takes 100 kg, evenly spread."]
policies:
  delivery:
    name: "delivery"
    entries:
    - {named: ["Do you deliver?", "How does delivery work?", "can you bring it to my flat", "delivery options",
        "i havent got a van, can you get it to me", "do you ship furniture", "is home delivery a thing"],
      unnamed: [], response: "Our two-person team delivers to the room of your choice."}
    - {named: ["How much is delivery?", "free shipping?", "delivery cost", "what do you charge to bring furniture",
        "is delivery included in the price"],
      unnamed: ["is that free?", "how much extra is that", "is there a charge", "is that included"],
      response: "Delivery is £39, or free over £750."}
    - {named: ["How long does delivery take?", "when would my order arrive", "delivery times",
        "can you deliver by friday", "do you do next day delivery"],
      unnamed: ["how long does that take?", "how soon", "could it be this week", "days or weeks?"],
      response: "Delivery takes five to ten working days."}
  returns:
    name: "returns"
    entries:
    - {named: ["Can I return furniture?", "What is your returns policy?", "what if i change my mind", "refunds?",
        "it looks wrong in my room, can it go back", "how do i send something back", "I want my money back"],
      unnamed: [], response: "You can return unused furniture for a full refund."}
    - {named: ["How long do I have to return something?", "returns window", "can i return after a month",
        "deadline for a refund?", "how many days to change my mind"],
      unnamed: ["how long do I have?", "is there a deadline", "within how many days", "is three weeks too late"],
      response: "You have 30 days from delivery."}
    - {named: ["Are returns free?", "who pays for return shipping", "is there a restocking fee", "cost to send it back",
        "do you charge to pick up a return"],
      unnamed: ["is that free?", "who pays for that", "any fee", "will I be out of pocket"],
      response: "Returns to the shop are free. Collection costs £30."}
  removal:
    name: "old furniture removal"
    entries:
    - {named: ["Do you take away old furniture?", "Can you remove my old suite?", "need rid of my old couch",
        "disposal service?", "will the drivers take the old one", "do you recycle old furniture",
        "what do i do with the one im replacing"],
      unnamed: [], response: "We can take your old piece away when we bring the new one."}
    - {named: ["How much is furniture removal?", "disposal fee", "is taking the old one away free",
        "what do you charge to get rid of a couch", "price for old furniture pickup"],
      unnamed: ["what does that cost?", "do you charge for it", "is that per item", "for free?"],
      response: "Removal costs £45 per item."}
  samples:
    name: "samples"
    entries:
    - {named: ["Can I order samples?", "Do you send fabric swatches?", "wood samples", "id like to feel the fabric first",
        "can i check the finish against my floor at home", "how do I get swatches", "could you post me an offcut"],
      unnamed: [], response: "We post fabric and wood samples free. Order them on our website."}
    - {named: ["How many samples can I order?", "is there a limit on swatches", "max number of samples",
        "can i have ten swatches", "how many wood samples am I allowed"],
      unnamed: ["how many can I have?", "is there a limit", "can i get a dozen", "just the one?"],
      response: "You can order up to eight samples."}
  showroom:
    name: "the showroom"
    entries:
    - {named: ["Do you have a showroom?", "Can I see the furniture in person?", "are you online only",
        "want to come and have a look", "is there an actual shop", "can we visit and try things out", "showroom visits"],
      unnamed: [], response: "Our whole range is on show, and you need no appointment."}
    - {named: ["Where is the showroom?", "shop address", "how do i get to your store", "showroom postcode",
        "which town is the showroom in"],
      unnamed: ["where is it?", "what's the address", "how do I get there", "is it near the station"],
      response: "The showroom is at 12 Sawmill Road, Eastwick."}
    - {named: ["When is the showroom open?", "opening hours", "is the shop open sunday", "what time does the store close",
        "showroom open bank holidays?"],
      unnamed: ["when is it open?", "till what time", "weekends too?", "could I come tonight"],
      response: "The showroom is open daily from 10 to 6."}
  storage:
    name: "holding your order"
    entries:
    - {named: ["Can you hold my order until I move?", "Can you store furniture I have bought?", "buy now deliver later?",
        "house isnt ready, can you hang on to it", "can i delay my order", "order storage",
        "builders overran, can my things stay in your warehouse"],
      unnamed: [], response: "We can keep a paid order in our warehouse until you are ready."}
    - {named: ["How long can you hold an order?", "max storage time for my order", "can you store my order till spring",
        "how many weeks will you keep my furniture", "is there a time limit on holding orders"],
      unnamed: ["for how long?", "would two months be ok", "what's the longest", "indefinitely?"],
      response: "We hold orders for up to twelve weeks."}
advice:
- {named: ["What do you recommend for a small flat?", "short on space, ideas?", "best piece for a studio",
    "what works in a box room", "suggest something compact", "poky living room what should i get"],
  response: "In a small space, the {} works well."}
- {named: ["What is your best seller?", "whats popular", "what do most people buy", "any staff favourite?",
    "which piece gets the best reviews", "show me your top pick"], response: "Our customers' favourite is the {}."}
- {named: ["What would suit a period home?", "something for an old cottage", "recommend a traditional piece",
    "what goes in a victorian terrace", "after a classic look, ideas", "best for a farmhouse style room?"],
  response: "For a traditional home, we would choose the {}."}
uncovered: ["Do you do reupholstery?", "Do you do fitted kitchens?", "Do you rent out furniture?",
  "Do you do antique valuations?", "Do you sell old furniture?", "Can you move my furniture to my new house?",
  "Can I hire the showroom for a photo shoot?", "How much do your delivery drivers earn?",
  "Can I send you samples of my own fabric range?", "how do i treat woodworm in my floorboards"]
kind: "piece"
pages:
- question: "Which payment methods do you accept?"
  answer: "We accept Visa, Mastercard and American Express. PayPal and Apple Pay work on the website only. Orders over
    £2,000 can be paid by bank transfer. We no longer take cheques."
  asked: ["what ways can i pay", "How can I settle up for an order?", "do you take paypal", "amex ok?",
    "could my dad write you a cheque", "not asking about delivery, just which ways I can pay"]
  near: ["which payment method did i use last time", "Which trade-ins do you accept?",
    "I don't need the payment methods, I need a VAT invoice"]
- question: "How do I add an item to my order?"
  answer: "Open the order under My Orders and choose Add Item. Additions are possible until 48 hours before dispatch.
    The extra item is billed separately. Any promo code on the original order applies to it too."
  asked: ["can i put one more thing on my order", "forgot something when ordering, can it be tacked on",
    "whats the cutoff for additions", "will an added item be billed separately",
    "does my promo code apply to things i add later", "I don't want to take anything off the order, I want to add to it"]
  near: ["How do I add an item to my wish list?", "how do i add a gift message to my order", "how do I track my order"]
- question: "How do I remove an item from my order?"
  answer: "Open the order under My Orders and choose Remove beside the item. This is free until the order is packed.
    The money for a removed item reaches your card in five days. Made-to-measure items cannot be removed once cut."
  asked: ["need to take one thing off my order", "can I drop an item from what I've ordered",
    "when do i get the money for the item i removed", "is there a charge for dropping an item before it's packed",
    "can a made to measure item still be taken off", "not a return, nothing has come yet, i just want one item taken off"]
  near: ["How do I remove an item from my wish list?", "how do i remove my phone number from my order",
    "I don't want to remove an item, I want to change the billing name on my order"]
- question: "When does the winter sale start?"
  answer: "The winter sale starts on 27 December and runs to the end of January. Reductions go up to 40%. Newsletter
    readers can shop it two days early. Ex-display pieces are added in the final week."
  asked: ["winter sale start date", "what day do the winter reductions begin", "how big are the january discounts",
    "is there early access to the winter sale", "when do ex display pieces get reduced",
    "never mind the newsletter, when's the winter sale"]
  near: ["When does the summer sale start?", "when does the winter catalogue come out", "when does the warehouse auction start"]
- question: "How do I subscribe to the newsletter?"
  answer: "Enter your email at the foot of our home page and click the confirmation link. The newsletter goes out on the
    first Thursday of each month. New readers get a £15 voucher. Each issue has a room makeover and our new arrivals."
  asked: ["put me on your mailing list", "where do i sign up for your emails", "how often does the newsletter go out",
    "do new subscribers get a voucher", "what's in each issue", "no samples thanks, i only want to get the newsletter"]
  near: ["How do I unsubscribe from the newsletter?", "how do i advertise in the newsletter",
    "I don't want the newsletter, how do I subscribe to text alerts"]
- question: "What does Protection Plan 5 cover?"
  answer: "Protection Plan 5 covers accidental rips, burns and scratches for five years. It costs £60 a piece and must be
    bought within 14 days of ordering. There is no excess to pay. Damage by pets is excluded."
  asked: ["what do i get with protection plan 5", "plan 5 cover details pls", "is there an excess on the protection plan",
    "does the plan pay out if the cat claws it", "how much is plan 5",
    "I'm not sending anything back, I'd like to know what Plan 5 protects against"]
  near: ["What does Protection Plan 10 cover?", "what does protection plan 3 cover", "how do i cancel protection plan 5"]
