# Model-written.
en:
  editions: [["", " pro", " pro max", " mini"], ["", " plus", " plus xl", " lite"], [" 2", " 2 ultra", " 3", " 3 ultra"],
    [" 11", " 11 sport", " 11 sport deluxe", " 12"], ["", " classic", " classic gold", " junior"]]
  trivia: ["how do you spell {}", "who invented {}", "tell me a joke about {}", "is {} a good name for a cat",
    "what's the history of {}", "any news about {} today", "will it rain in {} tomorrow", "what rhymes with {}",
    "who is the boss of {}", "how do you say {} in French", "is {} older than the pyramids", "write a poem about {}"]
  joints: [" and ", " and ", "? ", "? ", ", and ", "? Also, ", ". also ", "? And ", ", "]
  instead: ["I don't want to {other}, just {meant}", "not trying to {other}, I want to {meant}",
    "I need to {meant}, not {other}", "can I {meant} rather than {other}", "instead of having to {other} can I {meant}",
    "don't {other}, I only want to {meant}", "I'd like to {meant} without having to {other}"]
  general: ["item", "product", "one", "thing", "option"]
  set_aside: ["not {other}, {meant}", "I don't mean {other}, just {meant}", "{meant} (not {other})",
    "I'm not asking about {other}. {meant}", "forget {other}, {meant}", "never mind {other}, {meant}",
    "I don't need {other}, only {meant}", "{meant}, I don't want {other}", "it isn't {other}, it's {meant}",
    "I already know {other}, but {meant}", "{meant} rather than {other}", "no need for {other}, {meant}"]
  switch: ["and the {}?", "same for {}", "{}?", "What about the {}?", "how about {}", "and for the {}",
    "Same question for the {}.", "ok and {}", "what about {} then", "now the {}", "And if I went with the {}?",
    "the {} too?", "Is it the same for the {}?", "can you check the {} as well", "and with {}?", "ditto for the {}",
    "wbu {}", "Sorry, I meant the {}.", "no, the {}", "What if it's the {} instead?", "{} as well please",
    "Could you tell me the same thing about the {}?", "and in the case of {}", "does that go for the {} too",
    "I'd like to know that for the {} as well, just to compare"]
  openers: ["ok, ", "and ", "Sounds good. ", "Yes, that's right. ", "by the way, ", "Thanks! One more thing: ", "also, ",
    "so ", "Hi, ", "Hello there! ", "Great. ", "hmm, ", "wait, ", "Quick question: ", "Before I decide, ", "No, not yet. ",
    "Perfect, thank you. ", "That works for me. ", "oh and ", "Sorry, ", "Just wondering, ", "Got it. ", "yeah ",
    "No thanks. ", "Maybe. First, though: ", "I almost forgot - ", "That could be the one. ", "Yes please, and ",
    "alright then, ", "Okay, I see. Remind me, "]
  closers: [" Thanks.", " please", " Thank you!", " thx", " Just curious.", " Let me know.", " if you know",
    " Sorry for all the questions.", " I need to decide today.", " :)"]
  statements: ["book it for 4 pm tomorrow", "two of those then", "that's a lot", "hm, I'll ask my partner",
    "next Friday", "March 12th, in the morning", "There will be four of us.", "3", "I'm in Leeds", "Chicago, please.",
    "I'd prefer something smaller", "Make it half past six instead.", "put it on my card", "I'll take it",
    "Please go ahead and reserve that for me.", "any day but Monday", "my budget is around 200", "let me think about it",
    "It's for my mum.", "cheaper than I expected", "hang on, someone's at the door", "I don't really mind which",
    "from the 3rd to the 9th", "No, change that to Sunday at 11.", "just one", "I had one years ago and loved it",
    "My order number is 48213.", "I'll come back to this after work", "the earlier the better", "wow, didn't know that",
    "Use the same address as last time.", "that's a bit far for me", "I want to place an order", "ugh, typical",
    "Actually, we need it for six people, on the 21st, in Denver.", "I'm only browsing for now", "blue if possible",
    "A friend told me about you.", "around noon works", "still torn to be honest", "I'll take the {}",
    "book the {} for Saturday", "two of the {} please", "The {} sounds nice.", "my sister went for the {}",
    "Put me down for the {} on the 14th.", "not keen on the {}", "let's go with {}", "I saw the {} in your advert",
    "I think I'm leaning towards the {}, but I'll sleep on it"]
  off_topic: ["What's the capital of Mongolia?", "will it rain tomorrow", "who won the match last night",
    "Can you tell me a joke?", "how far away is the moon", "What is 17 times 23?", "do you believe in ghosts",
    "why is the sky blue", "How long do elephants live?", "what's the meaning of life", "can you write my history essay",
    "When did the Roman Empire fall?", "how much does a blue whale weigh", "What's your star sign?",
    "is there life on mars", "How do you say 'squirrel' in German?", "where did I leave my keys",
    "Should I text my ex?", "how many bones are in a hand", "Who invented the alphabet?", "do fish sleep",
    "what are next week's lottery numbers", "How tall is Mount Everest?", "what does it mean if i dream about falling",
    "Who's going to win the election?", "can you sing", "How do volcanoes form?", "what time is it in Antarctica",
    "Which came first, the chicken or the egg?", "my kid wants to know why the dinosaurs died out, any idea"]
  agree: ["yes", "Yes please.", "yeah", "yep", "sure", "ok", "Okay, go on.", "go ahead", "please do", "why not",
    "Sounds good.", "I'd like that", "absolutely", "of course", "yes, tell me", "That would be helpful.", "alright",
    "y", "go on then", "Sure, let's hear it."]
  decline: ["no", "No thanks.", "nope", "nah", "not now", "Not really.", "maybe later", "I'm good", "no need",
    "Not interested.", "skip that", "No, that's all right.", "don't bother", "I'll pass", "n", "another time",
    "I'd rather not.", "no, I already know", "never mind", "Not at the moment, thank you."]
  greet: ["hi", "Hello", "hey", "Hi there!", "Good morning", "good afternoon", "evening", "hiya", "hello, anyone there?",
    "Hey there :)", "howdy", "morning!"]
  thanks: ["thanks", "Thank you.", "thx", "Thanks a lot!", "cheers", "much appreciated", "ty", "Great, thanks.",
    "Thank you so much for your help.", "that helps, thank you", "many thanks", "ok thanks"]
  offers: ["Would you like to hear about {}?", "Shall I tell you about {}?", "Do you want to know more about {}?",
    "I can also explain {}. Interested?", "Would some details on {} help?", "While you're here, want a quick word on {}?"]
  mentions: ["What about {} by Mara Quill, from North Star House?", "I found 10 for you. How do you like {}?",
    "Okay! There is {} in San Rafael. Let me know if you want anything else.", "Shall I go ahead with {}?",
    "Sure. One good option is called {}, near Union Square.", "Got it. Do you want {} for today or tomorrow?",
    "I found the {}.", "How about the {}?", "You might like the {}.", "The best match is {}.",
    "I have 7 results. The first is the {}, rated 4.6 out of 5.", "There's also the {}, if that suits you better.",
    "Please confirm: {}, for 2, on Saturday 14 March at 4:30 pm.", "The {} is available in Bristol from Tuesday.",
    "Done! Your booking for the {} is confirmed for June 3rd. Your reference is 58204.", "I've added the {} to your order.",
    "I searched 12 locations near Portland and found 3 options. A popular one is the {}, at our Market Street branch.",
    "Sorry, 6 pm is taken. I can do the {} at 7:15 pm on the same day for $85. Does that work?",
    "Your last order, placed on 9 January, was the {}.", "{} is a favourite with our customers. What do you think?",
    "Based on what you told me, I'd go for the {}. I can hold it for 48 hours, until noon on Friday the 22nd."]
  pairs: ["I found the {} and the {}.", "Would you prefer the {} or the {}?", "There are 2 matches: {} and {}.",
    "The {} is our most popular, followed by the {}.", "You could try the {}, or else the {}.",
    "For Saturday I have the {} at 10 am and the {} at 2:30 pm.", "Your list has two entries, {} and {}.",
    "In Manchester we can offer the {} from 5 May, and the {} a week later."]
  chatter: ["What time suits you?", "Your booking is confirmed.", "Which day were you thinking of?",
    "How many would you like?", "Which city are you in?", "One moment, please.", "Let me check that for you.",
    "Is there anything else I can help with?", "Could I have your name?", "Got it.", "Your order has been placed.",
    "Sorry, I didn't catch that.", "Do you have a budget in mind?", "No problem, take your time.",
    "I've sent a confirmation to your email.", "Please confirm: tomorrow at 4 pm, for 2 people.",
    "That slot has just gone, I'm afraid.", "What's the best number to reach you on?", "Okay, I've updated that.",
    "Shall I go ahead?", "Your reference is 70916.", "Any other preferences?", "Happy to help!",
    "Something went wrong on our side. Please try again.", "Thanks, the payment went through."]
  prompts: ["find me something for Saturday", "anything else?", "show me another one", "I'm looking for something in Leeds",
    "Can you search for me?", "next option please", "I need something for two people on the 14th", "what else have you got",
    "Find one under 100.", "Not that one, try again.", "I'd like to make a booking", "pull up my last order",
    "see what you can find near me", "surprise me", "Please look for something for next week, ideally in the afternoon."]
  things: ["moon", "flight to Rome", "Eiffel Tower", "taxi", "parking fine", "weather", "Pacific Ocean",
    "general election", "traffic jam", "income tax", "driving test", "school play", "Sahara", "full eclipse",
    "night bus", "town hall", "football match", "divorce", "passport renewal", "Great Wall", "sunrise",
    "ferry to Dublin", "jury duty", "prime minister", "stock market", "earthquake", "motorway", "high tide",
    "public library", "Olympics", "Roman Empire", "North Pole", "job interview", "exchange rate", "rush hour",
    "Amazon rainforest", "census", "speed limit", "thunderstorm", "minimum wage", "Milky Way", "train to Glasgow",
    "state pension", "police station", "marathon", "hay fever", "bank holiday", "Statue of Liberty", "maths exam",
    "power cut", "neighbour's wedding", "airport", "Nile", "bin collection", "court hearing", "Ice Age", "work visa",
    "toll bridge", "World Cup", "volcano"]
  anecdotes: ["My sister was over at the weekend and we got talking. She always has an opinion on everything. ",
    "It's been one of those weeks. The boiler packed in on Monday and the kids have both had colds. ",
    "I'm typing this on the train, so bear with me. We've been sat outside the station for twenty minutes. ",
    "We moved house in the spring and I'm still living out of boxes. I can't find a thing. ",
    "I'm not very good with computers. My grandson normally does all this for me, but he's off at university now. ",
    "A colleague mentioned you over lunch. I wrote the name on a napkin and then lost it. It only came back to me today. ",
    "I meant to sort this out ages ago. Then work got busy and, well, here we are. ",
    "It has rained here for nine days straight. The garden is a swamp and the dog refuses to go out. ",
    "My husband says I overthink these things. He's probably right, but I'd never tell him so. ",
    "I've just come off a night shift. If I'm not making sense, that's why. ",
    "We had the in-laws staying for a fortnight. Lovely people, but I'm glad to have the sofa back! ",
    "I retired last year after three decades of teaching. I thought I'd have more time, and somehow I have less. ",
    "The baby has finally gone down for a nap. I reckon I have about ten minutes of peace. ",
    "Long story, but my neighbour and I had a bit of a disagreement. It started with a hedge. We're speaking again now. ",
    "I was up half the night reading about all this. Honestly I ended up more confused than when I began. ",
    "My dad always did these things himself. He kept a little notebook for it, and nobody can read his writing. ",
    "We only got back from Portugal yesterday. The suitcases are still in the hall and I'm shattered. ",
    "I'm sitting in the car waiting for my daughter to finish swimming. They always run over. ",
    "This year has flown by. It feels like January was last week, and I've done none of what I planned. ",
    "Funny thing, I bumped into an old school friend this morning. We hadn't spoken in twenty years. She hasn't changed a bit! "]
  searches: ["show me another {}", "that {} sounds good", "I'd like to book the {}", "find me a {}",
    "I'm looking for a {} in Leeds", "I need a {} for Saturday", "not that {}, try a different one",
    "I'll take that {}", "Please search for some other {}.", "this {} works for me", "Can you find me a good {}?",
    "go ahead and reserve the {} for two", "I don't like that {}", "help me pick a {}", "Yes, that's the {} I want."]
  accessories: [" oil", " case", " sauce", " cover", " charger", " juice", " bag", " powder", " stand", " cake", " kit",
    " spares", " poster", " jam", " holder", " cream", " voucher", " brush", " box", " seeds", " shop", " milk"]
  nouns: ["sale", "invoice", "warranty", "course", "party", "subscription", "tour", "lesson", "permit", "repair", "contest",
    "festival", "deposit", "locker", "catalogue", "app", "survey", "workshop", "auction", "petition", "hotline", "podcast",
    "internship", "raffle", "lease", "passport", "shuttle", "buffet", "webinar", "inspection", "bonus", "pension"]
  fillers: ["{} today", "{} now", "{} please", "{} exactly", "{} roughly", "{} again", "{} these days", "{} anyway", "{} then",
    "{} currently", "{} usually", "new {}", "lovely {}", "{} actually", "{} here", "{} online", "{} tho", "{} mate"]

zh:
  editions: [["", "pro", "pro max", "mini"], ["", "升级版", "升级版礼盒", "迷你版"], ["2", "2加强版", "3", "3加强版"]]
  trivia: ["{}用英语怎么说", "{}是谁发明的", "讲个关于{}的笑话", "{}明天会下雨吗", "{}有什么新闻", "写一首关于{}的诗", "{}的历史有多久"]
  joints: ["，", "，", "？", "？还有", "，另外", "？再问一下，", "，还有"]
  general: ["东西", "商品", "款"]
  set_aside: ["不是问{other}，{meant}", "我不想{other}，只想{meant}", "{meant}，不是{other}", "先不管{other}，{meant}",
    "{other}我知道了，{meant}", "不用说{other}，{meant}", "我不是要{other}，而是{meant}", "别管{other}了，{meant}"]
  switch: ["那{}呢", "{}呢？", "{}？", "{}也一样吗", "换成{}呢", "那{}那个呢？", "同样的问题，{}", "{}也帮我看下", "如果是{}呢",
    "还有{}呢", "再看看{}的", "{}的呢", "那要是选{}呢？", "我说的是{}", "不是，我问的{}", "{}也是这样？", "顺便查下{}的", "{}那边呢",
    "{}也说一下吧", "那么{}又是什么情况", "改成{}的话呢", "说错了，是{}", "{}是不是也一样", "好，那{}嘞", "{}的我也想知道，对比一下"]
  openers: ["好的，", "那，", "听起来不错。", "对，没错。", "对了，", "谢谢！还有个问题：", "另外，", "你好，", "在吗？", "亲，", "嗯嗯，",
    "等等，", "请问一下，", "顺便问下，", "明白了。", "行，", "先不用。", "不好意思，", "我想问下，", "哦哦，", "太好了！", "差点忘了，",
    "可以的。", "决定之前我再确认下：", "不是，", "老板，", "收到，", "这个还行。", "是的，还有，", "好吧，再问一句，"]
  closers: ["谢谢", "，谢谢！", "，麻烦了", "，麻烦告知一下", " 急", "，在线等", "，我就问问", " 多谢啦", "，辛苦帮忙看下", "，我今天得定下来"]
  statements: ["订明天下午四点的", "那就来两个", "有点贵啊", "嗯，我问问我对象", "下周五", "3月12号上午", "我们一共四个人", "3", "我在杭州",
    "成都武侯区", "我想要小一点的", "改成六点半吧", "从我卡里扣", "就要这个了", "帮我订上吧", "除了周一都行", "预算两百左右", "我再想想",
    "是给我妈的", "比我想的便宜", "稍等，我接个电话", "哪个都无所谓", "3号到9号", "不对，改到周日十一点", "一个就够", "以前用过，挺喜欢的",
    "我的订单号是48213", "下班再来看", "越早越好", "原来是这样，长见识了", "地址还用上次那个", "离我有点远", "我要下单", "唉，真麻烦",
    "其实是六个人，21号，在南京", "我先随便看看", "最好是蓝色的", "朋友介绍我来的", "中午左右吧", "还是有点纠结", "我要{}",
    "帮我订周六的{}", "{}来两份", "{}看着不错", "我姐上次选的{}", "14号给我留一个{}", "不太喜欢{}", "那就{}吧", "我在广告里看到过{}",
    "我比较倾向{}，不过还得回去考虑一晚上"]
  off_topic: ["蒙古国的首都是哪里？", "明天会下雨吗", "昨晚球赛谁赢了", "讲个笑话呗", "月亮离地球多远", "17乘23等于几", "你相信有鬼吗",
    "天为什么是蓝的", "大象能活多少年？", "人生的意义是什么", "能帮我写历史作业吗", "唐朝是哪年灭亡的", "蓝鲸有多重", "你是什么星座的",
    "火星上有生命吗", "松鼠用德语怎么说", "我钥匙放哪了", "要不要跟前任复合", "人的手有多少块骨头", "拼音是谁发明的？", "鱼会睡觉吗",
    "下期彩票开什么号", "珠穆朗玛峰多高", "梦见掉牙是啥意思", "明天股市是涨还是跌", "你会唱歌不", "火山是怎么形成的", "南极现在几点",
    "先有鸡还是先有蛋", "我家孩子老问恐龙为什么灭绝，你知道吗"]
  agree: ["好", "好的", "是的", "嗯", "嗯嗯", "可以", "行", "要", "好啊，说说看", "你说", "想了解", "当然", "对", "ok", "好呀", "需要",
    "讲讲吧", "那麻烦介绍一下", "没问题", "也行，听听"]
  decline: ["不", "不用了", "不用，谢谢", "不要", "算了", "先不了", "暂时不需要", "下次吧", "没兴趣", "不了不了", "不必", "跳过吧",
    "以后再说", "不想听", "我已经知道了，不用", "免了", "不太需要", "别了", "no", "现在先不用啦"]
  greet: ["你好", "您好", "在吗", "哈喽", "嗨", "早上好", "下午好", "晚上好呀", "有人吗？", "hi", "亲，在不在", "老板好"]
  thanks: ["谢谢", "谢谢你", "多谢", "感谢！", "谢啦", "好的谢谢", "辛苦了", "太感谢了", "3q", "明白了，谢谢亲", "麻烦你了，谢谢", "帮大忙了，感谢"]
  offers: ["您想了解一下{}吗？", "需要我介绍一下{}吗？", "要不要听听{}的详情？", "我还可以讲讲{}，您有兴趣吗？", "关于{}，需要给您说明一下吗？",
    "亲，顺便给您说说{}好吗？"]
  mentions: ["为您找到了{}。", "您看{}怎么样？", "您可能会喜欢{}。", "最符合条件的是{}。", "共有7个结果，第一个是{}，评分4.6分。",
    "另外还有{}，也许更适合您。", "请确认：{}，2份，3月14日周六下午4点半。", "{}下周二起在苏州可以预订。",
    "好了！您6月3日的{}已预订成功，订单号58204。", "已把{}加入您的订单。", "我查了武汉附近的12家门店，有3个选择，比较受欢迎的是{}，在中山路店。",
    "抱歉，6点已经约满了。{}可以安排在当天晚上7点15分，285元，您看行吗？", "您上一笔订单是1月9日下的，选的是{}。",
    "{}很受顾客欢迎，您觉得呢？", "根据您说的情况，建议选{}。可以为您保留48小时，到22号周五中午12点。"]
  pairs: ["为您找到了{}和{}。", "您想要{}还是{}？", "有2个结果：{}、{}。", "最受欢迎的是{}，其次是{}。", "可以试试{}，或者{}也不错。",
    "周六上午10点有{}，下午2点半有{}。", "您的清单里有两项，{}和{}。", "广州这边5月5日起有{}，一周后还有{}。"]
  chatter: ["您什么时间方便？", "您的预订已确认。", "您想订哪一天？", "需要几份呢？", "请问您在哪个城市？", "请稍等。", "我帮您查一下。",
    "还有什么可以帮您的吗？", "请问您怎么称呼？", "收到。", "已为您下单。", "抱歉，我没太明白。", "您的预算大概是多少？", "没关系，您慢慢考虑。",
    "确认短信已发到您的手机。", "请确认：明天下午4点，2位。", "不好意思，这个时段刚被订走了。", "方便留个联系电话吗？", "好的，已为您修改。",
    "现在为您提交吗？", "您的单号是70916。", "还有其他要求吗？", "很高兴为您服务！", "系统出了点问题，请再试一次。", "谢谢，已收到您的付款。"]
  prompts: ["帮我找个周六的", "还有别的吗", "换一个看看", "我想找个在杭州的", "帮我搜一下", "下一个", "14号要，两个人", "还有啥",
    "找个一百以内的", "不要这个，再找找", "我想预订", "调一下我上次的订单", "看看我附近有什么", "随便来一个", "麻烦帮我找找下周的，最好是下午"]
  things: ["月亮", "去罗马的航班", "埃菲尔铁塔", "出租车", "违停罚单", "天气", "太平洋", "大选", "堵车", "个人所得税",
    "驾照考试", "家长会", "撒哈拉沙漠", "日全食", "夜班公交", "市政府", "足球比赛", "离婚手续", "护照换发", "长城",
    "日出", "去大连的轮渡", "居委会", "首相", "股市", "地震", "高速公路", "涨潮", "公共图书馆", "奥运会", "唐朝",
    "北极", "求职面试", "汇率", "晚高峰", "热带雨林", "人口普查", "限速", "雷阵雨", "最低工资", "银河系",
    "去西安的高铁", "养老金", "派出所", "马拉松", "花粉过敏", "国庆假期", "自由女神像", "高考", "停电", "邻居的婚礼",
    "机场", "黄河", "垃圾分类", "庭审", "冰河时期", "工作签证", "跨海大桥", "世界杯", "火山"]
  anecdotes: ["周末我姐来家里，我们聊了半天。她这人对什么都有意见。",
    "这周真是够呛。周一热水器坏了，两个孩子又都感冒了。", "我在地铁上打字，信号不太好。车在隧道里停了快二十分钟了。",
    "我们春天刚搬的家，到现在箱子还没拆完。什么东西都找不着。",
    "我不太会用手机。平时都是孙子帮我弄，他现在上大学去了。",
    "同事吃午饭的时候提起过你们。我当时记在纸上，后来弄丢了。今天才想起来。",
    "这事我早就想办了。后来工作一忙，就拖到了现在。", "我们这儿连着下了九天雨。院子里全是泥，狗都不肯出门。",
    "我老公总说我想太多。他说得也没错，不过我才不会承认。", "我刚下夜班，脑子有点懵。说得不清楚你多担待。",
    "公婆来住了半个月。人是挺好的，不过总算能清静一下了！",
    "我教了三十年书，去年退休了。本以为能闲下来，结果比上班还忙。", "宝宝好不容易睡着了。我估计也就能消停十分钟。",
    "说来话长，我跟邻居闹了点别扭。起因就是楼道里那点杂物。现在总算和好了。",
    "昨晚我在网上看到半夜。说实话，越看越糊涂。",
    "以前这些事都是我爸自己弄。他有个小本子专门记着，可那字谁也认不出来。",
    "我们昨天才从云南回来。行李还堆在门口，人都累散架了。", "我正坐在车里等女儿下游泳课。他们每次都拖堂。",
    "今年过得可真快。感觉才过完年，计划的事一样都没干。",
    "说来也巧，今天早上碰到个老同学。我们二十年没联系了。她一点都没变！"]
  searches: ["再给我看一个{}", "这个{}听起来不错", "我想订这个{}", "帮我找个{}", "我想找个杭州的{}", "周六我需要一个{}",
    "不要这个{}，换一个", "就要那个{}了", "麻烦再搜搜别的{}", "这个{}挺适合我的", "能帮我找个好点的{}吗？",
    "把这个{}订上吧，两个人", "我不喜欢那个{}", "帮我挑一个{}", "对，我要的就是这个{}"]
  accessories: ["油", "酱", "粉", "露", "汁", "壳", "支架", "蛋糕", "配件", "海报", "包装袋", "代金券", "刷子", "罐头", "周边"]
  nouns: ["促销", "讲座", "比赛", "班车", "押金", "储物柜", "问卷", "拍卖", "热线", "实习", "抽奖", "护照", "自助餐", "直播",
    "年检", "奖金", "社保", "聚会", "签证", "驾照", "公众号", "演唱会"]
  fillers: ["请问{}", "问下{}", "你们家{}", "咱们{}", "{}大概", "{}现在", "{}一般", "{}到底", "那个{}", "想知道{}", "{}的话",
    "麻烦问{}", "{}目前", "{}具体", "我想问{}", "{}要", "今天{}", "{}需要"]
