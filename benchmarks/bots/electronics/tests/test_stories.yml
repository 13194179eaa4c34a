version: "3.1"

stories:
- story: "follow-up: 1"
  steps:
  - {intent: faq/colours_orlix_mini, user: "what are the color choices on the Orlix Mini?"}
  - {action: utter_faq}
  - {intent: faq/stock_orlix_mini, user: "have you got any left?"}
  - {action: utter_faq}

- story: "follow-up: 2"
  steps:
  - {intent: faq/stock_veltra_air, user: "is the Veltra Air in stock at the moment?"}
  - {action: utter_faq}
  - {intent: faq/colours_veltra_air, user: "does it come in white?"}
  - {action: utter_faq}

- story: "follow-up: 3"
  steps:
  - {intent: faq/weight_quillo, user: "roughly how much would the Quillo weigh?"}
  - {action: utter_faq}
  - {intent: faq/warranty_quillo, user: "how long is its guarantee?"}
  - {action: utter_faq}

- story: "follow-up: 4"
  steps:
  - {intent: faq/price_norvo_beam, user: "what would I pay for the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: faq/stock_norvo_beam, user: "is that one sold out?"}
  - {action: utter_faq}
  - {intent: faq/battery_norvo_beam, user: "how is the battery on it?"}
  - {action: utter_faq}

- story: "follow-up: 5"
  steps:
  - {intent: faq/colours_veltra_pro, user: "which colours can I choose for the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_pro, user: "what would I have to pay for it?"}
  - {action: utter_faq}

- story: "follow-up: 6"
  steps:
  - {intent: faq/warranty_veltra_pro, user: "how many years is the warranty for the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_pro, user: "what's its weight?"}
  - {action: utter_faq}

- story: "follow-up: 7"
  steps:
  - {intent: faq/warranty_orlix_mini, user: "is there a warranty with the Orlix?"}
  - {action: utter_faq}
  - {intent: faq/price_orlix_mini, user: "is it pricey?"}
  - {action: utter_faq}

- story: "follow-up: 8"
  steps:
  - {intent: faq/battery_quillo, user: "how often do I need to charge the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/colours_quillo, user: "any other colours?"}
  - {action: utter_faq}
  - {intent: faq/weight_quillo, user: "how many kilos is that?"}
  - {action: utter_faq}

- story: "follow-up: 9"
  steps:
  - {intent: faq/battery_norvo_beam, user: "how long can I use the Beam unplugged?"}
  - {action: utter_faq}
  - {intent: faq/stock_norvo_beam, user: "do you have one in the shop?"}
  - {action: utter_faq}

- story: "follow-up: 10"
  steps:
  - {intent: faq/price_veltra_air, user: "what does the Veltra Air cost?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_air, user: "what's the warranty on it?"}
  - {action: utter_faq}

- story: "follow-up: 11"
  steps:
  - {intent: faq/colours_orlix_mini, user: "does the Orlix Mini come in black?"}
  - {action: utter_faq}
  - {intent: faq/weight_orlix_mini, user: "and the weight?"}
  - {action: utter_faq}

- story: "follow-up: 12"
  steps:
  - {intent: faq/warranty_veltra_air, user: "what if the Veltra Air breaks?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_air, user: "how much does that one weigh?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_air, user: "how much does that one cost?"}
  - {action: utter_faq}

- story: "follow-up: 13"
  steps:
  - {intent: faq/battery_veltra_pro, user: "how many hours does the Veltra Pro run on a charge?"}
  - {action: utter_faq}
  - {intent: faq/memory_veltra_pro, user: "is its memory upgradeable?"}
  - {action: utter_faq}

- story: "follow-up: 14"
  steps:
  - {intent: faq/stock_quillo, user: "could I get hold of the Quillo reader this week?"}
  - {action: utter_faq}
  - {intent: faq/formats_quillo, user: "does it open PDFs?"}
  - {action: utter_faq}

- story: "follow-up: 15"
  steps:
  - {intent: faq/stock_veltra_pro, user: "do you sell the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_pro, user: "is there a guarantee with that?"}
  - {action: utter_faq}

- story: "new product: 1"
  steps:
  - {intent: faq/price_orlix_mini, user: "what is the Orlix Mini priced at?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_air, user: "what about the Veltra Air?"}
  - {action: utter_faq}

- story: "new product: 2"
  steps:
  - {intent: faq/battery_norvo_beam, user: "how long does the battery of the Norvo Beam last?"}
  - {action: utter_faq}
  - {intent: faq/battery_quillo, user: "and what about the Quillo reader then?"}
  - {action: utter_faq}

- story: "new product: 3"
  steps:
  - {intent: faq/weight_quillo, user: "is the Quillo very heavy?"}
  - {action: utter_faq}
  - {intent: faq/weight_norvo_beam, user: "ok, and the Norvo Beam?"}
  - {action: utter_faq}

- story: "new product: 4"
  steps:
  - {intent: faq/weight_orlix_mini, user: "what's the weight on the Orlix Mini?"}
  - {action: utter_faq}
  - {intent: faq/colours_orlix_mini, user: "which colours can I pick from?"}
  - {action: utter_faq}
  - {intent: faq/colours_veltra_pro, user: "same question for the Veltra Pro"}
  - {action: utter_faq}

- story: "new product: 5"
  steps:
  - {intent: faq/stock_quillo, user: "do you still have the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/stock_orlix_mini, user: "and the Orlix Mini?"}
  - {action: utter_faq}

- story: "new product: 6"
  steps:
  - {intent: faq/price_orlix_mini, user: "how much would the Orlix Mini cost me?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_air, user: "how about the Veltra Air?"}
  - {action: utter_faq}

- story: "new product: 7"
  steps:
  - {intent: faq/warranty_veltra_air, user: "am I covered if the Air stops working?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_pro, user: "the Pro?"}
  - {action: utter_faq}

- story: "new product: 8"
  steps:
  - {intent: faq/warranty_norvo_beam, user: "how many years of cover does the Norvo Beam get?"}
  - {action: utter_faq}
  - {intent: faq/weight_norvo_beam, user: "is it light enough to carry around?"}
  - {action: utter_faq}
  - {intent: faq/weight_orlix_mini, user: "what about the Orlix Mini?"}
  - {action: utter_faq}

- story: "new product: 9"
  steps:
  - {intent: faq/stock_orlix_mini, user: "has the Orlix Mini sold out yet?"}
  - {action: utter_faq}
  - {intent: faq/stock_quillo, user: "how about the Quillo?"}
  - {action: utter_faq}

- story: "new product: 10"
  steps:
  - {intent: faq/price_veltra_air, user: "what does the Veltra Air cost?"}
  - {action: utter_faq}
  - {intent: faq/price_norvo_beam, user: "same question for the Norvo Beam"}
  - {action: utter_faq}

- story: "new product: 11"
  steps:
  - {intent: faq/colours_veltra_pro, user: "what colours does the Pro come in?"}
  - {action: utter_faq}
  - {intent: faq/colours_orlix_mini, user: "and what about the Orlix Mini then?"}
  - {action: utter_faq}

- story: "new product: 12"
  steps:
  - {intent: faq/colours_orlix_mini, user: "is the Orlix Mini made in silver?"}
  - {action: utter_faq}
  - {intent: faq/warranty_orlix_mini, user: "am I covered if it breaks?"}
  - {action: utter_faq}
  - {intent: faq/warranty_quillo, user: "the Quillo reader?"}
  - {action: utter_faq}

- story: "new product: 13"
  steps:
  - {intent: faq/battery_quillo, user: "battery life of the Quillo"}
  - {action: utter_faq}
  - {intent: faq/battery_veltra_pro, user: "ok, and the Veltra Pro?"}
  - {action: utter_faq}

- story: "new product: 14"
  steps:
  - {intent: faq/weight_veltra_pro, user: "how light is the Pro?"}
  - {action: utter_faq}
  - {intent: faq/weight_norvo_beam, user: "and the Norvo Beam?"}
  - {action: utter_faq}

- story: "new product: 15"
  steps:
  - {intent: faq/stock_norvo_beam, user: "has the Norvo Beam sold out yet?"}
  - {action: utter_faq}
  - {intent: faq/stock_veltra_air, user: "how about the Veltra Air?"}
  - {action: utter_faq}

- story: "latest product: 1"
  steps:
  - {intent: faq/weight_veltra_pro, user: "roughly how much would the Veltra Pro weigh?"}
  - {action: utter_faq}
  - {intent: faq/stock_veltra_air, user: "is the Veltra Air available?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_air, user: "how much?"}
  - {action: utter_faq}

- story: "latest product: 2"
  steps:
  - {intent: faq/battery_veltra_pro, user: "how many hours do I get out of the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/warranty_norvo_beam, user: "does the Norvo Beam come with a warranty?"}
  - {action: utter_faq}
  - {intent: faq/price_norvo_beam, user: "what's it going for?"}
  - {action: utter_faq}

- story: "latest product: 3"
  steps:
  - {intent: faq/battery_norvo_beam, user: "is the battery on the Norvo Beam any good?"}
  - {action: utter_faq}
  - {intent: faq/battery_quillo, user: "the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/stock_quillo, user: "can I buy one today?"}
  - {action: utter_faq}

- story: "latest product: 4"
  steps:
  - {intent: faq/price_quillo, user: "how much is the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_pro, user: "how heavy is the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/colours_veltra_pro, user: "can I have it in blue?"}
  - {action: utter_faq}

- story: "latest product: 5"
  steps:
  - {intent: faq/price_veltra_pro, user: "what does the Pro go for?"}
  - {action: utter_faq}
  - {intent: faq/colours_orlix_mini, user: "does the Orlix Mini come in other colours?"}
  - {action: utter_faq}
  - {intent: faq/warranty_orlix_mini, user: "and the warranty?"}
  - {action: utter_faq}

- story: "latest product: 6"
  steps:
  - {intent: faq/weight_quillo, user: "how heavy is the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/weight_norvo_beam, user: "ok, and the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: faq/stock_norvo_beam, user: "still in stock?"}
  - {action: utter_faq}

- story: "latest product: 7"
  steps:
  - {intent: faq/price_quillo, user: "can you give me a price on the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/colours_veltra_pro, user: "does the Pro come in other colours?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_pro, user: "does that come with any warranty?"}
  - {action: utter_faq}

- story: "latest product: 8"
  steps:
  - {intent: faq/stock_orlix_mini, user: "can I buy the Orlix Mini today?"}
  - {action: utter_faq}
  - {intent: faq/price_quillo, user: "what would I pay for the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/weight_quillo, user: "is it heavy?"}
  - {action: utter_faq}

- story: "latest product: 9"
  steps:
  - {intent: faq/warranty_veltra_pro, user: "what sort of guarantee comes with the Pro?"}
  - {action: utter_faq}
  - {intent: faq/warranty_orlix_mini, user: "and what about the Orlix Mini then?"}
  - {action: utter_faq}
  - {intent: faq/stock_orlix_mini, user: "is it available right now?"}
  - {action: utter_faq}

- story: "latest product: 10"
  steps:
  - {intent: faq/colours_veltra_pro, user: "is the Veltra Pro made in silver?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_air, user: "what is the Veltra Air in kilos?"}
  - {action: utter_faq}
  - {intent: faq/battery_veltra_air, user: "how long does it run on one charge?"}
  - {action: utter_faq}

- story: "latest product: 11"
  steps:
  - {intent: faq/price_norvo_beam, user: "what are you asking for the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: faq/weight_quillo, user: "what's the weight on the Quillo reader?"}
  - {action: utter_faq}
  - {intent: faq/stock_quillo, user: "is that one sold out?"}
  - {action: utter_faq}

- story: "latest product: 12"
  steps:
  - {intent: faq/warranty_veltra_pro, user: "guarantee period of the Veltra Pro"}
  - {action: utter_faq}
  - {intent: faq/warranty_orlix_mini, user: "same question for the Orlix Mini"}
  - {action: utter_faq}
  - {intent: faq/colours_orlix_mini, user: "is it only made in black?"}
  - {action: utter_faq}

- story: "latest product: 13"
  steps:
  - {intent: faq/stock_norvo_beam, user: "could I get hold of the Norvo Beam this week?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_air, user: "is the Veltra Air very heavy?"}
  - {action: utter_faq}
  - {intent: faq/battery_veltra_air, user: "and battery life?"}
  - {action: utter_faq}

- story: "latest product: 14"
  steps:
  - {intent: faq/price_veltra_air, user: "what would I pay for the Veltra Air?"}
  - {action: utter_faq}
  - {intent: faq/stock_norvo_beam, user: "have you got the Beam?"}
  - {action: utter_faq}
  - {intent: faq/warranty_norvo_beam, user: "what's the warranty on it?"}
  - {action: utter_faq}

- story: "latest product: 15"
  steps:
  - {intent: faq/weight_norvo_beam, user: "how much does the Norvo Beam weigh?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_pro, user: "and the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_pro, user: "and the price?"}
  - {action: utter_faq}

- story: "aside: 1"
  steps:
  - {intent: faq/battery_veltra_pro, user: "how long will the Pro run before it needs charging?"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "is the shop open on Saturday?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_pro, user: "is there a guarantee with that?"}
  - {action: utter_faq}

- story: "aside: 2"
  steps:
  - {intent: faq/weight_norvo_beam, user: "how light is the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: faq/delivery, user: "what do you charge for shipping?"}
  - {action: utter_faq}
  - {intent: faq/stock_norvo_beam, user: "can I buy one today?"}
  - {action: utter_faq}

- story: "aside: 3"
  steps:
  - {intent: faq/price_orlix_mini, user: "how much does the Orlix Mini sell for?"}
  - {action: utter_faq}
  - {intent: faq/refunds, user: "what are the rules on returning things?"}
  - {action: utter_faq}
  - {intent: faq/warranty_orlix_mini, user: "how long is its guarantee?"}
  - {action: utter_faq}

- story: "aside: 4"
  steps:
  - {intent: faq/stock_veltra_air, user: "is the Air in stock at the moment?"}
  - {action: utter_faq}
  - {intent: faq/refunds, user: "how do refunds work?"}
  - {action: utter_faq}
  - {intent: faq/colours_veltra_air, user: "what color is that one?"}
  - {action: utter_faq}

- story: "aside: 5"
  steps:
  - {intent: faq/price_quillo, user: "what does the Quillo reader go for?"}
  - {action: utter_faq}
  - {intent: faq/location, user: "whereabouts is the store?"}
  - {action: utter_faq}
  - {intent: faq/gift_cards, user: "have you got gift vouchers?"}
  - {action: utter_faq}
  - {intent: faq/warranty_quillo, user: "am I covered if it breaks?"}
  - {action: utter_faq}

- story: "aside: 6"
  steps:
  - {intent: faq/weight_orlix_mini, user: "how many grams is the Orlix Mini?"}
  - {action: utter_faq}
  - {intent: faq/tracking, user: "any news on my order?"}
  - {action: utter_faq}
  - {intent: faq/colours_orlix_mini, user: "is it only made in black?"}
  - {action: utter_faq}

- story: "aside: 7"
  steps:
  - {intent: faq/weight_norvo_beam, user: "how much does the Norvo Beam weigh?"}
  - {action: utter_faq}
  - {intent: faq/delivery, user: "how fast do you deliver?"}
  - {action: utter_faq}
  - {intent: faq/stock_norvo_beam, user: "is it available right now?"}
  - {action: utter_faq}

- story: "aside: 8"
  steps:
  - {intent: faq/price_veltra_pro, user: "what are you asking for the Pro?"}
  - {action: utter_faq}
  - {intent: faq/refunds, user: "how do refunds work?"}
  - {action: utter_faq}
  - {intent: faq/battery_veltra_pro, user: "would I have to charge it often?"}
  - {action: utter_faq}

- story: "aside: 9"
  steps:
  - {intent: faq/stock_quillo, user: "do you still have the Quillo reader?"}
  - {action: utter_faq}
  - {intent: faq/hours, user: "how late are you open today?"}
  - {action: utter_faq}
  - {intent: faq/warranty_quillo, user: "does that come with any warranty?"}
  - {action: utter_faq}

- story: "aside: 10"
  steps:
  - {intent: faq/price_veltra_air, user: "can you give me a price on the Veltra Air?"}
  - {action: utter_faq}
  - {intent: faq/payment, user: "can I pay by debit card?"}
  - {action: utter_faq}
  - {intent: faq/gift_cards, user: "where can I get a gift card?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_air, user: "how much does that one weigh?"}
  - {action: utter_faq}

- story: "aside: 11"
  steps:
  - {intent: faq/battery_norvo_beam, user: "what battery life does the Norvo Beam get?"}
  - {action: utter_faq}
  - {intent: faq/payment, user: "what ways are there to pay?"}
  - {action: utter_faq}
  - {intent: faq/warranty_norvo_beam, user: "and the warranty?"}
  - {action: utter_faq}

- story: "aside: 12"
  steps:
  - {intent: faq/weight_veltra_pro, user: "weight of the Pro"}
  - {action: utter_faq}
  - {intent: faq/student_discount, user: "do you give students a discount?"}
  - {action: utter_faq}
  - {intent: faq/colours_veltra_pro, user: "what color is that one?"}
  - {action: utter_faq}

- story: "aside: 13"
  steps:
  - {intent: faq/price_quillo, user: "how much does the Quillo sell for?"}
  - {action: utter_faq}
  - {intent: faq/contact, user: "is there a human I can speak to?"}
  - {action: utter_faq}
  - {intent: faq/stock_quillo, user: "have you got any left?"}
  - {action: utter_faq}

- story: "aside: 14"
  steps:
  - {intent: faq/colours_veltra_air, user: "show me the colours of the Air"}
  - {action: utter_faq}
  - {intent: faq/trade_in, user: "do you have a trade-in scheme?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_air, user: "and the warranty?"}
  - {action: utter_faq}

- story: "aside: 15"
  steps:
  - {intent: faq/weight_orlix_mini, user: "what's the weight on the Orlix Mini?"}
  - {action: utter_faq}
  - {intent: faq/contact, user: "how do I get in touch with your team?"}
  - {action: utter_faq}
  - {intent: faq/location, user: "how do I get to your shop?"}
  - {action: utter_faq}
  - {intent: faq/price_orlix_mini, user: "what would I have to pay for it?"}
  - {action: utter_faq}

- story: "complete question: 1"
  steps:
  - {intent: faq/colours_veltra_pro, user: "which colours can I choose for the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/battery_quillo, user: "how long will the Quillo run before it needs charging?"}
  - {action: utter_faq}

- story: "complete question: 2"
  steps:
  - {intent: faq/stock_quillo, user: "do you carry the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/warranty_norvo_beam, user: "am I covered if the Norvo Beam stops working?"}
  - {action: utter_faq}

- story: "complete question: 3"
  steps:
  - {intent: faq/battery_norvo_beam, user: "what battery life does the Norvo Beam get?"}
  - {action: utter_faq}
  - {intent: faq/trade_in, user: "would you buy my old gear?"}
  - {action: utter_faq}

- story: "complete question: 4"
  steps:
  - {intent: faq/price_norvo_beam, user: "how much would the Norvo Beam cost me?"}
  - {action: utter_faq}
  - {intent: faq/stock_veltra_pro, user: "could I get hold of the Veltra Pro this week?"}
  - {action: utter_faq}

- story: "complete question: 5"
  steps:
  - {intent: faq/colours_veltra_air, user: "show me the colours of the Air"}
  - {action: utter_faq}
  - {intent: faq/weight_orlix_mini, user: "roughly how much would the Orlix weigh?"}
  - {action: utter_faq}

- story: "complete question: 6"
  steps:
  - {intent: faq/warranty_veltra_pro, user: "how many years of cover does the Veltra Pro get?"}
  - {action: utter_faq}
  - {intent: faq/payment, user: "can I pay by debit card?"}
  - {action: utter_faq}

- story: "complete question: 7"
  steps:
  - {intent: faq/stock_veltra_air, user: "do you carry the Air?"}
  - {action: utter_faq}
  - {intent: faq/battery_veltra_pro, user: "is the battery on the Veltra Pro any good?"}
  - {action: utter_faq}

- story: "complete question: 8"
  steps:
  - {intent: faq/weight_quillo, user: "is the Quillo very heavy?"}
  - {action: utter_faq}
  - {intent: faq/price_norvo_beam, user: "what are you asking for the Norvo Beam?"}
  - {action: utter_faq}

- story: "complete question: 9"
  steps:
  - {intent: faq/colours_orlix_mini, user: "can I get the Orlix Mini in another colour?"}
  - {action: utter_faq}
  - {intent: faq/contact, user: "is there a human I can speak to?"}
  - {action: utter_faq}

- story: "complete question: 10"
  steps:
  - {intent: faq/warranty_veltra_air, user: "is there a warranty with the Veltra Air?"}
  - {action: utter_faq}
  - {intent: faq/colours_quillo, user: "what are the color choices on the Quillo?"}
  - {action: utter_faq}

- story: "complete question: 11"
  steps:
  - {intent: faq/battery_veltra_pro, user: "does the Pro have a good battery?"}
  - {action: utter_faq}
  - {intent: faq/weight_orlix_mini, user: "how light is the Orlix?"}
  - {action: utter_faq}

- story: "complete question: 12"
  steps:
  - {intent: faq/price_quillo, user: "what would I pay for the Quillo?"}
  - {action: utter_faq}
  - {intent: faq/location, user: "whereabouts is the store?"}
  - {action: utter_faq}

- story: "complete question: 13"
  steps:
  - {intent: faq/warranty_veltra_air, user: "what sort of guarantee comes with the Air?"}
  - {action: utter_faq}
  - {intent: faq/stock_veltra_pro, user: "is the Veltra Pro in stock at the moment?"}
  - {action: utter_faq}

- story: "complete question: 14"
  steps:
  - {intent: faq/stock_veltra_pro, user: "do you sell the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: faq/battery_quillo, user: "how many hours do I get out of the Quillo?"}
  - {action: utter_faq}

- story: "complete question: 15"
  steps:
  - {intent: faq/price_norvo_beam, user: "what does the Norvo Beam go for?"}
  - {action: utter_faq}
  - {intent: faq/student_discount, user: "does a student ID get me anything off?"}
  - {action: utter_faq}

- story: "named elsewhere: 1"
  steps:
  - {intent: faq/recommend_gift, user: "any ideas for a birthday present?"}
  - {action: utter_faq}
  - {intent: faq/weight_quillo, user: "what's its weight?"}
  - {action: utter_faq}

- story: "named elsewhere: 2"
  steps:
  - {intent: faq/recommend_laptop, user: "can you recommend a computer for studying?"}
  - {action: utter_faq}
  - {intent: faq/warranty_veltra_air, user: "does that come with any warranty?"}
  - {action: utter_faq}

- story: "named elsewhere: 3"
  steps:
  - {intent: whats_new, user: "got anything new in?"}
  - {action: utter_whats_new}
  - {intent: faq/weight_norvo_beam, user: "and the weight?"}
  - {action: utter_faq}

- story: "named elsewhere: 4"
  steps:
  - {intent: faq/recommend_gift, user: "what would you suggest as a gift?"}
  - {action: utter_faq}
  - {intent: faq/price_quillo, user: "how much?"}
  - {action: utter_faq}

- story: "named elsewhere: 5"
  steps:
  - {intent: faq/recommend_laptop, user: "what laptop would you suggest for me?"}
  - {action: utter_faq}
  - {intent: faq/stock_veltra_air, user: "do you have one in the shop?"}
  - {action: utter_faq}

- story: "named elsewhere: 6"
  steps:
  - {intent: whats_new, user: "what are your latest products?"}
  - {action: utter_whats_new}
  - {intent: faq/warranty_norvo_beam, user: "is there a guarantee with that?"}
  - {action: utter_faq}

- story: "named elsewhere: 7"
  steps:
  - {intent: faq/recommend_gift, user: "what would you suggest as a gift?"}
  - {action: utter_faq}
  - {intent: faq/colours_quillo, user: "does it come in white?"}
  - {action: utter_faq}

- story: "named elsewhere: 8"
  steps:
  - {intent: faq/recommend_laptop, user: "can you recommend a computer for studying?"}
  - {action: utter_faq}
  - {intent: faq/battery_veltra_air, user: "how many hours do I get from it?"}
  - {action: utter_faq}

- story: "named elsewhere: 9"
  steps:
  - {intent: whats_new, user: "what are your latest products?"}
  - {action: utter_whats_new}
  - {intent: faq/stock_norvo_beam, user: "still in stock?"}
  - {action: utter_faq}

- story: "named elsewhere: 10"
  steps:
  - {intent: faq/recommend_gift, user: "any ideas for a birthday present?"}
  - {action: utter_faq}
  - {intent: faq/warranty_quillo, user: "how long is its guarantee?"}
  - {action: utter_faq}

- story: "named elsewhere: 11"
  steps:
  - {intent: faq/recommend_laptop, user: "what laptop would you suggest for me?"}
  - {action: utter_faq}
  - {intent: faq/price_veltra_air, user: "what's it going for?"}
  - {action: utter_faq}

- story: "named elsewhere: 12"
  steps:
  - {intent: whats_new, user: "got anything new in?"}
  - {action: utter_whats_new}
  - {intent: faq/battery_norvo_beam, user: "does it last a whole day unplugged?"}
  - {action: utter_faq}

- story: "named elsewhere: 13"
  steps:
  - {intent: faq/recommend_gift, user: "what would you suggest as a gift?"}
  - {action: utter_faq}
  - {intent: faq/colours_quillo, user: "any other colours?"}
  - {action: utter_faq}

- story: "named elsewhere: 14"
  steps:
  - {intent: faq/recommend_laptop, user: "can you recommend a computer for studying?"}
  - {action: utter_faq}
  - {intent: faq/weight_veltra_air, user: "is it light enough to carry around?"}
  - {action: utter_faq}

- story: "named elsewhere: 15"
  steps:
  - {intent: whats_new, user: "got anything new in?"}
  - {action: utter_whats_new}
  - {intent: faq/price_norvo_beam, user: "is it pricey?"}
  - {action: utter_faq}

- story: "nothing to refer to: 1"
  steps:
  - {intent: nlu_fallback, user: "can I have it in blue?"}
  - {action: utter_default}

- story: "nothing to refer to: 2"
  steps:
  - {intent: nlu_fallback, user: "am I covered if it breaks?"}
  - {action: utter_default}

- story: "nothing to refer to: 3"
  steps:
  - {intent: nlu_fallback, user: "how is the battery on it?"}
  - {action: utter_default}

- story: "nothing to refer to: 4"
  steps:
  - {intent: nlu_fallback, user: "how many kilos is that?"}
  - {action: utter_default}

- story: "nothing to refer to: 5"
  steps:
  - {intent: nlu_fallback, user: "is it available right now?"}
  - {action: utter_default}

- story: "nothing to refer to: 6"
  steps:
  - {intent: nlu_fallback, user: "is it heavy?"}
  - {action: utter_default}

- story: "nothing to refer to: 7"
  steps:
  - {intent: nlu_fallback, user: "which colours can I pick from?"}
  - {action: utter_default}

- story: "nothing to refer to: 8"
  steps:
  - {intent: nlu_fallback, user: "what's the warranty on it?"}
  - {action: utter_default}

- story: "nothing to refer to: 9"
  steps:
  - {intent: nlu_fallback, user: "still in stock?"}
  - {action: utter_default}

- story: "not sold: 1"
  steps:
  - {intent: faq/price_norvo_beam, user: "can you give me a price on the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how many hours do I get out of the Kelvo Max?"}
  - {action: utter_default}

- story: "not sold: 2"
  steps:
  - {intent: faq/weight_norvo_beam, user: "how light is the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how many years is the warranty for the Dravik?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "and the price?"}
  - {action: utter_default}

- story: "not sold: 3"
  steps:
  - {intent: faq/stock_quillo, user: "has the Quillo reader sold out yet?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "what about the Veltra Ultra?"}
  - {action: utter_default}

- story: "not sold: 4"
  steps:
  - {intent: faq/warranty_veltra_pro, user: "what warranty does the Veltra Pro have?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how much would the Pemtor drone cost me?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "is that one sold out?"}
  - {action: utter_default}

- story: "not sold: 5"
  steps:
  - {intent: faq/colours_orlix_mini, user: "what are the color choices on the Orlix Mini?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "what's the weight on the Norvo Ring?"}
  - {action: utter_default}

- story: "not sold: 6"
  steps:
  - {intent: faq/price_veltra_air, user: "what would I pay for the Veltra Air?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "and the Sulvex keyboard?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "and the weight?"}
  - {action: utter_default}

- story: "not sold: 7"
  steps:
  - {intent: faq/battery_norvo_beam, user: "what battery life does the Norvo Beam get?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how many years is the warranty for the Tarnix One?"}
  - {action: utter_default}

- story: "not sold: 8"
  steps:
  - {intent: faq/warranty_orlix_mini, user: "is there a warranty with the Orlix Mini?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "do you still have the Jovik headset?"}
  - {action: utter_default}
  - {intent: nlu_fallback, user: "does it come in white?"}
  - {action: utter_default}

- story: "not sold: 9"
  steps:
  - {intent: faq/price_quillo, user: "what are you asking for the Quillo reader?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "same question for the Halvex"}
  - {action: utter_default}

- story: "out of scope: 1"
  steps:
  - {intent: faq/battery_veltra_pro, user: "is the battery on the Veltra Pro any good?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "what's the weather like tomorrow?"}
  - {action: utter_default}

- story: "out of scope: 2"
  steps:
  - {intent: faq/weight_veltra_air, user: "is the Air very heavy?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "who won the football last night?"}
  - {action: utter_default}

- story: "out of scope: 3"
  steps:
  - {intent: faq/colours_quillo, user: "what colours does the Quillo reader come in?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how do I cook risotto?"}
  - {action: utter_default}

- story: "out of scope: 4"
  steps:
  - {intent: faq/stock_veltra_pro, user: "have you got the Veltra Pro?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "can you book me a taxi?"}
  - {action: utter_default}

- story: "out of scope: 5"
  steps:
  - {intent: faq/price_norvo_beam, user: "can you give me a price on the Norvo Beam?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "tell me a joke"}
  - {action: utter_default}

- story: "out of scope: 6"
  steps:
  - {intent: faq/warranty_orlix_mini, user: "warranty for the Orlix Mini"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how much is a flight to Rome?"}
  - {action: utter_default}

- story: "out of scope: 7"
  steps:
  - {intent: faq/battery_veltra_air, user: "how long will the Veltra Air run before it needs charging?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "is it going to rain?"}
  - {action: utter_default}

- story: "out of scope: 8"
  steps:
  - {intent: faq/colours_veltra_pro, user: "is the Veltra Pro made in silver?"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "what's the capital of Peru?"}
  - {action: utter_default}

- story: "out of scope: 9"
  steps:
  - {intent: faq/price_orlix_mini, user: "tell me the cost of the Orlix Mini"}
  - {action: utter_faq}
  - {intent: nlu_fallback, user: "how heavy is the moon?"}
  - {action: utter_default}
