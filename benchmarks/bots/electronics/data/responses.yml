version: "3.1"

responses:
  utter_faq/stock_norvo_pad:
  - text: "The Norvo Pad is in stock."
  utter_faq/stock_zentik:
  - text: "It is in stock, with three left."
  utter_faq/stock_brisko_boom:
  - text: "The Brisko Boom is back in stock on Friday."
  utter_faq/stock_veltra_air:
  - text: "It is in stock and ready to collect."
  utter_faq/stock_veltra_pro:
  - text: "The Veltra Pro is available to order within five days."
  utter_faq/stock_norvo_beam:
  - text: "It is in stock, with two left."
  utter_faq/stock_quillo:
  - text: "The Quillo is in stock in the shop and online."
  utter_faq/stock_orlix_mini:
  - text: "It is sold out until next month."
  utter_faq/price_norvo_pad:
  - text: "It costs $329."
  utter_faq/price_zentik:
  - text: "The Zentik costs $179."
  utter_faq/price_brisko_boom:
  - text: "It costs $89."
  utter_faq/price_veltra_air:
  - text: "The Veltra Air costs $899."
  utter_faq/price_veltra_pro:
  - text: "It costs $1,499."
  utter_faq/price_norvo_beam:
  - text: "The Norvo Beam costs $449."
  utter_faq/price_quillo:
  - text: "It costs $129."
  utter_faq/price_orlix_mini:
  - text: "The Orlix Mini costs $259."
  utter_faq/battery_norvo_pad:
  - text: "The Norvo Pad runs for 11 hours on a charge."
  utter_faq/battery_zentik:
  - text: "A full charge lasts six days."
  utter_faq/battery_brisko_boom:
  - text: "The Brisko Boom runs for 20 hours on a charge."
  utter_faq/battery_veltra_air:
  - text: "A full charge lasts 16 hours."
  utter_faq/battery_veltra_pro:
  - text: "The Veltra Pro runs for nine hours on a charge."
  utter_faq/battery_norvo_beam:
  - text: "A full charge lasts three hours."
  utter_faq/battery_quillo:
  - text: "The Quillo runs for five weeks on a charge."
  utter_faq/weight_norvo_pad:
  - text: "It weighs 480 g."
  utter_faq/weight_brisko_boom:
  - text: "It weighs 950 g."
  utter_faq/weight_veltra_air:
  - text: "The Veltra Air weighs 1.1 kg."
  utter_faq/weight_veltra_pro:
  - text: "It weighs 2 kg."
  utter_faq/weight_norvo_beam:
  - text: "The Norvo Beam weighs 820 g."
  utter_faq/weight_quillo:
  - text: "It weighs 175 g."
  utter_faq/weight_orlix_mini:
  - text: "The Orlix Mini weighs 120 g."
  utter_faq/warranty_norvo_pad:
  - text: "The Norvo Pad has a two-year warranty."
  utter_faq/warranty_zentik:
  - text: "It comes with a one-year warranty."
  utter_faq/warranty_brisko_boom:
  - text: "The Brisko Boom has a six-month warranty."
  utter_faq/warranty_veltra_air:
  - text: "It comes with a three-year warranty."
  utter_faq/warranty_veltra_pro:
  - text: "The Veltra Pro has a four-year warranty."
  utter_faq/warranty_norvo_beam:
  - text: "It comes with a 30-month warranty."
  utter_faq/warranty_quillo:
  - text: "The Quillo has a 15-month warranty."
  utter_faq/warranty_orlix_mini:
  - text: "It comes with a nine-month warranty."
  utter_faq/colours_norvo_pad:
  - text: "You can have it in grey or green."
  utter_faq/colours_zentik:
  - text: "The Zentik comes in black or rose gold."
  utter_faq/colours_brisko_boom:
  - text: "You can have it in red, blue or black."
  utter_faq/colours_veltra_air:
  - text: "The Veltra Air comes in silver or pale blue."
  utter_faq/colours_veltra_pro:
  - text: "You can have it in graphite only."
  utter_faq/colours_quillo:
  - text: "You can have it in black or cream."
  utter_faq/colours_orlix_mini:
  - text: "The Orlix Mini comes in black or orange."
  utter_faq/memory_veltra_pro:
  - text: "Yes, two slots take up to 64 GB of memory."
  utter_faq/formats_quillo:
  - text: "The Quillo opens EPUB, PDF and plain text files."
  utter_faq/hours:
  - text: "We are open Monday to Saturday, 9:00 to 19:00."
  utter_faq/location:
  - text: "We are on the market square, opposite the station."
  utter_faq/refunds:
  - text: "Return any purchase within 30 days for a full refund."
  utter_faq/payment:
  - text: "We take cards, cash and bank transfers."
  utter_faq/delivery:
  - text: "Delivery takes two working days and is free on orders over $50."
  utter_faq/tracking:
  - text: "The tracking number is in your dispatch email."
  utter_faq/trade_in:
  - text: "Bring a working device and we will offer store credit for it."
  utter_faq/student_discount:
  - text: "Students get 10% off with a valid student card."
  utter_faq/gift_cards:
  - text: "Gift cards start at $10 and never expire."
  utter_faq/contact:
  - text: "Use the contact form and we will reply within one working day."
  utter_faq/recommend_laptop:
  - text: "For most people we recommend the Veltra Air."
  utter_faq/recommend_gift:
  - text: "The Quillo makes a lovely present."
