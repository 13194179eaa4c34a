version: "3.1"

# These stories teach follow-ups, which then hold for every product. A step gives its item where
# its text does not name one.
stories:
# A follow-up with a pronoun or no subject

- story: price of the product just named
  steps:
  - intent: consultation/stock
    user: do you sell walnuts?
  - action: utter_consultation
  - intent: consultation/price
    user: how much is it?
    entities: [item: walnuts]
  - action: utter_consultation

- story: organic, then origin
  steps:
  - intent: consultation/stock
    user: do you have almonds?
  - action: utter_consultation
  - intent: consultation/organic
    user: are they organic?
    entities: [item: almonds]
  - action: utter_consultation
  - intent: consultation/origin
    user: where do they come from?
    entities: [item: almonds]
  - action: utter_consultation

- story: storage, then taste
  steps:
  - intent: consultation/price
    user: how much are the rice dumplings?
  - action: utter_consultation
  - intent: consultation/storage
    user: how long do they keep?
    entities: [item: rice dumplings]
  - action: utter_consultation
  - intent: consultation/details
    user: what do they taste like?
    entities: [item: rice dumplings]
  - action: utter_consultation

- story: follow-ups with no subject
  steps:
  - intent: consultation/details
    user: what are your cashews like?
  - action: utter_consultation
  - intent: consultation/price
    user: price?
    entities: [item: cashews]
  - action: utter_consultation
  - intent: consultation/storage
    user: shelf life?
    entities: [item: cashews]
  - action: utter_consultation

- story: stock of the product just described
  steps:
  - intent: consultation/details
    user: tell me about the walnuts
  - action: utter_consultation
  - intent: consultation/stock
    user: do you have any in stock?
    entities: [item: walnuts]
  - action: utter_consultation

- story: more about a product in stock
  steps:
  - intent: consultation/stock
    user: do you sell cashews?
  - action: utter_consultation
  - intent: consultation/details
    user: tell me more
    entities: [item: cashews]
  - action: utter_consultation

- story: more about a product, then its price
  steps:
  - intent: consultation/stock
    user: do you have rice dumplings?
  - action: utter_consultation
  - intent: consultation/details
    user: tell me more about them
    entities: [item: rice dumplings]
  - action: utter_consultation
  - intent: consultation/price
    user: what do they cost?
    entities: [item: rice dumplings]
  - action: utter_consultation

# The same question for a new product

- story: price of another product
  steps:
  - intent: consultation/price
    user: how much are the walnuts?
  - action: utter_consultation
  - intent: consultation/price
    user: and the almonds?
  - action: utter_consultation

- story: origin of two more products
  steps:
  - intent: consultation/origin
    user: where are the almonds from?
  - action: utter_consultation
  - intent: consultation/origin
    user: what about the cashews?
  - action: utter_consultation
  - intent: consultation/origin
    user: and walnuts?
  - action: utter_consultation

- story: storage of another product
  steps:
  - intent: consultation/storage
    user: best way to store cashews?
  - action: utter_consultation
  - intent: consultation/storage
    user: how about rice dumplings?
  - action: utter_consultation

- story: a follow-up repeated for another product
  steps:
  - intent: consultation/stock
    user: are cashews available?
  - action: utter_consultation
  - intent: consultation/organic
    user: is it organic?
    entities: [item: cashews]
  - action: utter_consultation
  - intent: consultation/organic
    user: and the walnuts?
  - action: utter_consultation

# The latest product wins

- story: price of the second product
  steps:
  - intent: consultation/stock
    user: have you got any walnuts?
  - action: utter_consultation
  - intent: consultation/stock
    user: have you got cashew nuts?
  - action: utter_consultation
  - intent: consultation/price
    user: how much are they?
    entities: [item: cashews]
  - action: utter_consultation

- story: origin of the second product
  steps:
  - intent: consultation/price
    user: dumpling price
  - action: utter_consultation
  - intent: consultation/organic
    user: are your almonds organic?
  - action: utter_consultation
  - intent: consultation/origin
    user: where are they from?
    entities: [item: almonds]
  - action: utter_consultation

# After an aside

- story: back to the product after shipping
  steps:
  - intent: consultation/stock
    user: got any almonds?
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: how much is shipping?
  - action: utter_logistics
  - intent: consultation/storage
    user: ok, and how should I store them?
    entities: [item: almonds]
  - action: utter_consultation

- story: back to the product after payment and thanks
  steps:
  - intent: consultation/origin
    user: where are your walnuts grown?
  - action: utter_consultation
  - intent: consultation/payment
    user: do you take credit cards?
  - action: utter_consultation
  - intent: chitchat/thanks
    user: thanks
  - action: utter_chitchat
  - intent: consultation/price
    user: so how much do they cost?
    entities: [item: walnuts]
  - action: utter_consultation

# A complete question needs no history

- story: a new product and a new question
  steps:
  - intent: consultation/price
    user: price of almonds?
  - action: utter_consultation
  - intent: consultation/storage
    user: can I freeze the dumplings?
  - action: utter_consultation

- story: a general question after a product
  steps:
  - intent: consultation/organic
    user: are the cashews organic?
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: what does delivery cost?
  - action: utter_logistics

# A product that the bot recommended

- story: price of the best seller
  steps:
  - intent: recommendation/best_seller
    user: what's your best seller?
  - action: utter_recommendation
  - intent: consultation/price
    user: how much are they?
    entities: [item: cashews]
  - action: utter_consultation

- story: origin of a recommended product
  steps:
  - intent: recommendation/for_baking
    user: what's best for baking?
  - action: utter_recommendation
  - intent: consultation/origin
    user: where are they grown?
    entities: [item: walnuts]
  - action: utter_consultation

# Replies to an offer

- story: yes to gift boxes
  steps:
  - intent: recommendation/for_gift
    user: I'm looking for a gift
  - action: utter_recommendation
  - intent: recommendation/gift_boxes
    user: "yes"
  - action: utter_recommendation

- story: no to gift boxes
  steps:
  - intent: recommendation/for_gift
    user: what makes a good present?
  - action: utter_recommendation
  - intent: chitchat/decline
    user: no thanks
  - action: utter_chitchat

- story: yes to express delivery
  steps:
  - intent: logistics/delivery_time
    user: how long does delivery take?
  - action: utter_logistics
  - intent: logistics/express_delivery
    user: yes please
  - action: utter_logistics

- story: no to express delivery
  steps:
  - intent: logistics/delivery_time
    user: when would my order arrive?
  - action: utter_logistics
  - intent: chitchat/decline
    user: "no"
  - action: utter_chitchat

- story: yes to the snack club
  steps:
  - intent: negotiation/discount
    user: can I get a discount?
  - action: utter_negotiation
  - intent: negotiation/membership
    user: sure
  - action: utter_negotiation

- story: no to the snack club
  steps:
  - intent: negotiation/discount
    user: any coupons?
  - action: utter_negotiation
  - intent: chitchat/decline
    user: no thanks
  - action: utter_chitchat

- story: yes to the tasting pack
  steps:
  - intent: negotiation/free_sample
    user: can I get a free sample?
  - action: utter_negotiation
  - intent: negotiation/tasting_pack
    user: "yes"
  - action: utter_negotiation

- story: no to the tasting pack
  steps:
  - intent: negotiation/free_sample
    user: do you give out samples?
  - action: utter_negotiation
  - intent: chitchat/decline
    user: no, thank you
  - action: utter_chitchat
