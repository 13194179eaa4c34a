version: "3.1"

# These stories teach follow-ups. They use only walnuts, almonds, cashews and
# rice dumplings, so that the tests can check the other four products unseen.
stories:
# A follow-up with a pronoun or no subject

- story: price of the product just named
  steps:
  - intent: consultation/stock_walnuts
    user: do you sell walnuts?
  - action: utter_consultation
  - intent: consultation/price_walnuts
    user: how much is it?
  - action: utter_consultation

- story: organic, then origin
  steps:
  - intent: consultation/stock_almonds
    user: do you have almonds?
  - action: utter_consultation
  - intent: consultation/organic_almonds
    user: are they organic?
  - action: utter_consultation
  - intent: consultation/origin_almonds
    user: where do they come from?
  - action: utter_consultation

- story: storage, then taste
  steps:
  - intent: consultation/price_rice_dumplings
    user: how much are the rice dumplings?
  - action: utter_consultation
  - intent: consultation/storage_rice_dumplings
    user: how long do they keep?
  - action: utter_consultation
  - intent: consultation/details_rice_dumplings
    user: what do they taste like?
  - action: utter_consultation

- story: follow-ups with no subject
  steps:
  - intent: consultation/details_cashews
    user: what are your cashews like?
  - action: utter_consultation
  - intent: consultation/price_cashews
    user: price?
  - action: utter_consultation
  - intent: consultation/storage_cashews
    user: shelf life?
  - action: utter_consultation

- story: stock of the product just described
  steps:
  - intent: consultation/details_walnuts
    user: tell me about the walnuts
  - action: utter_consultation
  - intent: consultation/stock_walnuts
    user: do you have any in stock?
  - action: utter_consultation

- story: more about a product in stock
  steps:
  - intent: consultation/stock_cashews
    user: do you sell cashews?
  - action: utter_consultation
  - intent: consultation/details_cashews
    user: tell me more
  - action: utter_consultation

- story: more about a product, then its price
  steps:
  - intent: consultation/stock_rice_dumplings
    user: do you have rice dumplings?
  - action: utter_consultation
  - intent: consultation/details_rice_dumplings
    user: tell me more about them
  - action: utter_consultation
  - intent: consultation/price_rice_dumplings
    user: what do they cost?
  - action: utter_consultation

# The same question for a new product

- story: price of another product
  steps:
  - intent: consultation/price_walnuts
    user: how much are the walnuts?
  - action: utter_consultation
  - intent: consultation/price_almonds
    user: and the almonds?
  - action: utter_consultation

- story: origin of two more products
  steps:
  - intent: consultation/origin_almonds
    user: where are the almonds from?
  - action: utter_consultation
  - intent: consultation/origin_cashews
    user: what about the cashews?
  - action: utter_consultation
  - intent: consultation/origin_walnuts
    user: and walnuts?
  - action: utter_consultation

- story: storage of another product
  steps:
  - intent: consultation/storage_cashews
    user: best way to store cashews?
  - action: utter_consultation
  - intent: consultation/storage_rice_dumplings
    user: how about rice dumplings?
  - action: utter_consultation

- story: a follow-up repeated for another product
  steps:
  - intent: consultation/stock_cashews
    user: are cashews available?
  - action: utter_consultation
  - intent: consultation/organic_cashews
    user: is it organic?
  - action: utter_consultation
  - intent: consultation/organic_walnuts
    user: and the walnuts?
  - action: utter_consultation

# The latest product wins

- story: price of the second product
  steps:
  - intent: consultation/stock_walnuts
    user: have you got any walnuts?
  - action: utter_consultation
  - intent: consultation/stock_cashews
    user: have you got cashew nuts?
  - action: utter_consultation
  - intent: consultation/price_cashews
    user: how much are they?
  - action: utter_consultation

- story: origin of the second product
  steps:
  - intent: consultation/price_rice_dumplings
    user: dumpling price
  - action: utter_consultation
  - intent: consultation/organic_almonds
    user: are your almonds organic?
  - action: utter_consultation
  - intent: consultation/origin_almonds
    user: where are they from?
  - action: utter_consultation

# After an aside

- story: back to the product after shipping
  steps:
  - intent: consultation/stock_almonds
    user: got any almonds?
  - action: utter_consultation
  - intent: logistics/shipping_cost
    user: how much is shipping?
  - action: utter_logistics
  - intent: consultation/storage_almonds
    user: ok, and how should I store them?
  - action: utter_consultation

- story: back to the product after payment and thanks
  steps:
  - intent: consultation/origin_walnuts
    user: where are your walnuts grown?
  - action: utter_consultation
  - intent: consultation/payment
    user: do you take credit cards?
  - action: utter_consultation
  - intent: chitchat/thanks
    user: thanks
  - action: utter_chitchat
  - intent: consultation/price_walnuts
    user: so how much do they cost?
  - action: utter_consultation

# A complete question needs no history

- story: a new product and a new question
  steps:
  - intent: consultation/price_almonds
    user: price of almonds?
  - action: utter_consultation
  - intent: consultation/storage_rice_dumplings
    user: can I freeze the dumplings?
  - action: utter_consultation

- story: a general question after a product
  steps:
  - intent: consultation/organic_cashews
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
  - intent: consultation/price_cashews
    user: how much are they?
  - action: utter_consultation

- story: origin of a recommended product
  steps:
  - intent: recommendation/for_baking
    user: what's best for baking?
  - action: utter_recommendation
  - intent: consultation/origin_walnuts
    user: where are they grown?
  - action: utter_consultation

# A response names two products. DUA learns from these which one the talk goes on with.

- story: easy to chew, then the cashews
  steps:
  - intent: recommendation/easy_to_chew
    user: what is easy to chew?
  - action: utter_recommendation
  - intent: consultation/price_cashews
    user: how much are they?
  - action: utter_consultation

- story: for breakfast, then the rice dumplings
  steps:
  - intent: recommendation/for_breakfast
    user: what's good for breakfast?
  - action: utter_recommendation
  - intent: consultation/storage_rice_dumplings
    user: how long do they keep?
  - action: utter_consultation

- story: for salad, then the walnuts
  steps:
  - intent: recommendation/for_salad
    user: what goes well in a salad?
  - action: utter_recommendation
  - intent: consultation/organic_walnuts
    user: are they organic?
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
