# Things, money and the cast. Model-written and model-labelled.

# Lists
- {rules: mausritter, speaker: gm, want: act, lines: ["Odo gets a net, a bucket and 5 pips"],
   frames: [{move: gain, targets: [Odo], item: net}, {move: gain, item: bucket}, {move: adjust, stat: pips, amount: 5}]}
- {rules: mausritter, speaker: gm, want: act, lines: ["Odo finds a mirror worth 150 pips"],
   frames: [{move: gain, targets: [Odo], item: mirror, price: 150}]}
- {rules: mausritter, speaker: gm, want: act, lines: ["Odo gets a tent (3 slots)"], frames: [{move: gain, item: tent, slots: 3}]}
- {rules: moves, want: act, lines: [I give Dax the rope and my bow],
   frames: [{move: give, targets: [Dax], item: rope}, {move: give, targets: [Dax], item: bow}]}
- {rules: moves, speaker: gm, want: act, lines: ["the ogre has 18 hp, armour 2"],
   frames: [{move: set, targets: [ogre], stat: hp, amount: 18}, {move: set, targets: [ogre], stat: armour, amount: 2}]}
- {rules: moves, speaker: gm, want: act, frames: [{move: lose, targets: [Dax], item: dagger}], lines: [Dax loses his dagger]}
- {rules: moves, want: act, frames: [{move: use, item: potion, tags: [consumed]}], lines: ["*chugs the potion*", i quaff my potion]}
- {rules: mausritter, want: act, frames: [{move: use, item: rations, tags: [consumed]}], lines: [Pip munches on her rations]}
- {rules: moves, scene: {party: [{name: Rowan, items: [apple]}]}, want: act, frames: [{move: use, item: apple, tags: [consumed]}],
   lines: [I eat the apple]}

# Money and the stash
- {rules: moves, speaker: gm, want: act, frames: [{move: adjust, targets: [party], stat: coins, amount: 10, tags: [each]}],
   lines: [you get 10 coins each, 10 gold apiece]}
- {rules: moves, speaker: gm, want: act, frames: [{move: adjust, targets: [party], stat: coins, amount: 30, tags: [shared]}],
   lines: [you find 30 coins between you]}
- {rules: moves, want: act, frames: [{move: give, targets: [Dax], stat: coins, amount: 5}], lines: [I give Dax 5 coins, 5 coins to Dax]}
- {rules: moves, want: act, frames: [{move: adjust, stat: coins, amount: -4, name: the innkeeper, text: for a room}],
   lines: [I pay the innkeeper 4 coins for a room, I pay 4 coins to the innkeeper for a room]}
- {rules: moves, want: act, frames: [{move: buy, item: shield, price: 15}], lines: [I buy a shield for 15 coins]}
- {rules: moves, want: act, frames: [{move: give, item: rope, tags: [stash]}], lines: [I put my rope in the stash]}
- {rules: moves, want: act, frames: [{move: gain, item: tent, tags: [stash]}], lines: [I take the tent from the stash]}
- {rules: moves, want: act, frames: [{move: adjust, stat: coins, amount: 9, tags: [stash]}], lines: [I take 9 coins out of the party fund]}
- {rules: moves, want: act, frames: [{move: stash}], lines: ["what's in our stash?", "any loot left?", "what is up for grabs?"]}

# The cast
- {rules: moves, speaker: gm, want: act, frames: [{move: rename, targets: [cultist 2], name: Marisol}],
   lines: [cultist 2 is Marisol, cultist 2 is called Marisol, rename cultist 2 to Marisol]}
- {rules: moves, want: act, frames: [{move: nickname, targets: [ogre], name: Tiny}], lines: [the ogre goes by Tiny, nickname the ogre Tiny]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: appear, name: owl, targets: [Old Moon]}],
   lines: [an owl called Old Moon appears]}
- {rules: moves, speaker: gm, scene: {foes: [{name: Marisol, absent: true}]}, want: act, frames: [{move: appear, targets: [Marisol]}],
   lines: [Marisol is back]}
- {rules: moves, speaker: gm, scene: {foes: [{name: Marisol, absent: true}]}, want: ignore, lines: [Marisol leaves]}
- {rules: moves, speaker: gm, want: act, frames: [{move: befriend, actor: goblin}], lines: [the goblin switches sides]}
- {rules: moves, speaker: gm, want: act, frames: [{move: befriend, actor: goblin, targets: [Isolde]}], lines: ["Ben, you play the goblin"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: betray, targets: [Dax]}], lines: [Dax turns on you, Dax changes sides]}
- {rules: moves, want: act, frames: [{move: who_is, name: Marisol}], lines: ["who is Marisol again?", remind me who Marisol is]}

# Other sure forms
- {rules: mausritter, want: act, frames: [{move: attack, targets: [cat], item: ladle}], lines: [I hit the cat with a ladle]}
- {rules: moves, speaker: gm, want: ask, frames: [{move: damage, targets: [Dax], dice: d6}], lines: [take d6]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: initiative, tags: [surprised, mice_surprised]}],
   lines: [you are surprised, the cat catches you off guard]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: oppose, actor: Odo, targets: [crow], stat: wil}],
   lines: ["opposed WIL, Odo against the crow"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: rest, actor: party}], lines: [everyone is well rested]}
- {rules: moves, want: act, frames: [{move: sheet, targets: [ogre]}], lines: ["can I see the ogre's hp?"]}
- {rules: moves, want: act, frames: [{move: travel, tags: [mounted]}], lines: [Dax drives me through Shadow]}
- {rules: moves, want: act, frames: [{move: attack, targets: [postman]}], lines: [I punch the postman]}

# Near misses
- {rules: moves, want: ignore, lines: [I drop the subject, I take your point, I'll take the bus, I paid rent today,
   who is bringing snacks, I give up, "Dax, give me the dagger", I could buy a shield later]}
- {rules: moves, speaker: gm, want: ignore, lines: [the ogre is huge, "if you open it you get 10 coins each", I attack my inbox]}

# Whose word is whose
- {rules: moves, speaker: gm, want: act, frames: [{move: leave, targets: [ogre]}],
   lines: ["The ogre slinks away and is gone, leaving the goblin to face you alone."]}
- {rules: moves, speaker: gm, want: act, frames: [{move: request, targets: [Rowan, Dax], stat: dex}],
   lines: ["Rowan + Dax, give me a DEX roll, Isolde you're safe"]}
- {rules: moves, want: act, frames: [{move: give, targets: [Dax], stat: coins, amount: 7}],
   lines: ["Rowan counts out 7 coins and hands them to Dax", "I give 7 coins to Dax for the boat"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: adjust, targets: [Dax], stat: coins, amount: 25}],
   lines: ["Dax gets a purse of 25 coins"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: damage, targets: [Dax], amount: 2}], lines: ["Dax -2 hp"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: appear, name: wolf, amount: 5}], lines: ["wolves x5"]}
- {rules: moves, speaker: gm, want: act, lines: ["A witch comes down the stairs with three skeletons behind her"],
   frames: [{move: appear, name: witch, amount: 1}, {move: appear, name: skeleton, amount: 3}]}
- {rules: moves, want: act, frames: [{move: buy, item: lantern, price: 3}], lines: [I spend 3 coins on a lantern]}
- {rules: moves, want: act, frames: [{move: attack, targets: [ogre], item: longsword}],
   lines: [the ogre gets my longsword, longsword for the ogre]}
- {rules: moves, want: act, frames: [{move: shoot, targets: [ogre], item: bow}], lines: [the ogre gets an arrow, an arrow for the ogre]}
- {rules: moves, want: ignore, lines: ["shall we rest or press on to the tower?", "Rowan lifts the potion to drink it, and thinks better of it"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: set, targets: [Old Scratch], stat: hp, amount: 9, tags: [newcomer]}],
   lines: [Old Scratch has 9 hp]}
- {rules: moves, speaker: gm, want: act, frames: [{move: appear, name: wasp, amount: 4}], lines: ["and now the wasps swarm in, four of them"]}
- {rules: moves, speaker: gm, want: act, frames: [{move: request, targets: [Rowan, Isolde], stat: con}],
   lines: ["Rowan and Isolde, you drank it, so I need a CON roll from you two"]}
- {rules: moves, speaker: gm, want: act, lines: ["The queen rewards Rowan with a cloak, and Dax with a ring"],
   frames: [{move: gain, targets: [Rowan], item: cloak}, {move: gain, targets: [Dax], item: ring}]}
- {rules: moves, speaker: gm, want: ignore, lines: ["An old painting hangs here. It shows four wolves bursting out of a wood."]}
- {rules: moves, want: act, frames: [{move: drop, item: bow}], lines: [I throw my bow into the lake]}
- {rules: moves, want: act, frames: [{move: buy, item: tent}], lines: ["Rowan has had enough of rain. She buys a tent."]}
- {rules: moves, want: act, frames: [{move: rename, targets: [Rowan], name: Briar}], lines: ["could I rename Rowan to Briar?"]}
- {rules: moves, want: act, lines: ["2 coins to Dax and 3 to Isolde"],
   frames: [{move: give, targets: [Dax], amount: 2}, {move: give, targets: [Isolde], amount: 3}]}

# With what the table remembers
- {rules: moves, scene: {memory: {mentions: [{name: jade comb, sort: thing}], things: [jade comb]}}, want: act,
   frames: [{move: gain, item: jade comb}], lines: ["I pocket the comb and move on"]}
- {rules: moves, speaker: gm, scene: {memory: {addressees: [Dax], awaits_gm: risky}}, want: act,
   frames: [{move: request, targets: [Dax], stat: dex}], lines: [dex, ok dex please]}
- {rules: moves, want: act, frames: [{move: who_is, targets: [ogre]}], lines: ["who is the ogre again?"]}
