version: "3.1"

nlu:
- intent: greet
  examples: |
    - hello
    - hi
    - hey there
    - good morning
    - good afternoon
    - hi, anyone there?
- intent: whats_new
  examples: |
    - what's new?
    - any new products?
    - what just came in?
    - show me your latest arrival
    - anything new this month?
    - what's the newest thing you have?
- intent: faq/stock_norvo_pad
  examples: |
    - do you carry the Norvo Pad?
    - availability of the Norvo Pad
    - is the Norvo Pad sold out?
    - have you got the Pad?
- intent: faq/stock_zentik
  examples: |
    - do you sell the Zentik?
    - is the Zentik available?
    - do you have the Zentik in stock?
    - any units of the Zentik left?
- intent: faq/stock_brisko_boom
  examples: |
    - I'm looking for the Brisko Boom
    - do you carry the Brisko Boom?
    - is the Brisko Boom sold out?
    - have you got the Brisko?
- intent: faq/stock_veltra_air
  examples: |
    - I'm looking for the Veltra Air
    - is the Veltra Air sold out?
    - is the Veltra Air available?
    - do you carry the Air?
- intent: faq/stock_veltra_pro
  examples: |
    - is the Veltra Pro sold out?
    - have you got the Veltra Pro?
    - do you sell the Veltra Pro?
    - any units of the Pro left?
- intent: faq/stock_norvo_beam
  examples: |
    - any units of the Norvo Beam left?
    - I'm looking for the Norvo Beam
    - availability of the Norvo Beam
    - have you got the Beam?
- intent: faq/stock_quillo
  examples: |
    - have you got the Quillo?
    - do you sell the Quillo?
    - do you carry the Quillo?
    - can I buy the Quillo today?
- intent: faq/stock_orlix_mini
  examples: |
    - any units of the Orlix Mini left?
    - can I buy the Orlix Mini today?
    - do you have the Orlix Mini in stock?
    - is the Orlix available?
    - availability of the Orlix Mini
- intent: faq/price_norvo_pad
  examples: |
    - is the Norvo Pad expensive?
    - how much does the Norvo Pad sell for?
    - what is the Norvo Pad priced at?
    - price of the Norvo Pad
    - tell me the cost of the Norvo Pad
- intent: faq/price_zentik
  examples: |
    - what is the Zentik priced at?
    - how much do you charge for the Zentik?
    - what does the Zentik cost?
    - how much is the Zentik watch?
- intent: faq/price_brisko_boom
  examples: |
    - is the Brisko Boom expensive?
    - how much is the Brisko Boom?
    - how much does the Brisko Boom sell for?
    - tell me the cost of the Brisko Boom
    - what does the Brisko Boom cost?
- intent: faq/price_veltra_air
  examples: |
    - what does the Veltra Air cost?
    - what is the Veltra Air priced at?
    - what would I pay for the Veltra Air?
    - what's the price for the Air?
    - how much does the Veltra Air sell for?
- intent: faq/price_veltra_pro
  examples: |
    - how much do you charge for the Veltra Pro?
    - is the Veltra Pro expensive?
    - what would I pay for the Veltra Pro?
    - how much does the Veltra Pro sell for?
    - tell me the cost of the Veltra Pro
- intent: faq/price_norvo_beam
  examples: |
    - how much do you charge for the Norvo Beam?
    - how much does the Norvo Beam sell for?
    - what would I pay for the Norvo Beam?
    - is the Beam expensive?
    - price of the Norvo Beam
- intent: faq/price_quillo
  examples: |
    - how much does the Quillo sell for?
    - what would I pay for the Quillo?
    - tell me the cost of the Quillo
    - how much is the Quillo?
    - is the Quillo expensive?
- intent: faq/price_orlix_mini
  examples: |
    - what does the Orlix Mini cost?
    - is the Orlix Mini expensive?
    - what is the Orlix Mini priced at?
    - how much does the Orlix Mini sell for?
    - tell me the cost of the Orlix Mini
- intent: faq/battery_norvo_pad
  examples: |
    - how long does the Norvo Pad go between charges?
    - will the Norvo Pad last all day?
    - tell me about the battery in the Norvo Pad
    - how long can I use the Pad unplugged?
- intent: faq/battery_zentik
  examples: |
    - battery life of the Zentik
    - how often do I need to charge the Zentik?
    - tell me about the battery in the Zentik
    - what's the runtime of the Zentik?
- intent: faq/battery_brisko_boom
  examples: |
    - how long does the Brisko Boom go between charges?
    - how often do I need to charge the Brisko Boom?
    - battery life of the Brisko Boom
    - will the Brisko last all day?
    - what's the runtime of the Brisko Boom?
- intent: faq/battery_veltra_air
  examples: |
    - tell me about the battery in the Veltra Air
    - how long does the battery of the Veltra Air last?
    - how often do I need to charge the Veltra Air?
    - how many hours does the Veltra Air run on a charge?
- intent: faq/battery_veltra_pro
  examples: |
    - how often do I need to charge the Veltra Pro?
    - battery life of the Veltra Pro
    - how many hours does the Veltra Pro run on a charge?
    - does the Pro have a good battery?
- intent: faq/battery_norvo_beam
  examples: |
    - what's the runtime of the Norvo Beam?
    - how often do I need to charge the Norvo Beam?
    - how long does the battery of the Norvo Beam last?
    - how long can I use the Beam unplugged?
- intent: faq/battery_quillo
  examples: |
    - tell me about the battery in the Quillo
    - will the Quillo last all day?
    - how often do I need to charge the Quillo?
    - how long does the Quillo go between charges?
    - battery life of the Quillo
- intent: faq/weight_norvo_pad
  examples: |
    - tell me the weight of the Norvo Pad
    - is the Norvo Pad heavy to carry?
    - what is the Norvo Pad in kilos?
    - how heavy is the Pad?
- intent: faq/weight_brisko_boom
  examples: |
    - how many grams is the Brisko Boom?
    - what is the Brisko Boom in kilos?
    - is the Brisko Boom light?
    - is the Brisko light enough for a backpack?
    - how much does the Brisko Boom weigh?
- intent: faq/weight_veltra_air
  examples: |
    - is the Veltra Air light enough for a backpack?
    - is the Veltra Air heavy to carry?
    - what is the Veltra Air in kilos?
    - how heavy is the Air?
- intent: faq/weight_veltra_pro
  examples: |
    - tell me the weight of the Veltra Pro
    - is the Veltra Pro heavy to carry?
    - what does the Veltra Pro weigh?
    - weight of the Pro
    - how heavy is the Veltra Pro?
- intent: faq/weight_norvo_beam
  examples: |
    - what is the Norvo Beam in kilos?
    - how much does the Norvo Beam weigh?
    - is the Norvo Beam heavy to carry?
    - is the Beam light enough for a backpack?
- intent: faq/weight_quillo
  examples: |
    - tell me the weight of the Quillo
    - is the Quillo light enough for a backpack?
    - is the Quillo light?
    - how heavy is the Quillo?
- intent: faq/weight_orlix_mini
  examples: |
    - is the Orlix Mini light enough for a backpack?
    - is the Orlix Mini heavy to carry?
    - how many grams is the Orlix Mini?
    - what does the Orlix weigh?
- intent: faq/warranty_norvo_pad
  examples: |
    - does the Norvo Pad come with a warranty?
    - guarantee period of the Norvo Pad
    - how many years of cover does the Norvo Pad get?
    - is the Norvo Pad under guarantee?
    - are repairs covered for the Norvo Pad?
- intent: faq/warranty_zentik
  examples: |
    - warranty for the Zentik
    - what if the Zentik breaks?
    - what warranty does the Zentik have?
    - how long is the Zentik watch covered?
- intent: faq/warranty_brisko_boom
  examples: |
    - how many years of cover does the Brisko Boom get?
    - warranty for the Brisko Boom
    - is the Brisko Boom under guarantee?
    - guarantee period of the Brisko Boom
- intent: faq/warranty_veltra_air
  examples: |
    - does the Veltra Air come with a warranty?
    - guarantee period of the Veltra Air
    - how many years of cover does the Veltra Air get?
    - what if the Veltra Air breaks?
- intent: faq/warranty_veltra_pro
  examples: |
    - guarantee period of the Veltra Pro
    - how many years of cover does the Veltra Pro get?
    - what warranty does the Veltra Pro have?
    - are repairs covered for the Pro?
- intent: faq/warranty_norvo_beam
  examples: |
    - how long is the warranty on the Norvo Beam?
    - does the Norvo Beam come with a warranty?
    - how many years of cover does the Norvo Beam get?
    - are repairs covered for the Norvo Beam?
- intent: faq/warranty_quillo
  examples: |
    - what if the Quillo breaks?
    - how long is the warranty on the Quillo?
    - does the Quillo come with a warranty?
    - are repairs covered for the Quillo reader?
    - is the Quillo under guarantee?
- intent: faq/warranty_orlix_mini
  examples: |
    - what if the Orlix Mini breaks?
    - does the Orlix Mini come with a warranty?
    - warranty for the Orlix Mini
    - how many years of cover does the Orlix get?
- intent: faq/colours_norvo_pad
  examples: |
    - what colour is the Norvo Pad?
    - what finishes does the Norvo Pad have?
    - is there a white version of the Norvo Pad?
    - does the Norvo Pad come in black?
    - show me the colours of the Norvo Pad
- intent: faq/colours_zentik
  examples: |
    - do you have the Zentik in blue?
    - what colours does the Zentik come in?
    - show me the colours of the Zentik
    - is there a white version of the Zentik?
- intent: faq/colours_brisko_boom
  examples: |
    - what finishes does the Brisko Boom have?
    - colour options for the Brisko Boom
    - do you have the Brisko Boom in blue?
    - which colors are there for the Brisko Boom?
- intent: faq/colours_veltra_air
  examples: |
    - is there a white version of the Veltra Air?
    - colour options for the Veltra Air
    - do you have the Veltra Air in blue?
    - show me the colours of the Air
- intent: faq/colours_veltra_pro
  examples: |
    - is there a white version of the Veltra Pro?
    - colour options for the Veltra Pro
    - can I get the Veltra Pro in another colour?
    - what colours does the Pro come in?
- intent: faq/colours_quillo
  examples: |
    - is there a white version of the Quillo?
    - can I get the Quillo in another colour?
    - what finishes does the Quillo have?
    - what colours does the Quillo reader come in?
    - does the Quillo come in black?
- intent: faq/colours_orlix_mini
  examples: |
    - do you have the Orlix Mini in blue?
    - what colour is the Orlix Mini?
    - does the Orlix Mini come in black?
    - can I get the Orlix Mini in another colour?
    - show me the colours of the Orlix Mini
- intent: faq/memory_veltra_pro
  examples: |
    - can I upgrade the memory in the Veltra Pro?
    - is the RAM in the Veltra Pro replaceable?
    - how much RAM can the Veltra Pro take?
    - add more memory to the Veltra Pro
    - does the Veltra Pro have a spare memory slot?
- intent: faq/formats_quillo
  examples: |
    - which file formats does the Quillo open?
    - can the Quillo read EPUB files?
    - does the Quillo support PDF?
    - ebook formats for the Quillo
    - what kinds of files work on the Quillo?
- intent: faq/hours
  examples: |
    - what are your opening hours?
    - when do you open?
    - what time do you close?
    - are you open on Sundays?
    - shop hours
    - are you open in the evening?
- intent: faq/location
  examples: |
    - where is your shop?
    - what's your address?
    - how do I find you?
    - where are you located?
    - directions to the store
    - are you near the station?
- intent: faq/refunds
  examples: |
    - what is your return policy?
    - can I get a refund?
    - how do I return an order?
    - I want my money back
    - how many days do I have for returns?
    - do you accept returns?
- intent: faq/payment
  examples: |
    - how can I pay?
    - do you take credit cards?
    - which payment methods do you accept?
    - can I pay cash?
    - is bank transfer possible?
    - do you accept contactless?
- intent: faq/delivery
  examples: |
    - do you deliver?
    - how long does shipping take?
    - how much is delivery?
    - is shipping free?
    - what are the delivery options?
    - can you send orders to my home?
- intent: faq/tracking
  examples: |
    - where is my order?
    - track my parcel
    - has my order shipped?
    - how do I check my order status?
    - my package hasn't arrived
    - I need my tracking number
- intent: faq/trade_in
  examples: |
    - do you take trade-ins?
    - can I trade in my old device?
    - do you buy used electronics?
    - is part exchange possible?
    - how does trade-in work?
    - can I get credit for old gadgets?
- intent: faq/student_discount
  examples: |
    - do you have a student discount?
    - do students pay less?
    - any deals for students?
    - is there education pricing?
    - I'm a student, do I get money off?
    - discount with a student card
- intent: faq/gift_cards
  examples: |
    - do you sell gift cards?
    - can I buy a voucher?
    - how do gift cards work?
    - I'd like a gift certificate
    - do your vouchers expire?
    - what gift card amounts are there?
- intent: faq/contact
  examples: |
    - how do I contact you?
    - can I talk to a person?
    - I need customer service
    - how can I reach support?
    - put me through to staff
    - who do I complain to?
- intent: faq/recommend_laptop
  examples: |
    - which laptop do you recommend?
    - what's a good laptop for university?
    - help me choose a laptop
    - suggest a computer for everyday work
    - what is your best laptop for commuting?
    - I need advice on a notebook
- intent: faq/recommend_gift
  examples: |
    - what would make a good present?
    - I need a gift idea
    - recommend something for a birthday
    - what should I buy my mother?
    - suggest a present for a friend
    - what's your most popular gift?
