# Model-written. The English words of scenes.yml, which explains the notation.
A: (the |the |the |a |)[A]
B: (the |the |the |a |)[B]
C: (the |the |)[C]
stop: "(. |. |, |, | |! | - )"
but: "(. |. |, |; |, but |, but |, and |, so |, though |, while |, whereas |. However, | as | since | because | - |. That said, | and )"
it: (it|it|it|it|that|this|that one|this one)
this: (this one|that one|this model|that last one|the one you just mentioned|the same one|the latest one)
one: (one|one|one|one|model|option|item|product|choice|version|suggestion|place|pick|thing|kind|type|plan|package|room|course|pair|brand|bag|unit|alternative|recommendation)
first: |
  the (first|first|1st) {one}
  the (first|former)
  (option|number|choice|item|no.) (one|1)
  the (top|initial|opening) {one}
  the one (you|I|we) (mentioned|named|listed|brought up|showed|asked about) (first|at the start|to begin with)
  (your first|first) {one}
  the first of (those|the two|them|these)
  the one (at the top|on top|you led with|you began with|you opened with|listed first|that came first|that was first|you put first)
  (the|that) (very first|first-named|first mentioned|first listed) {one}
  (first|1st) {one}
second: |
  the (second|second|2nd|last) {one}
  the (second|latter|last)
  (option|number|choice|item|no.) (two|2)
  the (bottom|final|later) {one}
  the one (you|I|we) (mentioned|named|listed|brought up|said) (second|last|at the end)
  (your second|second) {one}
  the second of (those|the two|them|these)
  the one (at the bottom|at the end|you ended with|you finished on|listed second|that came second|that came last|you put last|after that)
  (the|that) (last-named|second mentioned|last listed|latter) {one}
  (second|2nd|last) {one}
other: |
  the other {one}
  the other( one|)
  (that|your) other {one}
  the (alternative|remaining one|one that's left|other of the two)
  the other one (you mentioned|we discussed|instead|then)
  the one (we haven't covered|you haven't told me about|I didn't ask about|we skipped|I haven't seen yet|we didn't discuss)
  (its rival|its alternative|its competitor|the other candidate|the other contender|other one|the other you named|the remaining {one})
earlier: |
  the (previous|earlier|original|prior|preceding|initial) {one}
  the one (before|before that|before this|from before|from earlier|prior to that|above)
  the one (we|I) (started with|looked at before|discussed earlier|saw originally|asked about earlier|were talking about before)
  what you (suggested|showed me|offered|recommended|said) (before|earlier|at first|originally|previously)
  (your|my) (earlier|original|previous|first) (idea|suggestion|choice|recommendation|pick)
  the one (you showed me before this|I mentioned earlier|I liked before|from the start|from the beginning|we began with|I began with|I opened with|from a moment ago|we had before|I came in for|you had up before|before last|further up|I originally wanted|I had in mind at first)
  (what|the thing) (I|we) (asked about|looked at|had|picked|wanted|were discussing) (before that|earlier|at the start|to begin with|initially|originally|in the first place)
  (that|the) {one} (from before|from earlier|you mentioned earlier|we saw previously|before this one)
in_stock: |
  the one (that's|that is|which is|still) (in stock|available|left|for sale)
  the (available|in-stock) one
  the one (you've got|you have|I can get|I can actually buy)
  the one (you can ship|you still sell|you do stock|that isn't sold out|that hasn't run out|you actually have|on the shelf|I can have today|that's not discontinued)
good: |
  (great|excellent|ideal|perfect|brilliant|fantastic|solid|superb|lovely|reliable|spot on|a bargain|good value|a winner|just right|a great fit|top notch|wonderful|outstanding|very popular|a safe bet|well made|worth it|sturdy|a gem)
  (superb|terrific|first-rate|dependable|robust|delicious|fresh|crisp|tasty|comfy|spacious|charming|gorgeous|elegant|effective|gentle|efficient|powerful|versatile|affordable|unbeatable|flawless|impressive|a delight|a joy|a steal|a classic|a keeper|a crowd-pleaser|a no-brainer)
  (the real deal|top of its class|second to none|bang on|made for you|well suited|highly rated|hugely popular|in a different league|worth every penny|tough as nails|easy to live with|the sweet spot|exactly right|more than enough|kind to skin|quick to set up|rock solid|a dream|award-winning)
bad: |
  (awful|poor|flimsy|overpriced|disappointing|unreliable|clunky|outdated|ugly|useless|mediocre|rubbish|a waste of money|a pain|a letdown|terrible|fragile|unsuitable|a bad fit|a mistake|obsolete|weak|uncomfortable|fiddly|excessive|a hassle|loud|underpowered)
  (bland|stale|soggy|greasy|bitter|cramped|noisy|dingy|shabby|harsh|sluggish|buggy|glitchy|tacky|brittle|wobbly|awkward|tedious|dull|risky|unsafe|inadequate|pointless|dreadful|lousy|inferior|dated|cumbersome|impractical|overrated|underwhelming|unnecessary|unpleasant|faulty)
  (a nightmare|a rip-off|a gamble|a chore|a dud|a step down|a stretch|a poor choice|the wrong size|the wrong tool|over the top|past its best|more trouble than it's worth|hard to clean|prone to cracking|on the small side|not up to much|nothing special|out of its depth|no use|a false economy|overkill)
too: (too|a bit too|far too|way too|a little|rather|a bit) (expensive|pricey|heavy|small|large|bulky|slow|basic|loud|far|old|plain|complicated|much|dear|flashy|narrow|sweet|steep|limited)
better: |
  (better|cheaper|lighter|quieter|faster|stronger|nicer|tougher|more reliable|more comfortable|better value|more suitable|easier to use|a better fit|safer|newer|smarter|more durable|handier)
  (tastier|fresher|softer|warmer|roomier|sharper|brighter|gentler|sturdier|simpler|smoother|closer|cosier|healthier|far superior|more practical|more forgiving|more popular|more versatile|the smarter buy|a safer bet|less hassle|less noisy|kinder on the wallet)
use: |
  (for you|for that|for your needs|for travel|for kids|for daily use|for the office|in your case|on that budget|for a gift|for long trips|for a family|at that price|for a first timer|in winter|for a big room|for gaming|for cooking)
  (for baking|for salads|for sensitive skin|for a beginner|for two people|for a weekend away|for running|for a small team|for your dog|for the garden|in the rain|with children|for streaming|for students|on hills|for what you describe|given your budget|for this recipe|for a party|in a studio|at your level|for everyday wear)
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
  (what are|how much are|what do you charge for|what's the going rate for|how much do you want for|what am I paying for|give me a quote for) @(?|)
  (is|are) @ (gluten free|machine washable|organic|pet friendly|suitable for beginners|easy to install|covered by insurance|cheaper online|hard to use|noisy|any cheaper in bulk|near the station|sold separately|still on offer|not too heavy)?
  (how do I|how would I|where do I|can I) (clean|store|charge|book|order|cancel|install|pay for|pick up|wash|set up|try|contact|get to|replace|exchange) @?
  (what's in|what comes with|who makes|what powers|what are people saying about|what's the catch with|what are the ingredients of|what's the lead time on|any problems with) @?
  how (long does @ (last|take|run|keep)|many does @ (hold|serve|seat|sleep)|much (power|room|sugar|storage) does @ (use|need|have)|well does @ (work|wear|travel))?
  (will|would|won't|doesn't) @ (fit in my car|work abroad|arrive by Friday|need a subscription|survive a drop|suit a child|go in the freezer|need assembly)?
ask_bare: |
  (and |what's |)the (price|weight|size|warranty|address|cost|phone number|rating|colour)(?|)
  (how much|how big|how heavy|how long|what size|which colours|in stock|any good|how many in a box|where from)(?|)
  (price|cost|specs|size|warranty|availability|delivery time|reviews|material|opening hours)(?|| please)
  what('s| is) (its|their|the) (price|address|size|weight|number|rating|warranty)?
  (how much are they|do they come in green|are they in stock|what do they cost|how much do I owe|what's the total)?
  (are there|do you have) (any left|other colours|other sizes|any reviews|photos)?
  how long (is delivery|does the battery last|is the cable|will shipping take)?
  (what's the|and the|can I have the|I need the|please give me the|could I get the) (exact address|contact number|average rating|start time|genre|monthly fee|rent|cuisine|dimensions|ingredients|lead time|running cost|dosage|postage)( and the phone number| and the price| as well| please||)(?|.)
  (do they|does it|can they) (allow pets|serve alcohol|have live music|take bookings|do repairs|come furnished|offer refunds|keep well|contain nuts|run small)(?|? And where are they?|, and how pricey is it?)
  (where are they|when does it start|what time is that|who is it by|what year is it from|what kind is it|how do I reach them|where is the venue|what sort of place is it|how are they rated)(?|, and how much is it?|? Is it far?)
  (what am I looking at price-wise|what's that going to run me|how many do you have|can it be here by Monday|is postage extra|any chance of a discount|how do I look after it|batteries included|is tax included|what's in the box)?
restock: |
  when (will|does|is) {it} (be back|come back|return|be restocked|be available again|due in)?
  (can I|could I) (pre-order|back-order|reserve|wait for) {it}?
  (will you|are you going to) (get more|restock it|have it again)?
  how long (is the wait|until it's back|till you get more)?
lead: |
  (||||||||ok, |and |so |great. |thanks, |hmm, |right, |cool, |oh, |by the way, |sounds good. |one more thing, |wait, |first, |well then, |I see. |anyway, |alright, |sorry, |pity. |first of all, |one second, |before I decide, |last question, |no worries. |nice! |also )
  (yes, |yes please. |that works. |perfect, |fine. |no, |not yet. |maybe. |ah ok. |makes sense. |go on then, |deal. |fair enough, |oh no. |too bad. |that's a shame, |in that case |you've convinced me. |good to know. |never mind, |just checking, |out of interest, |)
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
  (let's circle back to|jumping back to|switch back to|flip back to|I want to return to|can we get back to|one more question on|I'm not finished with|about|as for|regarding|getting back to|remind me about|let me have another look at|bring back|pull up again) @
  (thinking it over|having seen both|now I think about it|you know what|on balance|after all that|I've changed my mind|scrap that|come to think of it|no wait), (I'm going back to|I'll revert to|it has to be|I was right about|I'd sooner have|let's keep|I'm sticking to|I'm happier with) @
  @ (was the better one|had more going for it|was closer to what I need|still wins|is growing on me|made more sense|was fine really|is the one I keep coming back to)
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
  (I've settled on|I've made up my mind on|I'm going with|I'm all for|I'm dying to try|I'm itching to get|I've fallen for|I've got my sights on|I'm partial to|I have a soft spot for|I'm intrigued by|I'm shopping for|I'm hunting for|I'm ready for|I'm inclined to get|I'm here for|I'm warming to|I'm excited about) @
  (talk to me about|focus on|let's concentrate on|stick to|keep|wrap up|ring up|reserve|hold|count me in for|quote me for|pop in|swap it for|change it to|switch me to|I only need|all I want is|I just want|it should be|I was referring to|I'm talking about|my question was on) @
  @ (caught my eye|is calling my name|speaks to me|is the front runner|is top of my list|is next on my list|is the goal|is what I came for|sounds more like me|could be the answer|has won me over|is my favourite|would be ideal|fits my budget|is the one I mean|is what I'm missing|is new to me|is the one I haven't tried|is tempting|interests me|I do like|I'd buy|will be my next)
  (I don't have|I haven't tried|I've never had|I still need|I'm missing|I have yet to get|I can't resist|I wouldn't mind|I can't wait to try|I can't stop thinking about|why not|I've always wanted|I wouldn't say no to) @
  (she|he|my daughter|my mum|the team|our doctor|my coach|my neighbour) (would love|has asked for|needs|is after|has set her heart on|says to get|keeps praising|pointed me to|is hoping for|prescribed) @
  (I'm curious about|I was wondering about|I'd love to know about|I'd like details on|I need information on|I've been reading about|I've heard good things about|I'm researching|I'm weighing up|I'm toying with) @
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
  (I'll give a miss to|I'm passing on|I've gone off|I'm ruling out|I've written off|I can't be bothered with|I can't abide|I can't justify|I can't stretch to|I'm allergic to|I'm wary of|I've had enough of|I'm not fussed about|I couldn't care less about|I never asked about|I never said|I have no interest in|I'm not in the market for|I refuse to buy|I loathe|I'd rather avoid|I'd rather not have) @
  (spare me|don't show me|don't send|stop pushing|take away|delete|strike|bin|scrap|lose|put back|set aside|park|shelve|exclude|leave aside|no more about|nothing like|nope to|hard pass on|to hell with|let's not do|let's drop|we can forget) @
  @ (is a non-starter|is a deal-breaker|is out of the question|is not my style|isn't my thing|doesn't grab me|doesn't interest me|doesn't cut it|doesn't work for me|puts me off|gives me a rash|won't go through the door|would break the bank|blows my budget|is more than I need|isn't what I asked for|was the wrong name|was a slip|is beside the point|can go|can stay on the shelf|is not needed|I can live without|I'm not bothered about|I'll skip|I've ruled out)
  @(? No thanks|? Not for me|? No way|? Nah|? Too dear|? I'd rather not|, not so much|, not really|, no chance| - no)
  (my wife|my kid|the vet|my boss|our landlord|a friend|the doctor) (hates|vetoed|won't allow|said no to|can't stand|advised against|warned me about|had nothing but trouble with|regrets buying|won't touch) @
  I (said|typed|wrote|clicked|picked|added) @ (by mistake|by accident|in error|wrongly)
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
  (I'm on my second|I've been running|I've been wearing|I've been taking|I'm subscribed to|I'm signed up for|I'm enrolled in|I grew up with|I started out on|I've been getting by with|I make do with|I've been loyal to|I'm the owner of|we've always had|we stayed at|I completed|I treated myself to|I splashed out on|we installed|I drive|I ride|I play|I'm typing this on) @( {ago}| for ages| so far| until now||)
  @ (is already in my kitchen|is already on my desk|is in my cupboard|is gathering dust|lives in my bag|came with the house|was a gift|was a birthday present|arrived last week|I've got|I've had for ages|I own already|we have at work|I've been through|I know inside out|is covered|is sorted|has been with me for years|did me proud|is what I use daily|is what I'm replacing)
  (my|our|my trusty|my ancient|my faithful|my battered|her|his) @ (is on its way out|has given up the ghost|finally conked out|bit the dust|is kaput|won't charge|has a hole|leaks|went missing|is ten years old|is due for retirement|no longer fits|ran out|is nearly empty|has expired|still runs fine|has been great|needs a companion|isn't enough any more)
  (got|have|bought|own|had|using|tried|ordered) @( already| {ago}| at home| and love it| and liked it)
  (last time|last year|previously|before|until now|so far|in the past|at present|these days|normally) I (bought|had|went for|chose|used|ordered|got|have been using|take|use) @
  (I loved|I enjoyed|I was pleased with|I got years out of|I've had good luck with|thanks for sending|I've just received|I just unboxed) (my @|the @ I bought|the @ I ordered|my last @|our old @)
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
  {own {B}}(, so| and|, and now|. Now|, but|. This time|; next,|, which is why) {want {A}}
  {want {A}}(, because|, as|, since|, seeing as|, given that|, now that| -) ({own {B}}|{refuse {B}})
  {A}(, please,|, yes,| yes,|, definitely,| for sure,) {B}(, no| no| not so much| never| another time| maybe later)
  (it was|it's|that's|I'm after|I'm asking about|my question is about) {A}( I meant| I want| I need||), (not|and not|rather than|nothing to do with|never) {B}
  (it's not|it wasn't|it isn't|I don't mean|I'm not after|this isn't about) {B}( I want| I meant||)(, it's| but|, but rather|, I mean|, only|. It's) {A}
  (between|out of|of|given) ({A} and {B}|{B} and {A}), (I'd take|I prefer|I'll have|I lean to|give me) {A}
  (swap|replace|switch|exchange|change|trade) {B} (for|with|to) {A}
  (put|add|send|use|substitute) {A} (in place of|instead of|where I had|and remove|and take out|and cancel|and drop) {B}
  (I'm ditching|I'm retiring|I'm leaving|I'm moving on from|I'm giving up|I'm selling|I've outgrown|I'm abandoning) ({B}|my [B]) (for|in favour of|and getting|to get|to make room for|and want) {A}
  (is|would) {A} (be |)(worth it|a big jump|worth the money|any better|a sensible upgrade|redundant|useful) (if I have|when I own|coming from|for someone with|after|if I already use) ({B}|my [B])
  (looking for|I want|I need|thinking of|considering|hoping to add) {A} (to complement|to sit next to|to match|to take over from|as a partner for|to round out|to follow|as a change from|now I've finished|after years of) ({B}|my [B])
  (having|after) (owned|used|finished|returned|broken|enjoyed|sold|worn out|read) ({B}|my [B]), {want {A}}
  (you sent|you quoted|you showed me|you're describing|that's|you gave me the price of|you keep saying) {B}(, but|. No,|, when|, whereas) (I asked for|I wanted|I said|I need|I ordered|I meant) {A}
  (everyone says|you suggest|I know you recommend|people like|the reviews favour|my friend has) {B}(, but|, yet|. Still,| but honestly) {want {A}}
  (as much as I like|nice as it is to see|tempting though I find|although I looked at|even though you suggested|despite|with respect to) {B}, {want {A}}
  {A} (suits me|appeals|fits|interests me|tempts me|works for me) (more than|better than|far more than|unlike|in a way that beats) {B}
  (if it's anything like|if it's as good as|assuming it beats|provided it's quieter than) (my [B]|the [B] I had|our old [B]), {want {A}}
offer: |
  (how about|what about|have you seen|have you considered|would you like|have you tried|can I interest you in|maybe|perhaps) @(?|)
  (there's|there is|we have|we also have|I found|we've got|here's|I can offer|we do|there's also|we also sell|you could try|you might like|take a look at|check out) @
  (another option|an alternative|one possibility|the closest match|a similar one|the nearest thing|the replacement|the new version|the next model|a good substitute) (is|would be) @
  @ (is an option|might work|could suit you|is similar|is worth a look|does the same job|is much the same|comes close|took its place|is another)
  (may I suggest|might I propose|I can do|what I can offer is|we do carry|you may want|why not try|why not consider|have a look at|let me show you|you could switch to|people often take|you might prefer|a close cousin is|the next best thing is|in its place there's|failing that, there's|otherwise there's|instead, try) @
  @ (is the nearest equivalent|is a near match|fills the same role|is a fine stand-in|would do instead|is its successor|is the current model|is almost identical|covers the same ground|makes a good substitute|could be a fallback|is the follow-up)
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
  (use|cook with|book|order|wear|plant|sign up for|install|reach for|opt for|settle on|plump for|invest in|begin with|stay at|bring|add|put in|upgrade to|do yourself a favour and get|just get|make it|it has to be|look no further than) @( {use}|| in it| here| for this)
  (I'd steer you to|I'd send you home with|I'd vouch for|I swear by|I can't fault|I'd happily sell you|I'd bet on|I'd side with|I'd stick to|I rate|I'd urge you to take|my money's on|my vote goes to|top marks go to|the nod goes to|the edge goes to|the smart money is on|the crown goes to|we're proudest of|you won't regret|you can't beat|you can rely on|you'd enjoy|you'd get on with|you'll thank yourself for) @
  @ (holds up|stays crisp|keeps its shape|keeps you dry|lasts all day|runs cool|stays quiet|packs down small|pays for itself|gets it right|nails it|delivers|ticks all the boxes|covers everything|takes it|takes the prize|comes out on top|leads the pack|punches above its weight|holds its value|ages well|works wonders|does the trick|does it all|just works|keeps for months|adds a lovely crunch)( {use}|)
  @ (was designed for exactly that|is built for it|is the one I'd buy|is what I use myself|is what the pros use|is our best seller|is the clear winner|is the natural choice|is your friend|is your best bet|is the one to go for|is where I'd start|is all you'll ever need|should be top of your list|has never had a complaint|won't let you down|doesn't break|never jams|needs no upkeep|won't cost the earth|has no such problem|has none of those faults)
  @ (gives you more for less|has twice the battery|has the stronger motor|has a longer warranty|costs half as much|is half the weight|handles it with ease|will suit you nicely|would be my choice|matches your brief|has what you need|is right up your street|can take a beating|will see you through|would make her day|gets you there sooner)
  (chefs|dentists|vets|runners|reviewers|teachers|nine in ten buyers|our testers|most guests|beginners|parents) (recommend|rave about|favour|trust|come back for|end up with|do best with|adore|rate|stand by|tend to pick) @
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
  @ (go soft|goes mushy|turns bitter|burns easily|melts|fades|pills|warps|chips|peels|stains|clogs|jams|rattles|squeaks|sags|snaps|crashes|freezes|lags|stalls|spoils quickly|goes stale|loses charge|dries out|falls apart|runs hot|runs small|gets soggy|lets water in|irritates skin|smells|hogs space|guzzles power|gives blisters)( {use}| after a while| in no time||)
  @ (would be lost on you|would be a squeeze|would slow you down|would overwhelm you|would leave you wanting|will let you down|won't keep up|won't be enough|won't give you that|can't handle it|can't keep pace|doesn't hold up|doesn't come close|doesn't justify its price|doesn't have the power|isn't built for that|isn't in the same league|isn't worth the extra|wasn't made for it|barely copes|hardly works|just isn't as nice|trails badly|comes second|is a distant second|pales beside it|is best avoided|is best left alone|is one to skip|is the weaker one|is all show)
  @ (is built for|is geared to|is really for|was made for|only makes sense for|only pays off for|suits|is better left to|caters to|belongs with) (racers|big families|large offices|specialists|the pros|advanced users|commercial kitchens|other uses|a different crowd|much bigger spaces|someone else)
  (steer clear of|stay clear of|resist|put aside|leave out|don't go near|don't be tempted by|don't be fooled by|don't fall for|don't splash out on|don't use|don't book|never use|beware of|save yourself the trouble of|you can skip|you can do without|you'd regret|you'd outgrow|you'd struggle with|you'd be overpaying for|you'd hate|you won't need|I'd hesitate over|I'd caution against|I'd warn you off|I'd discourage|I can't vouch for|I'm no fan of|I have doubts about|I wouldn't trust|I wouldn't waste time on) @
  (we've had returns on|we see a lot of faults with|there are known issues with|the trouble is with|reviews are poor for|buyers are lukewarm on|nobody likes|hardly anyone picks|there's little reason to buy|it's hard to justify|you pay for the name with) @
available: |
  @ (is|is still|remains) (in stock|available|here|on sale|on the shelves|ready to ship|in the warehouse|bookable|on display|in production|free|open)( now| today||)
  we (do have|still have|have plenty of|have|can send|still stock|can deliver|do stock|just got in|have a few of|still make|can still get|still sell) @
  @ (ships today|can be with you tomorrow|just came in|is ready|has places left|leaves tonight|is back|can be picked up now|arrived this week)
  (you can|you could) (still |)(have|get|order|book|collect) @( today| right away| now|)
  (only|all that's left is|all we have is|that leaves) @
  @ (is good to go|is ready when you are|is in|is on hand|is plentiful|is well stocked|is fully stocked|has just been restocked|has landed|has arrived|is still going|is still around|is still made|is still running|is up for grabs|can ship now|can go out this afternoon|goes out tomorrow|can be yours today|has seats|has rooms free|has openings|is being served|we have|we've got|we can do|is not affected|hasn't sold out|isn't going anywhere)
  (there's plenty of|there's no shortage of|there are a few left of|we've lots of|we have shelves full of|we've restocked|we're well supplied with|I can dispatch|I can get you|I can put aside|I can still book|I do see|I've got one|we're left with|we continue to offer|we have stock of|there's no wait for|there's still room on) @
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
  @ (has been retired|has been shelved|has been scrapped|has been dropped|has been delisted|has been suspended|has been postponed|has been called off|has been taken off sale|has been cleared out|has gone|has run dry|has expired|has closed down|has vanished|has been and gone|got bought up|went in the sale|just went|sold in minutes|is finished|is over|is extinct|is obsolete|is missing|is exhausted|is depleted)
  @ (is out of print|is out of production|is booked solid|is booked up|is at capacity|is waitlist only|is backordered|is on a waiting list|is weeks away|is held up in customs|is awaiting stock|is temporarily off|is nowhere to be had|is a thing of the past|is no longer with us|is not on our shelves|is not in our range|is under repair|is down to zero|isn't in yet|isn't out yet|isn't shipped to your area)
  @ (won't be in until autumn|won't arrive in time|won't be restocked|won't return|can't be had|can't be shipped|can't be booked|doesn't come in your size|doesn't exist any more|hasn't come in|never arrived|we don't have|we can't get|we've none of|we're out of|we stopped doing|I can't offer|will take months)
  @(? Sold out|? All gone|? None left|? Not any more|: out of stock|: none|, sadly not|, no longer|, I'm afraid not)
  (we've cleared out|we've pulled|we've retired|we've lost our supplier for|we've exhausted|we're fresh out of|we're cleaned out of|we've nothing left of|we haven't got|we haven't had|we gave up on|we ceased making|they've killed off|the factory halted|the shelves are bare of|I can't get hold of|I can't promise|I don't see any|another customer took the last|I just sold our only|there isn't a single|there's a shortage of|bad news on|supply has dried up for|production has stopped on) @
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
  {recommend {A}}(, as|, because|, since|:|. You see,|, given that|, seeing that) ({discourage {B}}|{gone {B}})
  ({discourage {B}}|{gone {B}})(, so|, which is why|, hence|, therefore|. Instead,|. Luckily|. Happily,|. The good news is|. On the other hand,|. By contrast,|; meanwhile) ({recommend {A}}|{offer {A}}|{available {A}})
  {recommend {A}}{stop}{recommend {it}}{but}{discourage {B}}
  {describe {B}}(, but|, and|. However,) ({discourage {it}}|{gone {it}}){stop}({recommend {A}}|{offer {A}})
  (normally|usually|ordinarily|last year|on paper) {recommend {B}}(, but|, except|. Sadly) ({gone {it}}|{discourage {it}})(, so|. So|;) ({recommend {A}}|{offer {A}})
  (between|out of|of|comparing) ({A} and {B}|{B} and {A}), {recommend {A}}
  {A}(, hands down|, easily|, by a mile|, no question|, without doubt|, every time|, I'd say|, for sure)(.|;|,) ({discourage {B}}|{describe {B}})
  {A} (runs rings around|leaves behind|puts to shame|wipes the floor with|outclasses|outlasts|outdoes|tops|eclipses|surpasses|is streets ahead of|is miles better than|is a cut above|is preferable to|makes more sense than|offers more than|has fewer problems than|is less trouble than|gets better reviews than|will serve you better than|does everything better than|costs less than) {B}
  {B} (can't touch|can't hold a candle to|doesn't measure up to|trails|lags|pales next to|is outclassed by|is beaten by|is outsold by|is a step down from|is a poor copy of|is weaker than|is noisier than|is flimsier than|is more trouble than|breaks more often than|has nothing on|isn't a patch on|is nowhere near|costs more and does less than) {A}
  (you'd be happier with|you'll get further with|you'd be safer with|I'd sooner sell you|I'd rather see you with|better to get|it's wiser to buy|more people are pleased with|I'd trust|your money goes further on) {A} than (with |on ||){B}
  (forget|skip|never mind|don't bother with|leave|drop|ignore|pass on) {B}(,|;| and| -|.) (get|go for|take|try|you want|look at|use) {A}( instead|)
  (unless you need|unless you're set on|unless you insist on|if you can live without|before you commit to|before spending on|if you can't wait for|in the absence of|for want of|short of|much as people like|for all the hype about|despite the price of) {B}, ({recommend {A}}|{offer {A}})
  {recommend {A}}(, not|, never|, rather than|, and skip|, and leave|, and forget|, and save the cost of|, and steer clear of|, as opposed to|, in preference to|, instead of waiting for|, whatever you've heard about) {B}
  {A} (does|has|gives you|offers) (everything|all that|what|the same as) {B} (does|has|offers|)( for less| and more| at half the price|, only better| without the bulk)
  (where|while|whereas|when) {discourage {B}}, {recommend {A}}
  (most|many|people|customers) who (ask for|try|come in for|start with|look at|bought) {B} (end up with|switch to|leave with|move to|wish they'd got|prefer) {A}
  (we swapped|we've replaced|we dropped|they retired|the maker ended|we phased out) {B} (for|with|in favour of|to make way for|and brought in|and now sell) {A}
  with {B} (gone|sold out|out of stock|discontinued|off the menu|fully booked|delayed|out of the running), ({recommend {A}}|{offer {A}}|{available {A}})
  (we have|we've got|I can send|we stock|there's|I can book) {A}(, but not| but no|, just not|, though not|, but we're out of|, unlike|, but none of) {B}
  (no|not|no more|nothing left of|none of) {B}( today| I'm afraid| sorry||)(, only|, just|, but we have|, but there's|. Only) {A}
  {B} (has its fans|looks the part|gets the adverts|may be cheaper|is the famous one|has its place|sounds good on paper|would work at a push)(, but|, yet|;) {recommend {A}}
in_passing: |
  (,|) (at|in|on|near|next to|opposite|just behind|inside|located at|a short walk from|on the shelf by) @
  (,|) (from|by|from the makers of|from the same range as|from the collection|in the series|by the designer of|part of|based on) @
  (,| -) (which|and it|it) (comes with|includes|works with|fits|uses the same parts as|is often bought with|is made from|goes well with|looks like) @
  (,|) (by|sung by|performed by|from the album|on the record|playing at|hosted at|held at|run by|over on|out in|right by|down the road from|at number 12) @( Street| Park| Hall| Avenue|||)
  (. It|, which|, and it) (sits beside|shares a motor with|takes the same refills as|has the same fabric as|came out after|is the big brother of|pairs nicely with|plugs into|attaches to|is a bit like|is sold next to|was inspired by) @
pair: |
  (we have|there's|I found|you could try|we stock|we offer|I'd look at|have a look at|options include|you can choose|we sell|I'd suggest|consider|I can show you) @ (and|or|and also|as well as|, or else|, plus) &
  (two options|there are two|two come to mind|I found two|a couple match|our range|the shortlist|top picks)(:|,) @ (and|or|,) &
  (both|) @ and & (are|are both) (in stock|available|good|popular|on sale|suitable|worth a look)
  (would you like|do you want|do you mean|which one,|are you after|is it|which do you prefer:) @ or &?
  (it's between|the choice is between|it comes down to|you can pick from) @ and &
  (either|) @ or & (would work|will do|should suit|could fit)
  {describe @}(, and|. |, while) {describe &}
  (I've narrowed it to|your options are|the candidates are|that gives you|you have a choice of|it's either|I can do|we carry|we run|on the menu are|take your pick:|in your range there's|two stand out:|a couple of ideas:) @ (and|or|, and then|, or there's|, followed by|, along with|versus) &
  (first|firstly|one is|for a start|1.|option one is)(,|) @(. Second,|, and secondly|; the other is|, and then there's|. 2.|. Option two is) &
  (some like|some go for|many choose|you could take) @(, others|, and others prefer|, or you could take|, while some pick) &
compare: |
  (should I get|which is better,|do I want|would you pick|what's best,|which do you recommend,|) @ or &( {use}|)?
  (I'm torn between|I can't decide between|I'm comparing|what's the difference between|help me choose between|I'm looking at|do you have|I've shortlisted) @ and &
  @ (vs|versus|or) &
either: |
  (Both are good|They're quite similar|It depends on what you need|We have both|Either would do|Both sell well|Hard to say|There's little between them)
  (Each has its strengths|You can't go wrong|That's a matter of taste|They cost about the same|Both are in stock|Good question|People love both|They're neck and neck)
another: |
  (anything|something|what) else(?|| please)
  (any|are there|do you have|got any) (other options|others|alternatives|more|other suggestions|cheaper ones)?
  (show me|give me|find|suggest|I'd like) (another|another one|a different one|something different|one more|something cheaper|something bigger)
  {not_that}{stop}(what else is there|keep looking|next|any others)
  (what other|which other|are there any other|can you find other|do you know of more) (places|ones|models|events|songs|choices|listings)( are there| nearby| do you have||)?
  (that's nice|that might do|ok|not bad|maybe|sounds fine|I've been there|I know that one)(, but|.|,) (what else have you got|is there anything else|show me more|can you look again|I'd like to see others|try another area|find me a different one)(?|)
not_that: |
  (no|nope|nah|hmm no|no thanks|not really|wrong one|not quite)
  (no, |)not (that|this)( one|)
  {refuse {it}}
  (no, the wrong one|that's not it|that isn't what I meant|you've got the wrong one|no no|not that, sorry|I didn't mean that|nope, not it|that's not the one|you misunderstood|wait, no|hmm, I don't think so)
agree: (ok|thanks|sounds good|great|I see|got it|nice|that works|hmm|let me think|perfect|good to know|fair enough|yes please|cheers|interesting|thank you so much)
noted: |
  (Sure|OK|Of course|Certainly|Got it|No problem|Good choice|Alright|Very well|Happy to help|Right you are|Understood|Makes sense|Excellent|I see|Will do|You're welcome|Sorry about that|Thanks for telling me)(.|!|. What would you like to know?|. Anything else?|. How can I help?|.)
  (Noted|Fair enough|Fine|As you wish|Great pick|Lovely|Done|Right|My mistake|Apologies|That's a pity|Sorry to hear that|Glad to hear it|Ask away|Go ahead|No worries|I understand|Consider it done|Taken off|That's a popular one|We can help with that)(.|!|. What can I tell you?)
answer: |
  (It's|It is|That's|That one is|It costs|About|Only||) (£25|$60|199|12 kg|two metres|forty pounds|3 days|15 inches).
  (Yes|No|It does|It is|It doesn't|Yes, it is|Yes, we do|I'm afraid not|Absolutely|Not quite|That too|Same again).
  It('s| is) ({good}|our newest|a basic model|made in Italy|quite compact|in stock|a best seller|older|on Park Street|good too).
  (It comes in black and white|It has a one-year warranty|Here are the details|Here's a photo|Customers like it|The number is 555-0134|It takes about a week|There you are).
hello: |
  (hi|hello|hey there|good morning|I need some advice|I'm looking for a present|what do you recommend?|I need something {use}|can you help me choose?|what have you got?|what's good {use}?|my budget is about 200)
  (I'm looking for somewhere to eat|find me something to do this weekend|I need to book an appointment|I'm after a place to live|play me some music|can you search for one near me?|I'm making a cake|we're planning a trip|I need a new one|which should I buy?|what would you suggest?|any tips?)
welcome: (Hello!|Hi, how can I help?|Welcome!|Sure, what are you looking for?|Good to see you again.|Of course.)
aside_question: |
  (do you|can you) (deliver|ship abroad|take cards|gift wrap|price match|accept PayPal|have a shop in town|offer finance|do student discounts|have another branch)?
  (what are your hours|where are you based|when do you close|are you open tomorrow|is there parking|how do returns work|are you a bot|is shipping free|can I pay later|do I need an account|is there any other way to pay)?
  (hang on|one moment|sorry, phone rang|brb|give me a second|I'm back|let me ask my partner|it's my first time here|my last order came late|I don't like waiting|I already have an account|not today though)
aside_answer: (Yes, we do|Nine to five, Monday to Saturday|Take your time|No, sorry|We're in the town centre|Within 30 days, with a receipt|Free over £50|Of course|Not at the moment|Cards and cash are both fine|That's no longer available|No rush|We can't, unfortunately).
detail: |
  (Which city|What area|What day|What time|How many people|What kind|What size|Which date|What budget)( are you thinking of| would you like| should I search| suits you|)? / user: (In Oakland|Next Friday|Around six|Two of us|Something cheap|Any is fine|I don't mind|Three bedrooms|Near the centre|The 4th, please|Not too far away|No preference)(.|)
found: |
  (I found|There are|I have|I've got|My search shows|I see) (2|3|5|10|several|a few) (results|options|places|matches|listings|of them)(.|,|!) ({offer @}|One is @|The first is @|@ is a nice one|What do you think of @|You may like @|One of them is called @|First up is @|among them @)
  (@ is|There is @,|How about @? It's|I like @. It's|Another is @,) (a nice place|a popular spot|a good one|a well-known name|a unit with two baths|an event) (in town|in the north|at 12 High Street|on Friday at 7 pm|for $2,400 a month|with 4 stars)
confirm: |
  (Please confirm:|To confirm,|Just checking:|So that's|Let me confirm the details:|You want|Shall I book|Is this right?) (a table at|an appointment with|a visit to|two tickets for|an order of|a booking at|playing|) @ (at 5 pm|on March 3rd|tomorrow at noon|for two people|on the kitchen speaker|next Monday)(.|?|. Is that correct?)
  (Sorry|I'm sorry|Unfortunately|Apologies), (I couldn't book that|that time is unavailable|that slot is taken|the booking failed|I was unable to do that)(.|,) (How about|Shall I try|Would you take|I can get you) @ (at 6 pm|on the 5th|an hour later|tomorrow)( instead|)?
proceed: (Book it for me|I'd like to make a reservation|Yes, go ahead|That one sounds good, can I visit?|Please get me tickets|Can you schedule it for Tuesday?|Play it|No, make it 4 pm|Yes, that's right|Actually, change it to three people|Not right now|That's fine|No, not that day, the one after)
done: (Your booking is confirmed|That's done|It's reserved|All set|Your order has been placed|Enjoy|Would you like to book?|Do you want tickets?|Anything else?|Sorry, that didn't go through|What time would you like?|It has started)(.|)
third: (the third {one}|the last {one}|number three|option 3|the final {one}|the third|the last of the three)
middle: (the second {one}|the middle {one}|number two|option 2|the one in the middle)
and: (and|or|, and|, or)
list_of: (We have|There's|You could try|I found|Your options are|Three would suit:|Choose from|We stock)
missing: (the one that's (sold out|out of stock|gone|unavailable|discontinued)|the (sold-out|unavailable|missing) one|the one you (don't have|ran out of|can't get))
advised: (the one you (recommend|recommended|suggested|prefer|would pick|like)|your (pick|recommendation|favourite|choice)|the (better|recommended|winning|good) one|the winner)
