version: "3.1"

# Each name is `<kind>: <description>`. The last user turn is the point.
# Its wording is not in the training data, except in the first follow-up.
stories:
# A question that stands alone

- story: "single turn: price of pecans"
  steps:
  - intent: consultation/price
    user: what are you asking for a bag of pecans?
    entities: [item: pecans]
  - action: utter_consultation

- story: "single turn: origin of hazelnuts"
  steps:
  - intent: consultation/origin
    user: in which country are your hazelnuts grown?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "single turn: storing dried mango"
  steps:
  - intent: consultation/storage
    user: what's the best way to keep dried mango fresh?
    entities: [item: dried mango]
  - action: utter_consultation

- story: "single turn: a misspelled product"
  steps:
  - intent: consultation/stock
    user: do you guys sell pistacios
    entities: [item: pistachios]
  - action: utter_consultation

- story: "single turn: payment"
  steps:
  - intent: consultation/payment
    user: is it possible to pay by card?
  - action: utter_consultation

- story: "single turn: damaged parcel"
  steps:
  - intent: logistics/damaged_parcel
    user: my box turned up crushed and torn
  - action: utter_logistics

- story: "single turn: shipping abroad"
  steps:
  - intent: logistics/abroad
    user: could you ship an order to Australia?
  - action: utter_logistics

# A follow-up with a pronoun or no subject

- story: "follow-up: price of walnuts"
  steps:
  - intent: consultation/stock
    user: do you sell walnuts?
    entities: [item: walnuts]
  - action: utter_consultation
  - intent: consultation/price
    user: how much is it?
    entities: [item: walnuts]
  - action: utter_consultation

- story: "follow-up: price of pecans"
  steps:
  - intent: consultation/stock
    user: have you got pecans today?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/price
    user: how much would they cost me?
    entities: [item: pecans]
  - action: utter_consultation

- story: "follow-up: organic pistachios"
  steps:
  - intent: consultation/price
    user: what do your pistachios cost?
    entities: [item: pistachios]
  - action: utter_consultation
  - intent: consultation/organic
    user: are those organic?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "follow-up: origin of dried mango"
  steps:
  - intent: consultation/stock
    user: can I get dried mango here?
    entities: [item: dried mango]
  - action: utter_consultation
  - intent: consultation/origin
    user: where does it come from?
    entities: [item: dried mango]
  - action: utter_consultation

- story: "follow-up: storing hazelnuts"
  steps:
  - intent: consultation/details
    user: what do your hazelnuts taste like?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/storage
    user: how long will they last?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "follow-up: no subject"
  steps:
  - intent: consultation/stock
    user: are pistachios in stock today?
    entities: [item: pistachios]
  - action: utter_consultation
  - intent: consultation/origin
    user: country of origin?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "follow-up: more about hazelnuts"
  steps:
  - intent: consultation/stock
    user: do you carry hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/details
    user: can you tell me a bit more?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "follow-up: third question in a row"
  steps:
  - intent: consultation/stock
    user: is it possible to buy pecans?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/origin
    user: where were they grown?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/storage
    user: should I keep them in the fridge?
    entities: [item: pecans]
  - action: utter_consultation

# The same question for a new product

- story: "new product: price"
  steps:
  - intent: consultation/price
    user: how much for the pecans?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/price
    user: and the hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "new product: origin"
  steps:
  - intent: consultation/origin
    user: where do your hazelnuts come from?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/origin
    user: what about pistachios?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "new product: organic"
  steps:
  - intent: consultation/organic
    user: are these pistachios organic?
    entities: [item: pistachios]
  - action: utter_consultation
  - intent: consultation/organic
    user: how about the dried mango?
    entities: [item: dried mango]
  - action: utter_consultation

- story: "new product: storage"
  steps:
  - intent: consultation/storage
    user: how do I store the mango?
    entities: [item: dried mango]
  - action: utter_consultation
  - intent: consultation/storage
    user: and for pecans?
    entities: [item: pecans]
  - action: utter_consultation

- story: "new product: after a follow-up"
  steps:
  - intent: consultation/stock
    user: do you have any hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/price
    user: what's the price?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/price
    user: and pistachios?
    entities: [item: pistachios]
  - action: utter_consultation

# The latest product wins

- story: "latest product: price"
  steps:
  - intent: consultation/stock
    user: have you got pecans today?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/stock
    user: do you also sell pistachios?
    entities: [item: pistachios]
  - action: utter_consultation
  - intent: consultation/price
    user: what do those cost?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "latest product: origin"
  steps:
  - intent: consultation/price
    user: how much does dried mango cost?
    entities: [item: dried mango]
  - action: utter_consultation
  - intent: consultation/organic
    user: are your hazelnuts organic?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/origin
    user: and where are they from?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "latest product: after a short question"
  steps:
  - intent: consultation/price
    user: how much for hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: consultation/price
    user: and the mango?
    entities: [item: dried mango]
  - action: utter_consultation
  - intent: consultation/storage
    user: how long does it keep?
    entities: [item: dried mango]
  - action: utter_consultation

- story: "latest product: after one from the stories"
  steps:
  - intent: consultation/stock
    user: are there walnuts for sale?
    entities: [item: walnuts]
  - action: utter_consultation
  - intent: consultation/stock
    user: do you have pecans too?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/organic
    user: are they grown organically?
    entities: [item: pecans]
  - action: utter_consultation

# After an aside

- story: "aside: payment"
  steps:
  - intent: consultation/stock
    user: do you also sell pistachios?
    entities: [item: pistachios]
  - action: utter_consultation
  - intent: consultation/payment
    user: can I pay by credit card?
  - action: utter_consultation
  - intent: consultation/price
    user: good, how much are they?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "aside: shipping cost"
  steps:
  - intent: consultation/details
    user: what are your pecans like?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: what's the shipping fee?
  - action: utter_logistics
  - intent: consultation/origin
    user: and where do they come from?
    entities: [item: pecans]
  - action: utter_consultation

- story: "aside: thanks"
  steps:
  - intent: consultation/price
    user: how much for hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: chitchat/thanks
    user: ok thank you
  - action: utter_chitchat
  - intent: consultation/storage
    user: oh, how do I store them?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "aside: two questions"
  steps:
  - intent: consultation/stock
    user: do you have dried mango?
    entities: [item: dried mango]
  - action: utter_consultation
  - intent: logistics/courier
    user: which carrier do you use?
  - action: utter_logistics
  - intent: consultation/opening_hours
    user: what hours are you open?
  - action: utter_consultation
  - intent: consultation/organic
    user: by the way, is it organic?
    entities: [item: dried mango]
  - action: utter_consultation

# A complete question needs no history

- story: "complete question: another product"
  steps:
  - intent: consultation/price
    user: how much for the pecans?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: consultation/origin
    user: where is your dried mango grown?
    entities: [item: dried mango]
  - action: utter_consultation

- story: "complete question: shipping cost after a product"
  steps:
  - intent: consultation/stock
    user: do you carry hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: how much do you charge for shipping?
  - action: utter_logistics

- story: "complete question: a product after returns"
  steps:
  - intent: logistics/returns
    user: how do I return an item?
  - action: utter_logistics
  - intent: consultation/price
    user: what do your pistachios cost?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "complete question: an offer ignored"
  steps:
  - intent: recommendation/for_gift
    user: I need a present for my aunt
  - action: utter_recommendation
  - intent: consultation/payment
    user: which payment methods do you accept?
  - action: utter_consultation

# The product was named by the bot

- story: "named elsewhere: for children"
  steps:
  - intent: recommendation/for_children
    user: what would you suggest for kids?
  - action: utter_recommendation
  - intent: consultation/price
    user: how much does it cost?
    entities: [item: dried mango]
  - action: utter_consultation

- story: "named elsewhere: with coffee"
  steps:
  - intent: recommendation/with_coffee
    user: what's nice with a cup of coffee?
  - action: utter_recommendation
  - intent: consultation/origin
    user: where are those from?
    entities: [item: hazelnuts]
  - action: utter_consultation

- story: "named elsewhere: for a gift"
  steps:
  - intent: recommendation/for_gift
    user: I need a present for my aunt
  - action: utter_recommendation
  - intent: consultation/organic
    user: are those organic?
    entities: [item: pistachios]
  - action: utter_consultation

- story: "named elsewhere: a healthy snack"
  steps:
  - intent: recommendation/healthy
    user: which snack is the healthiest?
  - action: utter_recommendation
  - intent: consultation/storage
    user: how long can I keep them?
    entities: [item: almonds]
  - action: utter_consultation

# Replies to an offer

- story: "one of two: easy to chew"
  steps:
  - intent: recommendation/easy_to_chew
    user: what suits someone with weak teeth?
  - action: utter_recommendation
  - intent: consultation/origin
    user: and where do they come from?
    entities: [item: cashews]
  - action: utter_consultation

- story: "one of two: for breakfast"
  steps:
  - intent: recommendation/for_breakfast
    user: any suggestion for a morning meal?
  - action: utter_recommendation
  - intent: consultation/price
    user: what do those cost?
    entities: [item: rice dumplings]
  - action: utter_consultation

- story: "one of two: for salad"
  steps:
  - intent: recommendation/for_salad
    user: what would you toss into a green salad?
  - action: utter_recommendation
  - intent: consultation/price
    user: and how much would they be?
    entities: [item: walnuts]
  - action: utter_consultation

- story: "reply: yes to gift boxes"
  steps:
  - intent: recommendation/for_gift
    user: any ideas for a gift?
  - action: utter_recommendation
  - intent: recommendation/gift_boxes
    user: yes, go ahead
  - action: utter_recommendation

- story: "reply: yes to express delivery"
  steps:
  - intent: logistics/delivery_time
    user: how many days does delivery take?
  - action: utter_logistics
  - intent: logistics/express_delivery
    user: yeah, sure
  - action: utter_logistics

- story: "reply: yes to the snack club"
  steps:
  - intent: negotiation/discount
    user: is there any discount?
  - action: utter_negotiation
  - intent: negotiation/membership
    user: yes, I would
  - action: utter_negotiation

- story: "reply: yes to the tasting pack"
  steps:
  - intent: negotiation/free_sample
    user: are there free samples?
  - action: utter_negotiation
  - intent: negotiation/tasting_pack
    user: ok, yes
  - action: utter_negotiation

- story: "reply: no to gift boxes"
  steps:
  - intent: recommendation/for_gift
    user: any ideas for a gift?
  - action: utter_recommendation
  - intent: chitchat/decline
    user: no, that's fine
  - action: utter_chitchat

- story: "reply: no to the snack club"
  steps:
  - intent: negotiation/discount
    user: is there any discount?
  - action: utter_negotiation
  - intent: chitchat/decline
    user: nope
  - action: utter_chitchat

# No answer fits

- story: "nothing to refer to: price as the first message"
  steps:
  - intent: nlu_fallback
    user: how much do those cost?
  - action: utter_default

- story: "nothing to refer to: origin after a greeting"
  steps:
  - intent: chitchat/greeting
    user: hello there
  - action: utter_chitchat
  - intent: nlu_fallback
    user: where are those from?
  - action: utter_default

- story: "reply: yes without an offer"
  steps:
  - intent: consultation/opening_hours
    user: what hours are you open?
  - action: utter_consultation
  - intent: chitchat/agree
    user: yes, go ahead
  - action: utter_chitchat

- story: "not sold: macadamias"
  steps:
  - intent: nlu_fallback
    user: do you sell macadamias?
  - action: utter_default

- story: "not sold: price of chocolate"
  steps:
  - intent: nlu_fallback
    user: how much is the chocolate?
  - action: utter_default

- story: "not sold: peanuts after another product"
  steps:
  - intent: consultation/price
    user: how much for the pecans?
    entities: [item: pecans]
  - action: utter_consultation
  - intent: nlu_fallback
    user: and the peanuts?
  - action: utter_default

- story: "out of scope: geography"
  steps:
  - intent: nlu_fallback
    user: what is the capital of Peru?
  - action: utter_default

- story: "out of scope: programming"
  steps:
  - intent: nlu_fallback
    user: help me fix my Python script
  - action: utter_default

- story: "out of scope: football after a product"
  steps:
  - intent: consultation/stock
    user: do you carry hazelnuts?
    entities: [item: hazelnuts]
  - action: utter_consultation
  - intent: nlu_fallback
    user: who won the football match last night?
  - action: utter_default
