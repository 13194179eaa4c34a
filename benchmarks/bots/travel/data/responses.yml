version: "3.1"

responses:
  utter_faq/availability_lisbon:
  - text: "The Lisbon tour has twelve places left."
  utter_faq/availability_nile:
  - text: "There are four cabins left."
  utter_faq/availability_highlands:
  - text: "The Scottish Highlands tour has plenty of places."
  utter_faq/availability_kyoto:
  - text: "There are three places left."
  utter_faq/availability_iceland:
  - text: "The Iceland tour has six places left."
  utter_faq/availability_amalfi:
  - text: "There are only two places left."
  utter_faq/availability_patagonia:
  - text: "The Patagonia trek has five places left."
  utter_faq/availability_danube:
  - text: "There are nine cabins left."
  utter_faq/price_lisbon:
  - text: "It is €590 per person."
  utter_faq/price_nile:
  - text: "The Nile cruise costs €1,450 per person."
  utter_faq/price_highlands:
  - text: "It is €820 per person."
  utter_faq/price_kyoto:
  - text: "The Kyoto tour costs €2,300 per person."
  utter_faq/price_iceland:
  - text: "It is €1,780 per person."
  utter_faq/price_amalfi:
  - text: "The Amalfi Coast tour costs €1,190 per person."
  utter_faq/price_patagonia:
  - text: "It is €3,400 per person."
  utter_faq/price_danube:
  - text: "The Danube cruise costs €1,320 per person."
  utter_faq/duration_lisbon:
  - text: "The Lisbon tour lasts four days."
  utter_faq/duration_nile:
  - text: "It lasts eight days."
  utter_faq/duration_highlands:
  - text: "The Scottish Highlands tour lasts six days."
  utter_faq/duration_kyoto:
  - text: "It lasts ten days."
  utter_faq/duration_iceland:
  - text: "The Iceland tour lasts seven days."
  utter_faq/duration_amalfi:
  - text: "It lasts five days."
  utter_faq/duration_patagonia:
  - text: "The Patagonia trek lasts fourteen days."
  utter_faq/duration_danube:
  - text: "It lasts nine days."
  utter_faq/dates_nile:
  - text: "The Nile cruise departs weekly from October to March."
  utter_faq/dates_highlands:
  - text: "Departures are on Saturdays from May to September."
  utter_faq/dates_kyoto:
  - text: "The Kyoto tour departs in April and November."
  utter_faq/dates_iceland:
  - text: "Departures are monthly all year."
  utter_faq/dates_amalfi:
  - text: "The Amalfi Coast tour departs weekly in May, June and September."
  utter_faq/dates_patagonia:
  - text: "Departures are in January and February."
  utter_faq/dates_danube:
  - text: "The Danube cruise departs every other Sunday from April to October."
  utter_faq/lodging_lisbon:
  - text: "On the Lisbon tour you stay in a four-star hotel in the old town."
  utter_faq/lodging_nile:
  - text: "You stay in an outside cabin with a shower."
  utter_faq/lodging_highlands:
  - text: "On the Scottish Highlands tour you stay in family-run inns."
  utter_faq/lodging_kyoto:
  - text: "You stay in a traditional guesthouse."
  utter_faq/lodging_amalfi:
  - text: "You stay in a hotel with sea views."
  utter_faq/lodging_patagonia:
  - text: "On the Patagonia trek you stay in tents and mountain huts."
  utter_faq/lodging_danube:
  - text: "You stay in a cabin with a balcony."
  utter_faq/fitness_lisbon:
  - text: "It is easy, with some hilly streets."
  utter_faq/fitness_nile:
  - text: "The Nile cruise is gentle, with short walks ashore."
  utter_faq/fitness_highlands:
  - text: "It is moderate, with 10 km walks."
  utter_faq/fitness_kyoto:
  - text: "The Kyoto tour is easy, with about 6 km on foot a day."
  utter_faq/fitness_iceland:
  - text: "It is moderate, with rough paths."
  utter_faq/fitness_amalfi:
  - text: "The Amalfi Coast tour is moderate, with many steps."
  utter_faq/fitness_patagonia:
  - text: "It is demanding, with 20 km on foot a day."
  utter_faq/aurora_iceland:
  - text: "Winter departures include two evenings of northern lights watching."
  utter_faq/porters_patagonia:
  - text: "On the Patagonia trek porters carry the tents and food; you carry a day pack."
  utter_faq/hours:
  - text: "Our office is open Monday to Friday, 9:00 to 18:00."
  utter_faq/office:
  - text: "Our office is on the first floor of the harbour arcade."
  utter_faq/cancellation:
  - text: "Cancel up to 30 days before departure for a full refund."
  utter_faq/payment:
  - text: "Pay by card or bank transfer, at once or in three instalments."
  utter_faq/insurance:
  - text: "Travel insurance is required. Bring your own or add ours when you book."
  utter_faq/visas:
  - text: "We supply support letters; you apply for any visa yourself."
  utter_faq/group_discount:
  - text: "Parties of eight or more get 10% off."
  utter_faq/vouchers:
  - text: "Gift vouchers start at €50 and are valid for three years."
  utter_faq/brochure:
  - text: "Our brochure is free at the office or by post."
  utter_faq/contact:
  - text: "Leave a message on the contact form and an agent will call you back."
  utter_faq/recommend_romantic:
  - text: "Couples love the Amalfi Coast tour."
  utter_faq/recommend_adventure:
  - text: "For a real adventure, choose the Patagonia trek."
