# Lines that lean on an earlier move or answer a question. Model-written and model-labelled.
- rules: moves
  scene: &after_an_attack {my_last: {move: attack, targets: [cultist 1], item: longsword}}
  want: act
  frames: [{move: attack, targets: [cultist 1], item: longsword}]
  lines: [again, "Again!", do it again, same again, one more time, ok once more, same, I do the same thing, again pls,
    repeat that, keep going, another one]
- rules: moves
  scene: *after_an_attack
  want: act
  frames: [{move: attack, targets: [cultist 1]}]
  lines: [I stab him again, I hit it again, I swing at the same cultist]
- rules: moves
  scene: *after_an_attack
  want: act
  frames: [{move: attack, targets: [ogre], item: longsword}]
  lines: [same on the ogre, "again, on the ogre", same thing but on the ogre, now the same to the ogre]
- rules: moves
  scene: *after_an_attack
  want: act
  frames: [{move: attack, targets: [cultist 2]}]
  lines: [I stab the other cultist, I attack the other one, same on the other one]
- rules: moves
  scene: *after_an_attack
  want: act
  corrects: true
  frames: [{move: attack, targets: [cultist 2], item: longsword}]
  lines:
    - no, the other one
    - no the other one!
    - I meant cultist 2
    - sorry, the second one
    - oops I meant the other cultist
    - wrong one, cultist 2
    - not that one, the other one
    - make that cultist 2
    - switch target to cultist 2
    - that was meant to be cultist 2
    - should have been cultist 2
    - no, cultist 2, not cultist 1
- rules: moves
  scene: *after_an_attack
  want: act
  corrects: true
  frames: [{move: shoot, targets: [cultist 1], item: bow}]
  lines: [I meant the bow, "no, with my bow", actually with the bow, I meant to use my bow]
- rules: moves
  scene: {my_last: {move: shoot, targets: [ogre], item: bow}}
  want: act
  corrects: true
  frames: [{move: attack, targets: [ogre], item: rapier}]
  lines: [I meant my rapier]
- rules: moves
  scene: *after_an_attack
  want: act
  corrects: true
  frames: [{move: shoot, targets: [ogre]}]
  lines: ["no wait, I shoot the ogre", "scratch that, I shoot the ogre"]
- rules: moves
  scene: *after_an_attack
  want: ignore
  lines:
    - "no"
    - no way
    - not again
    - again?
    - never again
    - oh no, the ogre
    - no, the ogre is too big
    - sorry, the dog wants out
    - I meant what I said
    - same lol that is so me
    - me too thanks, I love that film
    - wait
- rules: mausritter
  scene: {my_last: {move: cast, item: fireball, targets: [cat], power: 1}}
  want: act
  corrects: true
  frames: [{move: cast, item: fireball, targets: [cat], power: 3}]
  lines: [I meant power 3, "sorry, at power three", make it 3 dice]
- rules: mausritter
  scene: {my_last: {move: rest, length: short}}
  want: act
  corrects: true
  frames: [{move: rest, length: long}]
  lines: [I meant long, "no, a long one"]
- rules: moves
  scene: {table_last: {move: shoot, targets: [ogre], item: crossbow, bonus: 1}, fighting: true}
  want: act
  frames: [{move: shoot, targets: [ogre], item: null}]
  lines: [me too, same here, ditto, so do I, "me too!", I do the same, I follow suit, one for me too, so does Rowan, same target]
- rules: moves
  scene: {my_last: {move: rest}, table_last: {move: shoot, targets: [ogre]}, fighting: true}
  want: act
  frames: [{move: shoot, targets: [ogre]}]
  lines: [same here, same for me]
- rules: moves
  scene: {table_last: {move: set, targets: [Dax], stat: hp, amount: 3}}
  want: ignore
  lines: [me too, again, same]
- rules: moves
  want: ignore
  lines: [again, me too, "no, the other one", I meant the bow, "2", ok, why?]

# Second thoughts within one line
- rules: moves
  want: act
  frames: [{move: attack, targets: [ogre]}]
  lines:
    - I attack the goblin, no wait, the ogre
    - I stab the goblin, I mean the ogre
    - I shoot the goblin. Actually no, I attack the ogre
- rules: moves
  want: ignore
  lines: [I attack the ogre. jk, "I shoot the goblin, never mind"]

# Answers
- rules: moves
  scene: &cost
    questions: [{id: cost, options: [[Step into danger, danger], [Weak shot, weak], [Spend ammo, ammo, arrows]]}]
  want: act
  answer: 2
  lines: ["2", "2.", option 2, the second, second one, two, "#2", weak shot, weak, "I'll take the weak shot", ok 2 please]
- rules: moves
  scene: *cost
  want: act
  answer: 3
  lines: [lose the ammo, ammo, spend ammo, "ugh, burn an arrow I guess", the last one, "not the danger, ammo"]
- rules: moves
  scene: *cost
  want: act
  answer: 1
  lines: ["I'll take the danger", danger!, I step into danger, "1"]
- rules: moves
  scene: *cost
  want: ignore
  lines: [1 sec, "4", ok, what does weak shot do?, ammo or danger, my wifi is weak, 2 mins, that is a lot of danger]
- rules: moves
  scene: *cost
  want: act
  frames: [{move: shoot, targets: [ogre]}]
  lines: [I fire an arrow at the ogre]
- rules: moves
  scene: &press
    questions: [{id: press, options: [[Press, "yes"], [Hold back, "no", "don't press"]]}]
  want: act
  answer: 1
  lines: [press, I press, press it!, "yes", yep, ok, sure, "yeah, press", go for it, "👍"]
- rules: moves
  scene: *press
  want: act
  answer: 2
  lines: ["no", nah, "don't press", no thanks, "I won't press", not pressing, hold back, "nope, hold back"]
- rules: moves
  scene: *press
  want: ignore
  lines: [no idea, ok brb, yes but what about the ogre, should I press?, lol]
- rules: moves
  scene: *press
  want: act
  answer: 1
  frames: [{move: attack, targets: [goblin]}]
  lines: ["press. Then I attack the goblin"]
- rules: moves
  scene: &stale
    questions: [{id: press, fresh: false, options: [[Press, "yes"], [Hold back, "no"]]}]
  want: ignore
  lines: [ok, "no", first]
- rules: moves
  scene: *stale
  want: act
  answer: 1
  lines: [press, option 1]
- rules: mausritter
  scene: {questions: [{id: which, options: [[rat 1], [rat 2]]}]}
  want: act
  answer: 2
  lines: [rat 2, "2", the second rat, rat two, rat2, the second one]
- {rules: moves, scene: &dealt {my_last: &dealt_blow {move: damage, targets: [Rowan], amount: 6}, table_last: *dealt_blow}, speaker: gm, want: act, frames: [{move: damage, targets: [Dax], amount: 6}], lines: [Dax too, Dax takes the same, ditto for Dax, so does Dax]}
- {rules: moves, scene: *dealt, corrects: true, speaker: gm, want: act, frames: [{move: damage, targets: [Dax], amount: 6}], lines: [that was for Dax]}
- rules: mausritter
  speaker: gm
  scene: {my_last: &bite {move: strike, actor: rat 1, targets: [Odo]}, table_last: *bite}
  want: act
  frames: [{move: strike, actor: cat, targets: [Odo]}]
  lines: [the cat follows suit, the cat does the same]
- rules: mausritter
  speaker: gm
  scene: {my_last: *bite, table_last: *bite}
  want: act
  frames: [{move: strike, actor: rat 1, targets: [Hazel]}]
  lines: [then does the same to Hazel, "you too, Hazel"]
- rules: moves
  scene: {table_last: {move: check, stat: dex}}
  want: act
  frames: [{move: check, stat: dex}]
  lines: ["I'll roll that too", "same, I'll roll that too"]
- {rules: moves, scene: {table_last: {move: attack, actor: Dax, targets: [ogre]}, memory: {talk_since_move: true}}, want: act, frames: [{move: attack, targets: [ogre], item: rapier}], lines: [same but rapier, "what he said, with my rapier"]}
- {rules: moves, scene: {my_last: &ruled {move: damage, targets: [Rowan], amount: 3}, table_last: *ruled}, speaker: gm, want: ask, frames: [{move: damage, targets: [Dax], amount: 3}], lines: [and then Dax]}
- {rules: moves, scene: {my_last: &slain {move: kill, targets: [ogre]}, table_last: *slain}, speaker: gm, want: ignore, lines: [then Dax, Dax too]}
