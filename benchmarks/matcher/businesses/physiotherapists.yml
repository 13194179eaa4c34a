# Model-written.
language: "en"
items: [["Back In Motion"], ["Motion Clinic"], ["Motion Sports Clinic"], ["Back To Work"], ["Anna Torvell"], ["Anna Reed"],
  ["Reed And Torvell Physiotherapy"], ["Dr Samir Holt"], ["Holt Street Practice"], ["Physio 360"], ["Physio 360 North"], ["Balance"],
  ["Better Balance Studio"], ["First Step"], ["Next Step Sports Rehab Centre"], ["Park Lane Physio"], ["The Park Practice"], ["Studio 5"]]
absent: ["Back On Track", "Motion Lab", "Anna Quill", "Dr Peter Holt", "Physio 24", "Kinetra", "Mill Lane Physio", "One Step Ahead",
  "The Joint Room", "Westgate Spine Centre"]
topics:
  location:
    named: ["Where is {}?", "What is the address of {}?", "Where is {} based?", "Which part of town is {} in?", "Is {} near the hospital?",
      "{} address", "whereabouts is {}", "postcode for {}", "is {} on the high street", "been referred to {} but no idea where that is"]
    unnamed: ["Where is their office?", "Could I have the address of the clinic?", "is the practice in the centre",
      "what street is this place on", "where are they based", "address?", "she's next to the library, right?", "whereabouts", "which area is he in"]
    responses: ["{} is at 21 Bridge Road.", "{} is based in the town centre.", "The address is 4 Elm Row."]
  directions:
    named: ["How do I get to {}?", "Which bus goes to {}?", "Can I reach {} by train?", "What is the route to {}?", "Can I walk to {} from the station?",
      "{} directions", "nearest stop to {}", "public transport to {}", "how do i drive to {}", "can't drive with this knee, how else do I reach {}"]
    unnamed: ["How do I get to their office?", "Please give me directions to the clinic.", "does a bus stop by the practice",
      "can i reach the place by tram", "how do i get there", "directions?", "it's the number 6 bus, yes?", "which way from the station", "where do i get off"]
    responses: ["Bus 6 stops outside {}.", "{} is five minutes on foot from the station.", "Take the tram to Elm Row."]
  fees:
    named: ["How much does {} charge?", "How much is a session with {}?", "What are the fees at {}?", "Is {} expensive?", "What does an assessment cost at {}?",
      "{} prices", "how much to see {}", "is {} under 50 a visit", "follow up fee at {}", "paying for myself, what would {} set me back"]
    unnamed: ["What does this clinic charge?", "Could you tell me the practitioner's fees?", "is the place expensive",
      "how much is a visit to the practice", "how much per session", "cost?", "around 60 I imagine?", "what does she charge", "are they affordable"]
    responses: ["{} charges £55 a session.", "An assessment with {} is £70.", "Sessions start at £45."]
  rating:
    named: ["How is {} rated?", "Does {} have good reviews?", "What do patients say about {}?", "What score does {} have?", "Is {} well regarded?",
      "{} reviews", "is {} any good", "how many stars for {}", "{} rating", "my last physio was useless, are people happy with {}"]
    unnamed: ["How is this physio rated?", "I'd like to see the clinic's reviews, please.", "is the practice well thought of",
      "do patients like the place", "is he any good", "rating?", "five stars, I take it?", "what do people say", "what's their feedback like"]
    responses: ["Patients rate {} 4.8 out of 5.", "{} has 4.5 stars.", "Most reviews give five stars."]
  hours:
    named: ["When is {} open?", "What are the hours at {}?", "Does {} work Saturdays?", "When does {} close?", "Is {} open in the evening?",
      "{} opening times", "is {} open today", "how early does {} start", "{} weekends?", "i finish work at six, is {} still open then"]
    unnamed: ["When is their office open?", "Can you tell me the clinic's hours?", "is the practice open on sundays",
      "what time does the place shut", "what days does she work", "hours?", "nine to five, I suppose?", "are they open late", "and on saturday mornings?"]
    responses: ["{} is open on weekdays from 8 am to 6 pm.", "{} sees patients Monday to Saturday.", "Hours are 9 am to 8 pm."]
  treatments:
    named: ["What treatments does {} offer?", "What does {} specialise in?", "Does {} treat back pain?", "Does {} do acupuncture?", "Can {} help with sports injuries?",
      "{} services", "massage at {}?", "does {} do knees", "what conditions does {} see", "just had a new hip, does {} do that sort of rehab"]
    unnamed: ["What does this clinic treat?", "Please list the therapies at the practice.", "does the place offer hydrotherapy",
      "is this physio a shoulder specialist", "what do they offer", "speciality?", "mainly sports injuries, is it?", "can he help with sciatica", "do they do dry needling"]
    responses: ["{} treats back, neck and joint pain.", "{} offers massage and sports rehab.", "The focus is rehab after surgery."]
  access:
    named: ["Is {} wheelchair accessible?", "Does {} have a lift?", "Are there stairs at {}?", "Is {} step free?", "Does {} have an accessible toilet?",
      "{} disabled access", "ramp at {}?", "can i get a scooter into {}", "is {} ok on crutches", "dad can't manage steps, could he get into {}"]
    unnamed: ["Is their office step free?", "Could you check if the clinic has a lift?", "does the building have a ramp",
      "will a wheelchair fit in the place", "are there stairs", "accessible?", "no steps, I hope?", "could i manage it on crutches", "do they have a disabled loo"]
    responses: ["{} has step-free access.", "There is a lift at {}.", "There are three steps and no ramp."]
policies:
  booking:
    name: "booking appointments"
    entries:
    - {named: ["How do I book?", "Can I make an appointment here?", "online booking", "i need an appointment", "reserve a slot", "can you book me in",
        "want to get seen, how do I arrange it"], unnamed: [], response: "Pick a slot on any profile."}
    - {named: ["Is there a booking fee?", "is booking free", "charge for booking online", "do you add anything for booking", "booking surcharge"],
      unnamed: ["is that free", "any fee", "do you charge for it", "does it cost extra"], response: "Booking is free."}
    - {named: ["How far ahead can I book?", "booking window", "can i book for next month", "how early are slots released", "advance booking limit"],
      unnamed: ["how far ahead", "even for next month?", "how early can i do it", "weeks in advance?"], response: "Book up to eight weeks ahead."}
  cancellation:
    name: "cancellations"
    entries:
    - {named: ["Can I cancel an appointment?", "How do I reschedule?", "cancellation policy", "move my session", "can't make my slot", "cancel my visit",
        "something's come up, need to change my appointment"], unnamed: [], response: "Use the link in your confirmation."}
    - {named: ["How late can I cancel?", "cancellation deadline", "notice to reschedule", "can i cancel same day", "cut off for moving a session"],
      unnamed: ["by when", "how much notice", "is the same day ok", "is tonight too late"], response: "Give 24 hours of notice."}
  insurance:
    name: "insurance claims"
    entries:
    - {named: ["Can I use health insurance?", "Do you work with insurers?", "private cover ok?", "insurance claims", "can my insurer pay", "claim on my policy",
        "i have a health plan through work, can i use it"], unnamed: [], response: "Add your policy number when you book."}
    - {named: ["How long does a claim take?", "claim processing time", "when will my insurer pay", "are claims quick", "wait for an insurance refund"],
      unnamed: ["how long does that take", "is it quick", "when will i hear", "days or weeks"], response: "Claims take about ten days."}
  video:
    name: "video consultations"
    entries:
    - {named: ["Do you offer video consultations?", "Can I be seen online?", "remote physio", "video call option", "virtual sessions?", "telehealth",
        "stuck at home, can it be done by webcam"], unnamed: [], response: "We run a daily video service."}
    - {named: ["What do I need for a video session?", "equipment for remote physio", "app needed for video calls?", "do video sessions work on a phone", "online session setup"],
      unnamed: ["what do i need", "is there an app", "will my phone do", "anything to install"], response: "Any device with a camera works."}
advice:
- {named: ["Which physio do you recommend?", "who should i see", "best clinic?", "suggest someone", "your top pick", "who would you go to"], response: "Try {}."}
- {named: ["Who is best for runners?", "recommend a sports physio", "who do athletes use", "best for a football injury", "suggest someone for cyclists",
    "marathon in May, who should i see"], response: "Athletes choose {}."}
- {named: ["Who is best with children?", "recommend a kids physio", "someone for my teenager", "which clinic for a baby", "paediatric suggestions",
    "my son is nervous, who'd suit him"], response: "Parents recommend {}."}
uncovered: ["Do you list dentists?", "Can you prescribe painkillers?", "Do you sell crutches?", "Can I get a sick note?", "Are you hiring?",
  "can you read my x-ray", "how do i train as a physio", "which insurer is cheapest", "I left my coat behind", "do you do gift vouchers"]
kind: "physiotherapist"
pages:
- question: "How do I write a review?"
  answer: "We email a link after your visit. It works for 30 days. You may stay anonymous. Reviews appear within two days."
  asked: ["leave feedback", "how do i rate my visit", "can my review be anonymous", "when will my review appear", "how long does the review link work", "don't want to read reviews, want to post one"]
  near: ["How do I write to my doctor?", "how do i get a medication review", "how do I write a pain diary"]
- question: "How do I remove a review?"
  answer: "Choose Remove under My Reviews. It disappears within an hour. It cannot be restored. The clinic is not told."
  asked: ["delete my review", "take my feedback down", "can a removed review be restored", "is the clinic told if i delete a review", "how fast does a deleted review go", "keep my booking, just remove my review"]
  near: ["How do I remove tape?", "how do i translate a review", "how do I remove my card"]
- question: "How do you check practitioners?"
  answer: "We confirm each one's professional registration. We also see their diploma. Checks are repeated yearly. A blue tick shows they passed."
  asked: ["are your physios vetted", "do you verify qualifications", "what's the blue tick", "how often do you recheck them", "do you look at diplomas", "never mind ratings, how do you vet people"]
  near: ["How do you check blood pressure?", "how do you pay practitioners", "how do i check my posture"]
- question: "What should I bring to a first visit?"
  answer: "Bring any scans and a list of your medicines. Wear loose clothes. Arrive ten minutes early. A friend may come in with you."
  asked: ["what do i take along", "what should i wear", "should i bring my scans", "how early should i arrive", "can a friend come in", "already booked, how do i prepare"]
  near: ["What should I bring to hospital?", "what should i eat after a visit", "what should I buy for a home gym"]
