# Model-written.
language: "en"
items: [["Everyday Account"], ["Everyday Plus Account", "Everyday Plus"], ["Silver Saver"], ["Silver Card"], ["Gold Saver"],
  ["Gold Card"], ["Campus Current Account", "Campus account"], ["Nest Egg ISA", "Nest Egg"],
  ["Wayfarer Travel Card", "Wayfarer"], ["Rainy Day Pot", "Rainy Day"], ["Sole Trader Account", "Sole Trader"],
  ["Fresh Start Credit Card", "Fresh Start"], ["Two Year Fixed Bond", "Fixed Bond"], ["Acorn Junior Account", "Acorn"]]
absent: ["Horizon Pension", "Summit Black Card", "Pocketwise Wallet", "Homeward Mortgage", "Charity Treasurer Account",
  "Beacon Share Plan", "Platinum Saver", "Everyday Max Account", "Gold Bond", "Wayfarer Elite Card"]
topics:
  interest:
    named: ["What is the interest rate on the {}?", "What rate does the {} have?", "How much interest applies to the {}?",
      "Tell me the annual rate for the {}.", "What is the current rate of the {}?", "{} interest", "whats the % on the {}",
      "is the {} rate any good", "apr or aer for {} pls",
      "I'm comparing a few banks and just need to know what percentage the {} is at right now"]
    unnamed: ["What is the interest rate?", "rate?", "what's the interest on it", "what percent", "and the APR",
      "aer on that one?", "is it above 4%", "how much does that account pay", "what's the yield like"]
    responses: ["The rate on the {} is 4.1% a year.", "The {} has a variable rate of 3.25%.", "Its rate is currently 5.2%."]
  monthly_fee:
    named: ["What is the monthly fee for the {}?", "Does the {} have a fee?", "How much does the {} cost?",
      "Is the {} free to have?", "Is there an annual charge for the {}?", "{} fees", "do i pay anything to keep the {}",
      "what's the {} going to cost me a month", "any standing charge on {}",
      "my last bank stung me every month just for having an account, does the {} do that"]
    unnamed: ["Is there a monthly fee?", "what does it cost", "fees?", "is that one free", "do I pay just to hold it",
      "how much a month", "any upkeep charges on the account", "is there a subscription", "what'll it set me back yearly"]
    responses: ["The {} costs £3 a month.", "There is no monthly fee for the {}.", "It costs £24 a year."]
  eligibility:
    named: ["Who can get the {}?", "Am I eligible for the {}?", "What are the requirements for the {}?",
      "Who qualifies for the {}?", "What are the eligibility criteria for the {}?", "can a 17 year old have the {}",
      "{} with bad credit?", "do i need a certain salary for the {}", "would i be accepted for {}",
      "only moved to the country in june, does that rule me out of the {}"]
    unnamed: ["Who is eligible?", "do I qualify for it", "requirements?", "can anyone have one", "is there a minimum age",
      "would they turn me down on a low income", "must I be a resident for that", "who's it open to", "any criteria to meet"]
    responses: ["The {} is open to UK residents aged 18 or over.", "You need a UK address to qualify for the {}.",
      "It is open to residents who pass our checks."]
  apply:
    named: ["How do I apply for the {}?", "How can I open the {}?", "Where do I sign up for the {}?",
      "Can I apply for the {} online?", "What is the application process for the {}?", "i want the {}, what now",
      "{} application form", "sign me up for {}", "steps to get the {} set up",
      "do i have to come into a branch to take out the {} or can it be done on my phone"]
    unnamed: ["How do I apply?", "how do i open one", "can I do it online", "sign me up", "ok I'll take it, next step?",
      "where's the form", "how do I get started with that account", "application link pls", "let's get it set up"]
    responses: ["Apply for the {} in our app in ten minutes.", "You can open the {} online or in a branch.",
      "Tap Apply in the app and follow the steps."]
  withdrawal_limit:
    named: ["What is the withdrawal limit on the {}?", "How much can I withdraw from the {}?",
      "Is there a daily cash limit on the {}?", "What is the maximum withdrawal with the {}?",
      "Are withdrawals limited on the {}?", "{} atm limit", "how much can i take out a day with {}",
      "could i pull 800 out of the {} in one go", "max cash from the {}",
      "builder wants paying in cash so what's the most the {} lets me draw"]
    unnamed: ["What is the withdrawal limit?", "how much can I take out", "daily max?", "is cash capped on it",
      "could I draw a grand at once", "atm limit on that one", "what's the most the machine will give me",
      "any ceiling on getting money out", "are withdrawals restricted"]
    responses: ["You can withdraw £500 a day with the {}.", "The {} allows £300 a day.", "The daily limit is £400."]
  abroad:
    named: ["Can I use the {} abroad?", "Does the {} work overseas?", "Is the {} usable in other countries?",
      "Can I pay in foreign currency with the {}?", "Does the {} support international use?", "{} in spain ok?",
      "will my {} work on holiday", "using {} outside the uk", "can the {} handle euros",
      "off to japan for three weeks and wondering if I can rely on the {} out there"]
    unnamed: ["Can I use it abroad?", "does it work overseas", "and in france?", "ok for travelling?", "foreign use",
      "will that one take dollars", "can I bring the card on holiday", "any good outside the country", "accepted worldwide?"]
    responses: ["The {} works in over 150 countries.", "You can use the {} abroad at the daily exchange rate.",
      "Yes, it works overseas, and you need not tell us first."]
  rewards:
    named: ["What rewards come with the {}?", "Does the {} give cashback?", "What perks does the {} have?",
      "Can I earn points with the {}?", "Is there a bonus with the {}?", "{} perks", "any freebies with the {}",
      "do i collect air miles on {}", "what extras do you throw in with the {}",
      "my current bank gives me cinema tickets, does the {} have any sweeteners like that"]
    unnamed: ["Are there any rewards?", "cashback?", "what perks does it have", "any goodies with that", "do I earn points",
      "what extras are thrown in", "welcome bonus on that one?", "do i get anything back when i spend", "miles or vouchers?"]
    responses: ["The {} gives 1% cashback.", "The {} comes with a £50 welcome bonus.", "It earns points with our partners."]
policies:
  switching:
    name: "switching banks"
    entries:
    - {named: ["Can I switch to you from another bank?", "How does the switching service work?", "switching banks",
        "i want to move my banking over to you", "fed up with my bank, how do i come across", "do you have a switch service",
        "will you bring my direct debits over from my old bank"], unnamed: [],
      response: "We move your balance and payments from your old bank for you."}
    - {named: ["How long does switching take?", "how many days to move banks", "is a bank switch quick",
        "switch timescale", "when would my switch to you be finished"],
      unnamed: ["how long does that take", "is it quick", "how many days", "done within a week?"],
      response: "A switch takes seven working days."}
  lost_card:
    name: "lost cards"
    entries:
    - {named: ["I have lost my card.", "How do I report a stolen card?", "freeze my card", "wallet got nicked",
        "cant find my debit card anywhere", "lost card what do i do", "think I left my card on the train, can you block it"],
      unnamed: [], response: "Freeze the card in the app and we will send a replacement."}
    - {named: ["How long does a replacement card take?", "when will my replacement card arrive", "replacement card wait",
        "how soon can you replace a lost card", "how many days for a new card after mine was stolen"],
      unnamed: ["when will the new one come", "how long will I be without", "how soon", "will it be here by friday"],
      response: "Replacements arrive in three to five days."}
    - {named: ["Is there a fee for a replacement card?", "are replacement cards free", "cost to replace a lost card",
        "do you charge for reissuing a card", "will i pay for a new card if i lost mine"],
      unnamed: ["is that free?", "do I pay for the new one", "any charge", "what will that cost me"],
      response: "Replacement cards are free."}
  overdraft:
    name: "overdrafts"
    entries:
    - {named: ["Do you offer overdrafts?", "How do I arrange an overdraft?", "overdraft info", "can i go below zero",
        "need a buffer till payday", "i'd like an overdraft", "am I allowed to dip into the red now and then"], unnamed: [],
      response: "You can request an arranged overdraft in the app."}
    - {named: ["How much does an overdraft cost?", "overdraft charges", "what do i pay for going overdrawn",
        "is the overdraft interest free", "whats the rate on overdrafts"],
      unnamed: ["what do you charge for that", "is it expensive", "what would using it cost", "interest free?"],
      response: "The first £50 is free, then we charge 29.9% a year."}
    - {named: ["What is the maximum overdraft?", "how far overdrawn can i go", "overdraft limit",
        "could I get a 2000 overdraft", "how big an overdraft do you allow"],
      unnamed: ["how big can it be", "up to how much", "what's the maximum", "how far can i go"],
      response: "Overdrafts go up to £2,500."}
  statements:
    name: "paper statements"
    entries:
    - {named: ["Can I get paper statements?", "Do you post statements?", "printed statement please", "statements by mail",
        "landlord wants a hard copy of my statement", "i prefer my statements on paper",
        "not good with computers, can you send my transactions in a letter"], unnamed: [],
      response: "We can post your statements; just ask us or change it in settings."}
    - {named: ["How often are paper statements sent?", "do posted statements come monthly", "paper statement frequency",
        "can i have printed statements quarterly", "when in the month do you mail statements"],
      unnamed: ["how often", "do they come every month", "when do they go out", "could it be quarterly"],
      response: "They go out monthly, or quarterly if you prefer."}
  cheques:
    name: "paying in cheques"
    entries:
    - {named: ["How do I pay in a cheque?", "Do you accept cheque deposits?", "can i scan a cheque in the app",
        "cheque deposit", "gran sent me a cheque, what do i do with it", "where can i bank a cheque", "need to put a cheque in"],
      unnamed: [], response: "Photograph the cheque in the app or hand it in at a branch."}
    - {named: ["How long do cheques take to clear?", "cheque clearing time", "when can i spend the money from a cheque",
        "do cheques clear same day", "how soon does a cheque show in my balance"],
      unnamed: ["how long till it clears", "when do I get the money", "is it instant", "how many days is that"],
      response: "Cheques clear in two working days."}
  transfers:
    name: "international transfers"
    entries:
    - {named: ["Can I send money abroad?", "How do I make an international transfer?", "wire to another country",
        "need to pay someone in germany", "swift payments?", "sending money to family overseas",
        "i've been given an iban to pay, how do i do that"], unnamed: [],
      response: "You can send money to 80 countries from the Payments tab."}
    - {named: ["How much is an international transfer?", "fee for sending money abroad", "are overseas wires free",
        "swift payment charge", "what do you take for a transfer to india"],
      unnamed: ["what's the fee for that", "is it free to send", "how much each time", "do you take a cut"],
      response: "Each international transfer costs £5."}
advice:
- {named: ["Which account is best for saving?", "where should i put my savings", "recommend something for a house deposit",
    "got 5k sitting around, suggestions?", "best way to grow my money with you", "help me pick a savings product"],
  response: "For saving, we suggest the {}."}
- {named: ["What do you recommend as a first account?", "never had a bank account, which one", "something simple for a beginner",
    "just got my first job what should i get", "which suits someone starting out", "suggest a no-fuss option"],
  response: "The {} is a good one to start with."}
- {named: ["Which card is best for daily spending?", "what should i use for groceries and bills", "recommend a card",
    "best one for shopping", "i put everything on plastic, what would suit me", "which would you choose for day to day use"],
  response: "Most customers choose the {} for that."}
uncovered: ["Do you do car loans?", "Do you sell home insurance?", "Do you rent safe deposit boxes?", "Do you write wills?",
  "How do I switch away from you to another bank?", "How do I stop a cheque I wrote?", "I found someone else's card",
  "how do i receive money from abroad", "How do I get rid of my overdraft?", "I've forgotten my online banking password"]
kind: "account"
pages:
- question: "How do I turn on the gambling block?"
  answer: "Open Spending Controls in the app and slide the gambling block on. It starts at once and declines bookmakers,
    casinos and online bingo. Lottery tickets bought at a supermarket are not caught. It never shows on your credit file."
  asked: ["i want to enable the gambling block", "how can I stop myself spending on betting", "does the block catch online bingo",
    "will lottery tickets from the supermarket be declined", "would blocking bookies show on my credit file",
    "I haven't lost my card, I just want gambling payments blocked"]
  near: ["How do I turn on dark mode?", "how do i turn on the crypto block",
    "I don't want to turn on the gambling block, I want to turn on fingerprint login"]
- question: "How do I turn off the gambling block?"
  answer: "Ask our support team in the chat to lift the block. A cooling-off period of 72 hours then runs, and we cannot
    shorten it. You can withdraw the request at any point during the wait. We send a text once the block has gone."
  asked: ["remove my gambling block", "i'd like to be able to place bets again, how do I lift the block",
    "how long is the cooling-off period", "can you shorten the 72 hour wait", "will you text me once the block has gone",
    "not asking how to turn the gambling block on, I need it taken off"]
  near: ["How do I turn off marketing emails?", "how do I turn off contactless", "turn off the login block on my app"]
- question: "What is form 15 for?"
  answer: "Form 15 changes the name that we hold for you. Send it with a marriage certificate or a deed poll. We accept
    certified copies and return any originals by recorded post. Your sort code and account number stay the same."
  asked: ["when would i need form 15", "explain form 15 please", "got married, how do I change my surname with you",
    "is a certified copy of my deed poll enough", "does my sort code stay the same after a name change",
    "not form 16, what does form 15 do"]
  near: ["What is form 18 for?", "what is form 51 for", "I don't need form 15, what is form 12 for"]
- question: "What is form 16 for?"
  answer: "Form 16 registers a power of attorney, so that someone else can manage your money. You may name up to four
    attorneys. Each must show photo ID and proof of address. Registration takes ten working days, and each attorney then
    gets a separate login."
  asked: ["whats form 16", "been told to fill in form 16, what does it do", "how do I register power of attorney for my dad",
    "how many attorneys can I name", "does an attorney get their own login", "forget form 15, tell me about form 16"]
  near: ["What is form 17 for?", "what's form 6 for", "what is the bereavement form for"]
- question: "How do I close my account?"
  answer: "Choose Close Account under Settings, or write to us. There is no exit fee. Any remaining balance goes to an
    account that you nominate within five working days. We keep your records for six years, and a closed account cannot be
    reopened."
  asked: ["i want to shut my account for good", "account closure, how does it work", "is there an exit fee",
    "what happens to the leftover balance when I close", "how long do you keep my records after closure",
    "I'm not after an overdraft, I want the account closed"]
  near: ["How do I close my complaint?", "how do i rename my account",
    "I don't want to close my account, I want to add my wife to it"]
- question: "When are your branches open?"
  answer: "Branches open from 9 am to 5 pm on weekdays and until 1 pm on Saturdays. They are shut on Sundays and bank
    holidays. On Wednesdays we open at 10 am because of staff training. The first hour on Tuesdays is a quiet hour with
    dimmed lights."
  asked: ["branch opening hours", "what time can I come into the bank", "are you shut on bank holidays",
    "which morning is staff training", "do you have a quiet hour with the lights down",
    "never mind the cheque, what hours is the branch open"]
  near: ["When are your phone lines open?", "where are your branches", "when are you opening a new branch"]
