# Ways of building a sentence, each beside what must stay quiet. Model-written and model-labelled.

# A weapon, a limb or a spell aimed at a foe that is there, whatever the verb
- {rules: moves, want: act, frames: [{move: attack, targets: [ogre], item: rapier}],
   lines: [I ventilate the ogre with my rapier, rapier right into the ogre, "ogre, rapier", Rowan turns her rapier on the ogre]}
- {rules: moves, want: act, frames: [{move: attack, targets: [goblin], item: unarmed}],
   lines: [I plant my boot in the goblin's ribs, I chokeslam the goblin]}
- {rules: moves, want: act, frames: [{move: attack, targets: [goblin]}],
   lines: [I flatten the goblin, I give one strike to the goblin, I hack the goblin's arm off, dashing over to the goblin and stabbing,
     Dust swirls as Rowan lunges at the goblin, In a cold fury Rowan strikes the goblin, "I can, I stab the goblin",
     I knock the goblin down, Before it runs I stab the goblin, I smack the goblin into next week]}
- {rules: mausritter, want: act, frames: [{move: cast, item: fireball, targets: [crow]}],
   lines: [I whip up a fireball at the crow, "fireball, crow", fireballing the crow, I toast the crow with fireball please]}
- {rules: moves, want: act, frames: [{move: attack, targets: [ogre]}], lines: [I defenestrate the ogre]}
- {rules: moves, want: act, frames: [{move: attack, targets: [bouncer], item: unarmed}], lines: [I punch the bouncer]}
- {rules: moves, want: ignore,
   lines: [I hug the goblin, I show the ogre my rapier, I point my bow at the goblin, the rapier is no use on the ogre, I bow to the ogre]}

# Chatter with no comma before it
- {rules: mausritter, want: act, frames: [{move: check, stat: str}],
   lines: [str save here goes nothing, strength save pray for us, rollin str, I role strength, I brave a STR save, I make uh a str save]}
- {rules: mausritter, want: ignore, lines: [I fail my STR save, I need a better STR save, "Hazel: str save"]}

# Slips that are words
- {rules: mausritter, want: act, frames: [{move: attack, targets: [snake]}], lines: [I stab the shake, I attack the stake]}
- {rules: mausritter, want: act, frames: [{move: shoot, targets: [rat 2], item: sling}],
   lines: [I shoot rat 2 with my slang, shoot r2 w sling, I shoot the second of the rats with my sling]}

# Questions and proposals
- {rules: mausritter, want: ask, doubt: proposal, frames: [{move: rest, actor: party, length: short}],
   lines: [we taking a short rest or nah, "we take a short rest, what do you think?", perhaps we could take a short rest, I think we take a short rest]}
- {rules: moves, want: ask, doubt: proposal, frames: [{move: attack, actor: party}], lines: [we attack]}
- {rules: moves, want: ask, doubt: target, frames: [{move: attack, targets: [cultist 1]}], lines: [I stab the closest cultist]}
- {rules: moves, want: ask, doubt: ally, frames: [{move: attack, targets: [Dax]}], lines: [Dax stole my coin so I punch him]}

# Spells of other games
- {rules: mausritter, want: ask, doubt: spell, frames: [{move: cast, item: guiding bolt}],
   lines: [I hurl a Guiding Bolt at the cat, I hit the cat with guiding bolt, Guiding Bolt on the cat]}

# Words that both real life and a story have
- {rules: moves, want: act, frames: [{move: shoot, item: bow}], lines: [I fire my bow at the driver]}
- {rules: moves, want: ignore, lines: [I attack the stain with bleach, i hit it with modprobe, df, I roll 1d20 = 20]}
- {rules: moves, want: ignore,
   lines: [Ben is like I stab the ogre, back off or I attack, "Dax, it is your turn to attack", In our old campaign I shoot the ogre,
     hit it with a hammer, "worst case, I stab the ogre"]}
- {rules: moves, scene: {fighting: true}, want: ignore, lines: [gonna go hit the hay guys, gotta hit the road guys]}

# Harmless verbs and praise beside a weapon or a spell
- {rules: mausritter, want: ignore,
   lines: [I waggle my needle at the cat, epic fireball on the snake, I survive the attack on the cat, I interrupt a long rest]}

# Talk about a blow, inside talk about something else
- {rules: moves, want: ignore,
   lines: ["I don't believe I hit the ogre.", "That is the goblin I attack.", "If we can find a dry cave, then we'll make camp.",
     "Dax grabbed the ladder and used it to attack", "note, this one has no lid", "*bows to the ogre*", I shoot them on sight]}
- {rules: moves, want: ask, doubt: unsure, frames: [{move: attack}], lines: ["That was close. I hit him, though."]}
- {rules: moves, want: act, frames: [{move: attack, item: unarmed}],
   lines: ["I'm going to start with a big spinning kick", "I'll cartwheel kick the doorman"]}
- {rules: moves, want: act, frames: [{move: shoot, item: bow}], lines: [I hit him with an arrow, I attack her with a bow]}
- {rules: moves, want: act, frames: [{move: rest, actor: party}], lines: [we hit the sack]}
- {rules: moves, want: ignore, lines: [I thrust my rapier into the ground, I fire my bow into the air]}
- {rules: moves, want: act, frames: [{move: attack}], lines: [I bury it deep into his chest, I swipe with my claws, I take the Attack action]}

# One deed among other words
- {rules: moves, want: act, frames: [{move: shoot, targets: [goblin], item: bow}],
   lines: ["bow out, shooting the goblin", another arrow at the goblin, ok switching to my bow and shooting the goblin]}
- {rules: moves, want: act, frames: [{move: attack, targets: [goblin]}],
   lines: [Rowan lunged at the goblin, I go after the goblin and attack him, Rowan kicks the goblin. She had not really planned that.]}
- {rules: moves, want: act, frames: [{move: attack}, {move: shoot, targets: [ogre], item: rapier}],
   lines: [I stab the one in front of me and throw my rapier at the ogre]}
- {rules: mausritter, want: act, frames: [{move: cast, item: heal, targets: [Pip]}], lines: [Pip casts heal on herself]}
- {rules: moves, want: act, frames: [{move: undo}], lines: [no wait I take that back, "oops, cancel that last one"]}
- {rules: mausritter, want: act, frames: [{move: attack, targets: [rat 1], item: null}, {move: shoot, targets: [crow], item: sling}],
   lines: [i stab rat 1 then sling a stone at the crow]}
- {rules: mausritter, want: act, frames: [{move: cast, item: fireball, targets: [crow], power: 3}], lines: [FIREBALL. CROW. POWER 3.]}
- {rules: mausritter, want: act, frames: [{move: cast, item: heal, targets: [Odo]}],
   lines: [hang on odo! casting heal on him, I should like to cast Heal on Odo]}
- {rules: mausritter, want: act, frames: [{move: rest, length: long}], lines: [i take a long rest zzz]}
- {rules: moves, want: act, frames: [{move: attack, targets: [ogre]}], lines: ["I attack the ogre, if you please."]}
- {rules: moves, want: act, frames: [{move: roll, dice: 1d8+2}], lines: [gimme 1d8+2]}
- {rules: moves, want: act, frames: [{move: check, stat: dex}], lines: [I climb the wall (dex)]}
- {rules: moves, overlay: {moves: [[Rebuke, [rebuke]]]}, want: act, frames: [{move: house, name: Rebuke}],
   lines: [Rowan roars and rebukes the goblin with her longsword before it can run]}

# A rest too short to heal keeps its length
- {rules: moves, want: act, frames: [{move: rest, hours: 0.5}], lines: [I rest for 30 minutes, I rest for half an hour]}

# A call goes to whoever the message has named
- {rules: mausritter, speaker: gm, want: act, frames: [{move: request, targets: [Pip], stat: dex}],
   lines: ["Pip, the ledge is slick. Make a dex save."]}

# The GM's last word on a character, and what gets past armour
- {rules: moves, speaker: gm, want: act, frames: [{move: kill, targets: [Dax]}], lines: [Dax is dead, Dax dies]}
- {rules: moves, speaker: gm, want: ignore, lines: [Dax dies of embarrassment, Dax is dead tired, if Dax dies we stop]}
- {rules: moves, speaker: gm, want: act, frames: [{move: damage, targets: [Dax], dice: 1d6, tags: [ignores_armour]}],
   lines: [Dax takes d6 poison damage, Dax takes d6 magic damage]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: morale}], lines: [morale]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: reaction}], lines: [reaction]}
- {rules: mausritter, speaker: gm, want: ignore, lines: [morale is low, great reaction]}
