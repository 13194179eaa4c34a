# Model-written. How conversations go, in any language; en.yml and zh.yml have the words.
# Each part has a phrase a line. {part x;y} is one of a part's phrases, with x for @ and y for &.
# (a|b) is a or b, and " / " ends a turn. The last message is about [A].
conversation: |
  {opening}{settled}{pause} / user: {lead}{ask_it}
  {opening}{settled} / user: {lead}{ask_it}
  {opening}{settled}( / user: {ask_it} / bot: {answer}|){pause} / user: {lead}{ask_it}
  {opening}{latest}{pause} / user: {lead}{ask_it}
  {opening}{pointed}
  {opening}{pointed}( / bot: {answer}{pause} / user: {lead}{ask_it}|)
  {opening}({named {B}} / ||)user: {in_one_message}
  {service} / user: {lead}{ask_it}(|| {ask_it})
  {opening}{settled}{pause} / user: {lead}{ask_it}
opening: |
  (||user: {hello} / bot: {welcome} / )
  (||user: {hello} / )
  (|||{named {C}} / )
  (||{aside} / )
pause: |
  (|| / {aside})
  (| / {aside}| / {aside} / {aside})
  (|| / user: {agree} / bot: {noted})
suggest: |
  ({offer @}|{offer @}|{recommend @}|{describe @})(||{stop}{answer}|{stop}{answer} {answer} {answer})
  {found @}
named: |
  user: {lead}{ask @} / bot: ({answer}|{answer}|{describe @})
  user: {lead}({want @}|{switch @}) / bot: ({noted}|{answer}|{describe @})
  bot: {suggest @}(|| / user: {ask_it} / bot: {answer})
named_next: |
  {named @}
  user: {switch @} / bot: ({answer}|{answer}|{describe @})
  user: {another} / bot: ({suggest @}|{suggest @}|{suggest @}|@)
listed: |
  (user: {hello} / |)bot: {pair @;&}
  bot: {pair @;&}
  user: {compare @;&} / bot: ({either}|{noted})
  bot: {offer @}{stop}{offer &}
both: |
  {listed {A};{B}}
  {listed {B};{A}}
  {named {A}} / {named_next {B}}
  {named {B}} / {named_next {A}}
before_advice: |
  (||user: {hello} / )
  (user: ({compare {A};{B}}|{compare {B};{A}}) / )
  (user: ({ask {B}}|{want {B}}|{ask {A}}) / )
bot_prefers: |
  {advise}
  {advise}
  {recommend {A}}{but}{discourage {B}}
  {discourage {B}}{but}{recommend {A}}
  ({recommend {A}}{but}{describe {B}}|{describe {B}}{but}{recommend {A}})
  ({available {A}}|{offer {A}}|{recommend {A}}|{describe {A}}){but}({gone {B}}|{gone {B}}|{discourage {B}})
  ({gone {B}}|{gone {B}}|{discourage {B}}){but}({available {A}}|{offer {A}}|{recommend {A}}|{describe {A}})
user_prefers: |
  {prefer}
  {prefer}
  {want {A}}{but}({refuse {B}}|{own {B}})
  ({refuse {B}}|{own {B}}){but}{want {A}}
settled: |
  {before_advice}bot: {bot_prefers}
  {before_advice}bot: {bot_prefers}
  {before_advice}bot: {bot_prefers}
  ({both} / |{named {B}} / ||)user: {user_prefers} / bot: ({noted}|{noted}|{answer})
  ({both} / |{named {B}} / ||)user: {user_prefers} / bot: {noted}
  {both} / user: ({refuse {B}}|{refuse {B}}|{own {B}}|{want {A}}) / bot: {noted}
  ({listed {A};{B}}|{listed {B};{A}}) / user: {want {other}}{stop}{refuse {B}} / bot: {noted}
  {listed {A};{B}} / user: ({want {first}}|{first}|{refuse {second}}) / bot: {noted}
  {listed {B};{A}} / user: ({want {second}}|{second}|{refuse {first}}) / bot: {noted}
  {named {A}} / {named_next {B}} / user: (|{not_that}{stop})({want {earlier}}|{back_to {earlier}}|{back_to {first}}) / bot: {noted}
  {named {A}} / {named_next {B}} / user: (|{not_that}{stop}){back_to {A}} / bot: {noted}
  (bot: {pair {A};{B}}|user: {compare {A};{B}} / bot: {either}){stop}({recommend {first}}|{gone {second}})
  (bot: {pair {B};{A}}|user: {compare {B};{A}} / bot: {either}){stop}({recommend {second}}|{gone {first}})
  {before_advice}bot: {bot_prefers}
  ({both} / |{named {B}} / ||)user: {user_prefers} / bot: {noted}
  bot: ({recommend {B}}|{recommend {B}}{but}{discourage {A}}) / user: (|{not_that}{stop})({want {A}}|{user_prefers}) / bot: {noted}
  {named {A}} / user: ({switch {B}}|{ask {B}}) / bot: ({gone {B}}|{discourage {B}}){but}({recommend {earlier}}|{available {other}}|{recommend {A}})
  {named {A}} / {named_next {B}} / user: ({refuse {B}}|{own {B}}|{refuse {it}}{stop}{want {other}}) / bot: {noted}
  user: {own {B}} / bot: ({noted}{stop}|)({suggest {A}}|{recommend {A}}{in_passing {B}})
  user: {want {A}} / bot: {noted} / user: {own {B}} / bot: {noted}
latest: |
  {named {B}}{pause} / {named_next {A}}
  {named {B}} / {named_next {A}}
  {named {C}} / {named_next {B}} / {named_next {A}}
  {named {A}} / {named_next {B}} / {named_next {A}}
  bot: {suggest {B}}{pause} / user: ({another}|{another}|{switch {other}}) / bot: {suggest {A}}
  bot: {suggest {C}} / user: {another} / bot: {suggest {B}} / user: {another} / bot: {suggest {A}}
  (|{named {C}} / user: {another} / )bot: ({offer {A}}|{recommend {A}}|{describe {A}}){in_passing {B}}
  (user: {ask {A}}|user: {want {A}}|bot: {suggest {A}}) / bot: {it}{in_passing {B}}
  user: {want {B}}{pause} / user: {hello} / bot: {suggest {A}}
  {named {B}} / user: ({not_that}|{refuse {B}}|{own {B}}) / bot: ({offer {A}}|{recommend {A}})
  user: ({ask {B}}|{want {B}}) / bot: {gone {it}}{but}({offer {A}}|{available {A}}|{recommend {A}})
  (|{named {C}} / user: {another} / )bot: {found {A}}{in_passing {B}}
pointed: |
  {listed {A};{B}}{pause} / user: {about {first}}
  {listed {B};{A}}{pause} / user: {about {second}}
  {named {A}} / {named_next {B}} / user: {about ({first}|{earlier}|{other})}
  {named {B}} / {named_next {A}} / user: {about ({second}|{this})}
  {named {A}} / {named_next {B}}{pause} / user: ({not_that}{stop}{about ({other}|{earlier})}|{back_to {earlier}}{stop}{ask_it})
  {both} / user: {ask {B}} / bot: ({answer}|{describe {B}}) / user: {about {other}}
  {both} / user: ({refuse {B}}|{own {B}}){stop}({about {other}}|{ask_it})
  {named {A}} / user: ({switch {B}}|{ask {B}}) / bot: ({gone {it}}|{gone {B}}) / user: {about ({other}|{earlier}|{in_stock})}
  {named {B}} / user: ({switch {A}}|{ask {A}}) / bot: ({gone {it}}|{gone {A}}) / user: {lead}{restock}
  ({both}|{named {B}}|{named {B}} / {named_next {C}}){pause} / user: {about {A}}
  ({both}|bot: {recommend {B}}{but}({gone {A}}|{discourage {A}})) / user: {lead}{ask {A}}
  bot: {list_of} ({A}, {B} {and} {C}|{A}, {C} {and} {B}) / user: {about {first}}
  bot: {list_of} ({B}, {A} {and} {C} / user: {about {middle}}|{B}, {C} {and} {A} / user: {about {third}})
  ({listed {A};{B}} / user: ({refuse {second}}|{ask {second}} / bot: {answer} / user: {agree})|{listed {B};{A}} / user: ({refuse {first}}|{ask {first}} / bot: {answer} / user: {agree})){stop}{about {other}}
  {before_advice}bot: {bot_prefers} / user: {about {advised}}
  bot: ({gone {A}}{but}{available {B}}|{available {B}}{but}{gone {A}}) / user: {about {missing}}
  {listed {A};{B}}{pause} / user: {about {first}}
  {listed {B};{A}}{pause} / user: {about {second}}
  {named {A}} / {named_next {B}}{pause} / user: (|{not_that}{stop})({about {earlier}}|{back_to {earlier}}{stop}{ask_it})
about: |
  {lead}{ask @}
  {lead}{ask @}
  {switch @}
  ({switch @}|{want @}|@){stop}{ask_it}
in_one_message: |
  {user_prefers}{stop}{ask_it}
  {user_prefers}{stop}{ask_it}
  ({refuse {B}}|{own {B}}){stop}{ask {A}}
  {ask {A}}{stop}({refuse {B}}|{own {B}})
  {lead}{ask {A}}{stop}({own {B}}|{refuse {B}})
  {user_prefers}{stop}{ask_it}
ask_it: |
  {ask {it}}
  {ask {it}}
  {ask_bare}
aside: |
  user: {aside_question} / bot: {aside_answer}
  user: {aside_question} / bot: ({aside_answer}|{answer})
service: |
  user: ({want {B}}|{hello}{stop}{want {B}}){details} / bot: ({result {B}}|{describe {B}}) / user: ({another}{stop}|)({want {A}}|{switch {A}})(|{stop}{another}) / bot: ({result {A}}|{describe {A}}|{confirm {A}}){booking {A}}
  user: {hello}{in_passing {B}}{details} / user: {want {A}} / bot: ({result {A}}|{confirm {A}}){booking {A}}
  (|{named {C}}{booking {C}} / )user: {hello}{details} / {browsing} / bot: {result {A}}{booking {A}}
  user: ({want {B}}|{hello}{in_passing {B}}){details} / bot: {result {A}}{booking {A}}
  bot: {result {B}}{booking {B}} / user: ({another}|{hello}){details} / bot: {result {A}}{booking {A}}
details: |
  (| / bot: {detail}| / bot: {detail} / bot: {detail})
browsing: |
  (|bot: {result {C}} / user: {another} / )bot: {result {B}}(|| / user: {ask_it} / bot: {answer}) / user: {another}
result: |
  ({found @}|{found @}|{suggest @})
booking: |
  (|| / user: {ask_it} / bot: {answer}| / user: {agree} / bot: {done})
  (| / user: {proceed}{details} / bot: {confirm @}(| / user: {proceed} / bot: ({done}|{confirm @})))
