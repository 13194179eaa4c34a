# Model-written.
language: "en"
items: [["Old Town Walk"], ["Old Town Ghost Walk"], ["Ghost Ship"], ["The Ship Museum"], ["Museum Of Time"], ["Time Tower"], ["Tower 88"],
  ["Pier 8"], ["Pier 8 Sunset River Cruise"], ["River Gardens"], ["Royal Water Gardens"], ["Water World"], ["Little World"], ["Eldermoor"],
  ["Eldermoor Castle"], ["Castle Hill Railway"], ["Look Up"], ["Seven Bridges By Bike"]]
absent: ["Old Town Food Tour", "Ghost Train", "Museum Of Toys", "Pier 21", "Winter Gardens", "Butterfly World", "Zandrel",
  "Corvane Castle", "The Salt Caves", "Five Hills By Bus"]
topics:
  location:
    named: ["Where is {}?", "What is the address of {}?", "Which district is {} in?", "Is {} in the centre?", "Where can I find {}?",
      "{} location", "whereabouts is {}", "meeting point for {}", "is {} by the river", "looking at the map and can't spot {}, where is it"]
    unnamed: ["Where is this attraction?", "Could you give me the address of the place?", "is the site out of town",
      "where does the tour meet", "where is it", "address?", "that's on the main square, right?", "which part of the city", "whereabouts exactly"]
    responses: ["{} is on Cathedral Square.", "You will find {} on the east bank.", "It is at 3 Wharf Road."]
  directions:
    named: ["How do I get to {}?", "Which bus goes to {}?", "Can I walk to {}?", "What is the nearest station to {}?", "What is the best way to reach {}?",
      "{} directions", "metro to {}?", "do i need a car for {}", "route to {}", "we're coming off a ferry, how do we reach {}"]
    unnamed: ["How do I reach the place?", "Please tell me the way to this attraction.", "does the tram go to the site",
      "which bus for the venue", "how do we get there", "nearest metro?", "we can walk there, I assume?", "what line do i take", "would we need a taxi"]
    responses: ["Take tram 2 to {}.", "{} is ten minutes on foot from the station.", "Bus 9 stops outside."]
  price:
    named: ["How much is {}?", "What do tickets for {} cost?", "Is {} free?", "What is the entry fee for {}?", "What do children pay at {}?",
      "{} ticket price", "admission for {}", "is {} expensive", "{} cost per person", "two adults and a kid, what does {} come to"]
    unnamed: ["How much is this tour?", "May I know the entry fee for the place?", "is the attraction free",
      "what does the site charge", "how much are tickets", "price?", "about a tenner each?", "do we have to pay", "what's it cost for kids"]
    responses: ["Tickets for {} are £14.", "{} costs £9, or £5 for children.", "It is free."]
  rating:
    named: ["How is {} rated?", "Is {} worth it?", "What do visitors say about {}?", "Does {} get good reviews?", "How many stars does {} have?",
      "{} reviews", "is {} any good", "{} rating", "is {} a tourist trap", "don't want to be let down, do people enjoy {}"]
    unnamed: ["How is this attraction rated?", "Could you share the reviews for the tour?", "is the place worth seeing",
      "do visitors like the site", "is it any good", "rating?", "overrated, I bet?", "what do people say", "how many stars has it got"]
    responses: ["Visitors rate {} 4.6 out of 5.", "{} has 4.2 stars.", "Reviews are excellent."]
  hours:
    named: ["When is {} open?", "What time does {} start?", "Is {} open on Mondays?", "When does {} close?", "What are the hours for {}?",
      "{} times", "last entry for {}", "is {} on today", "{} open sunday?", "we're only free after five, is {} still going then"]
    unnamed: ["When does the place open?", "Please tell me the times for this tour.", "is the attraction open at weekends",
      "what time does the site shut", "when's last entry", "hours?", "closed mondays, isn't it", "can we go in the evening", "what days does it run"]
    responses: ["{} is open daily from 10 am to 5 pm.", "{} runs Tuesday to Sunday.", "Last entry is at 4 pm."]
  duration:
    named: ["How long does {} take?", "How much time do I need for {}?", "Is an hour enough for {}?", "How long do people spend at {}?", "Is {} a full day?",
      "{} duration", "how many hours for {}", "is {} quick", "length of {}", "got a train after lunch, can we fit {} into a morning"]
    unnamed: ["How long is the tour?", "Could you say how much time this attraction needs?", "can we see the place in an hour",
      "is the visit a whole day", "how long does it take", "duration?", "a couple of hours, I guess?", "how much time should we allow", "is it a quick one"]
    responses: ["Allow two hours for {}.", "{} takes about 90 minutes.", "Most people need half a day."]
  photos:
    named: ["Can I take photos at {}?", "Is filming allowed at {}?", "Does {} allow cameras?", "Can I use flash at {}?", "What are the photo rules for {}?",
      "{} photography", "tripod ok at {}?", "selfies at {} allowed", "no pictures at {} right", "i make travel videos, will {} let me record"]
    unnamed: ["Does the place allow photos?", "Can you check if I may film on this tour?", "are cameras banned at the site",
      "is flash ok in the venue", "can i take pictures", "photos?", "no tripods, I suppose?", "do they mind filming", "may I bring my camera"]
    responses: ["Photos are welcome at {}.", "{} allows photos without flash.", "Cameras are not allowed."]
policies:
  pass:
    name: "the city pass"
    entries:
    - {named: ["Do you have a city pass?", "How does the pass work?", "combined ticket", "tourist card?", "one ticket for everything", "sightseeing bundle",
        "seeing lots of things, is there an all in one deal"], unnamed: [], response: "The city pass covers twelve sights."}
    - {named: ["How much is the city pass?", "pass price", "cost of the tourist card", "is the pass expensive", "what's the combined ticket cost"],
      unnamed: ["how much is that", "is it pricey", "what's it cost", "and the price"], response: "The pass is £45."}
    - {named: ["How long is the pass valid?", "pass expiry", "how many days does the pass cover", "does the tourist card run out", "city pass validity"],
      unnamed: ["how long is it valid", "does it expire", "for how many days", "just one day?"], response: "It lasts three days."}
  refunds:
    name: "refunds"
    entries:
    - {named: ["Can I get a refund?", "How do I cancel tickets?", "refund policy", "money back?", "return my tickets", "cancel my order",
        "plans changed and we can't use the tickets"], unnamed: [], response: "We refund up to a day before."}
    - {named: ["How long do refunds take?", "refund time", "when do i get my money back", "are refunds instant", "wait for a ticket refund"],
      unnamed: ["how long does that take", "is it instant", "when will i get it", "this week?"], response: "Refunds take five days."}
  audio:
    name: "audio guides"
    entries:
    - {named: ["Do you have audio guides?", "Can I rent a headset?", "audio guide", "recorded commentary?", "self guided audio", "is there a listening app",
        "i'd like something to listen to as i go round"], unnamed: [], response: "Our audio guide is a free app."}
    - {named: ["Which languages is the audio guide in?", "audio guide in german?", "commentary languages", "is the audio english only", "spanish audio guide"],
      unnamed: ["which languages", "in french too?", "only english?", "is it translated"], response: "It comes in eight languages."}
  groups:
    name: "group visits"
    entries:
    - {named: ["Do you take group bookings?", "Can you arrange a school trip?", "group visits", "coach party", "tickets for a big group", "team outing?",
        "there are 25 of us, can you organise it"], unnamed: [], response: "Our group desk arranges visits."}
    - {named: ["What is the minimum group size?", "how many count as a group", "is six a group", "smallest group booking", "numbers needed for a group visit"],
      unnamed: ["is there a minimum", "how many do we need", "is eight enough", "from how many people"], response: "Groups start at ten people."}
advice:
- {named: ["What should I see?", "top attraction?", "what do you recommend", "must see sights", "suggest something", "one day here, what would you do"], response: "Start with {}."}
- {named: ["What is good for children?", "family day out ideas", "something for toddlers", "what do kids like best", "recommend a trip for teens",
    "need to keep two boys busy, where to"], response: "Children love {}."}
- {named: ["What is good on a rainy day?", "indoor ideas", "wet weather suggestions", "somewhere out of the cold", "recommend something under cover",
    "it's pouring, where should we go"], response: "Stay dry at {}."}
uncovered: ["Do you book hotels?", "Can I hire a car?", "Where can I change money?", "Do you sell football tickets?", "Can I work as a guide?",
  "i lost my city pass", "what's the forecast", "where's the nearest chemist", "do i need a visa", "can you post me a souvenir"]
kind: "attraction"
pages:
- question: "How do I get my tickets?"
  answer: "We email tickets within five minutes. Show the code on your phone. There is no need to print. You can resend them from My Orders."
  asked: ["where are my tickets", "are tickets emailed", "do i need to print", "can i show the code on my phone", "resend my tickets", "no refund needed, just how do tickets arrive"]
  near: ["How do I get train tickets?", "how do i pay a parking ticket", "how do I get my invoice"]
- question: "How do I change my tickets?"
  answer: "Choose Change Date in My Orders. The first change is free. Later ones cost £2. Your old code stops working."
  asked: ["move my booking", "can i switch to another day", "is a date change free", "can i change the date twice", "does the old code work after a change", "don't cancel, just change the date"]
  near: ["How do I change my password?", "how do i resell my tickets", "how do I change my flight"]
- question: "Where is your visitor centre?"
  answer: "It is in the main station hall. It opens daily from 9 am to 6 pm. Maps are free there. Staff can also print your order."
  asked: ["tourist office?", "where's your info desk", "when is the visitor centre open", "where can i get a free map", "can i talk to staff in person", "not a sight, I'm after your own desk"]
  near: ["Where is the shopping centre?", "where is the medical centre", "who designed the visitor centre"]
- question: "Can I store luggage?"
  answer: "We have lockers by the station. They cost £6 a day. The largest takes two suitcases. Collect your bags by 9 pm."
  asked: ["left luggage?", "where can i leave my bags", "how much is a locker", "will two suitcases fit a locker", "when must i collect my bags", "don't need a tour, just somewhere for my case"]
  near: ["Can I buy luggage?", "the airline lost my luggage", "can you ship my luggage home"]
