version: "3.1"

nlu:
# Walnuts

- intent: consultation/stock_walnuts
  examples: |
    - do you sell walnuts?
    - have you got any walnuts?
    - are walnuts in stock?
    - I'm looking for walnuts
    - walnut halves available?

- intent: consultation/price_walnuts
  examples: |
    - how much are the walnuts?
    - walnut price
    - what does a bag of walnuts cost?
    - what do you charge for walnuts?
    - are the walnuts expensive?

- intent: consultation/organic_walnuts
  examples: |
    - are the walnuts organic?
    - are your walnuts grown without pesticides?
    - organic walnuts?
    - do the walnuts have an organic certificate?
    - are the walnut trees sprayed?

- intent: consultation/origin_walnuts
  examples: |
    - where do the walnuts come from?
    - where are your walnuts grown?
    - walnut origin
    - which country are the walnuts from?
    - are the walnuts local?

- intent: consultation/storage_walnuts
  examples: |
    - how should I store walnuts?
    - how long do walnuts keep?
    - do walnuts need to go in the fridge?
    - walnut shelf life
    - can I freeze the walnuts?

- intent: consultation/details_walnuts
  examples: |
    - tell me about the walnuts
    - what do the walnuts taste like?
    - are the walnuts bitter?
    - describe your walnuts
    - more info on the walnuts please

# Almonds

- intent: consultation/stock_almonds
  examples: |
    - do you have almonds?
    - got any almonds?
    - can I buy almonds here?
    - are the almonds still available?
    - I'd like some almonds

- intent: consultation/price_almonds
  examples: |
    - how much do almonds cost?
    - price of almonds?
    - how much for a bag of almonds?
    - what's the almond price?
    - almonds, how much?

- intent: consultation/organic_almonds
  examples: |
    - are your almonds organic?
    - are the almonds certified organic?
    - any pesticides on the almonds?
    - is the almond farm organic?
    - are the almonds grown without chemicals?

- intent: consultation/origin_almonds
  examples: |
    - where are the almonds from?
    - what country grows your almonds?
    - origin of the almonds
    - are the almonds imported?
    - where do you source your almonds?

- intent: consultation/storage_almonds
  examples: |
    - how do I keep almonds fresh?
    - how long will the almonds last?
    - almond storage
    - should I refrigerate almonds?
    - when do the almonds expire?

- intent: consultation/details_almonds
  examples: |
    - what are the almonds like?
    - how do the almonds taste?
    - are the almonds roasted or raw?
    - tell me more about your almonds
    - almond details

# Pecans

- intent: consultation/stock_pecans
  examples: |
    - do you carry pecans?
    - any pecans left?
    - I want to buy pecans
    - do you sell pecan nuts?
    - pecans in stock?

- intent: consultation/price_pecans
  examples: |
    - what do the pecans cost?
    - how much are your pecans?
    - pecan price please
    - what would I pay for pecans?
    - what's the price of a bag of pecans?

- intent: consultation/organic_pecans
  examples: |
    - are the pecans organic?
    - are your pecans organically grown?
    - are pesticides used on the pecans?
    - pecans, organic or not?
    - is the pecan crop sprayed?

- intent: consultation/origin_pecans
  examples: |
    - where do your pecans come from?
    - where are the pecans grown?
    - pecan origin?
    - which region are the pecans from?
    - who grows your pecans?

- intent: consultation/storage_pecans
  examples: |
    - how do I store pecans?
    - do pecans go off quickly?
    - shelf life of the pecans
    - can pecans be frozen?
    - how long can I keep pecans?

- intent: consultation/details_pecans
  examples: |
    - tell me about your pecans
    - what does a pecan taste like?
    - are the pecans sweet?
    - what are the pecans like?
    - I'd like to know more about the pecans

# Cashews

- intent: consultation/stock_cashews
  examples: |
    - do you sell cashews?
    - are cashews available?
    - have you got cashew nuts?
    - I need some cashews
    - are the cashews sold out?

- intent: consultation/price_cashews
  examples: |
    - how much are cashews?
    - cashew price?
    - what do you charge for the cashews?
    - cost of a bag of cashews
    - how expensive are the cashews?

- intent: consultation/organic_cashews
  examples: |
    - are the cashews organic?
    - are your cashew nuts pesticide free?
    - do the cashews carry an organic label?
    - cashews organic?
    - are the cashews farmed organically?

- intent: consultation/origin_cashews
  examples: |
    - where are your cashews from?
    - where do you get the cashews?
    - cashew country of origin
    - are the cashews grown locally?
    - where were the cashews harvested?

- intent: consultation/storage_cashews
  examples: |
    - best way to store cashews?
    - how long do cashews last once opened?
    - do I keep cashews in the fridge?
    - cashew expiry date
    - will the cashews go stale?

- intent: consultation/details_cashews
  examples: |
    - what are your cashews like?
    - are the cashews salted?
    - cashew flavor?
    - tell me more about the cashews
    - how do your cashews taste?

# Pistachios

- intent: consultation/stock_pistachios
  examples: |
    - do you have pistachios?
    - do you stock pistachios?
    - can I order pistachios?
    - looking for pistachio nuts
    - any pistachios available?

- intent: consultation/price_pistachios
  examples: |
    - how much do the pistachios cost?
    - pistachio price
    - how much is a bag of pistachios?
    - are pistachios pricey?
    - what's the price for pistachios?

- intent: consultation/organic_pistachios
  examples: |
    - are your pistachios organic?
    - are the pistachios sprayed with pesticides?
    - organic pistachios?
    - are the pistachios certified as organic?
    - are chemicals used to grow the pistachios?

- intent: consultation/origin_pistachios
  examples: |
    - where do the pistachios come from?
    - which country are your pistachios from?
    - pistachio origin
    - are your pistachios imported?
    - where are the pistachios grown?

- intent: consultation/storage_pistachios
  examples: |
    - how should pistachios be stored?
    - how long do the pistachios keep?
    - pistachio shelf life?
    - do pistachios need refrigerating?
    - how do I keep pistachios fresh?

- intent: consultation/details_pistachios
  examples: |
    - tell me about the pistachios
    - what do your pistachios taste like?
    - are the pistachios in the shell?
    - describe the pistachios
    - more details on the pistachios

# Hazelnuts

- intent: consultation/stock_hazelnuts
  examples: |
    - do you sell hazelnuts?
    - got hazelnuts?
    - are there any hazelnuts in stock?
    - I'd like to buy hazelnuts
    - is the hazelnut bag available?

- intent: consultation/price_hazelnuts
  examples: |
    - how much are the hazelnuts?
    - what do hazelnuts cost?
    - hazelnut price?
    - how much do you charge for hazelnuts?
    - tell me the price of the hazelnuts

- intent: consultation/organic_hazelnuts
  examples: |
    - are the hazelnuts organic?
    - are your hazelnuts free of pesticides?
    - is the hazelnut orchard organic?
    - hazelnuts, are they organically grown?
    - do the hazelnuts have organic certification?

- intent: consultation/origin_hazelnuts
  examples: |
    - where are the hazelnuts from?
    - where do you source hazelnuts?
    - origin of your hazelnuts
    - what country do the hazelnuts come from?
    - are the hazelnuts local or imported?

- intent: consultation/storage_hazelnuts
  examples: |
    - how do I store the hazelnuts?
    - how long do hazelnuts last?
    - hazelnut storage tips
    - can I freeze hazelnuts?
    - when do hazelnuts go bad?

- intent: consultation/details_hazelnuts
  examples: |
    - what are the hazelnuts like?
    - how do hazelnuts taste?
    - are the hazelnuts roasted?
    - tell me more about your hazelnuts
    - hazelnut info

# Dried mango

- intent: consultation/stock_dried_mango
  examples: |
    - do you sell dried mango?
    - have you got any mango?
    - is the dried mango in stock?
    - I'm after dried mangoes
    - mango slices available?

- intent: consultation/price_dried_mango
  examples: |
    - how much is the dried mango?
    - mango price
    - what does the dried mango cost?
    - how much for a pouch of mango?
    - is dried mango expensive?

- intent: consultation/organic_dried_mango
  examples: |
    - is the dried mango organic?
    - is your mango grown without pesticides?
    - organic mango?
    - is the dried mango certified organic?
    - are the mangoes sprayed?

- intent: consultation/origin_dried_mango
  examples: |
    - where is the dried mango from?
    - where does your mango come from?
    - dried mango origin
    - which country grows the mangoes?
    - is the dried mango imported?

- intent: consultation/storage_dried_mango
  examples: |
    - how should I store dried mango?
    - how long does the mango keep?
    - does dried mango go in the fridge?
    - dried mango shelf life
    - when does the dried mango expire?

- intent: consultation/details_dried_mango
  examples: |
    - tell me about the dried mango
    - what does the mango taste like?
    - is the dried mango chewy?
    - what's your dried mango like?
    - more about the mango please

# Rice dumplings

- intent: consultation/stock_rice_dumplings
  examples: |
    - do you have rice dumplings?
    - do you sell dumplings?
    - are the rice dumplings available?
    - can I order sticky rice dumplings?
    - any rice dumplings in stock?

- intent: consultation/price_rice_dumplings
  examples: |
    - how much are the rice dumplings?
    - dumpling price
    - what does a pack of rice dumplings cost?
    - how much is a rice dumpling?
    - what do you charge for the dumplings?

- intent: consultation/organic_rice_dumplings
  examples: |
    - are the rice dumplings organic?
    - are the dumplings made with organic rice?
    - organic rice dumplings?
    - any pesticides in the dumplings?
    - are your rice dumplings certified organic?

- intent: consultation/origin_rice_dumplings
  examples: |
    - where are the rice dumplings from?
    - where are the dumplings made?
    - who makes your rice dumplings?
    - rice dumpling origin
    - where do your dumplings come from?

- intent: consultation/storage_rice_dumplings
  examples: |
    - how do I store rice dumplings?
    - can I freeze the dumplings?
    - how long do rice dumplings last?
    - do the dumplings need the fridge?
    - rice dumpling shelf life

- intent: consultation/details_rice_dumplings
  examples: |
    - tell me about the rice dumplings
    - what's inside the dumplings?
    - what do rice dumplings taste like?
    - rice dumpling fillings
    - what are your dumplings like?

# The shop

- intent: consultation/product_range
  examples: |
    - what do you sell?
    - show me your products
    - what's on the menu?
    - what kinds of snacks are there?
    - list everything in the shop
    - which nuts do you carry?
    - can I see the catalog?
    - what's your range?

- intent: consultation/payment
  examples: |
    - how can I pay?
    - do you take credit cards?
    - payment methods
    - can I pay cash on delivery?
    - is a bank transfer ok?
    - can I pay with my phone?
    - do you accept debit cards?
    - what are the payment options?

- intent: consultation/allergens
  examples: |
    - I have a nut allergy
    - allergen information
    - is anything gluten free?
    - could there be traces of sesame?
    - my son is allergic to soy
    - are your snacks safe for people with allergies?
    - is there a risk of cross-contamination?
    - which allergens do you handle?

- intent: consultation/opening_hours
  examples: |
    - when are you open?
    - opening hours
    - what time do you close?
    - are you open on Sundays?
    - what are your business hours?
    - is the shop open today?
    - what time does the store open in the morning?

- intent: consultation/how_to_order
  examples: |
    - how do I place an order?
    - how does ordering work?
    - where is the checkout?
    - do I need an account to buy?
    - I'm ready to order, what now?
    - walk me through checkout
    - can I order online?

# Delivery and returns

- intent: logistics/shipping_cost
  examples: |
    - how much is shipping?
    - what does delivery cost?
    - is shipping free?
    - postage fee
    - do you charge for delivery?
    - how much must I spend for free shipping?
    - are there delivery charges?
    - is postage included?

- intent: logistics/delivery_time
  examples: |
    - how long does delivery take?
    - when would my order arrive?
    - delivery time
    - how many days is shipping?
    - how soon do you dispatch?
    - if I order today, when will I get it?
    - will it be here by the weekend?
    - how fast do you ship?

- intent: logistics/express_delivery
  examples: |
    - do you offer express delivery?
    - I need it tomorrow
    - is there next-day shipping?
    - can I pay for faster delivery?
    - how much is express?
    - overnight shipping
    - it's urgent, can you rush my order?

- intent: logistics/courier
  examples: |
    - which courier do you use?
    - who delivers the parcels?
    - what's your shipping company?
    - do you send by post?
    - can I choose the carrier?
    - which delivery service brings my order?
    - what carrier do you ship with?

- intent: logistics/abroad
  examples: |
    - do you ship abroad?
    - international shipping
    - can you deliver to Canada?
    - I live overseas, can I still order?
    - do you send parcels to Europe?
    - do you deliver worldwide?
    - can you ship to another country?

- intent: logistics/change_address
  examples: |
    - can I change my delivery address?
    - I entered the wrong address
    - update my shipping address
    - I've moved, can you send it somewhere else?
    - there's a typo in my street name
    - please redirect my parcel
    - deliver to my office instead

- intent: logistics/damaged_parcel
  examples: |
    - my parcel arrived damaged
    - the box was crushed
    - one of the bags is torn
    - the packaging is broken
    - what if my order is damaged in transit?
    - the package came soaking wet
    - a bag burst and spilled everywhere
    - the seal was open when it arrived

- intent: logistics/returns
  examples: |
    - what's your return policy?
    - can I send it back?
    - I want a refund
    - how do returns work?
    - I changed my mind and want my money back
    - can I exchange an item?
    - how many days do I have to return something?
    - can I return an opened bag?

# Recommendations

- intent: recommendation/best_seller
  examples: |
    - what's your best seller?
    - what do you recommend?
    - what's most popular?
    - what do other customers buy?
    - I can't decide, pick something for me
    - any suggestions?
    - what should I try first?
    - what sells the most?

- intent: recommendation/for_gift
  examples: |
    - I'm looking for a gift
    - what makes a good present?
    - something for my mother's birthday
    - gift ideas
    - what should I bring my host?
    - recommend a present for a colleague
    - what can I give a friend for the holidays?

- intent: recommendation/gift_boxes
  examples: |
    - tell me about your gift boxes
    - do you do gift wrapping?
    - what's in a gift box?
    - how much is a gift box?
    - can you add a greeting card?
    - do you have hampers?
    - can I get it wrapped with a ribbon?

- intent: recommendation/for_children
  examples: |
    - what's good for kids?
    - a snack for children
    - what would my daughter like?
    - something for a school lunchbox
    - what do you recommend for a six-year-old?
    - any child-friendly snacks?
    - my kids are picky, what should I get?

- intent: recommendation/healthy
  examples: |
    - what's your healthiest snack?
    - I'm on a diet, what can I eat?
    - something high in protein
    - what's good after a workout?
    - recommend something healthy
    - I'm watching my weight
    - any low-sugar options?

- intent: recommendation/for_baking
  examples: |
    - what's best for baking?
    - I'm making a cake, what should I use?
    - which nuts go well in cookies?
    - something to put in muffins
    - recommend a nut for bread
    - I need a topping for a dessert
    - what do bakers buy?

- intent: recommendation/easy_to_chew
  examples: |
    - what is easy to chew?
    - something soft for my grandmother
    - I have bad teeth, what can I eat?
    - which nuts are the softest?
    - anything that is gentle on the teeth?
    - a snack for someone elderly
    - I wear braces, what do you suggest?

- intent: recommendation/for_breakfast
  examples: |
    - what's good for breakfast?
    - something to eat in the morning
    - I need a quick breakfast
    - anything filling to start the day?
    - breakfast ideas?
    - what can replace a meal?
    - something to eat before work

- intent: recommendation/for_salad
  examples: |
    - what goes well in a salad?
    - I need a salad topping
    - which nuts are best for salads?
    - something crunchy for my greens
    - what can I sprinkle on a salad?
    - nuts for a lunch bowl?
    - I'm making a salad, what should I add?

- intent: recommendation/with_coffee
  examples: |
    - what goes well with coffee?
    - a snack for afternoon tea
    - something to nibble with an espresso
    - what should I serve with tea?
    - recommend something for my coffee break
    - what pairs with a latte?
    - I want a treat with a hot drink

# Discounts and complaints

- intent: negotiation/discount
  examples: |
    - can I get a discount?
    - can you do it cheaper?
    - any coupons?
    - that's too expensive
    - is there a promo code?
    - give me a better price
    - do you have a sale on?
    - could you knock a bit off?

- intent: negotiation/membership
  examples: |
    - tell me about the snack club
    - do you have a loyalty program?
    - how do I become a member?
    - what do members get?
    - is membership free?
    - can I collect reward points?
    - I want to join the club

- intent: negotiation/bulk_order
  examples: |
    - do you take bulk orders?
    - wholesale prices
    - I need a hundred bags for an event
    - is it cheaper if I buy a lot?
    - can I order for my whole office?
    - do you give volume discounts?
    - I'd like to buy by the case

- intent: negotiation/free_sample
  examples: |
    - can I get a free sample?
    - can I try before I buy?
    - do you give out samples?
    - any freebies?
    - could you throw in something extra?
    - send me a sample
    - is there a free gift with my order?

- intent: negotiation/tasting_pack
  examples: |
    - what's in the tasting pack?
    - how much is the tasting pack?
    - do you have a variety pack?
    - I'd like a little of everything
    - is there a mixed selection?
    - tell me about the taster set
    - do you sell small trial sizes?

- intent: negotiation/complaint
  examples: |
    - I want to make a complaint
    - I'm not happy with my order
    - the quality was terrible
    - this is really bad service
    - you sent the wrong item
    - what I received tasted awful
    - very disappointed
    - something is missing from my order

# Small talk

- intent: chitchat/greeting
  examples: |
    - hello
    - hi
    - hey there
    - good morning
    - good evening
    - anyone there?
    - hi, I have a question
    - hiya

- intent: chitchat/thanks
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - that's helpful, thank you
    - much appreciated
    - great, cheers
    - thanks for your help

- intent: chitchat/goodbye
  examples: |
    - bye
    - goodbye
    - see you later
    - that's all for today
    - I have to go
    - have a nice day
    - talk to you next time

- intent: chitchat/are_you_a_bot
  examples: |
    - are you a bot?
    - am I talking to a real person?
    - are you human?
    - who are you?
    - is this an automated chat?
    - are you a robot?
    - what can you do?

- intent: chitchat/agree
  examples: |
    - yes
    - yes please
    - yeah
    - sure
    - ok
    - sounds good
    - go ahead
    - why not

- intent: chitchat/decline
  examples: |
    - no
    - no thanks
    - nope
    - not interested
    - maybe later
    - I'm just browsing
    - never mind
    - I'll think about it
    - I don't need that
    - not right now

# Ordinary intents

- intent: track_order
  examples: |
    - where is my order?
    - track my order
    - I'd like to check my order status
    - my parcel hasn't arrived yet
    - has my order shipped?
    - can you find my package?
    - any update on the order I placed?
    - tracking please

- intent: ask_human
  examples: |
    - I want to talk to a person
    - put me through to a human
    - can I speak to someone from the shop?
    - customer service please
    - get me an agent
    - let me talk to your manager
    - transfer me to a member of staff
