version: "3.1"

stories:
- story: "follow-up: 1"
  steps:
  - {intent: faq/dates_danube, user: "when does the Danube trip next depart?"}
  - {action: utter_faq}
  - {intent: faq/duration_danube, user: "how long does it last?"}
  - {action: utter_faq}

- story: "follow-up: 2"
  steps:
  - {intent: faq/availability_kyoto, user: "is there room for two on the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/price_kyoto, user: "and the price?"}
  - {action: utter_faq}

- story: "follow-up: 3"
  steps:
  - {intent: faq/lodging_patagonia, user: "are the beds comfortable on the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/fitness_patagonia, user: "is it hard going?"}
  - {action: utter_faq}

- story: "follow-up: 4"
  steps:
  - {intent: faq/fitness_iceland, user: "how difficult is the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/availability_iceland, user: "is it still available?"}
  - {action: utter_faq}
  - {intent: faq/price_iceland, user: "what will it set me back?"}
  - {action: utter_faq}

- story: "follow-up: 5"
  steps:
  - {intent: faq/duration_amalfi, user: "how many nights is the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/dates_amalfi, user: "and the departure dates?"}
  - {action: utter_faq}

- story: "follow-up: 6"
  steps:
  - {intent: faq/dates_danube, user: "start date of the Danube trip"}
  - {action: utter_faq}
  - {intent: faq/duration_danube, user: "how many days in total?"}
  - {action: utter_faq}

- story: "follow-up: 7"
  steps:
  - {intent: faq/availability_patagonia, user: "is the Patagonia trek full already?"}
  - {action: utter_faq}
  - {intent: faq/price_patagonia, user: "is it very expensive?"}
  - {action: utter_faq}

- story: "follow-up: 8"
  steps:
  - {intent: faq/fitness_kyoto, user: "do I have to be in good shape for the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/duration_kyoto, user: "how long would we be away?"}
  - {action: utter_faq}
  - {intent: faq/lodging_kyoto, user: "do we stay in hotels on that one?"}
  - {action: utter_faq}

- story: "follow-up: 9"
  steps:
  - {intent: faq/dates_iceland, user: "does the Iceland tour go in spring?"}
  - {action: utter_faq}
  - {intent: faq/price_iceland, user: "how much per person?"}
  - {action: utter_faq}

- story: "follow-up: 10"
  steps:
  - {intent: faq/fitness_amalfi, user: "how hard is the Amalfi Coast tour physically?"}
  - {action: utter_faq}
  - {intent: faq/lodging_amalfi, user: "and the accommodation?"}
  - {action: utter_faq}

- story: "follow-up: 11"
  steps:
  - {intent: faq/fitness_patagonia, user: "what fitness level does the Patagonia trek need?"}
  - {action: utter_faq}
  - {intent: faq/availability_patagonia, user: "is there still room on it?"}
  - {action: utter_faq}

- story: "follow-up: 12"
  steps:
  - {intent: faq/price_kyoto, user: "what's the fare for the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/lodging_kyoto, user: "where would we sleep?"}
  - {action: utter_faq}
  - {intent: faq/availability_kyoto, user: "has it sold out?"}
  - {action: utter_faq}

- story: "follow-up: 13"
  steps:
  - {intent: faq/duration_iceland, user: "how long would I be away on the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/aurora_iceland, user: "might we see the northern lights?"}
  - {action: utter_faq}

- story: "follow-up: 14"
  steps:
  - {intent: faq/dates_patagonia, user: "what are the dates for the Patagonia trip?"}
  - {action: utter_faq}
  - {intent: faq/porters_patagonia, user: "do we get porters on it?"}
  - {action: utter_faq}

- story: "follow-up: 15"
  steps:
  - {intent: faq/dates_amalfi, user: "in which month is the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/availability_amalfi, user: "any spots left?"}
  - {action: utter_faq}

- story: "new product: 1"
  steps:
  - {intent: faq/price_danube, user: "what does the Danube cruise come to per person?"}
  - {action: utter_faq}
  - {intent: faq/price_kyoto, user: "ok, and the Kyoto trip?"}
  - {action: utter_faq}

- story: "new product: 2"
  steps:
  - {intent: faq/duration_iceland, user: "how long does the Iceland tour take?"}
  - {action: utter_faq}
  - {intent: faq/duration_danube, user: "and the Danube trip?"}
  - {action: utter_faq}

- story: "new product: 3"
  steps:
  - {intent: faq/dates_patagonia, user: "what are the dates for the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/dates_iceland, user: "how about the Iceland trip?"}
  - {action: utter_faq}

- story: "new product: 4"
  steps:
  - {intent: faq/price_danube, user: "what budget do I need for the Danube cruise?"}
  - {action: utter_faq}
  - {intent: faq/availability_danube, user: "could two of us still join?"}
  - {action: utter_faq}
  - {intent: faq/availability_patagonia, user: "same question for the Patagonia trek"}
  - {action: utter_faq}

- story: "new product: 5"
  steps:
  - {intent: faq/lodging_patagonia, user: "where would we be sleeping on the Patagonia trip?"}
  - {action: utter_faq}
  - {intent: faq/lodging_amalfi, user: "and if we took the Amalfi Coast tour instead?"}
  - {action: utter_faq}

- story: "new product: 6"
  steps:
  - {intent: faq/duration_patagonia, user: "how long is the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/duration_danube, user: "what about the Danube cruise?"}
  - {action: utter_faq}

- story: "new product: 7"
  steps:
  - {intent: faq/fitness_kyoto, user: "is there a lot of walking on the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/fitness_amalfi, user: "the Amalfi Coast tour?"}
  - {action: utter_faq}

- story: "new product: 8"
  steps:
  - {intent: faq/lodging_amalfi, user: "are the rooms nice on the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/duration_amalfi, user: "and the duration?"}
  - {action: utter_faq}
  - {intent: faq/duration_patagonia, user: "and if we took the Patagonia trip instead?"}
  - {action: utter_faq}

- story: "new product: 9"
  steps:
  - {intent: faq/price_amalfi, user: "can you tell me the price for the Amalfi trip?"}
  - {action: utter_faq}
  - {intent: faq/price_kyoto, user: "same question for the Kyoto tour"}
  - {action: utter_faq}

- story: "new product: 10"
  steps:
  - {intent: faq/dates_kyoto, user: "when is the next departure of the Kyoto trip?"}
  - {action: utter_faq}
  - {intent: faq/dates_iceland, user: "what about the Iceland tour?"}
  - {action: utter_faq}

- story: "new product: 11"
  steps:
  - {intent: faq/availability_amalfi, user: "are there places left on the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/availability_danube, user: "ok, and the Danube cruise?"}
  - {action: utter_faq}

- story: "new product: 12"
  steps:
  - {intent: faq/availability_iceland, user: "I'd like to join the Iceland tour"}
  - {action: utter_faq}
  - {intent: faq/duration_iceland, user: "is it more than a week?"}
  - {action: utter_faq}
  - {intent: faq/duration_amalfi, user: "the Amalfi Coast tour?"}
  - {action: utter_faq}

- story: "new product: 13"
  steps:
  - {intent: faq/price_danube, user: "what does the Danube trip cost?"}
  - {action: utter_faq}
  - {intent: faq/price_kyoto, user: "and the Kyoto tour?"}
  - {action: utter_faq}

- story: "new product: 14"
  steps:
  - {intent: faq/fitness_kyoto, user: "is there a lot of walking on the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/fitness_iceland, user: "how about the Iceland trip?"}
  - {action: utter_faq}

- story: "new product: 15"
  steps:
  - {intent: faq/dates_iceland, user: "when does the Iceland trip leave?"}
  - {action: utter_faq}
  - {intent: faq/dates_patagonia, user: "ok, and the Patagonia trek?"}
  - {action: utter_faq}

- story: "latest product: 1"
  steps:
  - {intent: faq/dates_iceland, user: "when is the next departure of the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/lodging_patagonia, user: "what kind of accommodation does the Patagonia trip have?"}
  - {action: utter_faq}
  - {intent: faq/fitness_patagonia, user: "do I need to be fit for it?"}
  - {action: utter_faq}

- story: "latest product: 2"
  steps:
  - {intent: faq/duration_iceland, user: "is the Iceland tour a full week?"}
  - {action: utter_faq}
  - {intent: faq/availability_kyoto, user: "could I get a place on the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/price_kyoto, user: "what would that cost me?"}
  - {action: utter_faq}

- story: "latest product: 3"
  steps:
  - {intent: faq/lodging_amalfi, user: "where do we stay on the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/lodging_danube, user: "and if we took the Danube cruise instead?"}
  - {action: utter_faq}
  - {intent: faq/availability_danube, user: "is that one fully booked?"}
  - {action: utter_faq}

- story: "latest product: 4"
  steps:
  - {intent: faq/dates_amalfi, user: "when does the Amalfi trip next depart?"}
  - {action: utter_faq}
  - {intent: faq/price_iceland, user: "how much would the Iceland trip cost us?"}
  - {action: utter_faq}
  - {intent: faq/duration_iceland, user: "how many nights is that?"}
  - {action: utter_faq}

- story: "latest product: 5"
  steps:
  - {intent: faq/duration_iceland, user: "what's the length of the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/price_amalfi, user: "what do you charge for the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/dates_amalfi, user: "does it go in the autumn?"}
  - {action: utter_faq}

- story: "latest product: 6"
  steps:
  - {intent: faq/duration_kyoto, user: "how many days does the Kyoto trip run for?"}
  - {action: utter_faq}
  - {intent: faq/duration_danube, user: "how about the Danube trip?"}
  - {action: utter_faq}
  - {intent: faq/availability_danube, user: "has it sold out?"}
  - {action: utter_faq}

- story: "latest product: 7"
  steps:
  - {intent: faq/dates_amalfi, user: "when does the Amalfi Coast tour leave?"}
  - {action: utter_faq}
  - {intent: faq/price_iceland, user: "what budget do I need for the Iceland trip?"}
  - {action: utter_faq}
  - {intent: faq/availability_iceland, user: "is there still room on it?"}
  - {action: utter_faq}

- story: "latest product: 8"
  steps:
  - {intent: faq/fitness_iceland, user: "how hard is the Iceland trip physically?"}
  - {action: utter_faq}
  - {intent: faq/availability_patagonia, user: "is the Patagonia trek open for booking?"}
  - {action: utter_faq}
  - {intent: faq/price_patagonia, user: "what do you charge for that one?"}
  - {action: utter_faq}

- story: "latest product: 9"
  steps:
  - {intent: faq/duration_iceland, user: "what's the length of the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/duration_kyoto, user: "what about the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/dates_kyoto, user: "when does that one depart?"}
  - {action: utter_faq}

- story: "latest product: 10"
  steps:
  - {intent: faq/fitness_patagonia, user: "do I have to be in good shape for the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/price_amalfi, user: "how pricey is the Amalfi trip?"}
  - {action: utter_faq}
  - {intent: faq/lodging_amalfi, user: "would I have my own room?"}
  - {action: utter_faq}

- story: "latest product: 11"
  steps:
  - {intent: faq/dates_danube, user: "when does the Danube cruise start?"}
  - {action: utter_faq}
  - {intent: faq/availability_patagonia, user: "do you still have spots on the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/duration_patagonia, user: "how many days in total?"}
  - {action: utter_faq}

- story: "latest product: 12"
  steps:
  - {intent: faq/dates_danube, user: "does the Danube cruise go in spring?"}
  - {action: utter_faq}
  - {intent: faq/dates_iceland, user: "same question for the Iceland trip"}
  - {action: utter_faq}
  - {intent: faq/duration_iceland, user: "how many nights is that?"}
  - {action: utter_faq}

- story: "latest product: 13"
  steps:
  - {intent: faq/availability_patagonia, user: "availability for the Patagonia trek"}
  - {action: utter_faq}
  - {intent: faq/dates_amalfi, user: "in which month is the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/price_amalfi, user: "how much per person?"}
  - {action: utter_faq}

- story: "latest product: 14"
  steps:
  - {intent: faq/fitness_iceland, user: "how difficult is the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/duration_kyoto, user: "how many nights is the Kyoto trip?"}
  - {action: utter_faq}
  - {intent: faq/price_kyoto, user: "is it very expensive?"}
  - {action: utter_faq}

- story: "latest product: 15"
  steps:
  - {intent: faq/availability_kyoto, user: "could I get a place on the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/availability_danube, user: "the Danube cruise?"}
  - {action: utter_faq}
  - {intent: faq/lodging_danube, user: "what's the lodging like on it?"}
  - {action: utter_faq}

- story: "aside: 1"
  steps:
  - {intent: faq/price_kyoto, user: "what's the price per person for the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/payment, user: "is a debit card ok for paying?"}
  - {action: utter_faq}
  - {intent: faq/lodging_kyoto, user: "what kind of rooms does it have?"}
  - {action: utter_faq}

- story: "aside: 2"
  steps:
  - {intent: faq/duration_iceland, user: "how long does the Iceland tour take?"}
  - {action: utter_faq}
  - {intent: faq/insurance, user: "must travellers be insured?"}
  - {action: utter_faq}
  - {intent: faq/availability_iceland, user: "could two of us still join?"}
  - {action: utter_faq}

- story: "aside: 3"
  steps:
  - {intent: faq/dates_amalfi, user: "in which month is the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/brochure, user: "could I have a copy of your catalogue?"}
  - {action: utter_faq}
  - {intent: faq/fitness_amalfi, user: "could I manage it with a bad knee?"}
  - {action: utter_faq}

- story: "aside: 4"
  steps:
  - {intent: faq/availability_danube, user: "is the Danube cruise open for booking?"}
  - {action: utter_faq}
  - {intent: faq/group_discount, user: "any discount if we book as a group?"}
  - {action: utter_faq}
  - {intent: faq/duration_danube, user: "is it more than a week?"}
  - {action: utter_faq}

- story: "aside: 5"
  steps:
  - {intent: faq/dates_patagonia, user: "what are the dates for the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/vouchers, user: "where do I get a travel voucher?"}
  - {action: utter_faq}
  - {intent: faq/group_discount, user: "do big groups pay less?"}
  - {action: utter_faq}
  - {intent: faq/lodging_patagonia, user: "do we stay in hotels on that one?"}
  - {action: utter_faq}

- story: "aside: 6"
  steps:
  - {intent: faq/dates_danube, user: "when does the Danube cruise next depart?"}
  - {action: utter_faq}
  - {intent: faq/vouchers, user: "have you got gift cards?"}
  - {action: utter_faq}
  - {intent: faq/price_danube, user: "what do you charge for that one?"}
  - {action: utter_faq}

- story: "aside: 7"
  steps:
  - {intent: faq/duration_kyoto, user: "duration of the Kyoto trip"}
  - {action: utter_faq}
  - {intent: faq/vouchers, user: "have you got gift cards?"}
  - {action: utter_faq}
  - {intent: faq/availability_kyoto, user: "any spots left?"}
  - {action: utter_faq}

- story: "aside: 8"
  steps:
  - {intent: faq/price_patagonia, user: "what does the Patagonia trip come to per person?"}
  - {action: utter_faq}
  - {intent: faq/group_discount, user: "any discount if we book as a group?"}
  - {action: utter_faq}
  - {intent: faq/fitness_patagonia, user: "is there a lot of walking involved?"}
  - {action: utter_faq}

- story: "aside: 9"
  steps:
  - {intent: faq/fitness_amalfi, user: "are there steep climbs on the Amalfi trip?"}
  - {action: utter_faq}
  - {intent: faq/brochure, user: "do you mail out brochures?"}
  - {action: utter_faq}
  - {intent: faq/lodging_amalfi, user: "and the accommodation?"}
  - {action: utter_faq}

- story: "aside: 10"
  steps:
  - {intent: faq/price_iceland, user: "what does the Iceland tour cost?"}
  - {action: utter_faq}
  - {intent: faq/vouchers, user: "where do I get a travel voucher?"}
  - {action: utter_faq}
  - {intent: faq/visas, user: "do you assist with visa forms?"}
  - {action: utter_faq}
  - {intent: faq/dates_iceland, user: "which months does it run in?"}
  - {action: utter_faq}

- story: "aside: 11"
  steps:
  - {intent: faq/duration_iceland, user: "how many days does the Iceland trip run for?"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "is the office open on Saturday?"}
  - {action: utter_faq}
  - {intent: faq/availability_iceland, user: "is that one fully booked?"}
  - {action: utter_faq}

- story: "aside: 12"
  steps:
  - {intent: faq/price_danube, user: "how much would the Danube cruise cost us?"}
  - {action: utter_faq}
  - {intent: faq/vouchers, user: "have you got gift cards?"}
  - {action: utter_faq}
  - {intent: faq/availability_danube, user: "is it still available?"}
  - {action: utter_faq}

- story: "aside: 13"
  steps:
  - {intent: faq/fitness_kyoto, user: "do I have to be in good shape for the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/contact, user: "how do I get in touch with you?"}
  - {action: utter_faq}
  - {intent: faq/lodging_kyoto, user: "what kind of rooms does it have?"}
  - {action: utter_faq}

- story: "aside: 14"
  steps:
  - {intent: faq/dates_patagonia, user: "does the Patagonia trek go in spring?"}
  - {action: utter_faq}
  - {intent: faq/visas, user: "could you sort out my visa?"}
  - {action: utter_faq}
  - {intent: faq/duration_patagonia, user: "how long does it last?"}
  - {action: utter_faq}

- story: "aside: 15"
  steps:
  - {intent: faq/availability_amalfi, user: "are there places left on the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: faq/vouchers, user: "where do I get a travel voucher?"}
  - {action: utter_faq}
  - {intent: faq/insurance, user: "can I buy insurance through you?"}
  - {action: utter_faq}
  - {intent: faq/price_amalfi, user: "what will it set me back?"}
  - {action: utter_faq}

- story: "complete question: 1"
  steps:
  - {intent: faq/fitness_patagonia, user: "is there a lot of walking on the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: faq/lodging_amalfi, user: "what sort of places do you stay in on the Amalfi Coast tour?"}
  - {action: utter_faq}

- story: "complete question: 2"
  steps:
  - {intent: faq/duration_amalfi, user: "how long is the Amalfi trip?"}
  - {action: utter_faq}
  - {intent: faq/dates_iceland, user: "what are the dates for the Iceland trip?"}
  - {action: utter_faq}

- story: "complete question: 3"
  steps:
  - {intent: faq/price_iceland, user: "how pricey is the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/insurance, user: "can I buy insurance through you?"}
  - {action: utter_faq}

- story: "complete question: 4"
  steps:
  - {intent: faq/duration_patagonia, user: "does the Patagonia trek fit in a weekend?"}
  - {action: utter_faq}
  - {intent: faq/dates_danube, user: "in which month is the Danube trip?"}
  - {action: utter_faq}

- story: "complete question: 5"
  steps:
  - {intent: faq/lodging_kyoto, user: "what standard of hotel comes with the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/availability_patagonia, user: "is the Patagonia trip full already?"}
  - {action: utter_faq}

- story: "complete question: 6"
  steps:
  - {intent: faq/price_iceland, user: "can you tell me the price for the Iceland trip?"}
  - {action: utter_faq}
  - {intent: faq/brochure, user: "could I have a copy of your catalogue?"}
  - {action: utter_faq}

- story: "complete question: 7"
  steps:
  - {intent: faq/duration_danube, user: "how long is the Danube cruise?"}
  - {action: utter_faq}
  - {intent: faq/fitness_patagonia, user: "how hard is the Patagonia trip physically?"}
  - {action: utter_faq}

- story: "complete question: 8"
  steps:
  - {intent: faq/dates_iceland, user: "when is the next departure of the Iceland tour?"}
  - {action: utter_faq}
  - {intent: faq/availability_kyoto, user: "do you still have spots on the Kyoto tour?"}
  - {action: utter_faq}

- story: "complete question: 9"
  steps:
  - {intent: faq/lodging_kyoto, user: "what standard of hotel comes with the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: faq/office, user: "how do I find your office?"}
  - {action: utter_faq}

- story: "complete question: 10"
  steps:
  - {intent: faq/availability_patagonia, user: "availability for the Patagonia trek"}
  - {action: utter_faq}
  - {intent: faq/price_iceland, user: "what does the Iceland trip come to per person?"}
  - {action: utter_faq}

- story: "complete question: 11"
  steps:
  - {intent: faq/dates_danube, user: "does the Danube cruise go in spring?"}
  - {action: utter_faq}
  - {intent: faq/fitness_amalfi, user: "how difficult is the Amalfi trip?"}
  - {action: utter_faq}

- story: "complete question: 12"
  steps:
  - {intent: faq/duration_kyoto, user: "how many nights does the Kyoto tour last?"}
  - {action: utter_faq}
  - {intent: faq/cancellation, user: "how do your refunds work?"}
  - {action: utter_faq}

- story: "complete question: 13"
  steps:
  - {intent: faq/fitness_kyoto, user: "what fitness level does the Kyoto tour need?"}
  - {action: utter_faq}
  - {intent: faq/price_danube, user: "how pricey is the Danube cruise?"}
  - {action: utter_faq}

- story: "complete question: 14"
  steps:
  - {intent: faq/availability_iceland, user: "availability for the Iceland tour"}
  - {action: utter_faq}
  - {intent: faq/duration_kyoto, user: "how long would I be away on the Kyoto trip?"}
  - {action: utter_faq}

- story: "complete question: 15"
  steps:
  - {intent: faq/dates_danube, user: "when is the next departure of the Danube cruise?"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "how late are you open?"}
  - {action: utter_faq}

- story: "named elsewhere: 1"
  steps:
  - {intent: faq/recommend_adventure, user: "what would you recommend to a keen hiker?"}
  - {action: utter_faq}
  - {intent: faq/lodging_patagonia, user: "where would we sleep?"}
  - {action: utter_faq}

- story: "named elsewhere: 2"
  steps:
  - {intent: faq/recommend_romantic, user: "any suggestions for a couple's getaway?"}
  - {action: utter_faq}
  - {intent: faq/lodging_amalfi, user: "would I have my own room?"}
  - {action: utter_faq}

- story: "named elsewhere: 3"
  steps:
  - {intent: whats_new, user: "got any new destinations?"}
  - {action: utter_whats_new}
  - {intent: faq/duration_kyoto, user: "and the duration?"}
  - {action: utter_faq}

- story: "named elsewhere: 4"
  steps:
  - {intent: faq/recommend_adventure, user: "can you suggest something adventurous?"}
  - {action: utter_faq}
  - {intent: faq/fitness_patagonia, user: "what's the difficulty level?"}
  - {action: utter_faq}

- story: "named elsewhere: 5"
  steps:
  - {intent: faq/recommend_romantic, user: "where would you send honeymooners?"}
  - {action: utter_faq}
  - {intent: faq/dates_amalfi, user: "when is the next one?"}
  - {action: utter_faq}

- story: "named elsewhere: 6"
  steps:
  - {intent: whats_new, user: "what's new in the programme this year?"}
  - {action: utter_whats_new}
  - {intent: faq/price_kyoto, user: "and the price?"}
  - {action: utter_faq}

- story: "named elsewhere: 7"
  steps:
  - {intent: faq/recommend_adventure, user: "can you suggest something adventurous?"}
  - {action: utter_faq}
  - {intent: faq/availability_patagonia, user: "is that one fully booked?"}
  - {action: utter_faq}

- story: "named elsewhere: 8"
  steps:
  - {intent: faq/recommend_romantic, user: "where would you send honeymooners?"}
  - {action: utter_faq}
  - {intent: faq/availability_amalfi, user: "could two of us still join?"}
  - {action: utter_faq}

- story: "named elsewhere: 9"
  steps:
  - {intent: whats_new, user: "what's new in the programme this year?"}
  - {action: utter_whats_new}
  - {intent: faq/price_kyoto, user: "what would that cost me?"}
  - {action: utter_faq}

- story: "named elsewhere: 10"
  steps:
  - {intent: faq/recommend_adventure, user: "what would you recommend to a keen hiker?"}
  - {action: utter_faq}
  - {intent: faq/lodging_patagonia, user: "what's the lodging like on it?"}
  - {action: utter_faq}

- story: "named elsewhere: 11"
  steps:
  - {intent: faq/recommend_romantic, user: "any suggestions for a couple's getaway?"}
  - {action: utter_faq}
  - {intent: faq/duration_amalfi, user: "how long would we be away?"}
  - {action: utter_faq}

- story: "named elsewhere: 12"
  steps:
  - {intent: whats_new, user: "got any new destinations?"}
  - {action: utter_whats_new}
  - {intent: faq/fitness_kyoto, user: "how demanding is that one?"}
  - {action: utter_faq}

- story: "named elsewhere: 13"
  steps:
  - {intent: faq/recommend_adventure, user: "what would you recommend to a keen hiker?"}
  - {action: utter_faq}
  - {intent: faq/dates_patagonia, user: "what date does it start?"}
  - {action: utter_faq}

- story: "named elsewhere: 14"
  steps:
  - {intent: faq/recommend_romantic, user: "any suggestions for a couple's getaway?"}
  - {action: utter_faq}
  - {intent: faq/duration_amalfi, user: "how long does it last?"}
  - {action: utter_faq}

- story: "named elsewhere: 15"
  steps:
  - {intent: whats_new, user: "got any new destinations?"}
  - {action: utter_whats_new}
  - {intent: faq/availability_kyoto, user: "any spots left?"}
  - {action: utter_faq}

- story: "nothing to refer to: 1"
  steps:
  - {intent: nlu_fallback, user: "and the departure dates?"}
  - {action: utter_default}

- story: "nothing to refer to: 2"
  steps:
  - {intent: nlu_fallback, user: "what kind of rooms does it have?"}
  - {action: utter_default}

- story: "nothing to refer to: 3"
  steps:
  - {intent: nlu_fallback, user: "and the price?"}
  - {action: utter_default}

- story: "nothing to refer to: 4"
  steps:
  - {intent: nlu_fallback, user: "could I manage it with a bad knee?"}
  - {action: utter_default}

- story: "nothing to refer to: 5"
  steps:
  - {intent: nlu_fallback, user: "how demanding is that one?"}
  - {action: utter_default}

- story: "nothing to refer to: 6"
  steps:
  - {intent: nlu_fallback, user: "how much per person?"}
  - {action: utter_default}

- story: "nothing to refer to: 7"
  steps:
  - {intent: nlu_fallback, user: "does it go in the autumn?"}
  - {action: utter_default}

- story: "nothing to refer to: 8"
  steps:
  - {intent: nlu_fallback, user: "would I have my own room?"}
  - {action: utter_default}

- story: "nothing to refer to: 9"
  steps:
  - {intent: nlu_fallback, user: "has it sold out?"}
  - {action: utter_default}

- story: "not sold: 1"
  steps:
  - {intent: faq/duration_patagonia, user: "is the Patagonia trip a full week?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "what kind of accommodation does the Vietnam tour have?"}
  - {action: utter_default}

- story: "not sold: 2"
  steps:
  - {intent: faq/dates_patagonia, user: "when does the Patagonia trek next depart?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "could I get a place on the Kenya safari?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "what's the difficulty level?"}
  - {action: utter_default}

- story: "not sold: 3"
  steps:
  - {intent: faq/price_danube, user: "what budget do I need for the Danube cruise?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "and the Rhine cruise?"}
  - {action: utter_default}

- story: "not sold: 4"
  steps:
  - {intent: faq/fitness_kyoto, user: "is there a lot of walking on the Kyoto tour?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "do you still have spots on the Cuba trip?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "do we stay in hotels on that one?"}
  - {action: utter_default}

- story: "not sold: 5"
  steps:
  - {intent: faq/dates_amalfi, user: "does the Amalfi Coast tour go in spring?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "can you tell me the price for the Nepal trek?"}
  - {action: utter_default}

- story: "not sold: 6"
  steps:
  - {intent: faq/duration_iceland, user: "how long does the Iceland tour take?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "and the Dalmatian Coast tour?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "is it very expensive?"}
  - {action: utter_default}

- story: "not sold: 7"
  steps:
  - {intent: faq/availability_danube, user: "is the Danube cruise open for booking?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how much would the Tokyo tour cost us?"}
  - {action: utter_default}

- story: "not sold: 8"
  steps:
  - {intent: faq/availability_patagonia, user: "is the Patagonia trip full already?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how hard is the Alaska cruise physically?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "and the duration?"}
  - {action: utter_default}

- story: "not sold: 9"
  steps:
  - {intent: faq/lodging_kyoto, user: "where would we be sleeping on the Kyoto trip?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "same question for the Peru trip"}
  - {action: utter_default}

- story: "out of scope: 1"
  steps:
  - {intent: faq/fitness_iceland, user: "do I have to be in good shape for the Iceland trip?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how do I fix a leaking tap?"}
  - {action: utter_default}

- story: "out of scope: 2"
  steps:
  - {intent: faq/availability_amalfi, user: "could I get a place on the Amalfi trip?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "who won the tennis yesterday?"}
  - {action: utter_default}

- story: "out of scope: 3"
  steps:
  - {intent: faq/dates_amalfi, user: "when does the Amalfi Coast tour leave?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "give me a pancake recipe"}
  - {action: utter_default}

- story: "out of scope: 4"
  steps:
  - {intent: faq/lodging_patagonia, user: "what sort of places do you stay in on the Patagonia trek?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how much is a new laptop?"}
  - {action: utter_default}

- story: "out of scope: 5"
  steps:
  - {intent: faq/price_danube, user: "can you tell me the price for the Danube trip?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "sing me a song"}
  - {action: utter_default}

- story: "out of scope: 6"
  steps:
  - {intent: faq/duration_kyoto, user: "duration of the Kyoto trip"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how long should I boil an egg?"}
  - {action: utter_default}

- story: "out of scope: 7"
  steps:
  - {intent: faq/price_iceland, user: "what does the Iceland tour come to per person?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "is it a good time to buy shares?"}
  - {action: utter_default}

- story: "out of scope: 8"
  steps:
  - {intent: faq/duration_iceland, user: "how long is the Iceland tour?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "can you do my maths homework?"}
  - {action: utter_default}

- story: "out of scope: 9"
  steps:
  - {intent: faq/dates_amalfi, user: "what time of year is the Amalfi Coast tour?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "my printer won't print"}
  - {action: utter_default}
