# Model-written. The English words of scenes.yml, which explains the notation.
A: (the |the |the |a |)[A]
B: (the |the |the |a |)[B]
C: (the |the |)[C]
stop: "(. |. |, |, | |! | - )"
but: "(. |. |, |; |, but |, but |, and |, so |, though |, while |, whereas |. However, | as | since | because | - |. That said, | and )"
it: (it|it|it|it|that|this|that one|this one)
this: (this one|that one|this model|that last one|the one you just mentioned|the same one|the latest one)
one: (one|one|one|one|model|option|item|product|choice|version|suggestion|place|pick|thing)
first: |
  the (first|first|1st) {one}
  the (first|former)
  (option|number|choice|item|no.) (one|1)
  the (top|initial|opening) {one}
  the one (you|I|we) (mentioned|named|listed|brought up|showed|asked about) (first|at the start|to begin with)
  (your first|first) {one}
  the first of (those|the two|them|these)
second: |
  the (second|second|2nd|last) {one}
  the (second|latter|last)
  (option|number|choice|item|no.) (two|2)
  the (bottom|final|later) {one}
  the one (you|I|we) (mentioned|named|listed|brought up|said) (second|last|at the end)
  (your second|second) {one}
  the second of (those|the two|them|these)
other: |
  the other {one}
  the other( one|)
  (that|your) other {one}
  the (alternative|remaining one|one that's left|other of the two)
  the other one (you mentioned|we discussed|instead|then)
earlier: |
  the (previous|earlier|original|prior|preceding|initial) {one}
  the one (before|before that|before this|from before|from earlier|prior to that|above)
  the one (we|I) (started with|looked at before|discussed earlier|saw originally|asked about earlier|were talking about before)
  what you (suggested|showed me|offered|recommended|said) (before|earlier|at first|originally|previously)
  (your|my) (earlier|original|previous|first) (idea|suggestion|choice|recommendation|pick)
in_stock: |
  the one (that's|that is|which is|still) (in stock|available|left|for sale)
  the (available|in-stock) one
  the one (you've got|you have|I can get|I can actually buy)
good: (great|excellent|ideal|perfect|brilliant|fantastic|solid|superb|lovely|reliable|spot on|a bargain|good value|a winner|just right|a great fit|top notch|wonderful|outstanding|very popular|a safe bet|well made|worth it|sturdy|a gem)
bad: (awful|poor|flimsy|overpriced|disappointing|unreliable|clunky|outdated|ugly|useless|mediocre|rubbish|a waste of money|a pain|a letdown|terrible|fragile|unsuitable|a bad fit|a mistake|obsolete|weak|uncomfortable|fiddly|excessive|a hassle|loud|underpowered)
too: (too|a bit too|far too|way too|a little|rather|a bit) (expensive|pricey|heavy|small|large|bulky|slow|basic|loud|far|old|plain|complicated|much|dear|flashy|narrow|sweet|steep|limited)
better: (better|cheaper|lighter|quieter|faster|stronger|nicer|tougher|more reliable|more comfortable|better value|more suitable|easier to use|a better fit|safer|newer|smarter|more durable|handier)
use: (for you|for that|for your needs|for travel|for kids|for daily use|for the office|in your case|on that budget|for a gift|for long trips|for a family|at that price|for a first timer|in winter|for a big room|for gaming|for cooking)
ago: (last year|last week|in March|ages ago|two years ago|a while back|yesterday|for Christmas|recently|in 2019|before|last time)
ask: |
  how much (is|was|for) @(?|| again?| now?)
  what('s| is) the (price|cost|weight|size|address|phone number|warranty|rating|capacity|material|battery life|delivery time|colour|range) (of|for|on) @(?|)
  what does @ (cost|weigh|include|come with|run on|look like|go for|measure)(?|)
  is @ (in stock|available|waterproof|any good|expensive|on sale|heavy|easy to clean|safe for children|open today|vegan|far|quiet|refundable|too big for a car|new)(?|)
  does @ (come in black|have a warranty|need batteries|have wifi|fit in a bag|ship abroad|come in other sizes|include a charger|have parking|work outdoors|take long|break easily)?
  (can|could) you (tell me|give me|check|send) the (price|details|specs|size|address|number|stock) (of|for|on) @(?| please)
  how (big|heavy|long|old|fast|loud|wide|far|good|durable) is @(?|)
  (where|when) (is|was) @ (made|released|located|delivered|open)?
  (do you have|have you got|do you sell|can I get|can I return|can I rent) @( in blue| in stock| today| in a large||)?
  (price|specs|size|details|reviews|weight|stock|dimensions) (of|for|on) @
  tell me (more |)about @
  (I'd like|I need|I want) to know (what @ costs|how big @ is|if @ is in stock|where @ is|more about @)
  what (colours|sizes|flavours|extras|other colours|options) does @ (come in|have)?
  (when|how soon|how fast) (can|could|would) (I get @|you ship @|@ arrive|@ be here)?
  (any|is there a) (discount|deal|guarantee|manual|offer) (on|for|with) @?
  (remind me|any idea|do you know) (what @ costs|how much @ is|how long @ lasts|who makes @)
  what would @ (set me back|cost me|come to)?
ask_bare: |
  (and |what's |)the (price|weight|size|warranty|address|cost|phone number|rating|colour)(?|)
  (how much|how big|how heavy|how long|what size|which colours|in stock|any good|how many in a box|where from)(?|)
  (price|cost|specs|size|warranty|availability|delivery time|reviews|material|opening hours)(?|| please)
  what('s| is) (its|their|the) (price|address|size|weight|number|rating|warranty)?
  (how much are they|do they come in green|are they in stock|what do they cost|how much do I owe|what's the total)?
  (are there|do you have) (any left|other colours|other sizes|any reviews|photos)?
  how long (is delivery|does the battery last|is the cable|will shipping take)?
restock: |
  when (will|does|is) {it} (be back|come back|return|be restocked|be available again|due in)?
  (can I|could I) (pre-order|back-order|reserve|wait for) {it}?
  (will you|are you going to) (get more|restock it|have it again)?
  how long (is the wait|until it's back|till you get more)?
lead: (||||||||ok, |and |so |great. |thanks, |hmm, |right, |cool, |oh, |by the way, |sounds good. |one more thing, |wait, |first, |well then, |I see. |anyway, |alright, |sorry, |pity. |first of all, |one second, |before I decide, |last question, |no worries. |nice! |also )
switch: |
  (and|what about|how about|and what about|and for|same for|now|ok and|what of) @(?|)
  @(?| then?| too?| as well?)
  (show me|let me see|let's look at|can I see|moving on to|next, ) @
  (I'm also curious about|I also saw|I'd also like to hear about|can you check|now tell me about) @
back_to: |
  (back to|going back to|let's go back to|returning to|let's return to|can we revisit|take me back to|coming back to|rewind to) @
  (actually|on second thoughts|on reflection|in the end|all things considered), (I prefer|I'll take|let's do|I'd rather have|I'll stay with|make it) @
  (I'll stick with|I keep thinking about|I still like|I preferred|I'll keep to|let's stay with) @
  @ (was better|after all|was nicer|suited me more|is still my favourite|again please)
want: |
  (what I really want is|the one I need is|my heart is set on|my question is about|I'm here about|I'm calling about|I've been eyeing|I'm more into|I'm thinking of|I keep coming back to|I'm gravitating to|my choice is|I only care about|I was hoping for) @
  I('m| am) (interested in|looking at|looking for|after|keen on|considering|leaning towards|tempted by|curious about|sold on|set on|drawn to|thinking about|hoping to get|in the market for|planning to buy|saving up for|asking about) @
  I('d| would) (like|love|prefer|rather have|like to try|like to order|go for|be happy with) @
  I (want|need|like|love|fancy|prefer|choose|pick|meant|want to buy|have my eye on|came for|like the look of|like the sound of|have decided on) @
  I'll (take|have|go with|go for|try|get|order|buy|settle for) @
  (let's go with|give me|put me down for|make it|go with|send me|book|add|let's try|let's do|sign me up for|just) @( please|| then)
  @ (looks|sounds|seems|is) ({good}|{better}|good|right|nice|promising|interesting|fine)
  @ (it is|please|for me|will do|works for me|is the one|appeals to me|is what I want|is more like it|ticks every box|has my vote|is on my wish list|suits me|is up my street|grabbed my attention|is my style)
  (my son|my friend|my partner|my boss|everyone|a colleague) (wants|recommended|raves about|asked for|told me to get|loves|suggested) @
  (now|this time|next|today) (I want|I'm after|I'd like|it's|I'm shopping for) @
  (time to|I plan to|I might|I hope to|ready to) (upgrade to|move to|switch to|buy|try|treat myself to) @
refuse: |
  (no way am I getting|I could never use|I'm steering away from|I've lost interest in|I changed my mind about|stop suggesting|take off|lose|get rid of|who cares about|I've no use for|apart from|other than) @
  @ (was a typo|was my mistake|is not it|, no|is irrelevant|doesn't matter|I can skip|I don't like|I don't need|scares me|would never fit|is not my cup of tea|leaves me cold|isn't an option)
  (not|no, not|not|anything but|certainly not|no to|no thanks to|please not) @
  I (don't|do not|really don't|no longer) (want|like|need|fancy|care for|care about|mean|trust|rate) @
  I('m| am) (not interested in|not keen on|done with|not asking about|not after|tired of|fed up with|not a fan of|put off by|not sold on|not talking about|sick of|over) @
  (forget|forget about|skip|drop|ignore|never mind|scratch|cancel|remove|leave out|rule out|cross off|ditch|don't bother with|no need for|disregard|pass on|enough about) @
  @ (is|looks|seems|sounds|was) ({too}|{bad})( for me||)
  @ (won't do|isn't for me|is out|won't fit|doesn't suit me|is no good|is out of my price range|does nothing for me|isn't what I need|is off the table|doesn't appeal|is a no|costs more than I can spend|can wait|is beyond my means|isn't {good})
  I (hate|dislike|can't afford|didn't like|have ruled out|decided against|gave up on|can do without|went off|wasn't asking about|didn't ask for|can't use|will pass on|won't be buying) @
  (I've heard bad things about|the reviews put me off|my brother had trouble with|I was told to avoid|people complain about|I have no room for) @
own: |
  (there's already|we keep|I inherited|I'm stuck with|I've lived with|I've finished|I've done|I took|I went with|I've read|I'm happy with my|I love my) @( at home| {ago}| already|)
  @ (I bought|I got|I ordered|you sold me|I own|I had) ({ago} |)(is fine|is too small now|has broken|still works|was great|is dying)
  I (already|) (have|own|use|bought|got|ordered|tried) @( already| at home| {ago}|)
  I've (already |)(got|had|bought|tried|used|been using|owned|seen|been to|outgrown|worn out) @( for years| for a while| since college| before||)
  my (old |current |existing ||)@ (broke|died|is worn out|stopped working|got stolen|is getting old|gave up|is falling apart|packed in|needs replacing|has seen better days|is fine but slow|cracked)
  (my husband|my sister|our office|my dad|she|he|we) (already has|has|already got|owns|uses|was given) @
  (I'm currently on|I currently use|right now I have|I'm coming from|at the moment I use|I used to have|I'm replacing|I'm still using|I'm upgrading from|I'm a long-time user of) @
  I (sold|lost|sent back|broke|gave away|got rid of|traded in|was given|picked up|purchased) (@|my @) {ago}
  @ (is what I have now|is my current one|I have already|is sitting in my garage|was my last one|I know already|has served me well|is the one I own)
prefer: |
  I('d| would) (rather have|prefer|sooner get|take|pick|choose) {A} (than|over|rather than|instead of|and not) {B}
  I (prefer|like) {A} (to|over|more than|better than) {B}
  (I want|I meant|I said|I need|give me|I'm asking about|it's|make it|I asked for) {A}(, not| not| rather than| instead of|, never| as opposed to| in place of) {B}
  (instead of|rather than|in place of|never mind|not) {B}, (I'd like|I want|give me|let's see|I'll take|I meant|) {A}
  (I want to|I'd like to|can I|I plan to|I'm going to|time to) (replace|swap|exchange|trade in|change|switch) (my [B]|my old [B]|{B}) (with|for|to) {A}
  I'm (upgrading|switching|moving|changing|moving up|going) from (my [B]|{B}) to {A}
  I'm (upgrading|switching|moving|changing) to {A} from (my [B]|{B})
  {want {A}} (to replace|as a replacement for|to go with|to use with|as an upgrade from|to pair with|alongside|to succeed|as a backup for|on top of|in addition to) (my [B]|my old [B]|my current [B]|the [B] I have|the [B] I own|the [B] I got {ago})
  (will|would|does|can) {A} (fit|work with|match|connect to|go with|replace|beat) (my [B]|my old [B]|the [B] I already have|our [B])
  is {A} (compatible with|an upgrade on|better than|a good replacement for|much different from) (my [B]|my current [B]|the [B] I use)
  (as an owner of|having tried|after years with|coming from|after a bad time with|having outgrown) {B}, {want {A}}
  I (was going to get|thought about|first wanted|nearly bought|came in for|was looking at|used to like) {B}(, but| but now|, then decided|, only now) {want {A}}
  {A} (looks|seems|sounds|is) {better} than {B}
  (compared to|next to|unlike) {B}, {A} (looks|seems|is) ({better}|{good})
  (sorry|oops|my mistake|no), (I typed|I said|I wrote) {B} but (meant|I mean|it should be|I wanted) {A}
offer: |
  (how about|what about|have you seen|have you considered|would you like|have you tried|can I interest you in|maybe|perhaps) @(?|)
  (there's|there is|we have|we also have|I found|we've got|here's|I can offer|we do|there's also|we also sell|you could try|you might like|take a look at|check out) @
  (another option|an alternative|one possibility|the closest match|a similar one|the nearest thing|the replacement|the new version|the next model|a good substitute) (is|would be) @
  @ (is an option|might work|could suit you|is similar|is worth a look|does the same job|is much the same|comes close|took its place|is another)
describe: |
  @ (is|costs|sells for|comes to|is priced at) (£30|$120|45 euros|£9.99|two hundred)
  @ (weighs 2 kg|has a two-year warranty|comes in three colours|is made of steel|is rated 4.5|is our mid-size model|ships in two days|is on Mill Road|has a big screen|runs for ten hours|is new this season|is 40 cm wide|isn't waterproof|doesn't need batteries|has no cable)
  (yes|sure|no), @ (is|has|does|comes with one|isn't|doesn't)
  the (price|weight|size|rating) of @ is (20|35|4.2|large)
recommend: |
  (definitely|probably|honestly|in that case|personally|for my money|without a doubt|easily|if I were you|then), @
  @ (deserves a look|has everything you asked for|is hard to beat|never lets you down|offers more|is built to last|shines|excels|performs well|is tailor-made|won't disappoint|is the upgrade|works a treat|copes well|saves you money|has the better reviews)( {use}|)
  (I'd put my money on|I'd nudge you to|I'd direct you to|I'm a big fan of|I always suggest|treat yourself to|it's worth stretching to|spend the extra on|save your money and get|your needs point to|the one for you is) @
  I('d| would|) (recommend|suggest|go for|go with|pick|choose|buy|get|lean towards|opt for|favour|advise|start with|steer you towards|back|say) @( {use}||)
  ({use} |)(go for|get|choose|try|take|pick|consider|stick with|look at|grab|you want|you need|you'll love|you should get|you can't go wrong with|you're better off with|you'll do well with|nothing beats) @
  @ (is|would be|will be) ({good}|{better})( {use}|)
  @ is (the best|the right|the better|the obvious|the smart|my favourite|our top|the sensible|the safest) (choice|one|pick|buy|option|bet)( {use}|)
  @ (wins|comes out ahead|has the edge|fits the bill|does the job|will serve you well|makes more sense|is all you need|gets my vote|handles that easily|will last for years|gets rave reviews|is made {use}|stands out|is plenty|is the way to go|hands down|every time|for sure|would suit you|meets your needs|is what you're after)
  (my pick|my advice|the best choice|the winner|my recommendation|our favourite|the best value|the answer|the clear leader) (is|would be|has to be) @
  (most people|our customers|the staff|experts|regulars|families) (choose|prefer|love|go for|swear by|are happiest with|settle on|buy) @
discourage: |
  @ (scratches easily|is a poor match|would only frustrate you|has a weak motor|takes ages|needs constant upkeep|eats batteries|is hit and miss|fails too often|has mixed reviews|misses the mark|would disappoint|isn't up to it|rusts|shrinks|is beyond your budget|costs twice as much|adds nothing)
  (leave|rule out|hold off on|don't bother with|be wary of|pass over|never mind|I'd talk you out of|I'm less keen on|I'd stop short of|we get complaints about) @
  I (wouldn't|would not|can't|don't) (recommend|suggest|buy|go for|pick|advise|choose|get|touch|rate) @( {use}|)
  (avoid|skip|forget|don't get|don't buy|stay away from|I'd pass on|I'd avoid|don't waste money on|you don't need|no need for|give a miss to|keep away from|I'd advise against|there's no point in|ignore|think twice about|not) @
  @ (is|would be|can be|feels|seems|is just) ({too}|{bad})( {use}|)
  @ (isn't|is not|wouldn't be|is hardly|is less) (suitable|worth it|right|meant|as good|ideal|designed|enough|great|necessary|recommended|practical)( {use}|)
  @ (tends to break|overheats|falls short|won't cope|struggles|gets complaints|lacks that feature|can't do that|wears out quickly|costs more for less|lags behind|has had problems|leaks|doesn't fit|is more than you need|won't last|gets sent back a lot|is showing its age|would be wasted|doesn't compare|drains fast)
  @ is (only|really|more|mainly|strictly|aimed|meant|intended) for (professionals|experts|businesses|other jobs|heavy use|collectors|workshops|a different purpose)
  (people|customers|many|few) (complain about|regret|return|are unhappy with|have trouble with) @
available: |
  @ (is|is still|remains) (in stock|available|here|on sale|on the shelves|ready to ship|in the warehouse|bookable|on display|in production|free|open)( now| today||)
  we (do have|still have|have plenty of|have|can send|still stock|can deliver|do stock|just got in|have a few of|still make|can still get|still sell) @
  @ (ships today|can be with you tomorrow|just came in|is ready|has places left|leaves tonight|is back|can be picked up now|arrived this week)
  (you can|you could) (still |)(have|get|order|book|collect) @( today| right away| now|)
  (only|all that's left is|all we have is|that leaves) @
gone: |
  (I can't get you|I can't find|I'm unable to order|we've had no delivery of|you've just missed|the maker has ended|we're done with|it's too late for|we never carried) @
  @ (is history|is all spoken for|is out|is off|has sold through|didn't arrive|is reserved|is showing zero|is not something we carry|was a limited run|is out of season|is full|is no more|is on hold)
  (sorry, |unfortunately |sadly |I'm afraid |||)@ (is|is currently|is now|has been|was) (sold out|out of stock|unavailable|discontinued|gone|withdrawn|recalled|fully booked|on back order|phased out|off the menu|closed|cancelled|delayed|taken|snapped up|axed|pulled)
  @ (is no longer|isn't|is not|won't be) (available|in stock|made|sold|for sale|offered|stocked|produced|coming back|here|shipping)( any more| until June| this month| at the moment||)
  we('re| are) (out of|all out of|sold out of|waiting on|short of|clean out of|still waiting for) @
  we (no longer|don't|can't|do not|cannot) (sell|stock|carry|have|make|get|supply|offer|source|deliver) @( any more| now||)
  we('ve| have|) (run out of|sold the last|stopped selling|stopped making|none left of|no stock of|dropped|discontinued|sold all of) @
  @ (sold out|ran out|went|left the range|ended|disappeared|flew off the shelves) {ago}
  (there's no|there are no more|no stock of|there's a long wait for|no luck with|zero left of|someone just bought the last) @
  @ (has a six-week wait|isn't due for months|can't be ordered|has reached end of life|is stuck at the port|is impossible to get|has none left)
advise: |
  I('d| would) (recommend|suggest|pick|choose|take|go for|buy|favour) {A} (over|rather than|instead of|ahead of|before|above|and not|, not) {B}( {use}|)
  (rather than|instead of|over|in place of|as an alternative to|in preference to) {B}, ({recommend {A}}|{offer {A}})
  {A} (is|would be|works out|feels) (much |far |a lot ||){better} than {B}( {use}|)
  {A} (beats|outperforms|outsells|outshines|trumps|is ahead of|improves on|is a step up from|wins against|is superior to|has the edge over|lasts longer than|suits you more than|blows away|edges out) {B}
  {B} (is worse than|can't match|loses to|isn't as good as|is no match for|falls behind|is inferior to|can't compete with|doesn't last like|is less reliable than) {A}
  (compared with|compared to|unlike|next to|against|versus) {B}, {A} is ({better}|{good})
  {A} is ({better}|{good})(, unlike| compared with| next to|, which can't be said of|, more so than) {B}
  {B} (has been replaced by|was superseded by|has given way to|is now sold as|made way for|was succeeded by) {A}
  {A} (replaces|has replaced|is the successor to|took over from|supersedes|is our substitute for|is the new version of|is the closest thing to|is a good alternative to|stands in for) {B}
  (you'll get more from|you're better off with|you'd do better with|you'll save money with|you'll have more fun with) {A} than (with |from |){B}
  {B} is (fine|ok|decent|not bad|good|nice|popular|cheaper|tempting)(, but|, yet|. Still,|, however) {recommend {A}}
  {recommend {A}}(, although|, even though|, even if|, though) {B} is (fine|ok|decent|cheaper|better known|prettier)
  {recommend {A}}(. Only get|. Only consider|, and only pick|. You'd only want) {B} if (you must|money is no object|you have the space|you need the extras)
  if you (liked|wanted|were after|were thinking of|came for) {B}, ({recommend {A}}|{offer {A}})
  (since|as|because|now that|given that|while|although) ({gone {B}}|{discourage {B}}), ({recommend {A}}|{offer {A}}|{available {A}})
  (why pay for|why buy|no reason to get|don't settle for) {B} when {A} (is {better}|does more|costs less|exists)
in_passing: |
  (,|) (at|in|on|near|next to|opposite|just behind|inside|located at|a short walk from|on the shelf by) @
  (,|) (from|by|from the makers of|from the same range as|from the collection|in the series|by the designer of|part of|based on) @
  (,| -) (which|and it|it) (comes with|includes|works with|fits|uses the same parts as|is often bought with|is made from|goes well with|looks like) @
pair: |
  (we have|there's|I found|you could try|we stock|we offer|I'd look at|have a look at|options include|you can choose|we sell|I'd suggest|consider|I can show you) @ (and|or|and also|as well as|, or else|, plus) &
  (two options|there are two|two come to mind|I found two|a couple match|our range|the shortlist|top picks)(:|,) @ (and|or|,) &
  (both|) @ and & (are|are both) (in stock|available|good|popular|on sale|suitable|worth a look)
  (would you like|do you want|do you mean|which one,|are you after|is it|which do you prefer:) @ or &?
  (it's between|the choice is between|it comes down to|you can pick from) @ and &
  (either|) @ or & (would work|will do|should suit|could fit)
  {describe @}(, and|. |, while) {describe &}
compare: |
  (should I get|which is better,|do I want|would you pick|what's best,|which do you recommend,|) @ or &( {use}|)?
  (I'm torn between|I can't decide between|I'm comparing|what's the difference between|help me choose between|I'm looking at|do you have|I've shortlisted) @ and &
  @ (vs|versus|or) &
either: (Both are good|They're quite similar|It depends on what you need|We have both|Either would do|Both sell well|Hard to say|There's little between them)
another: |
  (anything|something|what) else(?|| please)
  (any|are there|do you have|got any) (other options|others|alternatives|more|other suggestions|cheaper ones)?
  (show me|give me|find|suggest|I'd like) (another|another one|a different one|something different|one more|something cheaper|something bigger)
  {not_that}{stop}(what else is there|keep looking|next|any others)
not_that: |
  (no|nope|nah|hmm no|no thanks|not really|wrong one|not quite)
  (no, |)not (that|this)( one|)
  {refuse {it}}
agree: (ok|thanks|sounds good|great|I see|got it|nice|that works|hmm|let me think|perfect|good to know|fair enough|yes please|cheers|interesting|thank you so much)
noted: (Sure|OK|Of course|Certainly|Got it|No problem|Good choice|Alright|Very well|Happy to help|Right you are|Understood|Makes sense|Excellent|I see|Will do|You're welcome|Sorry about that|Thanks for telling me)(.|!|. What would you like to know?|. Anything else?|. How can I help?|.)
answer: |
  (It's|It is|That's|That one is|It costs|About|Only||) (£25|$60|199|12 kg|two metres|forty pounds|3 days|15 inches).
  (Yes|No|It does|It is|It doesn't|Yes, it is|Yes, we do|I'm afraid not|Absolutely|Not quite|That too|Same again).
  It('s| is) ({good}|our newest|a basic model|made in Italy|quite compact|in stock|a best seller|older|on Park Street|good too).
  (It comes in black and white|It has a one-year warranty|Here are the details|Here's a photo|Customers like it|The number is 555-0134|It takes about a week|There you are).
hello: (hi|hello|hey there|good morning|I need some advice|I'm looking for a present|what do you recommend?|I need something {use}|can you help me choose?|what have you got?|what's good {use}?|my budget is about 200)
welcome: (Hello!|Hi, how can I help?|Welcome!|Sure, what are you looking for?|Good to see you again.|Of course.)
aside_question: |
  (do you|can you) (deliver|ship abroad|take cards|gift wrap|price match|accept PayPal|have a shop in town|offer finance|do student discounts|have another branch)?
  (what are your hours|where are you based|when do you close|are you open tomorrow|is there parking|how do returns work|are you a bot|is shipping free|can I pay later|do I need an account|is there any other way to pay)?
  (hang on|one moment|sorry, phone rang|brb|give me a second|I'm back|let me ask my partner|it's my first time here|my last order came late|I don't like waiting|I already have an account|not today though)
aside_answer: (Yes, we do|Nine to five, Monday to Saturday|Take your time|No, sorry|We're in the town centre|Within 30 days, with a receipt|Free over £50|Of course|Not at the moment|Cards and cash are both fine|That's no longer available|No rush|We can't, unfortunately).
