# Model-written.
language: "en"
items: [["Tell Me More"], ["Thank You"], ["Before You Go"], ["Yesterday"], ["Never Mind"], ["The Other One"], ["The Other One Again"],
  ["Again"], ["If You Like"], ["All Right Then"], ["The Salt Archive"], ["The Salt Archive 2"], ["The Salt Archive 3"], ["Foxglove"],
  ["Foxglove Abbey"], ["Murder at Foxglove Abbey"], ["Ember Throne"], ["Ember Throne 2"], ["A Lantern for Odile"], ["The Cartographer's Moth"]]
absent: ["The Salt Archive 4", "Ember Throne 3", "Tell Me Why", "After You", "Only Yesterday Morning", "No Problem", "Just Looking",
  "Foxglove Manor", "The Tin Heron", "Daughters of Brack"]
topics:
  genre:
    named: ["What genre is {}?", "What kind of novel is {}?", "Is {} a mystery?", "What type of story is {}?", "Is {} fantasy?",
      "{} genre", "what sort of read is {}", "{} crime or romance", "please tell me the category of {}",
      "dad only reads historical fiction, is {} that sort of thing"]
    unnamed: ["What genre is it?", "what kind of story is this book", "is the novel a mystery", "what category is that title",
      "can you tell me what type it is", "is it sci-fi?", "what sort of read", "a love story, I take it", "crime or fantasy"]
    responses: ["{} is a crime novel.", "{} is historical fiction.", "It is an epic fantasy."]
  year:
    named: ["When was {} published?", "What year did {} come out?", "When was {} written?", "Is {} a recent book?", "How old is {}?",
      "{} publication date", "is {} from the eighties", "{} what year", "could you find the year for {}",
      "need to cite {} in an essay, when did it first appear"]
    unnamed: ["When was it published?", "what year is this book from", "is the novel new", "when did that title come out",
      "I'd like the publication year please", "was it 2008?", "what year", "it's quite old, isn't it", "how long has it been out"]
    responses: ["{} was published in 2016.", "{} first appeared in 1987.", "It came out last spring."]
  author:
    named: ["Who wrote {}?", "Who is the author of {}?", "Who is {} by?", "Whose novel is {}?", "Did Mara Quill write {}?",
      "{} author", "{} written by who", "name of the writer of {}", "remind me who penned {}",
      "loved {} but the writer's name has gone clean out of my head"]
    unnamed: ["Who wrote it?", "who is this book by", "who wrote the novel", "is that title by Mara Quill",
      "could I have the author's name", "is it one of Idris Penn's?", "author?", "who's it by", "and the writer"]
    responses: ["{} is by Mara Quill.", "Idris Penn wrote {}.", "The author is Helen Sato."]
  length:
    named: ["How long is {}?", "How many pages is {}?", "What is the page count of {}?", "Is {} a short book?", "Is {} over 400 pages?",
      "{} pages", "how thick is {}", "is {} a quick read", "would you check the length of {}",
      "book club is on friday, is {} short enough to finish"]
    unnamed: ["How long is it?", "how many pages has this book", "is the novel very long", "page count for that title",
      "please check the length for me", "about 300 pages?", "is it a doorstop", "how many pages", "quick read?"]
    responses: ["{} has 320 pages.", "{} runs to 612 pages.", "It is a slim 180 pages."]
  rating:
    named: ["How is {} rated?", "Is {} any good?", "What do readers think of {}?", "How many stars does {} have?",
      "Did {} get good reviews?", "{} rating", "is {} worth reading", "{} reviews", "show me the reader score for {}",
      "had a run of duds lately, do people rate {}"]
    unnamed: ["How is it rated?", "is this book any good", "did the novel review well", "reader score for that title",
      "would you tell me its rating", "at least four stars?", "do people like it", "worth a read?", "how are the reviews"]
    responses: ["Readers give {} 4.4 stars.", "{} is rated 3.8 out of 5.", "It has glowing reviews."]
  age_limit:
    named: ["What age is {} for?", "Is {} suitable for children?", "What is the reading age for {}?", "Is {} for adults only?",
      "Can a teenager read {}?", "{} age range", "{} ok for a 12 year old", "is {} too grown up for kids", "minimum age for {} please",
      "my niece is ten, is she too young for {}"]
    unnamed: ["What age is it for?", "is this book ok for teens", "is the novel adults only", "age range for that title",
      "could you advise on the reading age", "fine for a ten year old?", "from what age", "not for kids, I assume", "is 13 too young"]
    responses: ["{} is for ages 14 and up.", "{} is meant for adults.", "It suits readers from nine."]
  price:
    named: ["How much is {}?", "What does {} cost?", "What is the price of {}?", "Is {} under ten pounds?", "What do you charge for {}?",
      "{} price", "how much for a copy of {}", "is {} expensive", "can you price {} for me", "i've a tenner left, will that cover {}"]
    unnamed: ["How much is it?", "what does this book cost", "is the novel under a tenner", "price of that title",
      "may I ask the price", "is it £8.99?", "how much for a copy", "is it cheap", "what would I pay"]
    responses: ["{} costs £9.99.", "{} is £16 in hardback.", "It is £7.50."]
policies:
  delivery:
    name: "postal delivery"
    entries:
    - {named: ["Do you deliver?", "Can you post books?", "mail order", "can you send it to my house", "home delivery?",
        "do you ship orders", "can't get into town, could you mail my books"], unnamed: [], response: "We post anywhere in the UK."}
    - {named: ["How much is postage?", "is delivery free", "shipping cost", "what do you add for posting", "delivery charge"],
      unnamed: ["is that free?", "how much extra", "any charge", "what does that add"], response: "Postage is £2.95."}
    - {named: ["How long does delivery take?", "shipping time", "when would a posted order arrive", "next day delivery?", "is postage quick"],
      unnamed: ["how long does that take", "when would it arrive", "by friday?", "is it quick"], response: "Allow three days."}
  club:
    name: "the book club"
    entries:
    - {named: ["Do you run a book club?", "How does the book club work?", "reading group", "can i join a book group", "any readers' meetups",
        "tell me about your club", "i'd love to discuss novels with people"], unnamed: [], response: "Our club reads a novel a month."}
    - {named: ["When does the book club meet?", "reading group dates", "next club meeting", "what night is book club", "book group time"],
      unnamed: ["when is that", "which evening", "when's the next one", "what time do you meet"], response: "First Tuesdays at 7 pm."}
    - {named: ["How much is the book club?", "reading group fee", "is book club free", "cost of joining the club", "do club members pay"],
      unnamed: ["is there a fee", "do I pay to come", "what's it cost to join", "free to attend?"], response: "The club is free."}
  returns:
    name: "returns"
    entries:
    - {named: ["Can I return a book?", "Do you give refunds?", "returns policy", "can i swap a book", "bought the wrong one",
        "money back?", "got two copies for my birthday, can one go back"], unnamed: [], response: "We refund unread books."}
    - {named: ["How long do I have to return a book?", "returns deadline", "refund after a month?", "time limit on exchanges",
        "is it too late for a refund"], unnamed: ["how long have I got", "by when", "is a month too late", "any time limit"],
      response: "Return books within 28 days."}
  vouchers:
    name: "gift vouchers"
    entries:
    - {named: ["Do you sell gift vouchers?", "Can I buy a gift card?", "book tokens", "vouchers?", "can i give shop credit as a present",
        "do you do gift certificates", "want a voucher so she can choose"], unnamed: [], response: "Vouchers start at £5."}
    - {named: ["Do vouchers expire?", "gift card expiry", "how long is a token valid", "is my old voucher still good", "voucher use by date"],
      unnamed: ["do they expire", "how long is it valid", "does it run out", "still good next year?"], response: "They last two years."}
advice:
- {named: ["What should I read next?", "recommend a novel", "staff pick?", "whats good at the moment", "choose a book for me",
    "best thing you've read lately"], response: "Try {}."}
- {named: ["What is a good holiday read?", "something for the beach", "book for a long flight", "suggest something light",
    "easy reading ideas", "off to spain, what should i pack to read"], response: "Take {} with you."}
- {named: ["Which book makes a good present?", "gift ideas for mum", "what should i buy a keen reader", "novel for a birthday",
    "safe bet for secret santa", "need something to give a colleague"], response: "{} makes a fine gift."}
uncovered: ["Do you buy used books?", "Will you stock my novel?", "Do you sell stationery?", "Can you repair a binding?", "Any jobs going?",
  "I've lost my voucher", "can i use your printer", "how do i find an agent", "do you lend books", "what is my first edition worth"]
kind: "novel"
pages:
- question: "When is the shop open?"
  answer: "We open Monday to Saturday from 9 am to 6 pm. On Thursdays we stay until 8 pm. We close on Sundays and bank holidays."
  asked: ["opening hours?", "what time do you shut", "open on sundays?", "is there a late night", "are you in on bank holidays",
    "no need to post it, when can I come by"]
  near: ["When is the library open?", "when did the shop first open", "not your hours, when is the bakery open"]
- question: "How do I reserve a book?"
  answer: "Phone us or press Reserve on our site. We hold it at the till for seven days. No deposit is needed."
  asked: ["can you put a copy aside", "how do reservations work", "how long will you hold a book", "do i need a deposit to reserve",
    "where do i pick up a reserved book", "I don't want delivery, just keep one for me"]
  near: ["How do I reserve a table?", "how do i review a book", "can i reserve a parking space"]
- question: "How do I cancel a reservation?"
  answer: "Reply CANCEL to your confirmation text. There is no fee. The book goes back on the shelf that day."
  asked: ["cancel my hold", "i no longer want the book you put aside", "is there a fee for cancelling a hold", "undo a reservation",
    "what happens to the book if I cancel", "not a refund, just drop my reservation"]
  near: ["How do I cancel a cheque?", "how do i cancel my library card", "I don't want to cancel my reservation, I want it in another name"]
- question: "Do you host author signings?"
  answer: "Authors visit on the last Saturday of the month. Entry is free. You may bring up to three books from home to be signed."
  asked: ["any signings coming up", "do writers visit the shop", "are signings free", "can i bring my own copy to be signed",
    "how many books can i get signed", "not the book club, I mean author events"]
  near: ["Do you host weddings?", "do you host writing courses", "can you give me an author's address"]
