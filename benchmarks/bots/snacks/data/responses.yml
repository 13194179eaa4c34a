version: "3.1"

responses:
  # Walnuts

  utter_consultation/stock_walnuts:
  - text: "Yes, we have walnuts in stock, from this season's harvest."

  utter_consultation/price_walnuts:
  - text: "Walnuts are $8.50 for a 250 g bag."

  utter_consultation/organic_walnuts:
  - text: "Yes, our walnuts are certified organic."

  utter_consultation/origin_walnuts:
  - text: "They come from family orchards in California's Central Valley."

  utter_consultation/storage_walnuts:
  - text: "Keep walnuts in an airtight jar in the fridge and they stay fresh for six months."

  utter_consultation/details_walnuts:
  - text: "Our walnuts are raw, pale halves: mild and buttery, with hardly any bitterness."

  # Almonds

  utter_consultation/stock_almonds:
  - text: "We do have almonds, and a fresh batch is roasted every week."

  utter_consultation/price_almonds:
  - text: "A 250 g bag of almonds costs $7.20."

  utter_consultation/organic_almonds:
  - text: "Yes, the almonds are organic, and the farm is inspected every year."

  utter_consultation/origin_almonds:
  - text: "Our almonds are grown near Valencia, in Spain."

  utter_consultation/storage_almonds:
  - text: "They keep for a year in a sealed jar in a cool, dark cupboard."

  utter_consultation/details_almonds:
  - text: "The almonds are dry-roasted in their skins, unsalted, crunchy and slightly sweet."

  # Pecans

  utter_consultation/stock_pecans:
  - text: "Yes, pecans are in stock and ready to ship."

  utter_consultation/price_pecans:
  - text: "Pecans cost $11.40 for a 250 g bag."

  utter_consultation/organic_pecans:
  - text: "Our pecans are not certified organic, but every harvest is tested for pesticide residue."

  utter_consultation/origin_pecans:
  - text: "They come from groves in Georgia, in the southern United States."

  utter_consultation/storage_pecans:
  - text: "Pecans are rich in oil, so seal the bag and refrigerate it. They will keep for nine months."

  utter_consultation/details_pecans:
  - text: "Our pecans are large, tender halves with a natural maple sweetness, lovely in a pie."

  # Cashews

  utter_consultation/stock_cashews:
  - text: "Yes, we have plenty of cashews in stock."

  utter_consultation/price_cashews:
  - text: "Cashews are $9.30 for a 250 g bag."

  utter_consultation/organic_cashews:
  - text: "Yes, the cashews are certified organic and fair trade."

  utter_consultation/origin_cashews:
  - text: "Our cashews come from a growers' cooperative in southern Vietnam."

  utter_consultation/storage_cashews:
  - text: "Close the bag tightly and keep it somewhere cool and dry. They are best within a month of opening."

  utter_consultation/details_cashews:
  - text: "The cashews are whole, creamy and slow-roasted with a pinch of sea salt."

  # Pistachios

  utter_consultation/stock_pistachios:
  - text: "Yes, we sell pistachios all year round, and they are in stock now."

  utter_consultation/price_pistachios:
  - text: "A 250 g bag of pistachios is $12.60."

  utter_consultation/organic_pistachios:
  - text: "The pistachios are not certified organic, though they are never bleached or dyed."

  utter_consultation/origin_pistachios:
  - text: "They are grown around Gaziantep, in southern Turkey."

  utter_consultation/storage_pistachios:
  - text: "Pistachios soften in damp air. In an airtight tin they stay crisp for three months."

  utter_consultation/details_pistachios:
  - text: "Our pistachios are roasted in the shell and lightly salted, with a rich, bright green kernel."

  # Hazelnuts

  utter_consultation/stock_hazelnuts:
  - text: "Yes, the new crop of hazelnuts is in stock."

  utter_consultation/price_hazelnuts:
  - text: "Hazelnuts are $10.80 for a 250 g bag."

  utter_consultation/organic_hazelnuts:
  - text: "Yes, our hazelnuts come from certified organic orchards."

  utter_consultation/origin_hazelnuts:
  - text: "Our hazelnuts come from the hills of Piedmont, in Italy."

  utter_consultation/storage_hazelnuts:
  - text: "Keep them sealed and away from sunlight, and they will be good for four months."

  utter_consultation/details_hazelnuts:
  - text: "The hazelnuts are skinned and toasted until golden, with a crisp bite and a deep, sweet aroma."

  # Dried mango

  utter_consultation/stock_dried_mango:
  - text: "Yes, we have dried mango in stock, in resealable pouches."

  utter_consultation/price_dried_mango:
  - text: "Dried mango is $5.90 for a 200 g pouch."

  utter_consultation/organic_dried_mango:
  - text: "Yes, the dried mango is organic, with no sulfites or added sugar."

  utter_consultation/origin_dried_mango:
  - text: "It comes from the island of Cebu, in the Philippines."

  utter_consultation/storage_dried_mango:
  - text: "Reseal the dried mango and keep it at room temperature. Eat it within three weeks of opening."

  utter_consultation/details_dried_mango:
  - text: "Our dried mango is thickly sliced, soft and chewy, and sweet with a little tang."

  # Rice dumplings

  utter_consultation/stock_rice_dumplings:
  - text: "Yes, we have rice dumplings, freshly wrapped every morning."

  utter_consultation/price_rice_dumplings:
  - text: "Rice dumplings are $14.70 for a pack of six."

  utter_consultation/organic_rice_dumplings:
  - text: "The rice in our rice dumplings is organic, but the fillings are not certified."

  utter_consultation/origin_rice_dumplings:
  - text: "They are made in our own kitchen, to a traditional recipe from Jiaxing in China."

  utter_consultation/storage_rice_dumplings:
  - text: "Rice dumplings keep for five days in the fridge or three months in the freezer."

  utter_consultation/details_rice_dumplings:
  - text: "Our rice dumplings are sticky rice steamed in bamboo leaves, filled with braised pork or sweet red bean."

  # The shop

  utter_consultation/product_range:
  - text: "We sell walnuts, almonds, pecans, cashews, pistachios, hazelnuts, dried mango and rice dumplings."

  utter_consultation/payment:
  - text: "We take credit and debit cards, mobile wallets and bank transfers, but not cash on delivery."

  utter_consultation/allergens:
  - text: "Everything is packed in a kitchen that handles tree nuts, soy, wheat and sesame, so any product may contain traces. Please check the label if you have an allergy."

  utter_consultation/opening_hours:
  - text: "You can order online at any time. The shop itself is open Monday to Saturday, 9 am to 6 pm."

  utter_consultation/how_to_order:
  - text: "Add what you like to your basket, go to checkout and enter your address. You don't need an account."

  # Delivery and returns

  utter_logistics/shipping_cost:
  - text: "Shipping is $4, and free on orders over $40."

  utter_logistics/delivery_time:
  - text: "Orders usually arrive in two to four working days. Would you like to hear about express delivery?"

  utter_logistics/express_delivery:
  - text: "Express delivery is $15. Order before noon, choose it at checkout, and your parcel arrives the next working day."

  utter_logistics/courier:
  - text: "Standard parcels go by tracked post and express parcels by a private courier. We email you the details when yours leaves."

  utter_logistics/abroad:
  - text: "Sorry, we only deliver within the country, because customs rules for food vary so much."

  utter_logistics/change_address:
  - text: "You can change the address from the link in your confirmation email until the parcel is dispatched."

  utter_logistics/damaged_parcel:
  - text: "I'm sorry about that. Reply to your confirmation email with a photo, and we will replace or refund whatever was damaged."

  utter_logistics/returns:
  - text: "You can return unopened items within 30 days for a full refund."

  # Recommendations

  utter_recommendation/best_seller:
  - text: "Our best seller is the cashews. Most people who try them come back for more."

  utter_recommendation/for_gift:
  - text: "Pistachios make a lovely present. Would you like to hear about our gift boxes?"

  utter_recommendation/gift_boxes:
  - text: "A gift box holds any three bags you choose, with a ribbon and a card for your message. It adds $3 to the order."

  utter_recommendation/for_children:
  - text: "Children love our dried mango: it is soft, naturally sweet and fits in a lunchbox."

  utter_recommendation/healthy:
  - text: "I'd go for the almonds. They are high in protein and fiber, with no added salt or oil."

  utter_recommendation/for_baking:
  - text: "Walnuts are the baker's favorite, especially in banana bread and carrot cake."

  utter_recommendation/easy_to_chew:
  - text: "Almonds are too hard for that. Go for the cashews, which are soft and creamy."

  utter_recommendation/for_breakfast:
  - text: "The rice dumplings make a warm, filling breakfast, which a handful of walnuts never will."

  utter_recommendation/for_salad:
  - text: "Use walnuts: they stay crunchy in a dressing, while cashews go soft."

  utter_recommendation/with_coffee:
  - text: "Try the hazelnuts. Their toasty flavor is just right with a hot drink."

  # Discounts and complaints

  utter_negotiation/discount:
  - text: "Our prices are fixed, but members pay less. Would you like to hear about our snack club?"

  utter_negotiation/membership:
  - text: "The snack club is free to join at checkout. Members get 5% off every order and a treat on their birthday."

  utter_negotiation/bulk_order:
  - text: "Yes, we take bulk orders, with 20% off when you buy 25 bags or more."

  utter_negotiation/free_sample:
  - text: "Every order comes with one free sample. Would you like to hear about our tasting pack too?"

  utter_negotiation/tasting_pack:
  - text: "The tasting pack has a small bag of each of our six nuts for $6, and we take that off your next order."

  utter_negotiation/complaint:
  - text: "I'm sorry we let you down. Reply to your confirmation email with what went wrong, and we will put it right within one working day."

  # Small talk

  utter_chitchat/greeting:
  - text: "Hello, and welcome to the snack shop! What can I get you?"

  utter_chitchat/thanks:
  - text: "You're welcome!"

  utter_chitchat/goodbye:
  - text: "Goodbye, and happy snacking!"

  utter_chitchat/are_you_a_bot:
  - text: "I'm a bot. I can tell you about our snacks, delivery and offers."

  utter_chitchat/agree:
  - text: "Great! What can I help you with?"

  utter_chitchat/decline:
  - text: "No problem. Just ask if you need anything else."
