# Model-written, by the writer of the training phrases, and used for tuning.
# A conversation a line, with " / " between turns. The last message is about [A].
en: |
  bot: For a small flat I'd point you to the [A]; the [B] would be overkill. / user: how much is it?
  bot: The [B] gets noisy under load, so most reviewers end up with the [A]. / user: What colours does it come in?
  user: [A] or [B] for commuting? / bot: The [A], no contest. The [B] is built for trails. / user: what's it weigh
  user: which is better, [B] or [A]? / bot: Honestly the [A] wins on battery, and the [B] feels dated. / user: is it in stock?
  bot: You'd be happier with the [A] than with the [B], I reckon. / user: ok what's the damage?
  bot: I wouldn't bother with the [B] when the [A] is on offer. / user: What's the warranty on it?
  bot: Between the [A] and the [B], my vote goes to the former. / user: price?
  bot: The [A] is the one to get, unless you really need the bulk of the [B]. / user: does it ship free
  user: Do you have the [B]? / bot: We've got the [A] on the shelf, but the last [B] went this morning. / user: how much is that?
  bot: The [A] can go out today. The [B] won't be back until spring. / user: What size is it?
  bot: No more [B], I'm afraid, though the [A] is very close. / user: and the price?
  bot: We still carry the [A], whereas the [B] was dropped last year. / user: is it waterproof
  user: I want the [B] / bot: That line has been retired. Its successor is the [A]. / user: How heavy is it?
  bot: The [A] is ready to collect; our supplier has let us down on the [B]. / user: Do you open Sundays? / bot: Yes, ten to four. / user: Good. How much does it cost?
  user: Tell me about the [A] / bot: It's our mid-range model. / user: and the [B]? / bot: Sadly that's all gone. / user: Shame. How much is the one you do have?
  user: I'm eyeing the [A], since my [B] is on its last legs. / bot: Good choice. / user: what does it cost?
  user: I've had a [B] for years and now fancy the [A]. How much is it?
  user: Thinking of the [A] as a step up from the [B] I bought last year / bot: Sure, what would you like to know? / user: battery life
  user: Does the [A] work with the [B] I've got at home? / bot: It does. / user: great, how much?
  user: My wife has the [B] already, so I'm shopping for the [A]. / bot: Lovely. / user: Is it available in red?
  user: The [A] caught my eye. I returned a [B] last month. / bot: Sorry to hear that. How can I help? / user: How long is the guarantee?
  bot: We have the [A] and the [B]. / user: I own the [B] already. what's the price of the other?
  bot: There's the [B], or the [A]. / user: The [B] is too big for me. / bot: Understood. / user: So how much would it be?
  bot: How about the [A]? / user: anything else? / bot: There's the [B]. / user: nah, not that one. what did the other cost
  user: how much is the [B] / bot: The [B] is £40. / user: oops I didn't mean the [B], I meant the [A]. Is it in stock?
  user: not the [B], how much is the [A]
  user: What does the [A] weigh? Never mind the [B].
  user: It's the [A] I care about, forget the [B] / bot: Of course. / user: when can it be delivered?
  bot: Would you like the [A] or the [B]? / user: Definitely not the [B]. How much is it?
  bot: Shall I add the [B]? / user: No, scrap that and give me the [A]. / bot: Done. / user: what's the return policy on it
  user: I can't stand the look of the [B]. The [A] is more my thing. / bot: It's popular. / user: dimensions?
  user: The [A] sounds right, the [B] is way over my budget / bot: Fair enough. / user: does it come with a case?
  bot: I can offer the [A] or the [B]. / user: how much is the first?
  bot: I can offer the [B] or the [A]. / user: What about the second, is it in stock?
  bot: Two fit the bill: [A] and [B]. / user: Tell me the weight of the one you said first
  bot: Our best sellers are the [B] and the [A]. / user: the latter, what's it made of?
  bot: Both the [A] and the [B] would do. / user: I'll go for option one. / bot: Great. / user: How soon can it arrive?
  bot: Both the [B] and the [A] would do. / user: let's say number two / bot: Noted. / user: and what do I pay
  user: is the [A] any good / bot: Very. / user: and the [B]? / bot: Also good. / user: How much was the first one again?
  user: price of the [A]? / bot: £20. / user: and the [B] / bot: £35. / user: is the other one in stock
  bot: Take a look at the [A] and the [B]. / user: How big is the [B]? / bot: 30 cm. / user: and the other?
  bot: Take a look at the [B] and the [A]. / user: How big is the [B]? / bot: The [B] is 30 cm. / user: What about the other model?
  user: Show me the [A] / bot: Here it is. / user: Now the [B] / bot: Here you go. / user: Hmm, circling back to the earlier one, does it fold?
  bot: The [A] is £90. / user: got anything cheaper? / bot: The [B] is £50. / user: I liked the previous one more. What colours are there?
  user: tell me about the [A] / bot: It's a classic. / user: and the [B]? / bot: It's newer. / user: OK, the [A] after all. / bot: Sure. / user: is there a discount on it
  bot: Try the [A]. / user: what else / bot: The [B]. / user: No, let's stick with your original suggestion. / bot: Fine. / user: How much is it?
  user: How much is the [B]? / bot: £15. / user: And the [A]? / bot: £25. / user: is it dishwasher safe?
  bot: I suggest the [B]. / user: Something else please / bot: Then there's the [A]. / user: Where is it made?
  user: is the [B] in stock / bot: Yes. / user: what about the [A] / bot: Yes, that too. / user: Can I pay by card? / bot: You can. / user: how long is its warranty
  bot: The [B] has four stars. / user: I'd like to hear about the [A] too / bot: The [A] has five. / user: nice. First, what does it cost?
  user: I looked at the [B] yesterday. / bot: Welcome back! / user: Today I'm wondering about the [A]. / bot: Ask away. / user: does it come in other colours?
  bot: The [B] is popular. / user: ok. how much is the [A]?
  user: is the [B] available / bot: It is. / user: and the [A]? / bot: The [A] is sold out. / user: when will it be back?
  bot: The [A] outlasts the [B] by a good few years. / user: Do you deliver to Wales? / bot: We do. / user: then how much is it
  bot: Steer clear of the [B] for outdoor use. The [A] copes with rain. / user: thanks / bot: Any time. / user: oh, what's it cost?
  user: A friend warned me off the [B] and swears by the [A]. Is it expensive?
  user: I'd like to swap my [B] for an [A] / bot: We can do that. / user: how much is it new?
  user: I need the [A] to replace a broken [B]. / bot: No problem. / user: Have you got one?
  bot: The [A] suits beginners. Leave the [B] to the pros. / user: What's included with it?
  bot: With the [B] unavailable, your best bet is the [A]. / user: How many are left?
  bot: Use [A] in it, while [B] go soft. / user: how much are they?
  bot: If it were my kitchen, the [A] would be on the counter and the [B] back in its box. / user: what's it going for?
  bot: The [B] tends to chew through filters. The [A] sips them. / user: Is there a bundle price?
  user: Need something for eczema / bot: The [A] is soothing; the [B] has perfume that can sting. / user: what size tube is it
  bot: Our mechanics curse the [B] and have only kind words for the [A]. / user: How soon could I have one?
  bot: For a toddler the [A] is far more sensible. The [B] has small parts. / user: Is it washable?
  bot: The [B] is a fine machine, just not for espresso. For that it's the [A]. / user: How wide is it?
  user: [B] or [A] for a wedding? / bot: The [A] will photograph beautifully, whereas the [B] creases the moment you sit. / user: can it be altered
  bot: You could survive with the [B], but you'd thrive with the [A]. / user: monthly cost?
  bot: I'd book the [A]. Guests at the [B] keep mentioning the traffic noise. / user: Is breakfast included?
  bot: Frankly the [A] embarrasses the [B]. / user: ha. what does it retail at
  bot: The [A] earns its keep. I can't say that of the [B]. / user: Any finance on it?
  bot: Our final [B] walked out the door an hour ago. The [A] is still here. / user: What's the price tag?
  bot: I've a crate of the [A] out back, but the [B] is proving impossible to source. / user: ok how much for two
  user: two [B] please / bot: The kitchen has run out of the [B] tonight. Chef suggests the [A]. / user: Is it spicy?
  bot: The [A] has spaces in June. Enrolment for the [B] has shut. / user: How many weeks is it?
  bot: The [B] was recalled over a wiring fault, so we're shipping the [A] to everyone. / user: does it use the same plug
  bot: The [A] is in the van already; the [B] is still on a boat somewhere. / user: What does it weigh?
  bot: Stock check: [A], twelve. [B], none. / user: Price?
  bot: The [B] is unavailable in your region, although the [A] isn't restricted. / user: how do I sign up for it
  user: The [B] has done ten winters with me and I think the [A] deserves a turn. / bot: A worthy heir. / user: How warm is it?
  user: Santa brought me the [B], so the voucher is going on the [A]. What does it cost?
  user: I'd like the [A] for the office. At home there's a [B] already. / bot: Sure. / user: how loud is it
  user: Long-time [B] owner here, curious whether the [A] is any good / bot: It's excellent. / user: and the price?
  user: We did the [B] last summer and the kids are begging for the [A]. / bot: Great fun. / user: What's the minimum age?
  user: The [A] is what's missing from my set, I picked up the [B] at a fair. / bot: Nice find. / user: Is it boxed?
  user: Can the [A] use the lenses from my [B]? / bot: Yes. / user: then what's it cost
  user: My dog shredded his [B]. Would the [A] hold up? / bot: It should. / user: what sizes are there
  bot: The [A] or the [B]? / user: The [B] reminds me of my ex, so no. / bot: Understood! / user: How much, then?
  user: Kindly stop going on about the [B]. It's the [A] that matters. / bot: Sorry. / user: Is it in stock?
  bot: I've put the [B] in your basket. / user: Wrong thing! I was on about the [A]. / bot: Fixed. / user: what's the total for it
  user: The [A], yes. The [B] can take a hike. How long is delivery?
  bot: We have the [B] and the [A]. / user: I tried the [B] in the shop and it pinched. What's the other cost?
  user: autocorrect wrote [B], should have been [A] / bot: No problem. / user: has it got bluetooth
  bot: There's the [A]. / user: more? / bot: The [B]. / user: Ugh, no. The one you had a second ago, how much?
  user: I'm torn, but the [B] is just too orange. [A] then. / bot: Good. / user: Does it need ironing?
  bot: On tap we've [A] and [B]. / user: How strong is the former?
  bot: You qualify for the [B] and for the [A]. / user: What's the interest on that second account?
  bot: I can seat you at the [A] or at the [B]. / user: Whichever you named first. / bot: Very good. / user: Where is it?
  bot: [B] and [A] both run on Sundays. / user: what time does the latter leave
  bot: The [A] is steel and the [B] is oak. / user: First one - how heavy?
  bot: The [B] sleeps two, the [A] sleeps four. / user: nightly rate for no. 2?
  bot: People pair this with the [A] or the [B]. / user: Is the [B] dry? / bot: Quite. / user: And how about the other bottle?
  user: compare [A] and [B] / bot: They differ in size. / user: how big is the [B] / bot: 40 litres. / user: and its counterpart?
  user: Is the [A] vegan? / bot: Yes. / user: The [B]? / bot: No. / user: Right, so back to the one before. How many calories?
  user: specs of the [A] / bot: 8 GB. / user: and [B] / bot: 16 GB. / user: More than I need. What was the price of the one I started on?
  bot: Have a look at the [A]. / user: Got another? / bot: The [B]. / user: Your opening offer was nicer. / bot: Agreed. / user: Does it come gift wrapped?
  user: how long is the [A] / bot: Two hours. / user: and the [B] / bot: Three. / user: Let's rewind to the [A]. / bot: Sure. / user: Is lunch provided?
  user: Find me a barber / bot: Where? / user: Leeds / bot: I have 4. The [B] is well liked. / user: Others? / bot: The [A] is in Leeds too. / user: What's their rating, and do they take walk-ins?
  bot: The [B] is on Friday. / user: Can't do Friday. / bot: The [A] is on Saturday at the arena. / user: Great, two seats. / bot: Sorry, the payment failed. / user: Hmm. Where is it exactly?
  user: Does the [B] have a timer? / bot: No. / user: Does the [A]? / bot: It doesn't either, sadly. / user: Oh well. How much is it?
  user: I asked about the [B] earlier, different question now: is the [A] dimmable? / bot: Yes. / user: what wattage
  bot: The [A] is lovely, and it takes the same pods as the [B]. / user: How tall is it?
  user: price of [B] / bot: £9 / user: [A]? / bot: £14 / user: that's steep. is it at least refillable
zh: |
  bot: 小户型的话我更建议[A]，[B]有点大材小用了。 / user: 多少钱？
  bot: [B]用久了噪音大，大部分人最后都选了[A]。 / user: 有什么颜色？
  user: 通勤用[A]还是[B]？ / bot: 肯定[A]啊，[B]是跑山路的。 / user: 它多重
  user: [B]和[A]哪个好 / bot: 说实话[A]续航强多了，[B]有些过时。 / user: 有货吗
  bot: 我觉得您用[A]会比[B]顺手。 / user: 行，什么价
  bot: [A]正在搞活动，就没必要看[B]了。 / user: 保修多久？
  bot: [A]和[B]之间，我投前者一票。 / user: 价格呢
  bot: 闭眼入[A]就行，除非您非要[B]那么大的。 / user: 包邮不
  user: 有[B]吗 / bot: [A]货架上还有，最后一台[B]早上被人买走了。 / user: 那个多少钱
  bot: [A]今天就能寄出，[B]得等到开春。 / user: 尺寸多大？
  bot: [B]一件都不剩了，不过[A]跟它很像。 / user: 那价钱呢
  bot: [A]我们还在卖，[B]去年就不做了。 / user: 防水吗
  user: 我想要[B] / bot: 这个系列退市了，接替它的是[A]。 / user: 有多重？
  bot: [A]随时可以自提，[B]厂家一直供不上。 / user: 你们周日开门吗 / bot: 开的，十点到四点。 / user: 好，那它卖多少
  user: 介绍下[A] / bot: 这是我们的中端款。 / user: [B]呢 / bot: 可惜已经卖光了。 / user: 那有货的那款多少钱
  user: 我盯上[A]了，家里的[B]快不行了 / bot: 好眼光。 / user: 要多少钱
  user: [B]我用了好几年，现在想试试[A]，多少钱？
  user: 打算入个[A]，把去年买的[B]淘汰掉 / bot: 好的，您想了解什么？ / user: 续航
  user: [A]能配我家里那台[B]用吗 / bot: 可以的。 / user: 太好了，多少钱
  user: 我老婆已经有[B]了，所以这回看看[A] / bot: 好的呢。 / user: 有红色的吗
  user: [A]挺吸引我的，上个月刚退了一个[B] / bot: 抱歉给您添麻烦了，有什么可以帮您？ / user: 质保几年
  bot: 我们有[A]和[B]。 / user: [B]我早就有了，另外那个什么价
  bot: 可以选[B]，或者[A]。 / user: [B]对我来说太大了 / bot: 明白。 / user: 那得多少钱
  bot: [A]怎么样？ / user: 还有别的吗 / bot: 还有[B]。 / user: 不要这个，另一个多少钱来着
  user: [B]多少钱 / bot: [B]四十元。 / user: 哎呀我问的不是[B]，是[A]，有货吗
  user: 不是[B]，[A]多少钱
  user: [A]有多重？[B]就不用管了
  user: 我关心的是[A]，别提[B]了 / bot: 好的。 / user: 啥时候能送到
  bot: 您要[A]还是[B]？ / user: 反正不要[B]，多少钱？
  bot: 给您加上[B]吗？ / user: 别，去掉吧，给我来[A] / bot: 好了。 / user: 这个能退吗
  user: [B]的样子我实在欣赏不来，[A]更对我胃口 / bot: 这款很受欢迎。 / user: 尺寸呢
  user: [A]听着合适，[B]远远超预算了 / bot: 理解。 / user: 送保护套吗
  bot: 可以给您[A]或者[B]。 / user: 第一个多少钱
  bot: 可以给您[B]或者[A]。 / user: 第二款呢，有货吗
  bot: 符合条件的有两个：[A]、[B]。 / user: 你先说的那个有多重
  bot: 卖得最好的是[B]和[A]。 / user: 后者是什么材质的
  bot: [A]和[B]都能满足。 / user: 那我选头一个 / bot: 好嘞。 / user: 最快几天到
  bot: [B]和[A]都能满足。 / user: 就二号吧 / bot: 记下了。 / user: 我得付多少
  user: [A]好用吗 / bot: 很好用。 / user: [B]呢 / bot: 也不错。 / user: 第一个多少钱来着
  user: [A]啥价 / bot: 二十。 / user: [B]呢 / bot: 三十五。 / user: 另一个有货没
  bot: 您看看[A]和[B]。 / user: [B]多大 / bot: 三十厘米。 / user: 那另一款呢
  bot: 您看看[B]和[A]。 / user: [B]多大 / bot: [B]是三十厘米。 / user: 剩下那个呢
  user: 给我看看[A] / bot: 在这里。 / user: 再看下[B] / bot: 请看。 / user: 嗯，绕回刚开始那款，它能折叠吗
  bot: [A]九十元。 / user: 有便宜点的吗 / bot: [B]五十元。 / user: 还是上一个合我心意，都有啥颜色
  user: 说说[A] / bot: 经典款。 / user: [B]呢 / bot: 比较新。 / user: 想来想去还是[A] / bot: 好的。 / user: 它有折扣吗
  bot: 试试[A]吧。 / user: 还有呢 / bot: [B]。 / user: 不了，就按你最早推荐的来 / bot: 行。 / user: 多少钱
  user: [B]多少钱 / bot: 十五。 / user: [A]呢 / bot: 二十五。 / user: 能放洗碗机吗
  bot: 建议您选[B]。 / user: 换一个吧 / bot: 那还有[A]。 / user: 哪里产的
  user: [B]有货吗 / bot: 有。 / user: 那[A]呢 / bot: 也有。 / user: 能刷卡吗 / bot: 可以。 / user: 它保修多长时间
  bot: [B]评分四星。 / user: 我也想听听[A] / bot: [A]是五星。 / user: 不错，先说下多少钱吧
  user: 昨天我看了[B] / bot: 欢迎回来！ / user: 今天想问问[A] / bot: 您请讲。 / user: 它还有其他颜色吗
  bot: [B]很火。 / user: 哦，[A]多少钱
  user: [B]有吗 / bot: 有的。 / user: [A]呢 / bot: [A]卖完了。 / user: 什么时候补货
  bot: [A]比[B]能多用好几年。 / user: 发新疆吗 / bot: 发的。 / user: 那它多少钱
  bot: 户外用千万别碰[B]，[A]不怕雨淋。 / user: 谢谢 / bot: 不客气。 / user: 对了，啥价格
  user: 朋友劝我避开[B]，一个劲夸[A]，贵不贵？
  user: 我想拿手上的[B]换一台[A] / bot: 可以办理。 / user: 新的多少钱
  user: 我需要[A]来顶替坏掉的[B] / bot: 没问题。 / user: 有现货吗
  bot: [A]适合新手，[B]留给专业玩家吧。 / user: 都带什么配件
  bot: 既然[B]买不到，最稳妥的就是[A]。 / user: 还剩几件
  bot: 里面放[A]吧，[B]一煮就烂。 / user: 怎么卖的？
  bot: 要是我自己家用，肯定把[A]搬回去，[B]原样退掉。 / user: 现在卖多少
  bot: [B]特别费滤芯，[A]就省得多。 / user: 有套餐价吗
  user: 湿疹用什么 / bot: [A]比较舒缓，[B]含香精，可能会刺痛。 / user: 一支多少克
  bot: 我们师傅一提[B]就头疼，对[A]倒是赞不绝口。 / user: 最快啥时候拿到
  bot: 两岁宝宝玩[A]稳妥得多，[B]有小零件。 / user: 能水洗吗
  bot: [B]机器是好机器，就是做不了浓缩，那得靠[A]。 / user: 有多宽
  user: 婚礼穿[B]还是[A] / bot: [A]特别上镜，[B]一坐就皱。 / user: 能改尺寸吗
  bot: [B]只能说将就，[A]才叫享受。 / user: 一个月多少钱
  bot: 我会订[A]，住过[B]的都嫌马路吵。 / user: 含早餐吗
  bot: 说真的，[A]让[B]很没面子。 / user: 哈哈，零售价多少
  bot: [A]这钱花得值，[B]我就不好说了。 / user: 可以分期不
  bot: 仅剩的[B]一小时前让人提走了，[A]还在。 / user: 标价多少
  bot: [A]后头还堆着一箱，[B]是真找不着货源。 / user: 那两个多少钱
  user: 来两份[B] / bot: 今晚[B]的料用光了，厨师建议[A]。 / user: 辣不辣
  bot: [A]六月还有空位，[B]报名已经截止。 / user: 一共几周
  bot: [B]因为线路问题被召回，现在统一发[A]。 / user: 插头一样吗
  bot: [A]已经装车了，[B]还在海上漂着。 / user: 它多沉
  bot: 查了下库存：[A]十二件，[B]零件。 / user: 价格？
  bot: [B]在您的地区用不了，[A]没有限制。 / user: 怎么开通
  user: [B]跟了我十个冬天，也该轮到[A]了 / bot: 很好的接班人。 / user: 保暖吗
  user: 过节收到了[B]，所以这张券打算花在[A]上，多少钱？
  user: 办公室想放台[A]，家里那台是[B] / bot: 好的。 / user: 声音大不大
  user: [B]多年老用户，想知道[A]行不行 / bot: 非常好。 / user: 价钱呢
  user: 去年暑假玩了[B]，今年孩子闹着要去[A] / bot: 很好玩的。 / user: 几岁能参加
  user: 我这套就缺[A]了，[B]是在集市上淘到的 / bot: 运气真好。 / user: 带盒子吗
  user: [A]能用我那台[B]的镜头吗 / bot: 能。 / user: 那要多少钱
  user: 狗把它的[B]咬烂了，[A]扛得住吗 / bot: 应该可以。 / user: 有哪些尺码
  bot: 要[A]还是[B]？ / user: 看见[B]就想起前任，不了 / bot: 明白！ / user: 那多少钱
  user: 求你别念叨[B]了，要紧的是[A] / bot: 抱歉。 / user: 有货没
  bot: 已把[B]放进购物车。 / user: 放错啦！我一直说的[A] / bot: 改好了。 / user: 它一共多少
  user: [A]可以，[B]哪凉快哪待着去。几天送到？
  bot: 我们有[B]和[A]。 / user: [B]在店里试过，挤脚。另外那双多少钱
  user: 输入法自己跳成[B]了，本来要打[A] / bot: 没事。 / user: 带蓝牙吗
  bot: 有[A]。 / user: 还有吗 / bot: [B]。 / user: 呃，不行。刚刚前头那个多少钱
  user: 挺纠结的，可[B]颜色实在太艳，那就[A] / bot: 好。 / user: 需要熨吗
  bot: 生啤有[A]和[B]。 / user: 前者多少度
  bot: 您可以办[B]，也可以办[A]。 / user: 第二种利息多少
  bot: 可以安排在[A]或者[B]。 / user: 就你先报的那个 / bot: 好的。 / user: 在什么位置
  bot: [B]和[A]周日都发车。 / user: 后面那趟几点走
  bot: [A]是钢的，[B]是橡木的。 / user: 头一件多重
  bot: [B]住两人，[A]住四人。 / user: 第2间一晚多少
  bot: 一般配[A]或[B]。 / user: [B]是干型的吗 / bot: 是的。 / user: 那另外一瓶呢
  user: 比一下[A]和[B] / bot: 大小不同。 / user: [B]多大 / bot: 四十升。 / user: 跟它对比的那个呢
  user: [A]是纯素的吗 / bot: 是。 / user: [B]呢 / bot: 不是。 / user: 那退回前一个，热量多少
  user: [A]的配置 / bot: 8G。 / user: [B]呢 / bot: 16G。 / user: 用不了这么多，我起头问的那台多少钱
  bot: 看看[A]。 / user: 还有么 / bot: [B]。 / user: 你头回拿的更好看 / bot: 确实。 / user: 能礼品包装吗
  user: [A]多长时间 / bot: 两小时。 / user: [B]呢 / bot: 三小时。 / user: 咱倒回[A] / bot: 好。 / user: 管午饭吗
  user: 找个理发店 / bot: 在哪？ / user: 海淀 / bot: 有四家，[B]口碑不错。 / user: 别的呢 / bot: [A]也在海淀。 / user: 评分多少，用预约吗
  bot: [B]在周五。 / user: 周五不行 / bot: [A]周六在体育馆。 / user: 好，两张 / bot: 抱歉，支付失败了。 / user: 呃，具体在哪儿
  user: [B]能定时吗 / bot: 不能。 / user: [A]能吗 / bot: 可惜也不能。 / user: 好吧，多少钱
  user: 之前问过[B]，现在换个问题：[A]能调光吗 / bot: 能。 / user: 多少瓦
  bot: [A]很不错，胶囊跟[B]是通用的。 / user: 它多高
  user: [B]价格 / bot: 九块 / user: [A]呢 / bot: 十四 / user: 有点贵，起码能续装吧
