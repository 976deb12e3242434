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
    priestess, sorceress, matron, enforcer, bruiser, veteran, executioner, torturer, doctor, innkeeper, barkeep, bartender,
    merchant, trader, pedlar, peddler, farmer, miller, baker, butcher, beggar, peasant, villager, stranger, traveller,
    sailor, thief, cutthroat, highwayman, footpad, cutpurse, pickpocket, rogue, noble, baron, duke, prince, princess,
    countess, mayor, sheriff, constable, officer, monk, nun, abbot, bishop, cleric, druid, paladin, ranger,
    bard, alchemist, conjurer, summoner, hermit, servant, butler, clerk, warden, gaoler, driver, messenger,
    prisoner, traitor, brawler, bouncer, tax collector, jester, gunner, slinger, lancer, squire, robot, android,
    drone, alien, mutant, horse, goat, pig, sheep, cow, hen, rooster, goose, swan, louse,
    flea, grub, maggot, caterpillar, snail, cricket, dragonfly, woodlouse, blackbird, starling,
    scarecrow, mastiff, terrier
  # Words that change a roll in some game. One that this game has no use for is named as left out.
  modifier: >-
    advantage, disadvantage, with advantage, with disadvantage, with inspiration, without my forward, without my ongoing,
    without the forward, without forward, no forward, saving my forward, sneak attack, power attack, exploding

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
  hound: dog, wolf
  cur: hound, dog
  viper: snake
  adder: snake
  thug: &outlaws bandit, brigand, robber, outlaw, raider, ruffian, thug, highwayman, cutthroat, thief
  bandit: *outlaws
  brigand: *outlaws
  robber: *outlaws
  outlaw: *outlaws
  ruffian: *outlaws
  highwayman: *outlaws
  cutthroat: *outlaws
  footpad: *outlaws
  rogue: *outlaws
  thief: *outlaws
  guardsman: &guards guard, guardsman, watchman, sentry, soldier
  guard: *guards
  watchman: *guards
  sentry: *guards
  potion: draught, elixir, vial, flask
  quiver: arrow, bolt
  pick: lockpick
  lamp: lantern
  pot: potion

terms:
  secrecy: {secret: "secret, hidden"}
  times: {"1": "once, again", "2": twice, "3": "thrice, three times"}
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
  experience: &experience
    xp: xp, exp, experience, experience points
  tally: *experience
  how_many:
    "1": a, an, another, one more, a single, a lone
    "2": a pair of, pair of, a couple of, couple of, a couple, couple, a brace of
    "3": a few, few, a trio of, trio of, several
    "6": half a dozen
    "12": a dozen
  span:
    round: round
    turn: turn
    minute: minute
    hour: hour
    watch: watch
    day: day, night
    week: week
  stash:
    stash: &stash >-
      stash, party stash, party fund, party funds, party pool, party pot, party kitty, the kitty, party bag, party pack,
      party loot, party inventory, common purse, group fund, shared stash
  sharing:
    shared: split, splits, share, shares, divide, divides, divvy
  marking: {mark: "mark, marking, tick, ticking, chalk up, chalking up"}
  part_of_a_day: {watch: "morning, afternoon, evening"}
  regained: {back: back}
  # Without such a word, no foe is brought in or taken out unasked.
  coming:
    come: >-
      appear, appeared, arrive, arrived, emerge, emerged, enter, attack, attacked, charge, charged, rush, rushed, come, came, coming, join,
      ambush, ambushed, block, blocking, bar, spawn, add, drop, land, rise, leap, jump, pounce, surround, more, another, x, in, into, out, from, up,
      down, through, over, round, toward, towards, at you, for you, on you, behind you, initiative
  dying:
    dead: >-
      dead, die, died, dying, death, kill, killed, slain, slay, expire, perish, corpse, lifeless, destroyed, finished, done for,
      no more, toast, goes down, go down, went down, collapse, collapsed, crumple, last breath, his last, her last, its last, out of the fight
  going:
    gone: >-
      gone, flee, fled, run, ran, running, bolt, bolted, scatter, retreat, escape, leave, left, vanish, disappear, withdraw,
      scarper, leg it, turn tail, away, off, out of the fight, for the hills, exit, depart
  hurling: {hurl: "throw, threw, hurl, hurled, fling, flung"}
  own_name: {name: "my name, rename, respell"}
  suffering: {take: "take, suffer, lose"}
  in_full:
    full: full, fully, max, maximum, maxed, completely, entirely, all your hp, all hp, good as new, all better, right as rain
  consuming:
    consumed: eat, drink, quaff, swallow, gulp, chug, swig, scoff, munch, devour, ate, drank, eating, drinking, use up
  using:
    use: >-
      use, used, using, light, lit, lighting, alight, apply, applied, pour, poured, tip, sip, down, downed, neck, knock back, pop,
      burn, read, drain, drained, uncork, chugging, glug, nibble, chew, bite, have, feed, spend, wolf, dot
  # The stat that a risky deed most likely calls for. A game keeps those that it has.
  knack:
    dex: >-
      sneak, sneaking, creep, slip, hide, climb, leap, jump, dodge, duck, dive, swing, vault, tiptoe, balance, pick,
      steal, roll, dash, sprint, scramble, squeeze
    str: force, break, bash, shove, push, pull, lift, heave, haul, grapple, wrestle, tackle, pry, kick, swim, bend
  tag:
    each: each, apiece, a piece, a head, per head, per person, per mouse, every one of you
    shared: between you, between them, between us, among you, split, splits, share, shared, divide, divided, three ways
    stash: *stash
    ignores_armour: ignores armour, ignoring armour, ignore armour, no armour, through armour, bypassing armour, armour does not help

lists:
  is: is, are, am, 's
  character: character, pc, hero, adventurer
  named: ["[now] (called|named)"]
  newcomers: ["{count} {kind} [[,] [and] {count} {kind}] [[,] [and] {count} {kind}]"]
  # Verbs that mean violence whatever their object, and those that mean it when a foe is.
  assail: >-
    attack, stab, slash, strike, smite, skewer, impale, backstab, whack, bash, cleave, lunge, swing, hack, slice, swipe
  harm: hit, smack, smash, cut, kill, fight, charge, bite, clobber, club, spear, poke, jab, chop, slam, slap
  brawl: punch, kick, headbutt
  wield: swing, thrust, drive, plunge, sink, stab, slash, bring
  fire: shoot, shoot at, fire (at|on), snipe
  launch: fire, shoot, loose, launch, send, sling, put
  depths: river, sea, water, lake, well, pit, chasm, fire, bridge, cliff, drain, ravine
  hurl: throw, hurl, fling, chuck, lob, toss
  at: ["[right|straight|down] (at|into|in|on|through|toward|towards)"]
  a: a, an, another, my, one more, a second, my (first|second|third|last|next)
  make: make, roll, do, take, attempt, try
  test: check, save, roll, test, saving throw
  camp: (make|set up|pitch) [a] camp
  arrive: appear, arrive, emerge, attack, show up, (burst|come|charge|rush|step|leap|crawl) (in|out|from|through)
  depart: flee, (run|slink|slither|scurry|fly) (away|off), retreat, escape, leave, scarper, (leg|run for) it, turn tail
  maul: attack, hit, bite, strike, claw, stab, peck, shoot, (lunge|swing|strike|swipe) at, go for
  hurt_by: ["({dice}|{number}) [points of] [{stat}|{_:word}] damage [to {stat}]"]
  get: get, gain, receive, find, earn
  that_clock: ["[the|our] {clock} [clock]"]
  new_clock: ["(start|make|add|create|set up) (a|an) [new] [{tags:secrecy}] clock"]
  belongings: inventory, inv, pack, bag, sheet, gear, kit
  segment: segment, step, tick, part, mark
  call_for: roll, make, give me, (need|have|has) to (roll|make), must (roll|make)

help_pages:
  fights: attack, shoot, damage, heal, afflict, cure
  rolls: check, house, modify, draw, request, roll_rest
  heroes: join, create, new_character, rename, level_up, set, adjust, away, back
  kit: use, give, gain, drop, lose, loot
  money: buy, sell
  road: rest, pass_time
  foes: appear, strike, leave, kill, end_fight, clear_scene, nickname, befriend, betray
  world: oracle, what_now, clock, tick, untick, faction, faction_round

moves:
  attack:
    commands: attack, hit, melee
    usage: /attack goblin sword
    takes: foe, weapon, them
    amends: ally
    arguments: target
    spare: targets, item
    hostile: true
    meets: true
    repeatable: true
    becomes: {ranged: shoot, ammo: shoot, spell: cast}
    rules:
      - does:
          - "<harm> [at] {present}|<assail> [at] {foe}"
          - "(<harm>|<assail>) [at] {present} with {improvised}"
          - "<wield> {melee} <at> ({foe}|{friend})"
          - "roll (to (hit|attack)|[an|for] attack)|melee attack"
      - says: ["({present}|{them}) get {carried_weapon}|{carried_weapon} (for|on) {present}"]
        needs: [player]
      - says: ["{actor:friend} ((<assail>|<harm>) [at]|<wield> {melee} <at>) {standing}"]  # for a player who is not there
        needs: [narrator]
        doubt: unsure
        jargon: true
      - says: ["{standing}"]  # to "Whom do you attack?"
        needs: [player, spoken_to, alone]
        doubt: unsure
        jargon: true
      - does: ["(<harm>|<wield>) {carried_melee} <at> {them}|meet ({present}|{plainly_them}) with {carried_melee}"]
        needs: [subject]
      - does: ["<brawl> {foe}|(<harm>|<assail>) {foe} with [my|his|her] bare (hand|paw)"]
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
          target: foe, them, friend, nicknamed, stranger
          item: weapon, spell, ammo, tool, item:unarmed, improvised
          trigger: item:unarmed, carried_weapon
          around: present, carried_melee
          after: nicknamed
  shoot:
    commands: shoot, fire, throw
    usage: /shoot goblin bow
    takes: foe, weapon, ammo, them
    amends: ally
    arguments: target
    spare: targets, item
    hostile: true
    meets: true
    repeatable: true
    becomes: {spell: cast}
    rules:
      - does:
          - "<fire> {foe}|take <a> shot at {foe}"
          - "(<launch>|<hurl>) ({ranged}|{ammo}) <at> ({foe}|{friend})|<hurl> {melee} at {foe}"
      - says: ["{present} get {ammo}|{ammo} for {present}"]
        needs: [player]
      - says: ["{actor:friend} <fire> {standing}"]
        needs: [narrator]
        doubt: unsure
        jargon: true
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
          target: foe, them, friend, nicknamed, stranger
          item: weapon, spell, ammo, improvised
          trigger: carried_weapon, ammo
          around: present, carried_ranged
          after: nicknamed
      - {hears: [shoot], roles: {target: "foe, them", trigger: "_:hurling", before: carried_melee}, lacks: [item], requires: "hurling, item"}
  rest:
    commands: rest, camp, sleep
    takes: actor:for_all
    repeatable: true
    covers: pass_time
    rules:
      - says: ["you [all] (rest|<camp>|take a rest)|{_:everyone} <is> [all] [fully|well] rested"]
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
    from_the_gm: request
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
        gives: {stat: dex}
    events:
      - {hears: [check], roles: {stat: stat, trigger: stat}}
      - {hears: [roll], roles: {stat: stat}, requires: stat}
      - {hears: [attempt, persuade, search, recall], roles: {target: "_:present", stat: stat, around: added_stat}, requires: stat}
      - {hears: [attempt, persuade], doubt: risk, roles: {target: "_:present", trigger: "stat:knack"}}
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
    ignores: amount
    lists: carried_things
    narrated: true
    repeatable: true
    rules:
      - does: ["(apply|use) {supply} [on {ally}]|light ({carried}|{gear})"]
        needs: [alone]
      - does: ["(drink|eat) {supply}"]
        needs: [alone]
      - does: ["(drink|eat) {carried}"]
        needs: [alone]
        gives: {tags: [consumed]}
      - does: ["bandage {ally}"]
        gives: {item: bandages}
    events:
      - {hears: [use], roles: {target: "ally, asker", recipient: companion, trigger: "tags:consuming"}, requires: item, cues: "consuming, using"}
      - {hears: [use], lacks: [item], requires: item, needs: [player], guesses: true, doubt: unsure}
  create:
    commands: create, guide
    usage: /create Dax the thief
    verbatim: text
    rules:
      - asks:
          - "how (do|can|should) (we|i|you) (make|create|build|roll [up]) [a|my|our] <character>"
          - "let us (make|create|build|roll up) [our|some] <character>|(help me|can i) (make|create|build) (a|my) <character>"
        needs: [alone]
        gives: {tags: [asked]}
      - says: ["(i am|i will (be|play)|i am playing|i play) {proper_name} [,] (the|a|an) {text:calling}"]
        needs: [player, alone]
  join:
    commands: join
    usage: /join Hazel
    spare: name
    rules:
      - says:
          - "i am in|(count|deal) me in|i (will|want to|would like to) (join|play) [the game|in]|i join [the (game|party)]"
        needs: [newcomer, alone]
      - says:
          - "(i am|i will (be|play)|i am playing|i play|my name is|my <character> is [called|named]) {proper_name}"
        needs: [newcomer, player, alone]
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
    arguments: present, companion
    speaker: gm_or_owner
    aside: true
    rules:
      - says:
          - "call me {proper_name}"
          - "(rename|name|call) (me|myself|my <character>) (to|as) {name}|(rename|name|call) my <character> {name}|rename me {name}"
          - "change my [<character> ['s]] name to {name}|my <character> ['s] (name is|is <named>) [now] {name}"
        needs: [player]
      - asks: ["(can|could|may) (i|you) (rename {own} (to|as)|change my [<character> ['s]] name to) {name}"]
      - says:
          - "rename ({present}|{friend}) [to|as] {name}|({present}|{friend}) (<is> <named>|['s] name is [now]) {name}"
          - "{present} <is> [now|actually] {proper_name}"
    events:
      - {hears: [dub], roles: {target: "present, ally, them", name: bestowed_name, around: present}, requires: "targets, name"}
      - {hears: [dub], roles: {name: bestowed_name, around: "_:own_name"}, lacks: [target], requires: "own_name, name", needs: [player], doubt: unsure}
  nickname:
    commands: nickname
    usage: /nickname snake Sallow
    verbatim: name
    arguments: present, friend
    rules:
      - says:
          - "({present}|{friend}) [,] ([<is>] (also (known as|called)|nicknamed|aka)|[also] (goes by|answers to)) {name}"
          - "nickname ({present}|{friend}) {name}"
  befriend:
    commands: ally
    usage: /ally Marisol Hazel
    speaker: gm
    meets: true
    arguments: actor:present, actor:friend, friend
    spare: actor
    rules:
      - says:
          - "{actor:present} (join (you|the party|your side)|(change|switch) sides|<is> [now] (on your side|an ally))"
          - "{friend} [,] [you] [now|can|will] (play|control|run|speak for) ({actor:present}|{actor:friend}) [now|from now on]"
    events:
      - {hears: [befriend], roles: {actor: "actor:foe, actor:friend, actor:them, actor:newly_named", recipient: friend}, requires: actor}
  betray:
    commands: betray
    usage: /betray torchbearer
    speaker: gm
    arguments: friend
    spare: targets
    rules:
      - says: ["{friend} (turn (on|against)|betray) (you [all]|the party)|{friend} (change|switch) sides"]
    events:
      - {hears: [betray], roles: {actor: friend}, requires: targets}
  away:
    commands: away
    usage: /away Odo
    arguments: ally
    spare: targets
    rules:
      - says:
          - "{hero} <is> (away|absent|sitting (this one|this) out|not playing) [today|tonight|this (week|session)|for (a while|today|tonight)]"
          - "i am away ((until|till) {_:phrase}|for (a [few|couple [of]]|the [next] [few]|{_:number}) (day|week|weekend|month))"
          - "(mark|set) {ally} [as|to] (away|absent)|{hero} (sit|will sit) (this one|this) out"
  back:
    aside: true
    commands: back
    usage: /back Odo
    arguments: ally
    spare: targets
    rules:
      - says: ["{friend} <is> back [with us|in the game]", "(mark|set) {ally} [as|to] (back|present)", "{hero} rejoin [the (party|game|group)]", "i am back in the game"]
      - asks: ["i am back [with you [all]|from {_:phrase}]|i have returned|i am (no longer|not) away [any more|anymore]"]
        needs: [away]
      - says: ["back|i am here"]
        needs: [away, alone]
  give:
    commands: give
    usage: /give rope Hazel
    arguments: ally, number, stat:tally, gear
    spare: item, targets
    tags: each, shared, stash
    lists: carried_things
    with_money: give
    narrated: true
    to_a_friend: true
    rules:
      - does:
          - "(give|hand|pass) ({gear} to {friend}|{friend} [{number}] {gear})"
          - "(give|hand|pay) ({friend} {number} {stat:tally}|{number} {stat:tally} to {friend})"
          - "(put|add|move) ({gear}|{number} {stat:tally}) (in|into|to) [the|our] {tag}"
      - says: ["{number} {stat:tally} (to|for) {companion}"]
        needs: [player, first]
        ends: loosely
      - says: ["{carried} [[,] [and] {_:carried}] to {companion}"]
        needs: [player, alone]
      - says: ["{companion} [,] (take|have) my {carried}"]
        needs: [player]
        ends: loosely
      - does: ["(hand|pass) ({carried} over|over {carried})"]
        needs: [subject, lastly]
      - says: ["{asked_for}"]
        needs: [player]
        ends: loosely
        doubt: unsure
        jargon: true
      - {says: ["have my {carried}"], needs: [player, lastly], doubt: unsure, jargon: true}
      - {says: ["{_:handing} [,] {number}"], needs: [player, lastly], gives: {stat: money}, doubt: unsure, jargon: true}
      - says: ["and {number} (to|for) {companion}"]
        needs: [player]
        gives: {stat: money}
    events:
      - hears: [give, pay]
        roles: {recipient: "companion, him, asker, short_name", target: "companion, him, asker"}
        requires: targets, item or amount
        insists: true
      - {hears: [give, drop], roles: {around: "_:stash"}, requires: "stash, item or amount"}
      - {hears: [take], roles: {trigger: "tags:stash"}, requires: "stash, item or amount"}
      - {hears: [give], roles: {after: "companion, him, asker", before: companion, around: companion}, lacks: [recipient], requires: "targets, item or amount"}
      - {hears: [give], roles: {item: "_:carried"}, requires: "carried, item", doubt: unsure}
      - {hears: [give], roles: {recipient: "companion, him, asker"}, requires: item, needs: [player], guesses: true, doubt: unsure}
  gain:
    commands: gain, take
    usage: /gain rope
    speaker: gm_or_owner
    arguments: ally, number, gear
    spare: item
    tags: each, shared, stash
    lists: new_things
    with_money: adjust
    to_addressee: true
    narrated: true
    aside: true
    rules:
      - does: ["pick up [{number}] {gear}"]
        needs: [subject, alone]
      - does: ["(pick up|scoop up|pocket|grab|snatch|take) {lying}"]
        needs: [subject]
        ends: anyhow
      - does: ["take [{number}] {thing} (from|out of) [the|our] {tag}|take {gear} {giver}"]
      - says: ["give {friend} [{number}] {gear}"]
        needs: [narrator, newcomer]
      - does: ["add [{number}] {thing} to {owner} <belongings>|put [{number}] {thing} on {owner} sheet"]
      - opens: ["add to my <belongings> : [{number}] {thing}"]
      - says: ["i will (have|take) {lying}|{lying} <is> mine"]
        needs: [player]
        ends: anyhow
      - says: ["{ally} [each|all] <get> [{number}] {gear}"]
    events:
      - {hears: [take], roles: {after: giver}, requires: item or amount, minor: true}
      - hears: [award]
        roles: {recipient: "ally, him", target: friend, actor: friend}
        requires: item or amount
        insists: true
      - {hears: [equip], roles: {item: "_:unowned"}, requires: "unowned, item", doubt: unsure, minor: true}
      - {hears: [pay, lose], roles: {trigger: "_:sharing"}, requires: "sharing, amount", only_money: true}
  drop:
    commands: drop
    usage: /drop rope
    arguments: gear
    spare: item
    lists: carried_things
    with_money: adjust
    narrated: true
    aside: true
    rules:
      - does: ["(drop|discard) {carried}"]
        needs: [alone]
      - does: ["<hurl> {carried} (away|aside|overboard|(into|in|down|off) the <depths>)"]
      - does: ["(set|lay|put) {carried} down"]
        needs: [subject]
        minor: true
      - does: ["remove {thing} from my <belongings>"]
    events:
      - {hears: [drop], requires: item or amount, minor: true, sign: -1}
  lose:
    commands: lose
    usage: /lose Odo rope
    speaker: gm_or_owner
    arguments: ally, gear
    spare: item
    tags: each, shared, stash
    lists: carried_things
    with_money: adjust
    to_addressee: true
    narrated: true
    aside: true
    rules:
      - says: ["{hero} [each|all] lose {gear}"]
        sign: -1
    events:
      - hears: [lose]
        roles: {target: "ally, him", actor: friend}
        requires: item or amount
        sign: -1
        insists: true
      - {hears: [lose], roles: {target: "ally, him"}, requires: item, needs: [narrator], guesses: true, doubt: unsure}
      - {hears: [leave], roles: {target: ally, actor: ally}, requires: "targets, item"}
      - {hears: [give], roles: {recipient: payee}, requires: "name, item or amount", sign: -1}
      - {hears: [pay, give], roles: {recipient: payee, after: purpose}, requires: amount, only_money: true, sign: -1}
  buy:
    commands: buy
    usage: /buy rope
    arguments: number, gear
    spare: item
    lists: new_things
    trade: buying
    narrated: true
    repeatable: true
    rules:
      - does: ["buy [{number}] {gear} [for {price:number} [{_:tally}]]"]
        needs: [alone]
      - does: ["buy [{number}] {gear}"]
        needs: [third_person]
      - does: ["(have|take) {ware}"]
        needs: [subject]
        ends: anyhow
      - says: ["{deal}"]
        needs: [player, alone]
      - {says: ["{deal}"], needs: [player, lastly], doubt: unsure, jargon: true}
      - does: ["(spend|pay|drop|blow) {price:number} {_:tally} (on|for) {gear}"]
    events:
      - {hears: [buy], requires: item}
      - {hears: [pay, take], requires: "item, price", only_known: true}
  sell:
    commands: sell
    usage: /sell sling 5
    arguments: price:number, gear
    spare: item
    lists: carried_things
    trade: selling
    narrated: true
    rules:
      - does: ["sell {gear} [for {price:number} [{_:tally}]]"]
        needs: [alone]
      - {says: ["{sale}"], needs: [player, alone]}
      - {says: ["{sale}"], needs: [player, lastly], doubt: unsure, jargon: true}
    events:
      - {hears: [sell], requires: item}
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
    amends: number
    spare: targets
    lists: scores
    meets: true
    aside: true
    rules:
      - says:
          - "(set|change) [{owner}] {score} [to|at|=] ({number}|{dice})"
          - "{owner} {score} ((is|are) (now|actually|(meant|supposed) to be)|=|should be) ({number}|{dice})|{owner} {stat} is {number}"
      - says:
          - "{owner} {score} (is|are) ({number}|{dice})"
          - "({present}|{hero}) [now|only] ([should] (has|have)|<is> (at|on|down to)) ({number} {score}|{score} {number}) [left]"
        needs: [authority]
      - says: ["{newcomer} (has|have) ({number} {score}|{score} {number})"]
        needs: [leader]
        gives: {tags: [newcomer]}
      - opens: ["[add|spawn] {newcomer} (.|,|:) ({number} {score}|{score} {number})"]
        needs: [narrator]
        gives: {tags: [newcomer]}
      - says: ["{score} [is] ({number}|{dice})"]
        needs: [player, alone]
        doubt: unsure
        jargon: true
      - {says: ["{it_should_be} {number} [not {_:number}]"], needs: [player], doubt: unsure, jargon: true}
    events:
      - {hears: [set], roles: {target: newcomer, actor: newcomer}, requires: "targets, stat", gives: {tags: [newcomer]}}
      - hears: [set]
        roles: {target: "present, hero, owner, them", amount: "dice, number, score", stat: score, before: "present, friend", trigger: them}
        requires: stat, amount or dice
        insists: true
  adjust:
    commands: adjust, award
    usage: /adjust Rowan xp +1
    speaker: gm_or_owner
    arguments: anyone, score, signed
    spare: targets
    tags: each, shared, stash
    to_addressee: true
    narrated: true
    repeatable: true
    aside: true
    rules:
      - says: ["{hero} <get> {number} {stat:experience}"]  # which is not divided unasked, so needs no tag
      - says: ["(everyone|everybody) (<get>|start with) {number} {stat:tally}"]
        needs: [narrator]
        gives: {tags: [each]}
      - says:
          - "{hero} [,] [each|all] (<get>|mark|take) {signed} {stat:tally} [each]"
          - "(give|award) {ally} {number} {stat:tally} [each]|{signed} {stat:tally} [each] (to|for) {ally}"
          - "{hero} take {number} {stat:tally} (from|out of) [the|our] {tag}"
          - "{hero} gain {number} {stat}|add {number} (to {owner} {score}|{stat:tally})"
      - says: ["(everyone|everybody) [,] (pay|spend|lose|(knock|cross|mark|take) off) {number} {stat:tally}"]
        needs: [narrator]
        sign: -1
        gives: {targets: party, tags: [each]}
      - says: ["{signed} {stat:tally} (each|apiece)"]
        needs: [narrator]
      - says: ["{hero} [each|all] (spend|lose|pay [{payee}]|use) {number} {stat:tally} [each] [to {payee}] [{purpose}]"]
        general: true
        sign: -1
        ends: loosely
      - says: ["{ally} [,|:] {plus} {stat:tally}"]
      - says: ["{plus} {stat:tally}"]
        needs: [player, alone]
      - says: ["[{ally} [,|:]] {loss} {stat:tally}"]
        needs: [alone]
        sign: -1
      - does: ["(split|share|divide) (the {number}|{that_sum}) [evenly] [{_:number} ways]"]
        needs: [party, alone]
        gives: {stat: money, tags: [shared]}
      - {says: ["{agreed_sum}"], needs: [player, lastly], gives: {stat: money}, sign: -1, doubt: unsure, jargon: true}
      - does: ["mark {number} {stat:experience}"]
      - says: ["[{hero}] mark [an] {stat:tally}"]
        gives: {amount: 1}
    events:
      - hears: [award]
        roles: {recipient: "ally, him", amount: "signed, stat:tally", stat: "stat:tally", trigger: plus}
        requires: amount, stat
      - hears: [award]
        roles: {recipient: "ally, him", stat: "stat:experience", trigger: "_:marking", after: "stat:experience"}
        requires: marking, stat
        gives: {amount: 1}
      - {hears: [award], roles: {recipient: "ally, him", stat: "stat:experience"}, requires: stat, gives: {amount: 1}, doubt: unsure}
      - hears: [lose]
        roles: {target: "ally, him", amount: "number, loss, stat:tally", stat: "stat:tally", trigger: loss}
        requires: amount, stat
        sign: -1
  appear:
    commands: appear, foe, spawn
    usage: /appear 3 rats
    speaker: gm
    meets: true
    aside: true
    arguments: count, any_kind, targets:given_name
    spare: name
    rules:
      - says: ["<newcomers> <arrive>|{count} {kind} {targets:given_name} <arrive>"]
        ends: anyhow
      - says: ["(add|spawn) <newcomers> [to the (scene|fight)]"]
      - says: ["({new_kinds}|{new_kind}) x {count}"]
        needs: [narrator]
        ends: anyhow
      - says: ["{count} [more] {kind}"]
        needs: [narrator, alone]
        doubt: unsure
        jargon: true
      - says: ["{returning} (return|(come|<is>) back|reappear|<arrive>)"]
        ends: loosely
    events:
      - {hears: [arrive], roles: {actor: returning}, requires: targets, each: actor}
      - hears: [arrive]
        roles:
          actor: count, plus, new_kind, kind, any_kind
          trigger: plus
          before: count, new_kind, kind
          after: count, kind
          around: targets:given_name, of_them
        requires: amount or new_kind, name
        cues: coming
        each: actor
      - {hears: [arrive], roles: {actor: "more_of_a_kind, count"}, requires: name, each: actor, gives: {amount: 1}, doubt: unsure}
      - {hears: [arrive], roles: {actor: proper_name}, requires: name, each: actor, doubt: unsure}
      - {hears: [arrive], roles: {actor: new_kinds}, requires: name, each: actor, gives: {amount: 3}, doubt: target}
      - {hears: [arrive], roles: {around: "new_kind, count"}, requires: name, doubt: unsure}
      - {hears: [arrive], roles: {actor: any_kind, around: of_them}, requires: name, each: actor, doubt: unsure}
  leave:
    commands: leave, flee
    usage: /leave rats
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says: ["{present} [all|both] <depart>|remove {present} [from the (scene|fight)]|take {present} (off|out of) the (board|scene|fight)"]
    events:
      - {hears: [leave], roles: &who_is_out {actor: "present, them", target: present, before: "present, them", around: unspoken}, requires: targets, cues: going}
      - {hears: [leave], <<: &whoever_is_meant {roles: {trigger: whichever}, lacks: [actor, target], requires: targets, doubt: unsure}}
      - {hears: [reach], roles: {trigger: left_behind, place: "_:phrase"}, requires: "targets, phrase", doubt: unsure}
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
      - {hears: [die], roles: *who_is_out, requires: targets, cues: dying}
      - {hears: [die], <<: *whoever_is_meant}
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
    arguments: actor:foe, ally, dice, number, item:natural
    spare: actor, item
    repeatable: true
    blow: true
    meets: true
    to_addressee: true
    rules:
      - says:
          - "{actor:foe} {item:natural} [at] {ally}"
          - "{number} [of] {actor:present} (<maul>|gang up on) {ally}"
          - "{actor:foe} [all|both] <maul> {ally} [with (its|his|her|their|a) {item:name}]"
    events:
      - {hears: [strike], roles: {actor: "actor:newly_named", target: "ally, him"}, requires: "actor, targets", doubt: unsure}
      - {hears: [strike], roles: {actor: "actor:present, actor:them", target: standing}, requires: "actor, targets", doubt: unsure}
      - hears: [strike]
        roles:
          actor: actor:foe, actor:them, actor:by_number
          target: ally, him
          before: actor:present
          around: actor:unspoken
          trigger: item:natural
          item: item:natural
          amount: dice
          after: friend
        requires: actor or them or unspoken
        insists: true
      - {hears: [strike], roles: {after: "actor:dealt_by", before: "friend, him"}, lacks: [target], requires: "actor, targets", doubt: unsure}
      - {hears: [strike], roles: {trigger: "actor:whichever", around: friend, target: "ally, him"}, lacks: [actor], requires: "actor, targets", doubt: unsure}
  damage:
    commands: damage, hurt
    usage: /damage Pip d6
    amends: anyone, number
    speaker: gm_or_owner
    arguments: anyone, dice, number, stat
    spare: targets
    tags: ignores_armour, each
    blow: true
    meets: true
    to_addressee: true
    aside: true
    rules:
      - says:
          - "({hero}|{foe}) [each|all] [,] (take|suffer) (<hurt_by>|{dice} [[to] {stat}]|{number} [to] {stat})"
          - "({hero}|{foe}) [each|all] lose ({dice}|{number}) (hp|{stat})|[deal] <hurt_by> to {anyone}"
      - says: ["{anyone} [,|:] {loss} hp"]
        needs: [authority]
        jargon: true
      - says: ["[{own} [,|:]] {loss} hp"]
        needs: [player, alone]
      - says: ["{present} {loss}"]
        needs: [narrator, alone]
      - says: ["take (<hurt_by>|{dice} [[to] {stat}])"]
        needs: [narrator, alone]
    events:
      - hears: [harm]
        roles: {target: &victim "present, ally, myself, sufferer", amount: "dice, number, stat", stat: stat, after: dice, around: still_the_subject}
        requires: amount or dice
        insists: true
      - hears: [harm]
        roles: {target: *victim, amount: "dice, number, stat", stat: stat, trigger: "_:suffering", before: "present, sufferer"}
        requires: suffering, amount or dice
      - {hears: [harm], roles: {target: *victim, trigger: loss, amount: loss, after: "stat, _:score"}, requires: "amount, score or stat"}
  heal:
    commands: heal
    usage: /heal Pip 3
    amends: anyone, number
    to_addressee: true
    aside: true
    speaker: gm_or_owner
    arguments: anyone, dice, number, stat
    spare: targets
    rules:
      - says:
          - "({hero}|{foe}) [each|all] (heal|regain|recover) ({dice}|{number}) [hp|{stat}]"
          - "heal {anyone} [for|by] ({dice}|{number}) [hp|{stat}]"
          - "{anyone} [,|:] {plus} hp"
      - says: ["{plus} hp"]
        needs: [player, alone]
    events:
      - hears: [heal]
        roles: {target: *victim, amount: "dice, number, plus, stat", stat: stat, after: "dice, plus", before: "present, sufferer", around: still_the_subject}
        requires: amount or dice
        insists: true
      - {hears: [heal], roles: {target: *victim, trigger: plus, after: "stat, _:score"}, requires: "amount, score or stat"}
      - {hears: [set, award], roles: {target: *victim, recipient: *victim, amount: number, stat: "_:score", after: "_:regained"}, requires: "amount, score, regained"}
      - {hears: [heal], roles: {target: *victim, around: "_:in_full"}, requires: in_full}
      - {hears: [heal], roles: {target: *victim}, requires: targets, doubt: unsure}
  afflict:
    commands: afflict, condition
    usage: /afflict Hazel frightened
    to_addressee: true
    aside: true
    speaker: gm_or_owner
    arguments: anyone, name:ailment
    spare: name
    rules:
      - says:
          - "({ally}|{present}) (<is> [now|all]|become|get|gain|take) [the] {name:ailment} [condition|debility] [{_:until}]"
          - "{ally} [now] (have|has) the {name:ailment} (condition|debility)"
          - "i (am now|become|gain|take|mark) [the] {name:ailment} [condition|debility]"
      - does: ["mark the {name:ailment} (condition|debility)"]
      - says: ["({friend}|{present}|{addressed_all}) [:] {name:ailment}|your {name:ailment}"]
        needs: [narrator, lastly]
        jargon: true
    events:
      - hears: [afflict]
        roles: {target: *victim, condition: "name:ailment", trigger: "name:ailment", around: "name:ailment"}
        requires: name
        each: condition
  cure:
    commands: cure
    usage: /cure Hazel frightened
    to_addressee: true
    cures: true
    aside: true
    speaker: gm_or_owner
    arguments: anyone, name:ailment
    spare: name
    rules:
      - says:
          - "({hero}|{present}) <is> no longer {name:ailment}"
          - "(clear|remove|cure) ({owner} {name:ailment}|{name:ailment} from {anyone}) [condition|debility]"
      - says: ["clear {that_condition}|take {that_condition} off"]
        needs: [narrator, lastly]
        doubt: unsure
        jargon: true
    events:
      - hears: [cure]
        any_mood: true
        roles: {target: *victim, condition: "name:ailment", around: "name:ailment", lately: "name:ailment"}
        requires: name
        each: condition
  request:
    commands: request, call
    usage: /request Rowan dex
    speaker: gm
    to_addressee: true
    aside: true
    takes: stat
    amends: ally
    repeatable: true
    arguments: ally
    spare: targets
    rules:
      - asks: ["{ally} [,|:] [please] (<call_for> [me] [a|an] [+] {stat} [<test>]|{stat} <test>)"]
        needs: [authority]
      - says: ["[roll|make|give me] [a|an] [+] {stat} <test>|(roll|need) [+] {stat} [from {ally}]|+ {stat}"]
        needs: [narrator]
      - says: ["{ally} [,|:] {stat}|{stat} [<test>] [,|from|for] {ally}"]
        needs: [narrator, alone]
      - says: ["[i|i am] [going to] need [a|an] {stat} <test>"]
        needs: [narrator]
        ends: loosely
      - says: ["{stat} [<test>] [,] (all|everyone|everybody|all of you)|all {stat}"]
        needs: [narrator, lastly]
        gives: {targets: party}
        jargon: true
      - says: ["{stat}"]
        needs: [answering, alone]
    events:
      - hears: [call]
        roles: {target: "ally, present, him", stat: stat, trigger: stat, after: friend, before: friend, around: stat}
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
      - {hears: [elapse], roles: {time: "count, length:span", around: "count, length:span"}, requires: "amount, length"}
      - {hears: [elapse], roles: {time: "length:span"}, requires: length, gives: {amount: 1}}
      - {hears: [elapse], roles: {time: "length:part_of_a_day"}, requires: length, gives: {amount: 1}, doubt: unsure}
  end_fight:
    commands: endfight
    usage: /endfight
    speaker: gm
    rules:
      - says:
          - "[the] (fight|combat|battle|encounter) ((is|'s) [now] (over|done|finished|won)|ends|over|has ended)"
          - "[that is the] end [of] [the] (fight|combat|battle)|(we|you) are out of (combat|initiative)"
  clock:
    commands: clock, clocks
    usage: /clock alarm 4
    tags: secret
    verbatim: text
    rules:
      - opens: ["new clock : {text}"]
        needs: [leader]
      - says:
          - "<new_clock> (called|named|for) [the] {name} [[,] [with|of] {number} [<segment>]]"
          - "(start|make|add|create|set up) (a|an) [new] [{tags:secrecy}] {number} <segment> clock (called|named|for) [the] {name}"
        needs: [leader, alone]
      - says: ["(remove|delete|scrap) [the] {clock} clock"]
        needs: [leader, alone]
        gives: {tags: [remove]}
      - says: ["(reset|clear|empty) <that_clock>"]
        needs: [leader, alone]
        gives: {tags: [reset]}
      - says: ["reveal [the] {clock} clock"]
        needs: [leader, alone]
        gives: {tags: [reveal]}
      - asks: ["(show [me|us]|list|what are|how are) (the|our) clocks|what clocks are (there|running)"]
        needs: [alone]
      - asks: ["(how (is|full is)|where is|show [me|us]) the {clock} clock [at|doing|looking]"]
        needs: [alone]
        gives: {tags: [list]}
  tick:
    commands: tick
    usage: /tick alarm 2
    verbatim: text
    speaker: gm
    rules:
      - says:
          - "[i|we] (tick|advance) [up] <that_clock> [up] [[by] {number} [<segment>]|{amount:times}]"
          - "<that_clock> (ticks [up|on|forward]|goes up|advances) [[by] {number} [<segment>]|{amount:times}]"
          - "(add|mark|put|fill [in]) {count} [more] <segment> (to|on|of) <that_clock>|mark [the] {clock} clock"
  untick:
    commands: untick
    usage: /untick alarm
    verbatim: text
    speaker: gm
    rules:
      - says:
          - "[i|we] (untick|wind back|tick back) <that_clock> [[by] {number} [<segment>]|{amount:times}]"
          - "(erase|remove|clear|take) {count} <segment> (from|off) <that_clock>"
          - "<that_clock> goes (down|back) [by] {number} [<segment>]"
  faction:
    commands: faction, factions
    usage: "/faction Cat lord: spies, wealth"
    verbatim: text
    rules:
      - opens: ["new faction : {text}"]
        needs: [leader]
      - asks: ["(show [me|us]|list) the factions"]
        needs: [alone]
  faction_round:
    commands: factionround
    usage: /factionround
    verbatim: text
    speaker: gm
    rules:
      - says: ["[(roll|run|time for) (a|the)] faction (round|turn)|roll for the factions"]
        needs: [alone]
  oracle:
    commands: oracle
    usage: /oracle unlikely is the exit guarded?
    verbatim: text
    rules:
      # Where there is a GM, the oracle may well be someone in the story.
      - opens: ["oracle (:|,) {text}", "[i|we] ask the oracle (:|,|if|whether) {text}"]
        needs: [no_gm]
  what_now:
    commands: whatnow, prompt
    usage: /whatnow
    rules:
      - asks: ["[(i am|we are) stuck [,]] (what now|now what|what (happens|comes) (now|next)|what next)|(give (me|us)|(i|we) need) a prompt"]
        needs: [no_gm, alone]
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
