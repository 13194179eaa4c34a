version: "3.1"

nlu:
- intent: greet
  examples: |
    - hello
    - hi
    - hey
    - good morning
    - good evening
    - hello there
- intent: whats_new
  examples: |
    - what's new?
    - any new tours?
    - what have you added lately?
    - show me your latest destination
    - anything new this season?
    - what's your newest trip?
- intent: faq/availability_lisbon
  examples: |
    - is the Lisbon tour fully booked?
    - are there places left on the Lisbon tour?
    - is the Lisbon tour available?
    - do you offer the Lisbon trip?
- intent: faq/availability_nile
  examples: |
    - has the Nile cruise sold out?
    - any spaces on the Nile cruise?
    - availability for the Nile cruise
    - is the Nile cruise available?
- intent: faq/availability_highlands
  examples: |
    - availability for the Scottish Highlands tour
    - is the Scottish Highlands tour available?
    - is there room for two on the Scottish Highlands tour?
    - I'd like to join the Scottish Highlands tour
    - any spaces on the Scottish Highlands tour?
- intent: faq/availability_kyoto
  examples: |
    - are there places left on the Kyoto tour?
    - is there room for two on the Kyoto tour?
    - is the Kyoto tour available?
    - any spaces on the Kyoto tour?
    - do you offer the Kyoto tour?
- intent: faq/availability_iceland
  examples: |
    - availability for the Iceland tour
    - I'd like to join the Iceland tour
    - is there room for two on the Iceland tour?
    - is the Iceland tour fully booked?
- intent: faq/availability_amalfi
  examples: |
    - is the Amalfi Coast tour available?
    - are there places left on the Amalfi Coast tour?
    - availability for the Amalfi Coast tour
    - do you offer the Amalfi trip?
- intent: faq/availability_patagonia
  examples: |
    - availability for the Patagonia trek
    - do you offer the Patagonia trek?
    - can I still book the Patagonia trek?
    - is the Patagonia trip available?
- intent: faq/availability_danube
  examples: |
    - I'd like to join the Danube cruise
    - is the Danube cruise available?
    - do you offer the Danube cruise?
    - is the Danube cruise fully booked?
    - has the Danube cruise sold out?
- intent: faq/price_lisbon
  examples: |
    - is the Lisbon tour expensive?
    - price of the Lisbon tour
    - give me a quote for the Lisbon tour
    - what does the Lisbon trip cost?
- intent: faq/price_nile
  examples: |
    - what budget do I need for the Nile cruise?
    - is the Nile cruise expensive?
    - how much is the Nile cruise?
    - what do you charge for the Nile trip?
    - what's the price per person for the Nile cruise?
- intent: faq/price_highlands
  examples: |
    - give me a quote for the Scottish Highlands tour
    - what does the Scottish Highlands tour cost?
    - what budget do I need for the Scottish Highlands tour?
    - is the Highlands trip expensive?
- intent: faq/price_kyoto
  examples: |
    - what's the fare for the Kyoto tour?
    - what do you charge for the Kyoto tour?
    - what does the Kyoto tour cost?
    - give me a quote for the Kyoto tour
    - what's the price per person for the Kyoto tour?
- intent: faq/price_iceland
  examples: |
    - give me a quote for the Iceland tour
    - what does the Iceland tour cost?
    - what's the price per person for the Iceland tour?
    - what budget do I need for the Iceland trip?
- intent: faq/price_amalfi
  examples: |
    - what do you charge for the Amalfi Coast tour?
    - how much is the Amalfi Coast tour?
    - what budget do I need for the Amalfi Coast tour?
    - what's the price per person for the Amalfi Coast tour?
- intent: faq/price_patagonia
  examples: |
    - give me a quote for the Patagonia trek
    - what's the price per person for the Patagonia trek?
    - what does the Patagonia trek cost?
    - what's the fare for the Patagonia trip?
- intent: faq/price_danube
  examples: |
    - what's the price per person for the Danube cruise?
    - what budget do I need for the Danube cruise?
    - is the Danube cruise expensive?
    - what does the Danube trip cost?
- intent: faq/duration_lisbon
  examples: |
    - duration of the Lisbon tour
    - what's the length of the Lisbon tour?
    - is the Lisbon tour longer than a week?
    - number of days on the Lisbon trip
- intent: faq/duration_nile
  examples: |
    - how much time off do I need for the Nile cruise?
    - does the Nile cruise fit in a weekend?
    - is the Nile cruise longer than a week?
    - how many days is the Nile cruise?
    - how long is the Nile cruise?
- intent: faq/duration_highlands
  examples: |
    - how much time off do I need for the Scottish Highlands tour?
    - is the Scottish Highlands tour longer than a week?
    - what's the length of the Scottish Highlands tour?
    - how many days is the Highlands trip?
- intent: faq/duration_kyoto
  examples: |
    - how much time off do I need for the Kyoto tour?
    - how many nights does the Kyoto tour last?
    - how long does the Kyoto tour take?
    - duration of the Kyoto trip
- intent: faq/duration_iceland
  examples: |
    - how long does the Iceland tour take?
    - what's the length of the Iceland tour?
    - how many days is the Iceland tour?
    - how many nights does the Iceland trip last?
    - how long is the Iceland tour?
- intent: faq/duration_amalfi
  examples: |
    - is the Amalfi Coast tour longer than a week?
    - how long does the Amalfi Coast tour take?
    - does the Amalfi Coast tour fit in a weekend?
    - how long is the Amalfi trip?
- intent: faq/duration_patagonia
  examples: |
    - does the Patagonia trek fit in a weekend?
    - how long is the Patagonia trek?
    - how many nights does the Patagonia trek last?
    - number of days on the Patagonia trek
- intent: faq/duration_danube
  examples: |
    - number of days on the Danube cruise
    - how long is the Danube cruise?
    - how long does the Danube cruise take?
    - what's the length of the Danube trip?
- intent: faq/dates_nile
  examples: |
    - when does the Nile cruise start?
    - start date of the Nile cruise
    - what time of year is the Nile cruise?
    - does the Nile trip run in summer?
    - departure dates for the Nile cruise
- intent: faq/dates_highlands
  examples: |
    - which months does the Scottish Highlands tour run?
    - when can I go on the Scottish Highlands tour?
    - what dates do you have for the Scottish Highlands tour?
    - what time of year is the Highlands trip?
    - when does the Scottish Highlands tour start?
- intent: faq/dates_kyoto
  examples: |
    - which months does the Kyoto tour run?
    - start date of the Kyoto tour
    - what time of year is the Kyoto tour?
    - when is the next departure of the Kyoto trip?
- intent: faq/dates_iceland
  examples: |
    - what time of year is the Iceland tour?
    - which months does the Iceland tour run?
    - when is the next departure of the Iceland tour?
    - when does the Iceland trip leave?
    - what dates do you have for the Iceland tour?
- intent: faq/dates_amalfi
  examples: |
    - what time of year is the Amalfi Coast tour?
    - when does the Amalfi Coast tour leave?
    - what dates do you have for the Amalfi Coast tour?
    - when is the next departure of the Amalfi Coast tour?
- intent: faq/dates_patagonia
  examples: |
    - which months does the Patagonia trek run?
    - what dates do you have for the Patagonia trek?
    - what time of year is the Patagonia trek?
    - when does the Patagonia trek start?
    - when is the next departure of the Patagonia trek?
- intent: faq/dates_danube
  examples: |
    - when does the Danube cruise start?
    - departure dates for the Danube cruise
    - when is the next departure of the Danube cruise?
    - start date of the Danube trip
- intent: faq/lodging_lisbon
  examples: |
    - where do I sleep on the Lisbon tour?
    - which hotels does the Lisbon tour use?
    - tell me about the overnight stays on the Lisbon tour
    - do I get a private room on the Lisbon trip?
    - what is the accommodation on the Lisbon tour?
- intent: faq/lodging_nile
  examples: |
    - which hotels does the Nile cruise use?
    - what are the rooms like on the Nile cruise?
    - are the beds comfortable on the Nile cruise?
    - where do I sleep on the Nile cruise?
- intent: faq/lodging_highlands
  examples: |
    - what standard of hotel comes with the Scottish Highlands tour?
    - where do we stay on the Scottish Highlands tour?
    - where do I sleep on the Scottish Highlands tour?
    - are the beds comfortable on the Scottish Highlands tour?
- intent: faq/lodging_kyoto
  examples: |
    - where do we stay on the Kyoto tour?
    - lodging for the Kyoto tour
    - what standard of hotel comes with the Kyoto tour?
    - what is the accommodation on the Kyoto trip?
    - what are the rooms like on the Kyoto tour?
- intent: faq/lodging_amalfi
  examples: |
    - what standard of hotel comes with the Amalfi Coast tour?
    - what are the rooms like on the Amalfi Coast tour?
    - where do we stay on the Amalfi Coast tour?
    - do I get a private room on the Amalfi Coast tour?
    - tell me about the overnight stays on the Amalfi Coast tour
- intent: faq/lodging_patagonia
  examples: |
    - which hotels does the Patagonia trek use?
    - where do I sleep on the Patagonia trek?
    - where do we stay on the Patagonia trek?
    - are the beds comfortable on the Patagonia trek?
- intent: faq/lodging_danube
  examples: |
    - where do we stay on the Danube cruise?
    - lodging for the Danube cruise
    - which hotels does the Danube cruise use?
    - tell me about the overnight stays on the Danube trip
    - what is the accommodation on the Danube cruise?
- intent: faq/fitness_lisbon
  examples: |
    - what fitness level does the Lisbon tour need?
    - are there steep climbs on the Lisbon tour?
    - how much walking is there on the Lisbon tour?
    - is the Lisbon tour strenuous?
    - is the Lisbon tour physically demanding?
- intent: faq/fitness_nile
  examples: |
    - is the Nile cruise physically demanding?
    - is the Nile cruise tiring?
    - are there steep climbs on the Nile cruise?
    - is the Nile trip strenuous?
- intent: faq/fitness_highlands
  examples: |
    - is the Scottish Highlands tour physically demanding?
    - is the Scottish Highlands tour an easy one?
    - what fitness level does the Scottish Highlands tour need?
    - is the Highlands trip strenuous?
    - can I do the Scottish Highlands tour with bad knees?
- intent: faq/fitness_kyoto
  examples: |
    - what fitness level does the Kyoto tour need?
    - are there steep climbs on the Kyoto tour?
    - difficulty of the Kyoto tour
    - how much walking is there on the Kyoto trip?
    - is the Kyoto tour strenuous?
- intent: faq/fitness_iceland
  examples: |
    - is the Iceland tour an easy one?
    - difficulty of the Iceland tour
    - can I do the Iceland tour with bad knees?
    - is the Iceland trip strenuous?
    - what fitness level does the Iceland tour need?
- intent: faq/fitness_amalfi
  examples: |
    - how much walking is there on the Amalfi Coast tour?
    - can I do the Amalfi Coast tour with bad knees?
    - is the Amalfi Coast tour an easy one?
    - are there steep climbs on the Amalfi trip?
    - how fit do I need to be for the Amalfi Coast tour?
- intent: faq/fitness_patagonia
  examples: |
    - how much walking is there on the Patagonia trek?
    - how fit do I need to be for the Patagonia trek?
    - is the Patagonia trek strenuous?
    - is the Patagonia trip physically demanding?
    - what fitness level does the Patagonia trek need?
- intent: faq/aurora_iceland
  examples: |
    - will I see the northern lights on the Iceland tour?
    - does the Iceland tour include aurora watching?
    - chances of an aurora on the Iceland tour
    - is there a northern lights outing on the Iceland tour?
    - can you see the aurora during the Iceland tour?
- intent: faq/porters_patagonia
  examples: |
    - are there porters on the Patagonia trek?
    - do I carry my own pack on the Patagonia trek?
    - can I hire a porter for the Patagonia trek?
    - who carries the gear on the Patagonia trek?
    - porter service for the Patagonia trek
- intent: faq/hours
  examples: |
    - what are your opening hours?
    - when is your office open?
    - what time do you close?
    - are you open at weekends?
    - office hours
    - when do you open in the morning?
- intent: faq/office
  examples: |
    - where is your office?
    - what's your address?
    - can I visit you in person?
    - where are you based?
    - directions to your agency
    - do you have a branch in town?
- intent: faq/cancellation
  examples: |
    - what is your cancellation policy?
    - can I get a refund?
    - how do I cancel a booking?
    - is there a cancellation fee?
    - I need to cancel
    - will I get my money back if I cancel?
- intent: faq/payment
  examples: |
    - how can I pay?
    - do you take credit cards?
    - which payment methods do you accept?
    - can I pay by bank transfer?
    - can I pay in instalments?
    - do you accept cash?
- intent: faq/insurance
  examples: |
    - do you sell travel insurance?
    - do I need insurance?
    - can you arrange medical cover?
    - is insurance compulsory?
    - what insurance do you offer?
    - how do I get insured?
- intent: faq/visas
  examples: |
    - do you help with visas?
    - can you arrange a visa?
    - who handles visa applications?
    - do you have a visa service?
    - I need help with entry paperwork
    - can you give me a visa support letter?
- intent: faq/group_discount
  examples: |
    - do you give group discounts?
    - is there a deal for large parties?
    - we are ten people, do we get money off?
    - group rates
    - do clubs get a reduction?
    - how many people count as a group booking?
- intent: faq/vouchers
  examples: |
    - do you sell gift vouchers?
    - can I buy a gift card?
    - how do I redeem a voucher?
    - I'd like a gift certificate
    - do your vouchers expire?
    - can I give a holiday voucher as a present?
- intent: faq/brochure
  examples: |
    - can you send me a brochure?
    - do you have a catalogue?
    - where can I get your brochure?
    - I'd like a printed catalogue
    - post me your programme
    - is your brochure free?
- intent: faq/contact
  examples: |
    - how do I contact you?
    - can I talk to an agent?
    - I need customer service
    - let me speak to a person
    - how can I reach your team?
    - can someone call me back?
- intent: faq/recommend_romantic
  examples: |
    - what do you recommend for a honeymoon?
    - suggest a romantic holiday
    - where should we go for our anniversary?
    - what's best for couples?
    - I need an idea for a romantic getaway
    - which tour suits newlyweds?
- intent: faq/recommend_adventure
  examples: |
    - what do you recommend for adventure?
    - suggest an active holiday
    - which tour is best for hikers?
    - I want something wild and remote
    - what's your most adventurous trip?
    - where should an outdoor lover go?
