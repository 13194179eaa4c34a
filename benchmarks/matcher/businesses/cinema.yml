# Model-written.
language: "en"
items: [["One Moment"], ["Find Me Again"], ["Anything Else"], ["Tomorrow"], ["Got It"], ["The Long Way"], ["The Long Way Home"],
  ["Home"], ["Not Now"], ["See You There"], ["Iron Harbour"], ["Iron Harbour 2"], ["Iron Harbour 3"], ["The Velvet Comet"],
  ["Wolves of Karsk"], ["Penguin Patrol"], ["Penguin Patrol 2"], ["Crimson Orchard"], ["Return to Crimson Orchard"], ["Zero Meridian"]]
absent: ["Iron Harbour 4", "Penguin Patrol 3", "The Long Way Back", "One More Thing", "Maybe Later", "After Tomorrow", "Call Me Back",
  "The Glass Buffalo", "Wolves of Winter Bay", "Neon Pharaoh"]
topics:
  genre:
    named: ["What genre is {}?", "What kind of film is {}?", "Is {} a comedy?", "How would you class {}?", "Is {} a horror film?",
      "{} genre", "what sort of thing is {}", "{} action or drama", "tell me what type of movie {} is",
      "my wife only likes thrillers, does {} count as one"]
    unnamed: ["What genre is it?", "what kind of film is this film", "is the movie a comedy", "what category is that title in",
      "could you tell me the genre please", "is it a thriller?", "what sort is it", "a romance, right?", "funny or scary"]
    responses: ["{} is a comedy.", "{} is a science fiction thriller.", "It is a family drama."]
  year:
    named: ["When did {} come out?", "What year is {} from?", "When was {} released?", "Is {} a new film?", "How old is {}?",
      "{} release year", "was {} made in the nineties", "{} from 2019?", "i'd like to know when {} was made",
      "think i saw {} as a kid, does it go back that far"]
    unnamed: ["When did it come out?", "what year is this film from", "is the movie recent", "when was that title released",
      "can you give me the year please", "is it from 2015?", "and the year", "an old one, isn't it", "when was it made"]
    responses: ["{} came out in 2021.", "{} was released in 1998.", "It is new this year."]
  director:
    named: ["Who directed {}?", "Who is the director of {}?", "Who made {}?", "Whose film is {}?", "Was {} directed by Ana Voss?",
      "{} director", "who's behind {}", "{} is by who", "please name the filmmaker for {}",
      "we're arguing over who directed {}, can you settle it"]
    unnamed: ["Who directed it?", "who made this film", "who's the movie by", "is that title one of Ana Voss's",
      "would you mind telling me the director", "did Tom Okoro direct it?", "director?", "who's behind that one", "and who made it"]
    responses: ["{} was directed by Ana Voss.", "Tom Okoro made {}.", "It is by Lena Marchetti."]
  length:
    named: ["How long is {}?", "What is the running time of {}?", "How many minutes is {}?", "Is {} over two hours?",
      "How long does {} last?", "{} runtime", "is {} a long one", "{} duration pls", "could you check the length of {}",
      "only got the sitter for three hours, how long does {} go on"]
    unnamed: ["How long is it?", "how long does this film run", "is the movie under two hours", "runtime of that title",
      "I'd like to know the length please", "about ninety minutes?", "does it go on for ages", "how many minutes", "is it short"]
    responses: ["{} runs for 104 minutes.", "{} lasts two and a half hours.", "It is 88 minutes long."]
  rating:
    named: ["How is {} rated by critics?", "Is {} any good?", "What score does {} have?", "How are the reviews for {}?",
      "How many stars did {} get?", "{} reviews", "is {} worth seeing", "do people like {}", "{} out of ten",
      "don't want to waste an evening, did {} go down well"]
    unnamed: ["Is it any good?", "what score did this film get", "is the movie well reviewed", "how many stars for that title",
      "could you look up its rating", "is it above an 8?", "what do critics say", "worth watching?", "did people enjoy it"]
    responses: ["{} scores 8.1 out of 10.", "Critics gave {} four stars.", "Its reviews are mixed."]
  age_limit:
    named: ["What is the age limit for {}?", "Is {} suitable for children?", "What certificate is {}?",
      "How old must you be to see {}?", "Is {} adults only?", "{} age rating", "is {} a 15", "{} ok for kids",
      "can teenagers get into {}", "my son is eleven and begging to see {}, would you let him in"]
    unnamed: ["What's the age limit?", "is this film ok for kids", "what certificate is the movie", "is that title an 18",
      "please tell me the minimum age", "it's a PG, right?", "can my nine year old watch it", "how old do you have to be", "adults only?"]
    responses: ["{} is for ages 15 and over.", "{} is suitable for all ages.", "It has a 12A certificate."]
  start_time:
    named: ["What time does {} start?", "When is {} showing?", "When is the next screening of {}?", "Is {} on tonight?",
      "What are the showtimes for {}?", "{} times", "when's {} on", "{} at 8?", "can you tell me when {} begins",
      "i finish work at six, is there a showing of {} after that"]
    unnamed: ["What time does it start?", "when is this film on", "does the movie start at seven", "showtimes for that title",
      "may I have the start time", "is it on this evening?", "when's the next showing", "what time", "any matinee"]
    responses: ["{} starts at 7.30 pm.", "We show {} at 2 pm and 8 pm.", "It begins at 6.15 pm."]
policies:
  membership:
    name: "cinema membership"
    entries:
    - {named: ["Do you have a membership?", "How does membership work?", "film pass", "anything for regulars", "can i become a member",
        "tell me about the members' scheme", "i come every week, is there a pass"], unnamed: [],
      response: "Members get two free tickets a month."}
    - {named: ["How much is membership?", "film pass price", "what does it cost to be a member", "membership fee", "is the pass expensive"],
      unnamed: ["how much is that", "what's it cost a month", "is it pricey", "and the fee"], response: "Membership is £12 a month."}
    - {named: ["Can I cancel my membership?", "end my film pass", "how do i stop being a member", "membership notice period",
        "am i tied in to the pass"], unnamed: ["can I cancel it", "am I tied in", "what if I want out", "can i stop any time"],
      response: "Cancel with a month's notice."}
  hire:
    name: "private screen hire"
    entries:
    - {named: ["Can I hire a screen?", "Do you do private screenings?", "cinema hire", "birthday party screening?", "can we rent a room",
        "private showing for my office", "we'd like a whole screen to ourselves"], unnamed: [], response: "Screen 3 is available for hire."}
    - {named: ["How much is screen hire?", "private screening price", "cost of renting a screen", "hire fee", "is a private showing dear"],
      unnamed: ["what would that cost", "how much per hour", "what do you charge", "is that expensive"], response: "Hire is £250."}
    - {named: ["How many fit in a private screening?", "hire screen capacity", "can i bring fifty to a private showing",
        "seats in the hire room", "guest limit for screen hire"],
      unnamed: ["how many can come", "would thirty fit", "how many seats", "is there a guest limit"], response: "It seats forty."}
  refunds:
    name: "ticket refunds"
    entries:
    - {named: ["Can I get a ticket refund?", "Can I cancel my booking?", "refund policy", "booked the wrong day", "money back on tickets?",
        "can i return a ticket", "we can't make it and i've already paid"], unnamed: [], response: "We refund unused tickets."}
    - {named: ["How late can I cancel tickets?", "refund deadline", "can i get a refund on the day", "cut-off for returning tickets",
        "too late to cancel my booking?"], unnamed: ["by when", "how long have I got", "even on the day?", "is there a deadline"],
      response: "Cancel up to two hours before the film."}
  parking:
    name: "parking"
    entries:
    - {named: ["Do you have parking?", "Where can I park?", "car park", "is there a garage nearby", "parking on site?",
        "any spaces for customers' cars", "we're driving in, where do we leave the car"], unnamed: [], response: "Park behind the cinema."}
    - {named: ["How much is parking?", "is the car park free", "parking charge", "do i pay to park", "car park rates"],
      unnamed: ["is that free?", "any charge", "do I have to pay", "what's the hourly rate"], response: "Parking is free for four hours."}
advice:
- {named: ["What should I see?", "recommend a film", "whats good this week", "pick a movie for me", "surprise me",
    "if you saw one thing what would it be"], response: "Try {}."}
- {named: ["Which film is best for children?", "something for the family", "what do kids like", "half term film ideas",
    "recommend a movie for a six year old", "what can i take my grandson to"], response: "Children love {}."}
- {named: ["What is good for a date?", "suggest something romantic", "date night ideas", "film for our anniversary",
    "which movie suits a couple", "taking my girlfriend out, what should we watch"], response: "For a date, see {}."}
uncovered: ["Do you sell DVDs?", "Can I have an old poster?", "Are you hiring?", "Will you screen my short film?", "I left my coat there",
  "how much is it to advertise on screen", "I've lost my membership card", "do you show live football", "is there wifi",
  "how do i become an actor"]
kind: "film"
pages:
- question: "When does the box office open?"
  answer: "The box office opens daily from 11 am to 10 pm. We close on Christmas Day. Queues are shortest before 5 pm."
  asked: ["box office hours?", "when can i buy tickets in person", "are you open on christmas day", "when are the queues shortest",
    "how late is the ticket desk open", "not the film times, when does the box office open"]
  near: ["When does the bowling alley open?", "when does the post office open", "not the box office, when does the pub open"]
- question: "How do I join your newsletter?"
  answer: "Enter your email on our home page. We write every Thursday with the new listings. It is free and includes preview invitations."
  asked: ["sign me up for the emails", "how do i get the newsletter", "how often do you email", "can i get listings by email",
    "how do I get invited to previews", "not membership, I just want the newsletter"]
  near: ["How do I join your team?", "how do i join a film crew", "can I write for your newsletter"]
- question: "How do I leave your newsletter?"
  answer: "Click Unsubscribe in any email. We erase your address within a week. Booking confirmations will still reach you."
  asked: ["stop emailing me", "how do i unsubscribe", "take me off the mailing list", "when do you erase my address",
    "will i still get confirmations if I opt out", "don't cancel my booking, just the newsletter"]
  near: ["How do I leave a review?", "how do i leave the car park", "I don't want to leave the newsletter, I want it in Welsh"]
- question: "Can I bring my own food?"
  answer: "Cold snacks and soft drinks are welcome. Hot food and alcohol from outside are not. Glass bottles must stay in the foyer."
  asked: ["own snacks allowed?", "can i take sweets in", "can we bring a hot pizza", "ok to bring my own beer",
    "are glass bottles allowed in", "I don't want to buy food, can I bring some"]
  near: ["Can I bring my own cushion?", "can i bring my dog", "who supplies your food"]
