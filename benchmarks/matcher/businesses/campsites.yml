# Model-written.
language: "en"
items: [["Heron Lake"], ["Heron Lake North"], ["Willow Farm"], ["Willow Creek"], ["Badger Farm"], ["Badger Creek"],
  ["Three Chimneys Holiday Park", "Three Chimneys"], ["Saltmarsh Dunes Camping", "Saltmarsh"],
  ["Old Quarry Touring Park", "Old Quarry"], ["Foxglove Hollow", "Foxglove"], ["Gull Rock Point", "Gull Rock"],
  ["High Tarn Fell Camp", "High Tarn"], ["Seven Acre Wood", "Seven Acre"], ["Kings Ferry Meadows", "Kings Ferry"]]
absent: ["Sunny Brow Caravan Park", "Otter Bank", "Bramble End", "Whistling Sands", "Black Crag Retreat",
  "Cider Press Orchard", "Heron Lake South", "Willow Bay", "Badger Hill", "Foxglove Inn"]
topics:
  phone:
    named: ["What is the phone number for {}?", "How can I call {}?", "Does {} have a telephone number?",
      "Can I phone {}?", "What is the contact number of {}?", "{} phone", "need to ring {}", "got a number for {}",
      "id rather speak to the warden at {}, what do i dial", "tel for {} reception pls"]
    unnamed: ["what's their phone number?", "phone?", "can I give them a ring", "number for the place",
      "how do i get hold of them", "is there a landline", "what do I dial", "has the warden got a mobile",
      "i want to talk to someone there"]
    responses: ["You can call {} on 01632 960214.", "The number for {} is 01632 960788.", "Ring 01632 960455."]
  address:
    named: ["What is the address of {}?", "Where is {}?", "How do I get to {}?", "What is the postcode for {}?",
      "Where is {} located?", "{} address", "what do i put in the satnav for {}", "directions to {} please",
      "whereabouts is {} exactly", "going round in circles trying to find {}"]
    unnamed: ["where is it?", "address?", "how do we get there", "postcode", "what's the nearest town",
      "which road is the site on", "can you send a map pin", "where do i turn off for it", "how do I find the place"]
    responses: ["{} is on Mill Lane, Thornby.", "You will find {} at 2 Coast Road, Elmsea.",
      "It is on Drovers Way, a mile outside Askwick."]
  dogs:
    named: ["Are dogs allowed at {}?", "Is {} dog friendly?", "Can I bring my dog to {}?", "Does {} accept pets?",
      "What is the dog policy at {}?", "{} dogs ok?", "can our lab come with us to {}", "two whippets welcome at {}?",
      "dont want to use kennels, will {} have the pup", "do dogs have to be on a lead at {}"]
    unnamed: ["are dogs allowed?", "dogs?", "can the pooch come", "is the place pet friendly", "do they take dogs there",
      "we've a collie, is that a problem", "four legged guests welcome?", "how many dogs per pitch",
      "or does the puppy have to stay home"]
    responses: ["Dogs on leads are welcome at {}.", "{} allows two dogs per pitch.", "Only assistance dogs are allowed."]
  check_in:
    named: ["What time is check-in at {}?", "When can I arrive at {}?", "When does check-in open at {}?",
      "What is the latest arrival time at {}?", "Can I check in early at {}?", "{} check in",
      "we wont reach {} till 10pm is that ok", "earliest we can rock up at {}", "from when can we pitch up at {}",
      "arrival times {}"]
    unnamed: ["what time is check-in?", "when can we arrive", "check in?", "can we turn up in the morning",
      "how late can i get there", "when will our pitch be ready", "is noon too early for them",
      "what if we roll in after dark", "when do they let you on site"]
    responses: ["Check-in at {} is from 2 pm to 8 pm.", "You can arrive at {} from noon until dusk.",
      "Arrivals are between 1 pm and 9 pm."]
  price:
    named: ["How much is a night at {}?", "What does a pitch cost at {}?", "What are the rates at {}?",
      "How expensive is {}?", "What is the price of staying at {}?", "{} prices", "2 adults and a tent at {} how much",
      "what would a week at {} set us back", "is {} cheap", "nightly fee {}"]
    unnamed: ["how much per night?", "rates?", "what do they charge", "is the place pricey", "cost for a weekend there",
      "what's the tariff", "how much for a family of four", "under 30 a night?", "what would we be paying"]
    responses: ["A pitch at {} is £24 a night.", "{} charges from £18 a night.", "Pitches start at £21 a night."]
  showers:
    named: ["Does {} have showers?", "Are there toilets at {}?", "What washing facilities does {} have?",
      "Is there hot water at {}?", "Is there a shower block at {}?", "{} showers", "proper loos at {}?",
      "can i get a hot wash at {}", "what are the bathrooms like at {}", "is {} flush toilets or a hole in the ground"]
    unnamed: ["are there showers?", "toilets?", "what are the loos like", "is the water hot", "anywhere to freshen up",
      "does the site have a wash block", "do they have family bathrooms", "or is it wet wipes all week",
      "can we shower there"]
    responses: ["{} has hot showers and flush toilets.", "There are two heated wash blocks at {}.",
      "There are free hot showers and toilets."]
  campfires:
    named: ["Are campfires allowed at {}?", "Can I have a fire at {}?", "Does {} allow barbecues?",
      "Are there fire pits at {}?", "What are the fire rules at {}?", "{} campfires?", "bbq ok at {}",
      "kids want to toast marshmallows at {}, allowed?", "can we burn logs at {}", "is {} funny about open flames"]
    unnamed: ["can we have a fire?", "campfires?", "are bbqs allowed there", "can i bring my brazier",
      "do they mind a charcoal grill", "does the place have fire pits", "ok to light a few logs in the evening",
      "open flames permitted?", "does it have to be raised off the grass"]
    responses: ["{} allows fires in raised pits.", "Barbecues are fine at {}, but open fires are not.",
      "Fires are allowed until 11 pm."]
policies:
  cancellation:
    name: "cancellations"
    entries:
    - {named: ["Can I cancel my booking?", "What is your cancellation policy?", "we cant make it anymore", "cancel pitch",
        "need to call off our trip", "how do i cancel", "forecast is awful, can we pull out"],
      unnamed: [], response: "You can cancel from the link in your confirmation email."}
    - {named: ["Is there a cancellation fee?", "do i lose my deposit if i cancel", "free cancellation?",
        "what does it cost to cancel", "full refund if we cancel?"],
      unnamed: ["is that free?", "do I lose the deposit", "any penalty", "do we get it all back"],
      response: "Cancelling is free up to 14 days before. After that we keep the deposit."}
    - {named: ["How long does a cancellation refund take?", "cancelled last week wheres my money", "refund timescale",
        "when will I be refunded for my pitch", "how soon are refunds paid"],
      unnamed: ["how long does that take?", "when will i see the money", "is it instant", "how many days"],
      response: "Refunds reach your card in five working days."}
  tent_hire:
    name: "tent hire"
    entries:
    - {named: ["Can I hire a tent?", "Do you rent out camping gear?", "we dont own a tent", "tent rental",
        "can we borrow equipment", "do you have tents ready pitched", "never camped and have no kit, can you supply it"],
      unnamed: [], response: "We hire out ready-pitched tents at every site."}
    - {named: ["How much is tent hire?", "tent rental price", "what do you charge for gear hire",
        "cost of renting a family tent", "is hiring a tent expensive"],
      unnamed: ["how much is that?", "what's the charge for one", "is it much extra", "price to rent it?"],
      response: "Tent hire is £25 a night on top of the pitch."}
    - {named: ["What comes with a hired tent?", "does tent hire include bedding", "whats in the rental kit",
        "do hire tents have a stove", "are airbeds part of tent hire"],
      unnamed: ["what's included?", "does it come with bedding", "what do we still need to bring", "stove too?"],
      response: "Hired tents have mats, a stove and a lantern. Bring your own bedding."}
  season_pass:
    name: "the season pass"
    entries:
    - {named: ["Do you have a season pass?", "Is there a membership?", "we camp loads, any scheme for regulars",
        "annual pass", "how does the season pass work", "what do pass holders get", "is there a campers club"],
      unnamed: [], response: "The season pass gives 25% off every stay."}
    - {named: ["How much is the season pass?", "membership cost", "annual pass price", "what's the fee to be a member",
        "what do i pay for a season pass"],
      unnamed: ["what does it cost?", "how much a year", "what's the fee", "is it dear to join"],
      response: "The pass costs £55 a year."}
    - {named: ["Who can use my season pass?", "does membership cover my partner", "can i lend my pass to a friend",
        "is the season pass for the whole family", "are kids on my annual pass"],
      unnamed: ["who can use it?", "does that cover my partner", "can i share it", "one each or per family"],
      response: "One pass covers everyone in your household."}
  groups:
    name: "group bookings"
    entries:
    - {named: ["Do you take group bookings?", "Can we book several pitches together?", "scout troop wants to camp",
        "big party of us, is that ok", "group camping", "can five families come together", "do you host school trips"],
      unnamed: [], response: "Groups are welcome. Use the group form on our website."}
    - {named: ["What is the largest group you take?", "max group size", "is 40 people too many for a group booking",
        "how many pitches can a group have", "limit on numbers for groups?"],
      unnamed: ["how many of us can come?", "is there a maximum", "would 35 be too many", "up to what size"],
      response: "We take groups of up to 50 people."}
  vouchers:
    name: "gift vouchers"
    entries:
    - {named: ["Do you sell gift vouchers?", "Can I give a stay as a present?", "gift cards?", "how do i buy a voucher",
        "want to treat my sister to a camping weekend", "do you do e-vouchers", "can I get a gift certificate"],
      unnamed: [], response: "Gift vouchers from £20 are sold on our website."}
    - {named: ["How long are vouchers valid?", "do gift cards expire", "voucher expiry", "is last years voucher still good",
        "when must a gift voucher be used by"],
      unnamed: ["do they expire?", "how long is it valid", "still good next summer?", "is there a use by date"],
      response: "Vouchers are valid for two years."}
  quiet_hours:
    name: "our noise rules"
    entries:
    - {named: ["What are your noise rules?", "Can we play music?", "are speakers allowed", "noise policy",
        "ok to bring a guitar", "do you put up with loud parties", "is there a rule about being noisy"],
      unnamed: [], response: "Keep music low by day, and observe quiet hours at night."}
    - {named: ["When are quiet hours?", "what time does music have to stop", "noise curfew time",
        "when does quiet time end in the morning", "how late can we make noise"],
      unnamed: ["from what time?", "when does that start", "until when in the morning", "same times at weekends?"],
      response: "Quiet hours are 10.30 pm to 7 am every day."}
advice:
- {named: ["Which site is best for families?", "where should we go with little kids", "recommend somewhere for children",
    "best campsite for a toddler", "three bored boys to entertain, which site", "family friendly pick?"],
  response: "Families love {}."}
- {named: ["Which site is the most peaceful?", "want to get away from it all", "somewhere secluded for a couple",
    "recommend a remote spot", "where would you go for peace", "least crowded campsite?"],
  response: "For peace, choose {}."}
- {named: ["Which site is best for hiking?", "we're keen walkers, where should we stay", "good base for hill walks",
    "suggest a site with trails nearby", "where for a rambling weekend", "best one for footpaths"],
  response: "Walkers should try {}."}
uncovered: ["Do you do caravan storage?", "Do you do tent repairs?", "Do you do weddings?", "Do you sell fishing permits?",
  "Can I sell you my old tent?", "How do I cancel the newsletter?", "Do you hire out campervans?",
  "Can I list my own field as a campsite?", "Do you have jobs for the season?", "i left my jacket behind last weekend"]
kind: "campsite"
pages:
- question: "When does the camping season start?"
  answer: "All our sites open for the season on 20 March. Bookings for the new year go live on 5 January at 9 am. Grass
    pitches may open a fortnight later if the ground is waterlogged. In the opening week, everyone gets a free bacon roll."
  asked: ["what date do you open for the year", "first day of the camping season?", "when do next year's bookings go live",
    "will grass pitches open late if the ground is waterlogged", "is it true there's a free bacon roll in opening week",
    "not asking about the season pass, when does the season begin"]
  near: ["When does the sale start?", "when does the fishing season start",
    "I don't mean the camping season, when does the lambing season start"]
- question: "When does the camping season end?"
  answer: "The last night of the season is 2 November. We stay open for the whole of the October half term. The outdoor taps
    are drained the next day against frost. We mark the closing weekend with a lantern parade."
  asked: ["when do you shut for the winter", "how late in the year can we camp", "are you still open for october half term",
    "when are the outdoor taps drained", "which weekend is the lantern parade",
    "I don't need the start date, when does the season finish"]
  near: ["When does the midge season end?", "when does the camping gear sale end", "when does the photo competition end"]
- question: "What is a zone 1 pitch?"
  answer: "Zone 1 pitches are gravel hardstandings for caravans and motorhomes. Each has a 16 amp electric hook-up and its
    own grey water drain. They take vehicles up to nine metres long. Awnings are allowed, but you will need rock pegs."
  asked: ["what do you get in zone 1", "my booking says zone one, what does that mean", "how many amps is the hook-up",
    "will an 8 metre motorhome fit", "do i need rock pegs for the awning", "not zone 2, what are the zone 1 pitches like"]
  near: ["What is a zone 3 pitch?", "what is a zone 10 pitch", "what is a residential pitch"]
- question: "What is a zone 2 pitch?"
  answer: "Zone 2 pitches are in a car-free meadow for tents only. They measure ten by ten metres and have no electricity.
    We lend wheelbarrows for moving your gear from the car park. Each pitch has its own picnic bench."
  asked: ["describe zone 2 for me", "zone two pitches, what are they", "is there a car-free area",
    "can we borrow a wheelbarrow to shift our stuff", "do any pitches come with a picnic bench",
    "we don't need to hire a tent, just want to know what zone 2 is"]
  near: ["What is a zone 4 pitch?", "what is a glamping pitch", "I don't want a zone 2 pitch, what is zone 5"]
- question: "Which payment methods do you accept?"
  answer: "We accept Visa, Mastercard and PayPal online. Receptions also take cash and Apple Pay. We do not accept cheques or
    American Express. Bank transfers are fine if you quote your booking reference."
  asked: ["how can we pay", "what kinds of payment do you take", "paypal?", "can I hand over cash at reception",
    "what reference do i put on a bank transfer", "I'm not buying a voucher, I just want to know the ways to pay"]
  near: ["Which forms of ID do you accept?", "which gas bottles do you accept for exchange", "which payment methods do the local buses accept"]
- question: "How do I reset my password?"
  answer: "Choose Forgotten Password on the sign-in page and we will email you a link. The link works for one hour, so check
    your junk folder if it does not appear. A new password needs at least ten characters. Five wrong attempts lock your
    login for 15 minutes."
  asked: ["forgot my password", "need a new password for your website, how", "how long does the reset link work for",
    "is there a minimum number of characters", "locked out after five tries, how long do i wait",
    "I don't want to cancel anything, I just can't remember my password"]
  near: ["How do I reset my trip switch?", "what is the wifi password",
    "I don't want to reset my password, I want to delete my account"]
