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
