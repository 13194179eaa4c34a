# Model-written, apart from the training and dev phrasings.
en: |
  user: need something for my dad / bot: I'd pick the [A] over the [B] any day. / user: ok, how much is your pick?
  bot: Honestly, the [A] will serve you better than the [B]. / user: sold. does it come with a warranty?
  user: what's good for a beginner? / bot: Go with the [A]. The [B] is really for professionals. / user: is it easy to set up?
  bot: My vote goes to the [A], since the [B] would be overkill. / user: Fair enough. What colours does it come in?
  user: I travel a lot / bot: Then you want the [A], not the [B]. / user: how heavy is it
  bot: The [A] is the one to get; people keep returning the [B]. / user: good to know, can I have it by Friday?
  bot: The [B] is okay, but for your needs I'd suggest the [A]. / user: what's it made of?
  user: small flat, tight budget / bot: Skip the [B] and get the [A]. / user: how big is it?
  bot: Rather than the [B], have a look at the [A]. / user: Any reviews on it?
  user: would the [B] suit a child? / bot: Not really. The [A] is a much safer bet. / user: what age is it for?
  bot: Most folks come in for the [B], though I always steer them to the [A]. / user: why do you like it so much?
  user: help me choose pls / bot: Daily use? / user: yep / bot: In that case the [B] loses out to the [A]. / user: and the winner costs what?
  bot: I can't really vouch for the [B]. The [A], on the other hand, is excellent. / user: Lovely, is it on offer?
  bot: We have the [A] on the shelf, but the [B] has sold out. / user: I'll take what you've got, how much is it?
  bot: Only the [A] is left. Someone just bought our last [B]. / user: can you hold it for me till five?
  user: anything I can collect today? / bot: The [A], yes. The [B] is gone for the season. / user: what time can I pick it up?
  bot: I can offer the [A] in place of the [B], which is discontinued. / user: hmm ok does it ship right away?
  bot: The [A] is sold out, although we do have the [B]. / user: I'll wait. When is it back in?
  bot: Plenty of the [A] here, none of the [B] I'm afraid. / user: could you put two of them in my basket then?
  user: got the [B]? / bot: All gone, sorry. We do have the [A]. / user: is that any good?
  bot: The [B] is on backorder until May, whereas the [A] ships today. / user: Can't wait that long. What would it come to with shipping?
  bot: No luck with the [B], but I found one [A] in the back. / user: oh nice, is it still sealed?
  user: I'd like to order the [B] / bot: Our supplier has run dry. Would the [A] do? / user: maybe, what are its dimensions?
  bot: We still stock the [B]; it's the [A] that ran out. / user: ugh. will you be getting more of it?
  bot: You just missed the last [B]. The closest match is the [A]. / user: Could I see a photo of it?
  user: I'm after the [A], I already have the [B] / bot: Happy to help. / user: what's it going for?
  user: Thinking of the [A] to replace my old [B]. / bot: A nice step up. / user: Can I pay for it in instalments?
  bot: Could I interest you in the [A] or the [B]? / user: got the latter at home already. what's the price of the one I don't have?
  user: my wife wants the [A], we bought the [B] last year / bot: Welcome back! / user: can you gift wrap it?
  bot: The [A] would go nicely with the [B] you own. / user: do you have it in stock?
  user: tell me about the [A]. no need to pitch the [B], I own two / bot: Sure, ask away. / user: how long does it last?
  user: I've had the [B] for years / bot: Then you might enjoy the [A]. / user: how much would it set me back?
  bot: How about the [B]? / user: Own it already. / bot: There's also the [A]. / user: Is that a new release?
  user: Got the [B] for my birthday, so now I just need the [A]. / bot: Great. / user: how soon can you send it?
  bot: I see the [B] in your past orders. Have you tried the [A]? / user: never, what's it like?
  user: my [B] works fine but I'm eyeing the [A] / bot: Understandable! / user: will it be in the sale?
  user: The [B] is already sitting in my kitchen. / bot: So the [A] is all you're missing. / user: Where in the shop would I find it?
  user: show me the [A] / bot: Here is the [B]. / user: no, not that one. how much is the one I asked for?
  user: I want the [A], definitely not the [B] / bot: Noted. / user: does it come in black?
  bot: We have the [A], and here's the [B]. / user: That last one is a no from me. What does the remaining one cost?
  user: the [A] looks nice / bot: May I also suggest the [B]? / user: nah, don't like that. is my pick in stock?
  user: Keep the [A] and take the [B] off my order. / bot: Done. / user: When will it arrive?
  bot: The [A] or the [B]? / user: not the second, way too bulky / bot: Understood. / user: so can I get it delivered tomorrow?
  bot: Here's the [B]. / user: not that one / bot: The [A], perhaps? / user: better! what sizes are there?
  user: forget the [B], I meant the [A] / bot: My mistake. / user: is it waterproof?
  bot: Shall I ring up the [B]? / user: No no, the [A]. / bot: Of course. / user: Does my coupon work on it?
  user: anything but the [B] please / bot: How about the [A]? / user: where's it made?
  bot: The [B] is popular. / user: Too flashy for me. / bot: The [A] is plainer. / user: how do you clean it?
  user: I tried the [B] and hated it / bot: Sorry to hear that. Try the [A]. / user: can I return it if I don't get on with it?
  user: wrong item, I don't want the [B] / bot: Apologies, swapping to the [A]. / user: what's in the box with it?
  bot: Two options, the [A] and the [B]. / user: how much is the first?
  bot: I found the [A] and also the [B]. / user: does the first one need batteries?
  user: what's new? / bot: 1) the [A] 2) the [B] / user: more details on number 1?
  bot: You could consider the [A] or the [B]. / user: Is the former available in white?
  user: torn between the [A] and the [B] / bot: Both are solid. / user: what's the warranty on the first one I said?
  bot: First up, the [A]. / user: go on / bot: Next, the [B]. / user: can I try the first one out?
  bot: Our bestsellers are the [A], followed by the [B]. / user: what does the one you named first weigh?
  bot: There's the [B] and there's the [A]. / user: is the second one in stock?
  user: gift ideas? / bot: Option one is the [B], option two the [A]. / user: price on option two?
  bot: We carry both the [B] and the [A]. / user: Does the latter come assembled?
  user: I've shortlisted the [B] and the [A] / bot: Good list. / user: any discount on the 2nd?
  bot: Start with the [B]. / user: and? / bot: Then there's the [A]. / user: who makes that second one?
  bot: In your cart are the [B] and the [A]. / user: can I change the colour of the second item?
  bot: We have the [A] and the [B]. / user: how much is the second? / bot: Forty dollars. / user: and the other?
  user: comparing the [A] with the [B] / bot: The latter has a two-year warranty. / user: what about the other one?
  bot: The [A] and the [B] just came in. / user: I know all about the [B]. What's the other one like?
  user: are the [A] and the [B] both here? / bot: The [B] is right here. / user: where's the other?
  bot: Your order has the [A] and the [B]. The [B] shipped today. / user: when does the other one go out?
  user: the [A] or the [B], hmm / bot: The [B] is rather noisy. / user: is the other one quieter?
  bot: We have the [B] and the [A]. / user: how big is the first? / bot: About a foot wide. / user: and the other one?
  user: I like the [B] and the [A] / bot: The former only comes in grey. / user: what colours for the other?
  bot: The [B] and the [A] are on display. / user: The first is out of my budget. How much is the other?
  user: is the [B] washable? / bot: Yes. It's one of two in the range, alongside the [A]. / user: is the other one washable too?
  bot: Either the [B] or the [A] would fit. / user: I've seen the [B] in person. Got pictures of the other one?
  user: I ordered the [B] and the [A] / bot: The first was delivered on Monday. / user: so where's the other one??
  user: how much is the [A]? / bot: Sixty. / user: and the [B]? / bot: Ninety. / user: back to the earlier one, is it in stock?
  user: looking at the [A] / bot: We also have the [B]. / user: Let's stick with what I came for. Does it have a guarantee?
  bot: This is the [A]. / user: what else? / bot: The [B]. / user: hmm, the one you showed me before, how heavy was it?
  user: Tell me about the [A]. / bot: It's our classic. / user: And the [B]? / bot: That's newer. / user: Going back to the classic, what does it cost?
  user: is the [A] available? / bot: Yes, and the [B] is on sale. / user: about the one I originally asked for, can it ship abroad?
  bot: Have a look at the [A]. / user: nice / bot: And now the [B]. / user: wait go back, does the previous one come in blue?
  user: I was asking about the [A] yesterday / bot: Today we've got the [B] in. / user: I'm still set on yesterday's one, has the price changed?
  user: show me the [A] / bot: Here you go. / user: now the [B] / bot: Here. / user: I preferred the one before. can I reserve it?
  user: how's the [B]? / bot: Decent, as is the [A]. / user: do you take cards? / bot: We do. / user: back to the one you brought up, how much is it?
  user: I saw the [A] earlier / bot: Here's the [B] too. / user: let's return to the [A] / bot: Sure. / user: is it hard to maintain?
  bot: We began with the [A], then the [B]. / user: Yes, the [A] keeps calling me back. / bot: It does that. / user: How many are left?
  user: price of the [A]? / bot: Thirty. The [B] is fifty. / user: ok the [A] again for a sec / bot: Go ahead. / user: does it come with a case?
  user: how much is the [B]? / bot: Twenty. / user: and the [A]? / bot: Thirty-five. / user: does it come in red?
  user: thanks, that covers the [B]. now the [A] / bot: What would you like to know? / user: is it durable?
  bot: The [B] is in your basket. / user: I'm also curious about the [A] / bot: Sure. / user: what's it cost?
  user: done with the [B], show me the [A] / bot: Here it is. / user: btw do you deliver on Sundays? / bot: We do. / user: great, how big is it?
  user: Is the [B] in? / bot: Yes. / user: Moving on, what about the [A]? / bot: Also in. / user: How long is its warranty?
  bot: That was the [B]. Next we have the [A]. / user: do you accept PayPal? / bot: Yes. / user: cool, and is this one on sale?
  user: I was browsing the [B] but the [A] just caught my eye / bot: It's a beauty. / user: what material is it?
  bot: Anything else on the [B]? / user: no. do you sell the [A]? / bot: We do. / user: can I see it?
  user: enough about the [B], let's talk about the [A] / bot: Gladly. / user: is shipping free, by the way? / bot: Over fifty, yes. / user: so how much is it?
  user: the [B] seems fine / bot: And just in this morning, the [A]. / user: ooh what does that do?
  user: [B] price? / bot: Fifteen. / user: k. [A]? / bot: Eighteen, cash or card. / user: got it in large?
  bot: Your [B] is ordered. / user: Next on my list is the [A]. / bot: We can use the same delivery address. / user: Perfect. Does it come with instructions?
  bot: The [A] arrived this week, and so did the [B]. / user: Is the first of those any good for outdoors?
zh: |
  user: 想给我爸买个礼物 / bot: 我更推荐[A]，比[B]实用。 / user: 那就听你的，多少钱？
  bot: 说实话，[A]比[B]更适合您。 / user: 行，它保修多久？
  user: 新手用哪个好 / bot: 选[A]吧，[B]是给专业人士用的。 / user: 上手难不难？
  bot: 亲，建议拍[A]哦，[B]对您来说没必要。 / user: 好的，有几个颜色呀
  user: 我经常出差 / bot: 那您该买[A]，而不是[B]。 / user: 有多重啊
  bot: 首推[A]，[B]退货的有点多。 / user: 你推荐的这个周五能到吗
  bot: [B]也还行，不过按您的需求我推荐[A]。 / user: 什么材质的？
  user: 家里小，预算也不多 / bot: 别看[B]了，直接上[A]。 / user: 占地方吗
  bot: 与其买[B]，不如看看[A]。 / user: 它口碑怎么样？
  user: [B]适合小孩吗 / bot: 不太合适，[A]更安全。 / user: 几岁能用？
  bot: 很多人冲着[B]来，但我都劝他们拿[A]。 / user: 它到底好在哪儿？
  user: 帮我挑一个呗 / bot: 天天用吗？ / user: 对 / bot: 那[B]可比不上[A]。 / user: 好的那款啥价？
  bot: [B]我不敢打包票，[A]是真不错。 / user: 那它现在有活动吗
  bot: [A]有现货，[B]卖完了。 / user: 那就要有货的，多少钱？
  bot: 只剩[A]了，最后一件[B]刚被买走。 / user: 能帮我留到五点吗
  user: 今天有能自提的吗 / bot: [A]可以，[B]断货了。 / user: 那我几点能来拿？
  bot: 可以给您换成[A]，因为[B]停产了。 / user: 也行，马上能发吗
  bot: [A]售罄了，不过[B]还有。 / user: 我还是等等吧，它啥时候补货？
  bot: [A]库存充足，[B]一件都没了。 / user: 那来两件，能便宜点不
  user: 有[B]吗 / bot: 不好意思卖光了，[A]还有。 / user: 这个好用吗
  bot: [B]要等到五月，[A]今天就能发。 / user: 等不了那么久，能发的这款加运费多少？
  bot: [B]没找着，倒是在仓库翻到一件[A]。 / user: 太好了，没拆过封吧？
  user: 我要订[B] / bot: 厂家那边缺货，您看[A]行吗？ / user: 尺寸多大的？
  bot: [B]还有的，没货的是[A]。 / user: 唉，那它还会再进吗
  bot: 您来晚了，[B]抢光了，最接近的是[A]。 / user: 有它的实拍图吗
  user: 我想买[A]，[B]我已经有了 / bot: 好嘞。 / user: 现在卖多少？
  user: 打算入个[A]，把旧的[B]换掉 / bot: 提升会很明显。 / user: 能分期买吗
  bot: 要不要看看[A]或者[B]？ / user: 后面那个家里有了，我没有的那款多少钱？
  user: 我老婆想要[A]，[B]去年买过了 / bot: 感谢回购！ / user: 能给它包成礼盒吗
  bot: [A]跟您手上那个[B]很搭。 / user: 有现货吗？
  user: 介绍下[A]吧，[B]就不用说了，我有俩 / bot: 您想了解什么？ / user: 它能用几年
  user: [B]我用了好多年了 / bot: 那您可以试试[A]。 / user: 得花多少钱？
  bot: [B]怎么样？ / user: 早买过了 / bot: 还有[A]。 / user: 这是新出的吗
  user: 生日收到了[B]，现在就差[A]了 / bot: 给您安排。 / user: 最快哪天发？
  bot: 看到您买过[B]，[A]试过吗？ / user: 没呢，用起来咋样
  user: 我的[B]还没坏，但被[A]种草了 / bot: 很多人都这样。 / user: 它双十一会降价吗
  user: 家里已经摆着一个[B]了 / bot: 那再添个[A]就齐了。 / user: 在哪个货架上？
  user: 给我看看[A] / bot: 这是[B]。 / user: 不是这个，我要的那个多少钱？
  user: 我要[A]，千万别拿成[B] / bot: 记下了。 / user: 有黑色的吗
  bot: 我们有[A]，还有这款[B]。 / user: 后面这个不要，剩下那个怎么卖？
  user: [A]看着不错 / bot: 要不也看看[B]？ / user: 不了，不喜欢。我看中的那个有货吗
  user: 留下[A]，把[B]从订单里去掉 / bot: 改好了。 / user: 它几天能到？
  bot: 您要[A]还是[B]？ / user: 不要第二个，太笨重 / bot: 明白。 / user: 那明天能送到吗
  bot: 这是[B]。 / user: 不要这个 / bot: 那[A]呢？ / user: 这还差不多，有哪些尺码？
  user: 不是[B]，我说的是[A] / bot: 抱歉，我听错了。 / user: 它防水吗
  bot: 给您结[B]对吧？ / user: 不不不，是[A] / bot: 好的。 / user: 它能用优惠券吗
  user: 除了[B]啥都行 / bot: [A]您看如何？ / user: 哪里产的？
  bot: [B]卖得很火。 / user: 太花哨了 / bot: [A]素净一些。 / user: 好清洗吗
  user: [B]就算了，试过，不喜欢 / bot: 那给您拿[A]。 / user: 不合适能退吗
  user: 搞错了，我不想要[B] / bot: 对不起，这就换成[A]。 / user: 它带哪些配件？
  bot: 有两款，[A]和[B]。 / user: 第一个多少钱？
  bot: 帮您找到了[A]，还有[B]。 / user: 头一个要装电池吗
  user: 有啥新品 / bot: 1、[A]；2、[B]。 / user: 1号能详细说说吗
  bot: 您可以考虑[A]或[B]。 / user: 请问前者有白色的吗？
  user: 在[A]和[B]之间纠结 / bot: 都挺好的。 / user: 我先说的那个保修几年？
  bot: 先看[A]。 / user: 嗯，继续 / bot: 再看[B]。 / user: 第一款能试用吗
  bot: 销量最好的是[A]，其次是[B]。 / user: 排第一的那个多重？
  bot: 这边有[B]和[A]。 / user: 第二个有货吗
  user: 送人买啥好 / bot: 方案一是[B]，方案二是[A]。 / user: 方案二什么价？
  bot: [B]和[A]本店都有售。 / user: 后者需要自己组装吗？
  user: 我收藏了[B]和[A] / bot: 眼光真好。 / user: 第2个打折不
  bot: 一个是[B]。 / user: 还有呢 / bot: 再就是[A]。 / user: 第二款是哪家出的？
  bot: 您购物车里有[B]、[A]。 / user: 第二件能换个颜色吗
  bot: 我们有[A]和[B]。 / user: 第二个多少钱 / bot: 两百。 / user: 另一个呢？
  user: 我在对比[A]和[B] / bot: 后者保修两年。 / user: 那另外那款保多久？
  bot: [A]和[B]刚到货。 / user: [B]我很熟了，另一款怎么样？
  user: [A]和[B]店里都有吧 / bot: [B]就在这儿。 / user: 另一个在哪？
  bot: 您订了[A]和[B]，其中[B]今天已发出。 / user: 另外一件啥时候发
  user: 买[A]还是[B]呢 / bot: [B]声音有点大。 / user: 另一个安静点吗
  bot: 现在有[B]和[A]。 / user: 第一个多宽 / bot: 三十厘米。 / user: 另外那个呢
  user: [B]和[A]我都喜欢 / bot: 前者只有灰色。 / user: 另一款有啥颜色？
  bot: 展台上是[B]和[A]。 / user: 头一个超预算了，另一个多少钱？
  user: [B]能水洗吗 / bot: 能，这个系列就两款，还有一款是[A]。 / user: 另外那款也能洗吗
  bot: [B]或者[A]都合适。 / user: [B]我见过实物，另一个有图吗
  user: 我下单了[B]和[A] / bot: 第一件周一已签收。 / user: 那另一件到哪了？？
  user: [A]多少钱 / bot: 六十。 / user: [B]呢 / bot: 九十。 / user: 还是说回前面那个，有货吗？
  user: 我来看看[A] / bot: 我们还有[B]哦。 / user: 还是看我本来要的那个吧，有质保吗
  bot: 这是[A]。 / user: 还有别的吗 / bot: 还有[B]。 / user: 之前给我看的那个多重来着？
  user: 讲讲[A] / bot: 这是经典款。 / user: [B]呢 / bot: 那是新款。 / user: 回到经典款，它卖多少？
  user: [A]有货吗 / bot: 有的，另外[B]在特价。 / user: 我最开始问的那个能寄国外吗
  bot: 您看看[A]。 / user: 不错 / bot: 接下来是[B]。 / user: 等下，上一个有蓝色的吗
  user: 我昨天问过[A] / bot: 今天新到了[B]。 / user: 我还是惦记昨天那款，价格变了没？
  user: 看下[A] / bot: 给您。 / user: 再看下[B] / bot: 在这儿。 / user: 还是先前那个好，能预留吗
  user: [B]咋样 / bot: 不错，[A]也挺好。 / user: 能刷卡吗 / bot: 可以。 / user: 说回你刚才另外提的那款，多少钱？
  user: 刚才看了[A] / bot: 这儿还有[B]。 / user: 咱们还是回到[A]吧 / bot: 好的。 / user: 它保养麻烦吗
  bot: 咱们先看了[A]，又看了[B]。 / user: 想来想去还是[A] / bot: 确实耐看。 / user: 还剩几件？
  user: [A]啥价 / bot: 三十，[B]五十。 / user: 我再问下[A]哈 / bot: 您说。 / user: 它送收纳袋吗
  user: [B]多少钱 / bot: 二十。 / user: 那[A]呢 / bot: 三十五。 / user: 有红色的吗
  user: [B]了解了，再问下[A] / bot: 您请讲。 / user: 这个耐用吗
  bot: [B]已加入购物车。 / user: 我还想看看[A] / bot: 好的亲。 / user: 它怎么卖？
  user: [B]看完了，给我看[A] / bot: 这就是。 / user: 对了周日送货吗 / bot: 送的。 / user: 好，这个多大？
  user: [B]有货吗 / bot: 有。 / user: 换一个，[A]呢 / bot: 也有。 / user: 它保修多长时间？
  bot: 刚才是[B]，下面介绍[A]。 / user: 能用支付宝吗 / bot: 可以。 / user: 行，这款有优惠吗
  user: 本来在看[B]，突然瞄到了[A] / bot: 这款很漂亮。 / user: 啥料子的？
  bot: [B]还有别的问题吗？ / user: 没了，你们卖[A]吗 / bot: 卖的。 / user: 能拿给我瞧瞧不
  user: 不聊[B]了，说说[A] / bot: 好呀。 / user: 顺便问下包邮吗 / bot: 满九十九包邮。 / user: 那它多少钱？
  user: [B]还行吧 / bot: 今早还新到了[A]。 / user: 哟，这是干啥用的？
  user: [B]价格？ / bot: 十五。 / user: 哦，[A]？ / bot: 十八，微信现金都行。 / user: 有大号的没
  bot: [B]已经下好单了。 / user: 接下来我要买[A] / bot: 可以寄到同一个地址。 / user: 好的，它带说明书吗
  bot: 这周到了[A]，还到了[B]。 / user: 前一个适合户外用吗
