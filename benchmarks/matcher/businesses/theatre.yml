# Model-written.
language: "en"
items: [["The Long Weekend"], ["After the Long Weekend"], ["Winter Song"], ["Winter Letters"], ["Harbour Song"],
  ["Harbour Letters"], ["Nobody Home"], ["Mind the Step"], ["A Table for Three", "Table for Three"], ["Second Helpings"],
  ["The Girl Who Kept Bees", "Girl Who Kept Bees"], ["Out of Office"], ["Paper Boats at Midnight", "Paper Boats"],
  ["Say When"]]
absent: ["Borrowed Shoes", "The Last Bus", "Keep the Change", "Salt and Thunder", "Upstairs Neighbours", "One More Thing",
  "Summer Song", "The Lost Weekend Away", "Harbour Lights", "A Table for One"]
topics:
  start_time:
    named: ["What time does {} start?", "When does {} begin?", "What is the start time for {}?",
      "At what time is the performance of {}?", "When does the curtain go up on {}?", "{} start time",
      "what time's {} tonight", "is {} a 7 or 7.30 start", "when does {} kick off",
      "coming straight from work and I can't find my email, what time do we need to be in our seats for {}"]
    unnamed: ["What time does it start?", "when does that one begin", "start time?", "curtain up?", "what time is the show",
      "and when should we be sat down by", "is it an early start or a late one", "when do the lights go down", "from what time"]
    responses: ["{} starts at 7.30 pm.", "The curtain goes up on {} at 8 pm.", "It begins at 7.45 pm sharp."]
  running_time:
    named: ["How long is {}?", "What is the running time of {}?", "How long does {} last?", "What is the duration of {}?",
      "How many hours does {} run for?", "{} runtime", "is {} a long one", "how long's {} including the interval",
      "will {} be over in under two hours", "need to tell the babysitter how many hours we'll be sitting in {}"]
    unnamed: ["How long is it?", "running time?", "how long does the show last", "does it go on for ages", "length",
      "is that one over 3 hours", "how many minutes altogether", "will it take up the whole evening", "is it fairly short"]
    responses: ["{} runs for 2 hours 20 minutes, with an interval.", "{} lasts 90 minutes.", "It is about two hours long."]
  age_limit:
    named: ["What is the age limit for {}?", "Is {} suitable for children?", "How old do you have to be to see {}?",
      "Does {} have an age rating?", "What is the minimum age for {}?", "{} ok for a 9 year old?", "is {} adults only",
      "can i bring the kids to {}", "age guidance {}", "my niece is twelve and begging to see {}, would they let her in"]
    unnamed: ["Is there an age limit?", "is it suitable for kids", "minimum age?", "would a 7 yr old be allowed in",
      "is that show 18+", "family friendly?", "too grown up for a teenager?", "how old do they need to be for it",
      "can little ones watch that"]
    responses: ["{} is for ages 12 and up.", "Children from 6 are welcome at {}.", "We recommend it for ages 14 and over."]
  cast:
    named: ["Who is in {}?", "Who is in the cast of {}?", "Which actors appear in {}?", "Who plays the lead in {}?",
      "Who stars in {}?", "{} cast list", "anyone famous in {}", "whos acting in {}", "any big names doing {} this year",
      "mum swears someone off the telly is in {}, can you tell me who the performers are"]
    unnamed: ["Who is in it?", "cast?", "who plays the lead", "anyone I'd have heard of", "who's on stage in that one",
      "which actors", "who has the main part", "any familiar faces in the production", "who's performing"]
    responses: ["{} is performed by our resident company of eight.", "The cast of {} is the Lantern Touring Ensemble.",
      "It stars the original touring cast."]
  ticket_price:
    named: ["How much are tickets for {}?", "What does it cost to see {}?", "What is the ticket price for {}?",
      "How much is a seat at {}?", "What are the prices for {}?", "{} how much", "cheapest seats for {}?",
      "is {} expensive", "what would two in the stalls for {} set me back", "can i get into {} for under 30 quid"]
    unnamed: ["How much are tickets?", "price?", "what does it cost", "is that one pricey", "how much a head",
      "what's the damage for two of us", "what do the seats go for", "would £20 cover it", "and the cheapest ticket is"]
    responses: ["Tickets for {} cost £18 to £52.", "Seats at {} start at £15.", "Tickets are £24, or £38 in the stalls."]
  plot:
    named: ["What is {} about?", "What is the plot of {}?", "Can you give me a synopsis of {}?", "What happens in {}?",
      "What is the story of {}?", "{} storyline", "whats {} all about then", "give me the gist of {}, no spoilers",
      "never heard of {}, what's the premise", "a friend is dragging me to {} and I'd like a rough idea of the story first"]
    unnamed: ["What is it about?", "plot?", "what's the story", "what happens in that one", "sum it up for me",
      "what's the play's subject", "quick synopsis pls", "what's the idea behind it", "got a blurb for it"]
    responses: ["{} follows three sisters who inherit a failing hotel.", "{} is about a lie that grows over one dinner.",
      "It tells of two strangers stranded in a seaside town."]
  dates:
    named: ["What dates is {} on?", "When does the run of {} end?", "Which days is {} showing?",
      "Until what date is {} playing?", "What are the performance dates for {}?", "{} dates", "is {} still on in march",
      "when's the last night of {}", "does {} play sundays", "we're only in town the week of the 14th, will {} be on then"]
    unnamed: ["What dates is it on?", "which days", "when does it close", "is it still on next month", "dates?",
      "when's the final performance", "can I catch it at the weekend", "what nights does that show play", "on until when"]
    responses: ["{} plays Tuesday to Sunday until 28 March.", "{} is on from 4 to 22 May.", "It closes on 12 June."]
policies:
  exchanges:
    name: "ticket exchanges"
    entries:
    - {named: ["Can I exchange my tickets?", "What is your exchange policy?", "can i swap to another night",
        "booked the wrong date, help", "need to move my booking", "ticket exchange",
        "something's come up and we can't make friday, could we come another day instead"], unnamed: [],
      response: "You can exchange tickets for another performance through the box office."}
    - {named: ["Is there a fee to exchange tickets?", "are ticket swaps free", "how much to change my booking date",
        "exchange fee?", "do you charge for moving tickets to another night"],
      unnamed: ["is that free?", "is there a fee", "what do you charge for that", "will doing that cost me"],
      response: "Exchanges cost £2 a ticket."}
    - {named: ["How late can I exchange tickets?", "deadline for ticket swaps", "can i change my booking on the day",
        "how much notice do you need for an exchange", "whats the cutoff for moving my tickets"],
      unnamed: ["how late can I do that", "is there a deadline", "how much notice do you need", "even on the day?"],
      response: "Exchanges close 24 hours before the performance."}
  cloakroom:
    name: "the cloakroom"
    entries:
    - {named: ["Do you have a cloakroom?", "Can I leave my coat somewhere?", "coat check?", "anywhere to put a suitcase",
        "can you look after my bags during the show", "tell me about the cloakroom",
        "we'll have a load of shopping with us, can we stash it"], unnamed: [],
      response: "Our staffed cloakroom takes coats and bags."}
    - {named: ["How much is the cloakroom?", "is coat check free", "cloakroom charge", "do i pay to leave a bag",
        "what's the price per coat at the cloakroom"],
      unnamed: ["do I have to pay for it", "how much per item", "free?", "do i need change for that"],
      response: "The cloakroom costs £1 an item."}
    - {named: ["Where is the cloakroom?", "which floor is coat check on", "where do i drop my coat off",
        "how do I find the cloakroom", "cloakroom location"],
      unnamed: ["where is it", "which floor", "how do I find it", "is it near the entrance"],
      response: "The cloakroom is downstairs, left of the foyer."}
  membership:
    name: "membership"
    entries:
    - {named: ["Do you have a membership scheme?", "What do members get?", "friends of the theatre?", "membership perks",
        "any scheme for regulars", "i'd like to become a member", "we come most months, is there a club we can join"],
      unnamed: [], response: "Members get priority booking and 15% off tickets."}
    - {named: ["How much is membership?", "annual membership fee", "what does it cost to join the friends scheme",
        "is being a member expensive", "what do members pay a year"],
      unnamed: ["how much a year", "what does joining cost", "is it expensive", "and the fee?"],
      response: "Membership is £45 a year."}
  access:
    name: "wheelchair access"
    entries:
    - {named: ["Is the theatre wheelchair accessible?", "Do you have step-free access?", "is there a lift",
        "disabled access", "my dad can't do stairs, will he manage", "got wheelchair spaces?",
        "can i get into the auditorium on a mobility scooter"], unnamed: [],
      response: "The building is step-free and has six wheelchair spaces."}
    - {named: ["How do I book a wheelchair space?", "reserve accessible seating", "can wheelchair spaces be booked online",
        "who do i call to arrange a step-free seat", "do i need to prebook an access seat"],
      unnamed: ["how do I book one", "can i reserve that online", "who do I arrange it with", "need to tell you in advance?"],
      response: "Choose an access seat online or ring the box office."}
  interval_drinks:
    name: "interval drinks"
    entries:
    - {named: ["Can I pre-order interval drinks?", "Is there a bar at the interval?", "interval drinks",
        "can we get a glass of wine at half time", "any way to skip the bar queue in the break",
        "do you serve drinks between the acts", "id like two gins waiting for us at the interval"], unnamed: [],
      response: "Order at the bar before the show and your drinks will be ready at the interval."}
    - {named: ["Where do I collect interval drinks?", "pickup point for preordered drinks",
        "where will our interval order be", "which bar has the pre-ordered wine", "where do you leave the interval drinks"],
      unnamed: ["where do I collect them", "where will they be", "pick up from where", "which counter"],
      response: "They will be on the numbered shelf in the circle bar."}
  groups:
    name: "group bookings"
    entries:
    - {named: ["Do you take group bookings?", "Can I book for a large party?", "group tickets", "organising a work outing",
        "how do i book for a school trip", "there's a coachload of us wanting to come", "can we block book a few rows"],
      unnamed: [], response: "Our groups desk can hold seats together for your party."}
    - {named: ["How big is the group discount?", "do groups get money off", "group rate?",
        "is it cheaper if we book as a big party", "what do we save on a block booking"],
      unnamed: ["is it cheaper that way", "how much do we save", "any discount for that", "what percent off"],
      response: "Groups save 20%."}
    - {named: ["How many people count as a group?", "minimum group size", "is 8 enough for a group booking",
        "smallest party for group tickets", "how many do we need for a block booking"],
      unnamed: ["how many of us do there need to be", "is there a minimum", "would six count", "from how many people"],
      response: "A group is ten people or more."}
advice:
- {named: ["What should I see for a laugh?", "recommend a comedy", "something funny please", "which show is the most fun",
    "need cheering up, what do you suggest", "whats your best light hearted one"], response: "For laughs, see {}."}
- {named: ["Which show is best for a date?", "something romantic?", "what would you pick for an anniversary",
    "date night ideas", "taking my wife out, what should we see", "recommend a show for a couple"],
  response: "{} makes a lovely date night."}
- {named: ["What do you recommend for a first theatre visit?", "never seen a play, where do i start", "what's a safe bet",
    "your most popular show?", "pick one for someone who isn't a theatre person", "if i only see one thing what should it be"],
  response: "Start with {}, our audience favourite."}
uncovered: ["Do you do backstage tours?", "Do you run acting classes?", "Do you hire out costumes?",
  "Do you sell gift vouchers?", "How do I cancel my membership?", "I left my coat in the auditorium, has it been handed in?",
  "can I sell my tickets on to someone else", "What time does the box office open?", "how do i audition to join a cast",
  "Is the cloakroom hiring staff?"]
kind: "show"
pages:
- question: "How do I get my e-tickets?"
  answer: "E-tickets are emailed 48 hours before the performance. You can show them on your phone or add them to Apple
    Wallet, so there is no need to print. Each seat has its own QR code. If your phone dies, we can find you by surname."
  asked: ["where are my etickets", "how will the digital tickets reach me", "do i have to print them out",
    "can they go in apple wallet", "what if my phone dies before you scan it",
    "I don't want to exchange anything, I just need to get my e-tickets"]
  near: ["How do I get my e-programme?", "how do i get my tickets signed by the actors",
    "I don't need my e-tickets, I need a VAT receipt"]
- question: "Which seats does Door 1 lead to?"
  answer: "Door 1 leads to the stalls, rows A to M. It is on the ground floor, beside the sweet kiosk. It opens 30 minutes
    before the show. Booster cushions are stacked just inside."
  asked: ["what's through door 1", "ticket says door one, which part of the house is that", "which door for the stalls",
    "when does door 1 open", "where are the booster cushions", "not door 2, where does door 1 go"]
  near: ["Which seats does Door 3 lead to?", "which seats does door 5 lead to", "which seats have the most legroom"]
- question: "Which seats does Door 2 lead to?"
  answer: "Door 2 leads to the dress circle and the boxes. It is on the first floor, at the top of the main staircase.
    It opens 20 minutes before the show. Opera glasses can be borrowed from the usher there."
  asked: ["where does door 2 take you", "door two is for which seats?", "which way in for the dress circle",
    "what floor is door 2 on", "can i borrow opera glasses", "I don't need the cloakroom, I need to know what Door 2 is for"]
  near: ["Which seats does Door 4 lead to?", "which seats have a restricted view",
    "not door 2, which seats does door 6 lead to"]
- question: "What happens if I arrive late?"
  answer: "Ushers seat latecomers at a suitable pause, usually within 15 minutes. Until then you can watch on the foyer
    screen. You may be put at the back until the interval. We do not refund missed scenes."
  asked: ["latecomers policy", "train's delayed, will they still let us in after it starts",
    "is there a screen in the foyer to watch while we wait", "do latecomers get put at the back",
    "any money back if i miss the first scenes", "i dont want to swap nights, just wondering what happens if we're late"]
  near: ["What happens if I leave early?", "what happens if the show is cancelled", "what happens if my payment arrives late"]
- question: "When is the autumn season announced?"
  answer: "We announce the autumn season on the first Monday in June. Public booking opens two weeks later. A printed
    brochure is posted free on request. There is also a launch evening with scenes from the new plays."
  asked: ["when do you reveal the autumn programme", "autumn line-up out when?", "when does public booking open for autumn",
    "can you post me the autumn brochure", "is there a launch evening",
    "not asking about membership, just when we find out the autumn shows"]
  near: ["When is the spring season announced?", "when is the autumn raffle winner announced",
    "never mind the autumn season, when is the summer festival announced"]
- question: "How can I make a donation?"
  answer: "You can give on our Support Us page or at the tap point in the foyer. Monthly giving starts at £3. UK taxpayers
    can add Gift Aid. Donations pay for the restoration of our ceiling."
  asked: ["i'd like to donate", "how do I give some money to the theatre", "can i add gift aid",
    "what do donations get spent on", "smallest amount for monthly giving?",
    "I don't want to become a member, only to make a donation"]
  near: ["How can I make a complaint?", "how can i get a donation refunded", "how can I make a dinner reservation"]
