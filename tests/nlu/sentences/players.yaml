# Players' moves as people type them on phones, and moves that a GM would ask about first. Model-
# written and model-labelled, without sight of the parser.
#
# Each group gives many lines one expected result:
#   rules:   moves (Rowan, Isolde, Dax; goblin, ogre, cultist 1, cultist 2, shadow hound)
#            or mausritter (Pip, Hazel, Odo; snake, rat 1, rat 2, cat, crow)
#   speaker: player (Ann, who plays Rowan or Pip) or gm (Gail); Ben and Cam play the other two
#   want:    act, ask or ignore
#   frames:  the moves in order, with only the slots that the lines state; for ask, the best guess
#   lines:   the messages, each read on its own

# The 2d6 game: melee
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [goblin]}]
  lines:
    - "i smack the goblin"
    - "hit goblin"
    - "gonna clobber that goblin"
    - "I atack the gobiln"
    - "Iattack the goblin"
    - "*lunges at the goblin*"
    - "/me hacks at the goblin"
    - "Rowan lays into the goblin"
    - "sorry was on the bus. ok i go for the goblin and stab it"
    - "I am attack to the goblin now"
    - "I’ll gut the goblin 😤"
    - "fine. FINE. i stab the stupid goblin"
    - "imma whack the goblin"
    - "I run the goblin through"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [ogre]}]
  lines:
    - "ATTACK THE OGRE"
    - "swinging at the ogre"
    - "I take a swing at the ogre period"
    - "Rain streaming from her hair, Rowan plants her feet in the mud and slashes at the ogre."
    - "i try to hamstring the ogre"
    - "⚔️ attack ogre"
    - "I don't wait for Dax, I attack the ogre"
    - "\"For my brother!\" I yell, and I charge the ogre"
    - "I make attack on ogre"
    - "i hit theogre"
    - "my turn? cool. i strike the ogre"
    - "I close in and carve into the ogre's flank"
    - "not the goblin, i attack the ogre"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [shadow hound]}]
  lines:
    - "i stab the hound"
    - "slash at the shadow dog"
    - "Rowan skewers the shadow hound"
    - "i attack the shadowhound"
    - "I bring the fight to the hound, hacking at its neck"
    - "lol ok. hitting the hound"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [cultist 2]}]
  lines:
    - "attack cultist 2"
    - "i hit the second cultist"
    - "stab cultist two"
    - "I cut down cultist #2"
    - "slash cultist2"
    - "I go after the 2nd cultist and attack him"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [cultist 1]}]
  lines:
    - "i swing at the first cultist"
    - "Rowan bashes cultist one"
    - "attack cultist number 1 pls"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [ogre], item: longsword}]
  lines:
    - "I hit the ogre with my longsword"
    - "long sword to the ogre's knee"
    - "I draw my longsword and cleave the ogre"
    - "i bury my longsword in the ogre"
    - "Rowan brings her longsword down on the ogre in a shining arc"
    - "i atk ogre w/ longsword"
    - "With my long sword I am hitting the ogre"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [goblin], item: rapier}]
  lines:
    - "i poke the goblin with the rapier"
    - "*flicks her rapier at the goblin's throat*"
    - "I thrust my rapier into the goblin"
    - "using my rapier, i attack the goblin"
    - "stab goblin w rapeir"
    - "I stab the goblin with the rapier, not the longsword"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [goblin], item: unarmed}]
  lines:
    - "I punch the goblin"
    - "i kick the goblin in the teeth"
    - "headbutt the goblin lmao"
    - "I attack the goblin with my bare hands"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [ogre], bonus: 1}]
  lines:
    - "attack the ogre +1"
    - "I hit the ogre with a +1"
    - "i slash the ogre, plus one for the high ground"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [shadow hound], bonus: -2}]
  lines:
    - "I attack the hound at -2"
    - "stab the hound, minus two because its dark"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [ogre], tags: [press]}]
  lines:
    - "I attack the ogre and press"
    - "hit the ogre, pressing the attack"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [ogre], tags: [no_press]}]
  lines:
    - "i attack the ogre without pressing"
    - "I hit the ogre but I don't press"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [bandit]}]
  lines:
    - "I stab the bandit"
    - "rowan slashes at the bandit"
    - "gonna attack that bandit before he gets away"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [cave troll]}]
  lines:
    - "I attack the cave troll"
    - "*hacks at the cave troll*"
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack}]
  lines:
    - "I attack"
    - "attack!!"
    - "ok im attacking"

# The 2d6 game: ranged
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [goblin]}]
  lines:
    - "shoot goblin"
    - "i shoto the goblin"
    - "I take a shot at the goblin"
    - "Rowan snipes the goblin"
    - "i fire at the goblin 🏹"
    - "I am shoot the goblin from far"
    - "*takes aim at the goblin and lets fly*"
    - "back! kids are asleep. shooting the goblin"
    - "I pick off the goblin from the ridge"
    - "ill shoot the goblin then"
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [ogre], item: bow}]
  lines:
    - "I shoot the ogre with my bow"
    - "i attack the ogre with my bow"
    - "I fire my bow at the ogre"
    - "Rowan draws her bow to the cheek, breathes out, and looses at the ogre."
    - "bow shot on the ogre"
    - "i use the bow on the ogre"
    - "I shoot with bow to the ogre"
    - "shoot the ogre withmy bow"
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [shadow hound]}]
  lines:
    - "I put an arrow in the hound"
    - "loose an arrow at the shadow hound"
    - "i nock an arrow and shoot the hound"
    - "Rowan sends an arrow whistling toward the hound"
    - "/me fires on the shadow hound"
    - "I’m gonna plug the hound with an arrow"
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [cultist 1]}]
  lines:
    - "shoot the first cultist"
    - "I fire at cultist one"
    - "arrow at cultist 1"
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [cultist 2], bonus: -1}]
  lines:
    - "I shoot cultist 2 at -1"
    - "firing at the second cultist with a minus one"
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [ogre], item: rapier}]
  lines:
    - "I throw my rapier at the ogre"
    - "i hurl the rapier at the ogre, screw it"
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [sentry]}]
  lines:
    - "I shoot the sentry"
    - "i loose an arrow at the sentry on the wall"

# The 2d6 game: rest, checks, travel, levels
- rules: moves
  speaker: player
  want: act
  frames: [{move: rest}]
  lines:
    - "I rest"
    - "i take a rest by the campfire"
    - "Rowan lies down and rests"
    - "*unrolls her bedroll and rests*"
    - "im at 4 hp so i rest"
- rules: moves
  speaker: player
  want: act
  frames: [{move: rest, actor: party}]
  lines:
    - "we make camp"
    - "let's rest"
    - "We set up camp and get some rest"
    - "ok we all rest"
    - "the party rests"
    - "lets take a rest here guys"
- rules: moves
  speaker: player
  want: act
  frames: [{move: rest, actor: party, hours: 8}]
  lines:
    - "we camp for the night"
    - "We rest 8 hours"
    - "let’s bed down for the night in the barn"
    - "we sleep for eight hours"
- rules: moves
  speaker: player
  want: act
  frames: [{move: rest, hours: 6}]
  lines:
    - "i rest for 6 hours"
    - "Rowan sleeps for six hours"
    - "rest 6h"
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: str}]
  lines:
    - "roll str"
    - "I roll +STR"
    - "strength check"
    - "i force the door, rolling strength"
    - "rolling+str"
    - "I make a roll of strength"
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: dex}]
  lines:
    - "dex check"
    - "I dive under the portcullis. Rolling DEX"
    - "roll plus dexterity"
    - "i roll dex to keep my balance"
    - "Rowan rolls dexterity 🤞"
    - "roll dexteirty"
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: per}]
  lines:
    - "perception check"
    - "I roll wis"
    - "rolling perception to spot the trap"
    - "roll +wisdom"
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: cha, bonus: 1}]
  lines:
    - "roll cha +1"
    - "I roll charisma with a plus one"
    - "cha check at +1"
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: con, bonus: -1}]
  lines:
    - "roll con -1"
    - "constitution check at minus 1"
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: int}]
  lines:
    - "i roll int to remember the legend"
    - "lemme roll intelligence"
    - "int roll"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel}]
  lines:
    - "I travel through shadow"
    - "i walk through shadow"
    - "Rowan shifts through Shadow"
    - "I start shifting shadows, a greener sky here, a redder stone there"
    - "travel thru shadow"
    - "*steps into Shadow and walks between the worlds*"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel, text: Greyhaven}]
  lines:
    - "I travel through shadow to Greyhaven"
    - "i shadow walk to Greyhaven"
    - "I am travel in the shadow to Greyhaven"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel, tags: [mounted]}]
  lines:
    - "I ride through shadow on my horse"
    - "travel through shadow on horseback"
    - "Rowan mounts up and rides through Shadow"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel, tags: [unhurried]}]
  lines:
    - "I travel through shadow, taking my time"
    - "i walk through shadow, no rush at all"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel, tags: [hurried]}]
  lines:
    - "I travel through shadow in a desperate hurry"
    - "i race through shadow as fast as i can"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel, tags: [mounted, unhurried]}]
  lines:
    - "I ride through Shadow on horseback with all the time in the world"
- rules: moves
  speaker: player
  want: act
  frames: [{move: travel, tags: [opposed]}]
  lines:
    - "I travel through shadow while my uncle tries to stop me"
- rules: moves
  speaker: player
  want: act
  frames: [{move: level_up}]
  lines:
    - "level up"
    - "I level up! 🎉"
    - "lvl up"
    - "Rowan levels up"
- rules: moves
  speaker: player
  want: act
  frames: [{move: level_up, stat: dex}]
  lines:
    - "I level up and take dex"
    - "level up, +1 dexterity"
    - "levelling up, putting the point in DEX"
- rules: moves
  speaker: player
  want: act
  frames: [{move: level_up, stat: con}]
  lines:
    - "level up con"
    - "i level up and raise my constitution"

# Dice, sheets and undo
- rules: moves
  speaker: player
  want: act
  frames: [{move: roll, dice: 2d6}]
  lines:
    - "2d6"
    - "roll 2d6"
    - "rolling 2d6 🎲"
    - "I roll 2D6"
    - "roll two d6"
- rules: moves
  speaker: player
  want: act
  frames: [{move: roll, dice: 2d6+1}]
  lines:
    - "2d6+1"
    - "roll 2d6 + 1"
    - "roll 2d6 plus 1"
    - "roll2d6+1"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: roll, dice: 1d20}]
  lines:
    - "d20"
    - "roll a d20"
    - "gimme a d20"
    - "i roll 1d20"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: roll, dice: 3d6}]
  lines:
    - "roll 3d6 please"
    - "ok rolling 3d6"
- rules: moves
  speaker: player
  want: act
  frames: [{move: sheet}]
  lines:
    - "show my sheet"
    - "character sheet"
    - "what's my hp?"
    - "how much xp do i have"
    - "my stats pls"
    - "whats in my inventory"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: sheet}]
  lines:
    - "sheet"
    - "what am I carrying?"
    - "let me see my character sheet"
    - "how many hp do I have left"
    - "shwo my sheet"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: sheet, targets: [Hazel]}]
  lines:
    - "show Hazel’s sheet"
    - "what's hazel's hp"
- rules: moves
  speaker: player
  want: act
  frames: [{move: undo}]
  lines:
    - "undo"
    - "undo that"
    - "oops undo"
    - "wait no, undo that pls"
    - "take that back"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: undo}]
  lines:
    - "UNDO"
    - "undo the last roll"
    - "scratch that"
    - "cancel that last move"

# The 2d6 game: two actions
- rules: moves
  speaker: player
  want: act
  frames: [{move: shoot, targets: [goblin]}, {move: attack, targets: [ogre]}]
  lines:
    - "I shoot the goblin and then stab the ogre"
    - "shoot goblin then attack ogre"
    - "Rowan fires at the goblin, then slashes the ogre"
- rules: moves
  speaker: player
  want: act
  frames: [{move: rest}, {move: level_up}]
  lines:
    - "i rest and then level up"
    - "I rest. Then I level up."
- rules: moves
  speaker: player
  want: act
  frames: [{move: check, stat: dex}, {move: attack, targets: [shadow hound]}]
  lines:
    - "I roll dex to jump the pit, then attack the hound"

# Mausritter: attacks
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [snake]}]
  lines:
    - "i stab the snake"
    - "Pip jabs at the snake"
    - "attack snek"
    - "I attack the serpent"
    - "*pounces on the snake, stabbing wildly*"
    - "Whiskers trembling, heart a tiny drum, Pip darts in and strikes at the snake."
    - "i hit teh snake"
    - "I will to attack the snake"
    - "ugh mondays. anyway i stab the snake"
    - "I'm not running. I attack the snake"
    - "stabbing snake 🐍"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [rat 1]}]
  lines:
    - "attack rat 1"
    - "i shank the first rat"
    - "I hit rat one"
    - "stab rat1"
    - "Pip wallops the 1st rat"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [rat 2], item: needle}]
  lines:
    - "I stab rat 2 with my needle"
    - "i drive my needle into the second rat"
    - "I stick rat two with my blade"
    - "Pip pricks rat 2 with her needle"
    - "needle attack on rat 2"
    - "i stab rat 2 with my neddle"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [crow]}]
  lines:
    - "I slash at the crow"
    - "i attack the bird"
    - "“Not today!” Pip squeaks, and stabs the crow"
    - "gonna have a go at the crow, i stab it"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [cat], tags: [enhanced]}]
  lines:
    - "I stab the cat, enhanced"
    - "enhanced attack on the cat"
    - "attack cat (enhanced)"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [snake], tags: [impaired]}]
  lines:
    - "i attack the snake but it's impaired"
    - "impaired stab at the snake"
    - "hit the snake, impared"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [spider]}]
  lines:
    - "I stab the spider"
    - "Pip lunges at the spider"
    - "attacking the spider!!"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: shoot, targets: [crow], item: sling}]
  lines:
    - "I shoot the crow with my sling"
    - "i sling a stone at the crow"
    - "Pip whirls her sling and lets fly at the crow"
    - "attack crow with sling"
    - "I use my slingshot on the bird"
    - "*pelts the crow with her sling*"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: shoot, targets: [rat 2]}]
  lines:
    - "shoot rat 2"
    - "i fling a stone at the second rat"
    - "I take a potshot at rat two"
    - "i chuck a stone at rat 2"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: shoot, targets: [cat], tags: [impaired]}]
  lines:
    - "I shoot the cat, impaired"
    - "impaired shot at the cat"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: shoot, targets: [owl]}]
  lines:
    - "i shoot at the owl"
    - "Pip fires a stone at the owl"

# Mausritter: spells
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: fireball, targets: [snake]}]
  lines:
    - "I cast fireball on the snake"
    - "fireball the snake 🔥"
    - "i cast fire ball at the snake"
    - "Pip lifts the tablet, runes blazing, and casts Fireball at the snake"
    - "i hit the snake with a fireball"
    - "cast firebal on snake"
    - "I throw a fireball at the snake"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: fireball, power: 3, targets: [cat]}]
  lines:
    - "cast fireball at the cat power 3"
    - "I cast a power three fireball on the cat"
    - "fireball on the cat, full power"
    - "I fireball the cat with 3 dice"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: magic missile, targets: [crow]}]
  lines:
    - "magic missile the crow"
    - "I cast magic missle at the crow"
    - "i shoot a magic missile at the crow"
    - "I use the spell magic missile to the crow"
    - "*casts magic missile at the crow*"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: magic missile, power: 2, targets: [rat 1]}]
  lines:
    - "magic missile at rat 1, power 2"
    - "I cast magic missile on the first rat at power two"
    - "cast magic missile with two dice on rat one"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: heal, targets: [Hazel]}]
  lines:
    - "I cast heal on Hazel"
    - "hang on hazel!! casting heal on hazel"
    - "I’ll use my heal spell on Hazel"
    - "Pip casts Heal on Hazel"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: heal, power: 2, targets: [Odo]}]
  lines:
    - "cast heal on odo power 2"
    - "i cast Heal at power 2 on Odo"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: fireball}]
  lines:
    - "I cast fireball"
    - "CASTING FIREBALL"

# Mausritter: saves, rests, levels, two actions
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: check, stat: dex}]
  lines:
    - "dex save"
    - "I make a DEX save"
    - "saving vs dex"
    - "i leap for the shelf, dex save"
    - "dexsave"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: check, stat: wil}]
  lines:
    - "wil save"
    - "rolling a will save"
    - "Pip makes a willpower save"
    - "I do the save of WIL"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: check, stat: str}]
  lines:
    - "str save to hold the door"
    - "i roll strength"
    - "strenght save"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: check, stat: dex, tags: [advantage]}]
  lines:
    - "dex save with advantage"
    - "DEX save w/ adv"
    - "i roll a dex save, got advantage"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: check, stat: str, tags: [disadvantage]}]
  lines:
    - "str save at disadvantage"
    - "strength save, disadv"
    - "rolling STR with disadvantage 😬"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: rest, length: short}]
  lines:
    - "short rest"
    - "I take a short rest"
    - "Pip takes a quick breather"
    - "i rest for a turn"
    - "shortrest"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: rest, actor: party, length: short}]
  lines:
    - "we take a short rest"
    - "let's all take a short rest"
    - "we rest for ten minutes"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: rest, length: long}]
  lines:
    - "long rest"
    - "i take a long rest 😴"
    - "Pip curls up in the moss and sleeps for the night"
    - "I rest for a watch"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: rest, actor: party, length: long}]
  lines:
    - "we take a long rest"
    - "we camp for the night under the roots"
    - "lets do a long rest"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: rest, actor: party, length: full}]
  lines:
    - "we take a full rest"
    - "We rest for a week back at the village"
    - "let’s take a full rest"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: level_up}]
  lines:
    - "i level up"
    - "Pip gains a level"
    - "leveling up!"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: attack, targets: [rat 1]}, {move: check, stat: dex}]
  lines:
    - "I stab rat 1 and then make a dex save"
    - "attack the first rat, then dex save to get away"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: heal, targets: [Odo]}, {move: rest, length: short}]
  lines:
    - "I cast heal on Odo then take a short rest"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: shoot, targets: [crow]}, {move: attack, targets: [snake]}]
  lines:
    - "i shoot the crow, after that i stab the snake"
    - "Pip shoots the crow and stabs the snake"

# Ask: the target fits two foes
- rules: moves
  speaker: player
  want: ask
  frames: [{move: attack}]
  lines:
    - "I attack the cultist"
    - "stab cultist"
    - "Rowan swings at the cultist"
    - "i hit one of the cultists"
    - "*slashes a cultist*"
- rules: moves
  speaker: player
  want: ask
  frames: [{move: shoot}]
  lines:
    - "shoot the cultist"
    - "I put an arrow in the cultist"
    - "i fire at a cultist"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: attack}]
  lines:
    - "i stab the rat"
    - "attack rat"
    - "Pip lunges at the rat"
    - "I hit the rat with my needle"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: shoot}]
  lines:
    - "I sling a stone at the rat"
    - "shoot the rat"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: cast, item: magic missile}]
  lines:
    - "I cast magic missile at the rat"
    - "magic missile the rat"

# Ask: the target is a friend
- rules: moves
  speaker: player
  want: ask
  frames: [{move: attack, targets: [Dax]}]
  lines:
    - "I stab Dax"
    - "i punch dax in the face"
    - "Rowan attacks Dax"
- rules: moves
  speaker: player
  want: ask
  frames: [{move: shoot, targets: [Isolde]}]
  lines:
    - "I shoot Isolde"
    - "i fire an arrow at isolde"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: attack, targets: [Odo]}]
  lines:
    - "i attack odo"
    - "I stab Odo with my needle"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: shoot, targets: [Hazel]}]
  lines:
    - "I shoot Hazel with my sling"

# Ask: proposals
- rules: moves
  speaker: player
  want: ask
  frames: [{move: rest, actor: party}]
  lines:
    - "should we make camp?"
    - "shall we rest here"
    - "how about we rest?"
    - "maybe we should camp"
    - "why don't we rest for a bit"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: rest, actor: party, length: short}]
  lines:
    - "should we take a short rest?"
    - "short rest, anyone?"
    - "what if we all take a short rest now?"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: rest, actor: party, length: long}]
  lines:
    - "shall we take a long rest"
    - "i think we should take a long rest"
- rules: moves
  speaker: player
  want: ask
  frames: [{move: travel, actor: party}]
  lines:
    - "should we travel through shadow?"
- rules: moves
  speaker: player
  want: ask
  frames: [{move: travel, actor: party, tags: [mounted]}]
  lines:
    - "how about we ride out through shadow"

# Ask: a risky attempt with no roll named
- rules: moves
  speaker: player
  want: ask
  frames: [{move: check}]
  lines:
    - "I sneak past the ogre"
    - "i try to climb the cliff"
    - "I leap across the chasm"
    - "i try to pick the lock"
    - "Rowan tries to force the gate open"
    - "I try to convince the guard to let us in"
    - "i swim across the rapids"
    - "*tries to disarm the trap*"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: check}]
  lines:
    - "I tiptoe past the sleeping cat"
    - "i try to scale the curtain"
    - "Pip tries to jump the gap"
    - "I try to steal the key from the crow"
    - "i dodge under the closing door"
    - "I attempt to wriggle free of the snake"

# Ask: the spell is not the caster's
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: cast, item: darkness}]
  lines:
    - "I cast darkness"
    - "Pip casts Darkness on the doorway"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: cast, item: fear, targets: [cat]}]
  lines:
    - "i cast fear on the cat"
    - "cast Fear at the cat"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: cast, item: invisibility}]
  lines:
    - "I cast invisibility"
    - "casting invisibility now"
- rules: mausritter
  speaker: player
  want: ask
  frames: [{move: cast, item: grease}]
  lines:
    - "i cast grease on the stairs"

# After a false start or among other talk
- rules: moves
  speaker: player
  want: act
  frames: [{move: attack, targets: [goblin]}]
  lines:
    - "haha good one Cam. right, I bash the goblin"
    - "Is it me? I attack the goblin."
    - "I stab the goblin (sorry for the wait)"
    - "no more talking i hit the goblin"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: cast, item: magic missile, targets: [snake]}]
  lines:
    - "I won't risk the fireball. I cast magic missile at the snake"
    - "ok new line I cast magic missile at the snake full stop"
- rules: mausritter
  speaker: player
  want: act
  frames: [{move: shoot, targets: [snake], item: sling}]
  lines:
    - "Hazel keeps it busy while I shoot the snake with my sling"
    - "I put down my tea and shoot the snake with the sling"
