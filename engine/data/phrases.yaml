# What people say in any rule set. docs/phrase-files.md explains the keys.
house_move: house

things:
  melee: >-
    sword, longsword, long sword, shortsword, short sword, greatsword, great sword, broadsword, bastard sword, rapier,
    duelling rapier, sabre, saber, scimitar, cutlass, katana, claymore, falchion, blade, steel, weapon, dagger, knife,
    dirk, stiletto, shiv, needle, pin, axe, ax, battle axe, battleaxe, greataxe, great axe, handaxe, hand axe, hatchet,
    pickaxe, cleaver, mace, club, cudgel, hammer, warhammer, war hammer, heavy hammer, maul, mallet, flail,
    morningstar, morning star, staff, quarterstaff, spear, pike, lance, halberd, glaive, trident, polearm, javelin,
    trashhook, scythe, sickle, whip, dart, shuriken, war pick, warpick, pick axe, gladius, machete, kukri, estoc,
    zweihander, tomahawk, bardiche, pitchfork, baton, truncheon, sap, bo staff, nunchucks, scourge, harpoon,
    main gauche, poniard, bodkin, toothpick, hatpin, sewing needle, two hander, knuckles, brass knuckles, boomerang,
    chakram
  ranged: >-
    bow, longbow, long bow, shortbow, short bow, ragged bow, fine bow, crossbow, xbow, light crossbow, heavy crossbow,
    hand crossbow, sling, slingshot, blowgun, pistol, gun, rifle, musket, revolver, recurve, recurve bow, arbalest,
    blunderbuss, flintlock, shotgun, pepperbox, cannon, ballista, catapult, firearm, bowstring
  ammo: arrow, bolt, stone, pebble, rock, bullet, quarrel, slingstone, shaft
  supply: ration, potion, healing potion, health potion, bandage, poultice, antitoxin
  natural: bite, claw, swipe, peck, sting, tongue, touch
  gear: >-
    rope, torch, lantern, electric lantern, shield, armour,
    light armour, heavy armour, leather armour, chainmail, chain mail, plate, scale, helmet, cloak, ring, amulet, gem,
    scroll, key, map, tent, bedroll, waterskin, lockpick, crowbar, net, pole, chalk, twine, thread, mirror, oil, shovel,
    caltrops, fishhook, whistle, horn, glue, soap, cheese, bundle of arrows, herb, wand, necklace, compass, chain
  creature: >-
    goblin, hobgoblin, kobold, orc, ogre, troll, giant, gnoll, bugbear, bandit, bandit king, brigand, thug, robber,
    pirate, assassin, cultist, guard, guardsman, soldier, knight, archer, captain, mercenary, warrior, sentry, chief,
    chieftain, shaman, priest, acolyte, wizard, mage, sorcerer, witch, hag, warlock, necromancer, bloodwarrior,
    orkaster, skeleton, zombie, ghoul, ghost, wraith, wight, spectre, specter, vampire, lich, mummy, werewolf, demon,
    devil, imp, dragon, drake, wyvern, wyrm, hydra, basilisk, chimera, manticore, griffin, harpy, minotaur, cyclops,
    golem, gargoyle, elemental, ooze, slime, mimic, beholder, kraken, tentacle, owlbear, lizardman, dwarf, elf, drow,
    faerie, fairy, wolf, hound, bear, boar, lion, tiger, panther, fox, weasel, stoat, ferret, badger, shrew, mole,
    squirrel, hedgehog, rat, cat, mouse, bat, owl, hawk, crow, raven, magpie, heron, eagle, snake, serpent, viper,
    adder, lizard, crocodile, frog, toad, newt, spider, centipede, scorpion, beetle, wasp, hornet, ant, mantis, worm,
    leech, crab, eel, shark, otter, mink, vole, rabbit, dog, gull, seagull, pigeon, sparrow, falcon, kestrel, vulture,
    moth, bee, slug, cockroach, earwig, raider, marauder, outlaw, ruffian, smuggler, poacher, hunter, scout, spy,
    swordsman, spearman, crossbowman, rider, leader, boss, king, queen, lord, barbarian, berserker, zealot, watchman,
    jailer, lizardfolk, gnome, gremlin, spirit, phantom, banshee, hellhound, tiefling, halfling, duergar, mind flayer,
    illithid, aboleth, ettin, ettercap, gorgon, medusa, naga, sphinx, centaur, satyr, dryad, treant, djinn, genie,
    efreet, revenant, ghast, vampire spawn, thrall, construct, automaton, blob, swarm, hyena, jackal, ape, gorilla,
    bull, mammoth, dinosaur, raptor, squid, octopus, alligator, cobra, stirge, roc, pixie, yeti, troglodyte, sahuagin,
    merrow, bulette, behemoth, fanatic, warlord, commander, sergeant, lieutenant, gladiator, duelist, slaver, sniper,
    lookout, sentinel, horseman, pikeman, bowman, tomcat, rook, jackdaw, polecat, marten, ankheg, roper, myconid,
    otyugh, cloaker, doppelganger, cockatrice, peryton, werebear, wererat, remorhaz, umber hulk, displacer beast,
    grick, grell, gibbering mouther, hook horror, wyrmling, dracolich, succubus, incubus, balor, oni, rakshasa,
    yuan ti, kuo toa, githyanki, drider, lamia, nothic, flameskull, chuul, shambling mound, blight, worg, warg,
    direwolf, hippogriff, griffon, pegasus, unicorn, salamander, mephit, turtle, elk, stag, rhino, elephant, champion,
    priestess, sorceress, matron, enforcer, bruiser, veteran, executioner, torturer

# A loose word, and the carried items or present foes that it may stand for.
families:
  blade: sword, rapier, sabre, saber, scimitar, cutlass, katana, dagger, knife, needle
  steel: sword, rapier, dagger, needle
  sword: rapier, sabre, saber, scimitar, cutlass, katana, claymore
  knife: dagger, dirk
  dagger: knife, dirk
  pin: needle
  ax: axe, hatchet
  axe: hatchet
  club: mace, cudgel
  xbow: crossbow
  longbow: bow
  bowstring: bow
  shortbow: bow
  slingshot: sling
  slingstone: sling
  arrow: bow
  shaft: bow
  bolt: crossbow
  quarrel: crossbow
  stone: sling
  pebble: sling
  rock: sling
  bullet: sling, pistol, gun
  food: ration
  snek: snake
  serpent: snake, viper, adder
  bird: crow, owl, hawk, raven, magpie, heron, eagle
  raven: crow
  dog: hound, wolf
  doggo: hound, wolf
  mutt: hound, wolf
  kitty: cat
  feline: cat
  rodent: rat
  gobbo: goblin
  gob: goblin
  birb: crow, owl, hawk, raven, magpie
  birdie: crow, owl, hawk, raven, magpie
  corvid: crow, raven, magpie
  kitten: cat
  moggy: cat
  tabby: cat
  puss: cat
  ratty: rat
  reptile: snake, lizard
  noodle: snake
  pup: hound, wolf
  puppy: hound, wolf
  pupper: hound, wolf
  zealot: cultist
  fanatic: cultist
  skelly: skeleton

terms:
  unarmed:
    unarmed: >-
      unarmed, punch, punching, kick, kicking, headbutt, head butt, elbow, knee, uppercut, dropkick, haymaker, fist,
      boot, bare hand, bare paw
  game_talk:
    game: sheet, character sheet, inventory, stats, level, initiative, turn, undo, recap, roll
  score:
    hp: hp, hit points, hitpoints, hit protection, health, life points, health points
    armour: armour
    damage: damage, damage die
    level: level
    xp: xp, exp, experience, experience points
  tally:
    xp: xp, exp, experience, experience points
  how_many:
    "1": a, an, another, one more, a single, a lone
    "2": a pair of, a couple of, a couple, a brace of
    "3": a few, a trio of, several
    "6": half a dozen
    "12": a dozen
  span:
    round: round
    turn: turn
    minute: minute
    hour: hour
    watch: watch
    day: day
    week: week
  tag:
    ignores_armour: ignores armour, ignoring armour, ignore armour, no armour, through armour, bypassing armour, armour does not help

lists:
  is: is, are, am, 's
  character: character, pc, hero, adventurer
  newcomers: ["{count} {kind} [[,] [and] {count} {kind}] [[,] [and] {count} {kind}]"]
  # Verbs that mean violence whatever their object, and those that mean it when a foe is.
  assail: >-
    attack, stab, slash, strike, smite, skewer, impale, backstab, whack, bash, cleave, lunge, swing, hack, slice, swipe
  harm: hit, smack, smash, cut, kill, fight, charge, bite, clobber, club, spear, poke, jab, chop, slam, slap
  brawl: punch, kick, headbutt
  wield: swing, thrust, drive, plunge, sink, stab, slash, bring
  fire: shoot, shoot at, fire (at|on), snipe
  launch: fire, shoot, loose, launch, send, sling, put
  hurl: throw, hurl, fling, chuck, lob, toss
  at: ["[right|straight|down] (at|into|in|on|through|toward|towards)"]
  a: a, an, another, my, one more, a second, my (first|second|third|last|next)
  make: make, roll, do, take, attempt, try
  test: check, save, roll, test, saving throw
  camp: (make|set up|pitch) [a] camp
  arrive: appear, arrive, emerge, attack, show up, (burst|come|charge|rush|step|leap|crawl) (in|out|from|through)
  depart: flee, run (away|off), retreat, escape, leave
  maul: attack, hit, bite, strike, claw, stab, peck, shoot, (lunge|swing|strike|swipe) at, go for
  hurt_by: ["({dice}|{number}) [points of] [{stat}|{_:word}] damage [to {stat}]"]
  get: get, gain, receive, find, earn
  call_for: roll, make, give me, (need|have|has) to (roll|make), must (roll|make)

moves:
  attack:
    commands: attack, hit, melee
    usage: /attack goblin sword
    takes: foe, weapon, them
    amends: ally
    arguments: target
    spare: targets, item
    hostile: true
    repeatable: true
    becomes: {ranged: shoot, ammo: shoot, spell: cast}
    rules:
      - does:
          - "<harm> [at] {present}|<assail> [at] {foe}"
          - "<wield> {melee} <at> ({foe}|{friend})"
          - "roll (to (hit|attack)|[an|for] attack)|melee attack"
      - does: ["<brawl> {foe}"]
        gives: {item: unarmed}
      - does: ["<harm> {foe}|<assail> [at] {friend}"]
        needs: [subject]
      - does: ["(attack|stab|hit) {plainly_them}"]
        needs: [fighting]
      - does: ["attack [again]"]
        needs: [alone]
      - does:
          - "<assail> [at] [{them}|{stranger}]|(<harm>|<brawl>) ({them}|{friend})|<brawl> {stranger}"
          - "(make|take|do|use) <a> [{_:word}] (attack|swing|strike)"
        needs: [subject]
        ends: anyhow
        doubt: unsure
    events:
      - hears: [attack]
        roles:
          target: foe, them, friend, stranger
          item: weapon, spell, ammo, tool, item:unarmed
          trigger: item:unarmed, carried_weapon
          around: present, carried_melee
  shoot:
    commands: shoot, fire, throw
    usage: /shoot goblin bow
    takes: foe, weapon, ammo, them
    amends: ally
    arguments: target
    spare: targets, item
    hostile: true
    repeatable: true
    becomes: {spell: cast}
    rules:
      - does:
          - "<fire> {foe}|take <a> shot at {foe}"
          - "(<launch>|<hurl>) ({ranged}|{ammo}) <at> ({foe}|{friend})|<hurl> {melee} at {foe}"
      - does: ["<fire> {friend}"]
        needs: [subject]
      - does: ["<fire> {plainly_them}"]
        needs: [fighting]
      - does: ["(shoot|fire) [at] [{them}|{stranger}]|(<launch>|<hurl>) ({weapon}|{ammo})"]
        needs: [subject]
        ends: anyhow
        doubt: unsure
    events:
      - hears: [shoot]
        roles:
          target: foe, them, friend, stranger
          item: weapon, spell, ammo
          trigger: carried_weapon, ammo
          around: present, carried_ranged
  rest:
    commands: rest, camp, sleep
    takes: actor:for_all
    repeatable: true
    rules:
      - says: ["you [all] (rest|<camp>|take a rest)"]
        needs: [narrator]
        gives: {actor: party}
      - does: ["rest [up]|(take|have) a rest"]
        needs: [alone]
      - does: ["rest|sleep|camp|(take|have|get) (a|some) rest"]
        needs: [subject]
        doubt: unsure
  check:
    commands: check, save
    ignores: targets
    takes: stat
    repeatable: true
    rules:
      - does: ["[<make> [a|an|my]] {stat} <test>|(roll|check|test|save) [+|for|with|vs|against] [my] {stat}"]
        needs: [own_will]
      - does: ["(make|roll) (a|my) (save|saving throw|check)"]
        needs: [subject, lastly]
      - does: ["(sneak|creep|slip) past|(climb|leap|jump) (over|across|up|down)|pick the lock"]
        needs: [subject]
        ends: anyhow
        doubt: risk
    events:
      - {hears: [check], roles: {stat: stat, trigger: stat}}
      - {hears: [attempt, persuade], roles: {target: "_:present", stat: stat}, requires: stat}
      - {hears: [attempt, persuade], doubt: risk, roles: {target: "_:present"}}
  level_up:
    commands: levelup
    rules:
      - does: ["level up|(gain|go up) a level"]
        needs: [alone]
    events:
      - {hears: [level], roles: {around: "_:game_talk, _:tally"}}
  roll:
    commands: roll, r
    usage: /roll 2d6+1
    verbatim: dice
    repeatable: true
    rules:
      - does: ["roll [me] {dice} [for {phrase}]"]
      - says: ["[r|give me] {dice} [for {phrase}]"]
        needs: [alone]
    events:
      - {hears: [roll], roles: {amount: dice, around: dice}, requires: dice}
  use:
    commands: use, drink, eat
    usage: /use potion
    takes: ally
    arguments: gear
    spare: item
    rules:
      - does: ["(drink|eat|apply|use) {supply} [on {ally}]|light {carried}"]
        needs: [alone]
      - does: ["bandage {ally}"]
        gives: {item: bandages}
    events:
      - {hears: [use], roles: {item: "supply, carried", target: ally}, requires: item}
  join:
    commands: join
    usage: /join Hazel
    spare: name
    rules:
      - says:
          - "i am in|(count|deal) me in|i (will|want to|would like to) (join|play) [the game|in]|i join [the (game|party)]"
          - "(i am|i will (be|play)|i am playing|i play|my name is|my <character> is [called|named]) {proper_name}"
        needs: [newcomer, alone]
      - asks: ["(can|may) i (join|play) [in|the game]"]
        needs: [newcomer, alone]
      - says: ["(i am|i will (be|play|take)|i am playing|i play|i claim) [as] {unclaimed}"]
  new_character:
    commands: character, newchar
    usage: /character Fern
    spare: name
    rules:
      - does:
          - "[make|roll [up]|create|generate|start|need|want] [me] [a] new <character> [(called|named|:|,) {name}]"
          - "(roll up|roll me|make me|generate|create) a <character> [(called|named) {name}]"
        ends: there
      - says: ["new <character> {proper_name}"]
  rename:
    commands: rename
    usage: /rename Fern
    verbatim: name
    rules:
      - says:
          - "call me {proper_name}"
          - "(rename|name|call) (me|myself|my <character>) (to|as) {name}|(rename|name|call) my <character> {name}|rename me {name}"
          - "change my [<character> ['s]] name to {name}|my <character> ['s] (name is|is [now] (called|named)) [now] {name}"
  away:
    commands: away
    usage: /away Odo
    arguments: ally
    spare: targets
    rules:
      - says:
          - "{hero} <is> (away|absent|sitting (this one|this) out|not playing) [today|tonight|this (week|session)|for (a while|today|tonight)]"
          - "(mark|set) {ally} [as|to] (away|absent)|{hero} (sit|will sit) (this one|this) out"
  back:
    commands: back
    usage: /back Odo
    arguments: ally
    spare: targets
    rules:
      - says: ["{friend} <is> back [with us|in the game]", "(mark|set) {ally} [as|to] (back|present)", "{hero} rejoin [the (party|game|group)]", "i am back in the game"]
  give:
    commands: give
    usage: /give rope Hazel
    arguments: ally, number, stat:tally, gear
    spare: item, targets
    rules:
      - does:
          - "(give|hand|pass) ({gear} to {friend}|{friend} {gear})"
          - "(give|hand|pay) ({friend} {number} {stat:tally}|{number} {stat:tally} to {friend})"
    events:
      - {hears: [give], roles: {recipient: friend, item: gear}, requires: "targets, item", each: item}
      - hears: [give, pay]
        roles: {recipient: friend, amount: "number, stat:tally"}
        requires: targets, amount, stat
  gain:
    commands: gain, take
    usage: /gain rope
    speaker: gm_or_owner
    arguments: ally, number, gear
    spare: item
    rules:
      - does: ["pick up [{number}] {gear}"]
        needs: [subject, alone]
      - says: ["give {friend} [{number}] {gear}"]
        needs: [narrator, newcomer]
      - does: ["add [{number}] {thing} to {owner} (inventory|pack|bag|sheet)"]
      - says: ["{ally} <get> [{number}] {gear}"]
    events:
      - {hears: [take], roles: {item: "number, gear"}, requires: item, each: item, minor: true}
      - {hears: [award], roles: {recipient: ally, item: "number, gear"}, requires: "targets, item", each: item}
  drop:
    commands: drop
    usage: /drop rope
    arguments: gear
    spare: item
    rules:
      - does: ["(drop|discard) {carried}"]
        needs: [alone]
      - does: ["remove {thing} from my (inventory|pack|bag|sheet)"]
    events:
      - {hears: [drop], roles: {item: carried}, requires: item, each: item, minor: true}
  loot:
    commands: loot
    usage: /loot Hazel
    arguments: anyone
    spare: targets
    rules:
      - does:
          - "loot ({present}|{ally}) ['s] [body|corpse|remains|pack|things|stuff|gear]"
          - "(search|strip|go through) {owner} (body|corpse|remains)|loot the (body|corpse) [of {anyone}]"
  set:
    commands: set
    usage: /set Rowan hp 12
    speaker: gm_or_owner
    arguments: anyone, score, dice, number
    spare: targets
    rules:
      - says:
          - "(set|change) [{owner}] {score} [to|at|=] ({number}|{dice})"
          - "{owner} {score} ((is|are) (now|actually)|=|should be) ({number}|{dice})|{owner} {stat} is {number}"
      - says:
          - "{owner} {score} (is|are) ({number}|{dice})"
          - "({foe}|{hero}) [now|only] (has|have|<is> (at|on|down to)) ({number} {score}|{score} {number}) [left]"
        needs: [authority]
    events:
      - hears: [set]
        roles: {target: "present, friend, them", amount: "dice, number, score", stat: score}
        requires: targets, stat, amount or dice
  adjust:
    commands: adjust, award
    usage: /adjust Rowan xp +1
    speaker: gm_or_owner
    arguments: anyone, score, signed
    spare: targets
    rules:
      - says:
          - "{hero} [,] [each|all] (<get>|mark|take) {signed} {stat:tally} [each]"
          - "(give|award) {ally} {number} {stat:tally} [each]|{signed} {stat:tally} [each] (to|for) {ally}"
          - "{hero} gain {number} {stat}|add {number} (to {owner} {score}|{stat:tally})"
      - says: ["{hero} [each|all] (spend|lose|pay|use) {number} {stat:tally} [each]"]
        sign: -1
        ends: loosely
      - says: ["[{hero}] mark [an] {stat:tally}"]
        gives: {amount: 1}
    events:
      - hears: [award, take]
        roles: {recipient: ally, amount: "signed, stat:tally", stat: "stat:tally"}
        requires: amount, stat
      - hears: [lose, pay]
        roles: {target: ally, amount: "number, stat:tally", stat: "stat:tally"}
        requires: amount, stat
        sign: -1
  appear:
    commands: appear, foe, spawn
    usage: /appear 3 rats
    speaker: gm
    arguments: count, any_kind
    spare: name
    rules:
      - says: ["<newcomers> <arrive>"]
        ends: anyhow
      - says: ["(add|spawn) <newcomers> [to the (scene|fight)]"]
    events:
      - {hears: [arrive], roles: {actor: "count, kind, any_kind"}, requires: "amount, name", each: actor}
  leave:
    commands: leave, flee
    usage: /leave rats
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says: ["{present} [all|both] <depart>|remove {present} [from the (scene|fight)]"]
    events:
      - {hears: [leave], roles: {actor: "present, them"}, requires: targets}
  kill:
    commands: kill
    usage: /kill ogre
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says: ["{present} (<is> [now|all|both] (dead|slain|defeated|down)|die)|mark {present} [as] dead"]
      - says: ["{hero} (<is> [now] dead|dies)"]
        needs: [narrator, alone]
    events:
      - {hears: [die], roles: {actor: "present, them"}, requires: targets}
  clear_scene:
    commands: clear
    usage: /clear
    speaker: gm
    rules:
      - says: ["[start a] (new|next|fresh) scene|(clear|reset|end [of]) [the] (scene|foes|enemies|board)|scene change"]
  strike:
    commands: strike
    usage: /strike snake Pip
    speaker: gm
    arguments: actor:foe, ally, number, item:natural
    spare: actor, item
    blow: true
    rules:
      - says:
          - "{actor:foe} {item:natural} [at] {ally}"
          - "{number} [of] {actor:present} (<maul>|gang up on) {ally}"
          - "{actor:foe} [all|both] <maul> {ally} [with (its|his|her|their|a) {item:name}]"
    events:
      - hears: [strike]
        roles: {actor: "actor:foe, actor:them", target: ally, trigger: "item:natural", item: "item:natural"}
        requires: actor, targets
  damage:
    commands: damage, hurt
    usage: /damage Pip d6
    speaker: gm_or_owner
    arguments: anyone, dice, number, stat
    spare: targets
    tags: ignores_armour
    blow: true
    rules:
      - says:
          - "({hero}|{foe}) [each|all] [,] (take|suffer) (<hurt_by>|{dice} [[to] {stat}]|{number} [to] {stat})"
          - "({hero}|{foe}) [each|all] lose ({dice}|{number}) (hp|{stat})|[deal] <hurt_by> to {anyone}"
    events:
      - hears: [harm]
        roles: {target: "present, ally, them", amount: "dice, number, stat", stat: stat}
        requires: targets, amount or dice
  heal:
    commands: heal
    usage: /heal Pip 3
    speaker: gm_or_owner
    arguments: anyone, dice, number, stat
    spare: targets
    rules:
      - says:
          - "({hero}|{foe}) [each|all] (heal|regain|recover) ({dice}|{number}) [hp|{stat}]"
          - "heal {anyone} [for|by] ({dice}|{number}) [hp|{stat}]"
    events:
      - hears: [heal]
        roles: {target: "present, ally, them", amount: "dice, number, stat", stat: stat}
        requires: targets, amount or dice
  afflict:
    commands: afflict, condition
    usage: /afflict Hazel frightened
    speaker: gm_or_owner
    arguments: anyone, name:ailment
    spare: name
    rules:
      - says:
          - "({ally}|{present}) (<is> [now|all]|become|get|gain|take) [the] {name:ailment} [condition|debility]"
          - "i (am now|become|gain|take|mark) [the] {name:ailment} [condition|debility]"
    events:
      - hears: [afflict]
        roles: {target: "present, ally, them", condition: "name:ailment", trigger: "name:ailment"}
        requires: targets, name
        each: condition
  cure:
    commands: cure
    usage: /cure Hazel frightened
    speaker: gm_or_owner
    arguments: anyone, name:ailment
    spare: name
    rules:
      - says:
          - "({hero}|{present}) <is> no longer {name:ailment}"
          - "(clear|remove|cure) ({owner} {name:ailment}|{name:ailment} from {anyone}) [condition|debility]"
    events:
      - hears: [cure]
        any_mood: true
        roles: {target: "present, ally, them", condition: "name:ailment"}
        requires: targets, name
        each: condition
  request:
    commands: request, call
    usage: /request Rowan dex
    speaker: gm
    takes: stat
    arguments: ally
    spare: targets
    rules:
      - asks: ["{ally} [,|:] [please] (<call_for> [me] [a|an] [+] {stat} [<test>]|{stat} <test>)"]
        needs: [authority]
      - says: ["[roll|make|give me] [a|an] [+] {stat} <test>|roll [+] {stat}"]
        needs: [narrator]
    events:
      - hears: [call]
        roles: {target: ally, stat: stat, trigger: stat, around: "stat, friend"}
        requires: stat
        any_mood: true
  roll_rest:
    commands: rollrest
    usage: /rollrest
    speaker: gm
    rules:
      - says: ["[i will] roll for (the (rest|others) [of (them|you|the party)]|everyone else|whoever is left|the stragglers)"]
  modify:
    commands: modify, mod
    usage: /modify +1
    speaker: gm
    minor: true
    arguments: ally
    rules:
      - says:
          - "(that|this|it|(that|this|the|your) (attack|roll|save|shot|one)) (is|'s|was|will be|should be|has|gets|counts as) [at|with|a|made with] ({tag}|{bonus})"
          - "{owner} [next] (attack|roll|save|shot) (is|has|gets|will be) [at|with|a] ({tag}|{bonus})"
          - "{ally} [,] (has|have|get|<is> at|roll (with|at)|take) [a] ({tag}|{bonus}) [(on|to|for) (that|this|it) [roll|one]]"
          - "(with|at|make (it|that)|take [a]|add|roll (with|at)) ({tag}|{bonus}) [(on|to|for) (that|this|it) [roll|one]]"
          - "{bonus} (to|on|for) ({ally}|(that|this|the|your) [roll])"
      - opens: ["{bonus} (,|because|for|since) {_:text}"]
        needs: [narrator]
      - says: ["{bonus} (, (he|she|it|they|you|{_:foe})|because|since|for {_:tag})"]
        needs: [leader, first]
        ends: anyhow
      - says: ["{tag} , (he|she|it|they|you|{_:anyone}|because)"]
        needs: [narrator, first]
        ends: anyhow
      - says: ["{tag}|{bonus}"]
        needs: [narrator, alone]
  pass_time:
    commands: time, wait
    usage: /time 2 turns
    speaker: gm
    arguments: number, length:span
    rules:
      - says: ["{count} [more] {length:span} (pass|go by)|(advance [the] (time|clock) [by]|skip [ahead]) {count} {length:span}"]
      - says: ["(next|new) {length:span}"]
        needs: [narrator, alone]
        gives: {amount: 1}
    events:
      - {hears: [elapse], roles: {time: "count, length:span"}, requires: "amount, length"}
  end_fight:
    commands: endfight
    usage: /endfight
    speaker: gm
    rules:
      - says:
          - "[the] (fight|combat|battle|encounter) ((is|'s) [now] (over|done|finished|won)|ends|over|has ended)"
          - "[that is the] end [of] [the] (fight|combat|battle)|(we|you) are out of (combat|initiative)"
  draw:
    commands: draw, table
    usage: /draw weather
    arguments: name:table
    spare: name
    rules:
      - does: ["(roll|draw) (on|from) [the] ({name:table}|{name}) table", "(roll|draw) [on|from|for] [the|a] [random] {name:table} [table]"]
  house:
    commands: move
    usage: /move parley goblin
    takes: foe, ally, bonus
    arguments: name:house_move
    spare: name
    repeatable: true
