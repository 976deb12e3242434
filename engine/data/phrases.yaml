# What people say in any rule set. docs/parser.md explains the keys.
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
  stat:
    str: str, strength
    dex: dex, dexterity, agility, decks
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
  # Verbs that can only mean violence.
  assail: >-
    attack, stab, slash, strike, smite, skewer, impale, bludgeon, clobber, wallop, pummel, gut, shank, cleave, hack, slice,
    bash, whack, thwack, bonk, lunge, slay, behead, decapitate, backstab, assault, batter, jab, spear, maul, melee,
    disembowel, eviscerate, stick, thump, clout, chop, swipe, pierce, lance, knife, club, mace, hew, riposte, counterattack,
    hamstring, backhand, gore, shiv, run through
  # Verbs that mean it when a foe is the object.
  harm: >-
    hit, smack, smash, cut, kill, fight, charge, rush, engage, beat, crush, poke, prod, swat, whip, hammer, pound, slam,
    finish, finish off, cut down, strike down, take down, take out, take on, run through, beat up, murder, destroy, wreck, end, obliterate, annihilate, demolish, butcher, slaughter, fell,
    carve, carve up, bite, brain, belt, clock, deck, bop, nail, dispatch, execute, stomp, stomp on, ambush, jump, prick, slap
  # Verbs that mean it only when the foe is there.
  rough_up: >-
    chomp, gnaw, nip, nom, maim, mangle, mince, dice, shred, rend, rip, tear, gash, gouge, slit, sever, lop, wound,
    injure, hurt, damage, harm, claw, rake, sting, needle, spike, stake, harpoon, fillet, kebab, shish kebab,
    perforate, puncture, run down, clonk, clunk, conk, donk, bonk, thwap, whap, whomp, whop, whoop, wham, bean, lamp,
    nut, thrash, trounce, drub, flog, lash, cudgel, cosh, flatten, floor, level, squash, squish, splat, pulverise,
    pulverize, pulp, trample, ram, body, fold, smoke, waste, ice, dome, merc, gank, yeet, delete, unalive, wail on,
    mess up, rough up, fuck up, light up, beat down, beat on, smack down, put down, bring down, mow down, chop down,
    cut up, slice up, chop up, tear up, rip apart, tear apart, gang up on, pile on, jump on, leap on, leap upon,
    fall upon, fall on, set upon, set about, set on, bear down on, round on, rush at, throw down with, square up to,
    square up with, scrap with, duel, battle, combat, assail, besiege, blitz, bum rush, kneecap, cripple, skin, flay,
    scalp, strangle, throttle, choke, eliminate, exterminate, vanquish, defeat, assassinate, terminate, neutralise,
    neutralize, dismember, bisect, pummel, knock out, ko, crit, aggro, shield bash, pistol whip, shoulder check,
    shoulder charge, tail whip, tail slap, body check, belabour, belabor, harry, buffet, box, transfix, lay about,
    lay low, lay waste to, cross swords with, close with, savage, smother, stamp on, stamp upon, spring at, leap at,
    jump at, dive at, dart at, run at, come at, spring upon, pounce upon, rain blows (on|upon|down on),
    press the attack (on|against), (carry|take|bring) the fight to, renew (my|his|her) (attack|assault) (on|upon),
    fight against, (make|do|deal) [some] damage to, pommel strike, go toe to toe with, go all in on, get stuck into,
    go all out on, peck, attach, stub, stabby [stabby|stab] [on|at]
  # Verbs that mean it whatever the object.
  slay: >-
    attack, stab, slash, smite, skewer, impale, backstab, pummel, bonk, bludgeon, clobber, wallop, shank, cleave, behead, decapitate,
    slay, maul, disembowel, eviscerate, shiv, thwack, (lunge|swing|slash|hack|stab|chop|strike) at
  limb: fist, foot, boot, knee, elbow, teeth, tooth, fang, claw, paw, heel, forehead, knuckle, incisor
  brawl: >-
    punch, kick, headbutt, head butt, elbow, knee, uppercut, slug, sock, dropkick, sucker punch, throw hands with,
    punt, suplex, bodyslam, body slam, roundhouse, roundhouse kick, clothesline, curb stomp, kerb stomp, piledrive,
    chokeslam, karate chop, drop kick, jump kick, spin kick, gut punch, throat punch, falcon punch, bitch slap,
    haymaker, cuff
  lay_into: >-
    (gnaw|chomp|nom|bite|stomp|stamp|hammer|pound|beat|hack) [{_:adverb}|down|away] on, (poke|punch|put|make) [a|some] hole in,
    (swing|lunge|slash|hack|stab|strike|jab|thrust|swipe|chop|slice|cut|hit|lash|charge|poke|rush|fly|go|have|flail|hew|snap|claw|bite) [out|away|wildly|down|back|hard|again|in|up] at,
    (lay|tear|rip|cut|hack|slice|charge|wade|slam|smash|carve|plough|plow|lunge|stab|cleave|slash|chop|barrel) (into|through), (go|swing|lunge) for, go after,
    (wail|whale|swing|pounce|go ham|go to town|unload) on, (have|take) a (go|crack|pop) at, open a can on, do battle with, (fight|engage) with, cross (blades|swords) with, attack (on|to|at)
  blow: >-
    attack, swing, stab, strike, slash, swipe, jab, thrust, lunge, whack, blow, chop, hit, cut, melee attack,
    sneak attack, slap, smack, bash, assault, onslaught, flurry, sweep, riposte, backswing, slice, hack, wallop, thump,
    bonk, poke, unarmed strike, opportunity attack, attack of opportunity, bite, slam
  wield: >-
    swing, thrust, drive, plunge, sink, bury, ram, jab, stab, slash, bring, slam, smash, stick, shove, jam, sweep, slice,
    slide, run, poke, flick, lash out with, whip, arc, crack, dig, lunge with, strike with, strike out with, drag, rake
  fire: shoot, snipe, fire (at|on|upon), open fire (on|at), (shoot|fire) (up|down|back|blind|again|directly|straight|twice) [down|up] (at|on|onto|into), shoot (at|on|to|toward|towards), loose (at|on), let (fly|loose) (at|on), volley, pelt, plink
  launch: >-
    fire, shoot, loose, launch, let fly, let loose, release, send, sling, put, sink, unleash, fire off, let off, lob,
    plant, whip, speed, wing, snap off, squeeze off, pump, unload
  hurl: throw, hurl, fling, chuck, lob, toss, launch, pitch, huck, yeet, sling, heave, javelin
  at: >-
    at, into, on, onto, toward, towards, through, in, against, upon, across, to, down on, down onto, down upon, over,
    between, after, along
  aimed: "[right|straight|deep|hard|down|up|back|directly|square|wildly|again] <at>"
  a: a, an, another, my, one, one more, the, a (quick|second|big|wild|mighty|careful|final|last|heavy|good|little|powerful), my (first|second|third|last|next), two, three
  make: make, roll, do, take, attempt, try, throw, give me, go for
  test: check, save, roll, test, saving throw, throw, saving, proof, trial
  flies: >-
    fly, streak, whistle, hiss, arc, flash, whip, lash, dart, sweep, swing, sing, come, fall, crash, slice, slash, stab, bite,
    thrust, plunge, speed, sail, zip, shoot, roar, race, hurtle, leap, flick, lance, scythe, descend, whirl, snap, go, erupt
  camp: >-
    (make|set up|pitch|strike up) [a|our] camp, (bed|hunker|bunk) down, set up for the night, encamp, bivouac,
    (pitch|set up|put up) [a|the|our|my] tent, put [up] the tent
  turn_in: >-
    go [straight|right|back|off] to sleep, fall [fast] asleep, (drift|nod|drop) off to sleep, doze off,
    get some (sleep|shuteye|shut eye), go night night, call it a night, turn in for the night, sleep it off,
    catch some (sleep|z|winks), retire for the night, go for sleep, (lie|lay) [me|myself] down (for|to) sleep, nod off,
    (sack|rack|conk|zonk) out
  pause: >-
    (take|have|stop for|grab|allow (myself|herself|himself)) (a|an) [...] (breather|pause|respite|break to rest),
    catch (my|our|his|her|their) breath, get (my|our|his|her) (wind|breath) back
  repose: rest, sleep, nap, kip, shuteye, repose, slumber, respite, recuperation, recovery, downtime, resting, sleeping, recovering, recuperating
  slumber: >-
    sleep, nap, snooze, doze [off], crash [out], conk out, turn in, kip, curl up, hole up, spend, stay,
    settle (down|in), lie low, recover, recuperate, stop, relax, power nap, catnap, pass out, knock out, zonk [out],
    drift off, nod off, drop off, fall asleep, go to sleep, slumber, snore, chill [out], lie down, lay down,
    sit [down], hibernate, trance, meditate, lounge, laze, bed down, sack out, flake out, rest up, heal up,
    take it easy, put (my|her|his|our) feet up, (close|shut) (my|her|his|our) eyes, catch some (sleep|z|winks),
    get some (sleep|shuteye|shut eye), retire, lodge, repose, convalesce, keep to (my|her|his) bed,
    take to (my|her|his) bed, go for sleep, rack out
  risky: >-
    (sneak|creep|slip|tiptoe|slink|steal) [quietly|carefully] (past|by|around|up (on|behind|to)|behind|through|into|across|away|along|out|under),
    (edge|inch|crawl|balance|shuffle) [out] (along|across),
    (dart|dash|sprint|run|zoom|zip|slide|scurry|weave|bolt) [right] (between|past|under),
    (steal|swipe|snatch|filch|lift|nick|pinch|pilfer|yoink|nab|swindle|palm|pluck) [...] (from|off),
    swim (for it|against|through|under), make a (run|break|dash) for, (wriggle|squirm|wiggle|twist|struggle) out,
    (bluff|talk|force|fight|push|barge) (my|her|his|our) way, (cross|ford) the, parkour, somersault, backflip,
    tumble (past|under|through), hold my breath, (lift|heave|bend) the (gate|portcullis|boulder|bars),
    (climb|scale|clamber|scramble|shimmy|scurry) [up|down|over|onto|across] (the|a|that|this), climb (up|down),
    (jump|leap|vault|swing|swim|dive|balance) (over|across|off|onto|from|down|between|along), (jump|leap|swim) the,
    dodge, duck (under|behind), (dive|roll|jump|leap) (out of the way|aside|clear|for cover), evade, parry, outrun,
    pick (the|a|that|his|her|its) (lock|pocket), pickpocket, lockpick, (disarm|disable) (the|a|that),
    (force|pry|prise|break|kick|bash|smash|wrench) (open|down),
    (force|pry|prise|break|kick|bash|smash|shoulder) the (door|gate|lock|chest|lid|window|bars),
    (break|wriggle|squirm|struggle|pull) (free|loose), squeeze (through|past|under), hide (from|behind|under|in the),
    resist (the|its|his|her), (spring|bound|launch myself|throw myself|hurl myself) (over|across|off),
    (sneak|slip|creep) (in|inside|off|closer), (shin|shinny|haul myself|pull myself) up, abseil, rappel, tightrope,
    play dead, (wade|paddle) (across|through), (hold|brace|bar) the (door|gate) (against|shut), (shake|fight) off the,
    outsmart, outwit, eavesdrop, (skirt|sidle|edge|inch) (past|around|by), (hang|dangle) (from|off),
    (dive|roll|slide|duck) (under|beneath|through),
    (launch|throw|hurl|fling|lower|haul) (myself|herself|himself) (over|across|off|down|up),
    (slip|sneak|creep) (unseen|unnoticed|between), work (at|on) the lock, (heave|lift|shift) the [...] off,
    climb (on|onto|to), (make|do|take) a [big|long|great|running] (jump|leap), wrestle free,
    (jimmy|jemmy|force|crack) the (lock|safe|portcullis|hatch|grate), stealth (past|by|around|up|through|into),
    (jump|leap) (to|for) the
  daring: >-
    escape, hide, ride, tame, free, rescue, save, disarm, block, deflect, parry, lure, shadow, tail, track, flee,
    reach, pull, trip, befriend, pass, calm, make
  outwit: >-
    persuade, convince, intimidate, bluff, deceive, trick, charm, seduce, bribe, distract, lie to, scare, frighten,
    fool, grapple, tackle, trip, shove, push, wrestle, disarm, pin, grab, restrain, steal from, sweet talk, taunt,
    threaten, calm, sneak up on, talk down, con, hoodwink, bamboozle, gaslight, rizz, rizz up, flatter, coax, cajole,
    haggle with, reason with, stare down, lure, tame, soothe, outrun, outsmart, pickpocket, rob, ride
  arrive: >-
    appear, arrive, emerge, enter, attack, join [in|them], show up, turn up, join the (fight|fray|battle), ambush (you|the party),
    (burst|come|charge|rush|step|leap|jump|crawl|slither|swoop|scurry|drop|pour|creep|climb|walk|run|lumber|stalk|spring|fly|rise|skitter|shamble|wander|storm|stomp|pad|land|scuttle) (in|out|into|from|through|down|up|forward|toward|towards|at|around|round|over|onto|on|across),
    (block|bar|guard) (the|your), surround you, lie in wait
  depart: >-
    flee, run (away|off), retreat, escape, leave, withdraw, bolt, scatter, vanish, disappear, get away,
    (fly|slither|scurry|slink|wander|scamper|limp|back|walk|crawl|slip|stalk|skitter) (away|off), turn tail, <is> gone, (has|have) (fled|left|gone|escaped)
  maul: >-
    attack, hit, bite, strike, claw, swipe, slash, stab, peck, sting, maul, smash, club, punch, kick, swat, shoot, slam, gore,
    bash, whack, cut, scratch, rake, crush, smack, charge, clobber, slice, spear, skewer, stomp, nip, savage, wallop, hack, batter,
    (lunge|swing|snap|strike|swipe|slash|lash out|fire|shoot|stab|hack|peck|claw|leap|dive|swoop|charge|spring|jab|bite) [down|back] at,
    (pounce|swoop|stomp|leap|fire|turn) [down] on, go for, (bite|tear|rip|slam|lay) into, hit back at,
    (sink|swing|bring|drive|slam|throw|hurl|fire|plunge|dig) (its|his|her|their|a|an) ... (into|at|on)
  hurt_by: "({dice}|{number}) [points of|point of] [more] [{stat}|{_:word}] (damage|harm) [to [his|her|their|your|my] {stat}]"
  suffer: take, suffer, <is> hit for, get hit for, <is> dealt, receive
  regain: heal, regain, recover, get back, heal for, <is> healed [for|by], restore, gain back
  get: get, gain, receive, find, earn, <is> (given|awarded|paid), pick up, collect, take, loot, pocket
  pay: spend, lose, pay, use, use up, drop, <is> down
  call_for: roll, make, give me, give us, do, (need|have|has|needs) to (roll|make), must (roll|make), (can|could) you (roll|make|give me), i need, try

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
    becomes: {ranged: shoot, spell: cast}
    rules:
      - does:
          - "(<assail>|<harm>|<rough_up>|<lay_into>) {present}"
          - "(<assail>|hit|bite|cut|kill) (to|on|in) {present}|(lop|chop|cut|hack|slice|take|knock|rip|tear|bite) {wounded_part} [clean|right] off"
          - "(mess|rough|fuck|light|tear|rip|cut|carve) {present} (up|apart|to (bits|pieces|shreds|ribbons))|(beat|kick|knock|smack|stab) the {_:word} out of {present}"
          - "(drive|thrust|plunge|sink|bury|ram) (my|his|her|the) (point|edge|tip|pommel|hilt) <aimed> {present}"
          - "(<assail> [at]|<lay_into>) {foe}"
          - "(get|take|end) {present} with {weapon}"
          - "{_:word} [up|back] with <a> <blow> (at|to|on) {present}"
          - "(<assail>|<harm>|<lay_into>) {foe} [...] (with|using) ({weapon}|{spell}|{tool})"
          - "(<assail>|<harm>|<lay_into>) ({them}|{friend}|{stranger}) [...] (with|using) ({tool}|{carried_weapon}|{carried_spell})"
          - "(<assail>|swing|hit|lash out|strike out|charge|fight) [out|again|back|twice|{_:number} times] (with|using) ({weapon}|{spell})"
          - "<wield> {melee} [...] <aimed> ({foe}|{them}|{friend})"
          - "put {melee} [right|straight] (through|into|in|inside) {present}"
          - "use {weapon} (on|against) ({foe}|{them}|{friend})"
          - "{weapon} (attack|strike) (to|on|at|into|vs|against) {present}"
          - "([another] [{tag}] [{weapon}] (attack|stab|strike|swing|slash|melee)|{tag} hit) (on|at|against|vs) {present}|{tag} attack {present}"
          - "(make|take|do|land|deliver|go for|get|give|aim|launch|roll|use) [<a>] [{tag}|{weapon}|{quality}] <blow> [of ({weapon}|melee)] (at|on|against|to|into|vs) {foe}"
          - "(make|take|do|go for|roll|use) [<a>] [{tag}] <blow> [roll] with {weapon}"
          - "(hurl|throw|fling|launch) (myself|herself|himself) (at|on|upon) {foe}"
          - "(slit|cut|lop off|chop off|cut off|rip out|tear out|split|crack|break|cave in|open) {wounded_part}"
          - "(come|run|leap|jump|spring) at {present} with {weapon}"
          - "(give|deal) {foe} <a> [{_:word}] (<blow>|(taste|piece|bit|faceful|mouthful) of {weapon})"
          - "(run|cut|take|finish|strike|chop|hack|slice|beat|put|knock|mow) {present} (through|down|out|up|apart|open|in (half|two))|finish {present} off"
          - "roll (to (hit|attack)|[an|for|my] attack [roll])|make <a> [melee|{tag}] attack [roll]|melee attack|hack and slash"
      - does:
          - "<brawl> [at|to] {foe}"
          - "(throw|give|land|aim|deliver) a [{_:word}] (punch|kick) (at|to|on) {foe}|give {foe} a [{_:word}] (punch|kick)"
          - "(<assail>|<harm>) {foe} with (my|his|her) [bare] (fist|hand|paw)"
          - "(<wield>|<hurl>|put|plant|introduce) (my|his|her|a) [{_:word}] <limb> <aimed> {foe}"
          - "{verb} {present} with (my|his|her|a) [{_:word}] (<limb>|<brawl>|hook)"
        gives: {item: unarmed}
      - does:
          - "<brawl> [up|out|down] [at|to] ({them}|{friend})|throw (another|{_:number} [more]) (punch|kick)"
          - "throw a (punch|kick) [at ({them}|{friend})]|<brawl> with my (fist|foot)"
          - "(sink|drive|slam|ram|bury|smash|plant) (my|his|her|a) [{_:word}] <limb> <aimed> ({them}|{friend})"
        needs: [subject]
        gives: {item: unarmed}
      - does:
          - "(<assail>|<lay_into>) ({them}|{friend})"
          - "<harm> ({foe}|{invented})"
          - "(<assail>|<harm>|<lay_into>) ({them}|{friend}|{stranger}) [...] (with|using) ({weapon}|{spell})"
          - "give ({foe}|{them}|{stranger}) a taste of {weapon}|(give|deal) {friend} <a> [{_:word}] (blow|punch|kick)|give <a> (<blow>|punch|kick) to {friend}"
          - "(give|deal) {foe} (<a>|{_:number}) [{quality}] <blow>"
          - "<slay> {stranger}|(put|run|drive) {melee} through ({foe}|{them})"
          - "(swing|thrust|plunge|slash|jab|drive|stab) {melee} [of {_:word}]"
          - "(bring|slam) {melee} down|(bring|slam) down {melee}"
          - "(swing|thrust|plunge|drive|stab|slash|sink|bury) {melee} [right|deep|down] (at|into|through) {stranger}"
          - "(make|take|do|land|deliver|go for|get|aim|use) <a> [{quality}] [{quality}] [{quality}|{weapon}] <blow> (at|on|against) ({them}|{friend}|{stranger})"
          - "(make|go for|go in for) <a> [{_:word}] (strike|hit|stab|swing)|(sneak|melee) attack {them}|attack (whoever|whatever) [is|'s] [...]"
          - "(bite|claw|claw at|peck|sting|gore|slash across|slice across) {them}|(chop|lop|hack) {them} off"
          - "(take|make) <a> (swing|swipe|strike|slash)|take another stab|strike with {_:titled}"
          - "(make|take|do|use|go for|go in for) [it] (<a>|that|both|all|more|some) [...] attack"
          - "(swing|slash|stab|strike|aim) (for|at) {_:them}|swing {_:manner}|stab (into|through|down|up)"
          - "use [reckless|sneak] attack"
          - "(run|cut|strike|chop|hack|slice) ({foe}|{them}) (through|down|apart|open|in (half|two))|finish ({foe}|{them}) off"
          - "(hit|smack|strike|kill|bite|slap|fight|deck|clock|belt|charge|chomp|cut|murder|swat) {friend}"
          - "(hit|smack|smash|slam|slap|deck|clock|belt|stomp [on]|brain) {them}"
          - "(lop|chop|cut|hack|slice) off [one of] {them}"
          - "(hit|beat|kick|punch|smack|stab) the (shit|crap|hell|fuck) out of ({foe}|{them})"
          - "(knock|crack|catch|pop|get) ({foe}|{them}) [right|square] (in|on|across|upside|over) {_:them}"
          - "(attack|stab|slash) (again|twice|once|{_:number} times|{tag})"
        needs: [subject]
      - does: ["(kill|fight|charge|cut|finish) {them}"]
        needs: [subject, game_word]
      - does: ["(attack|stab|slash|smite|skewer) {them}", "(attack|stab|hit|punch) {friend}|{carried_weapon} on {friend}"]
        needs: [foes]
      - does: ["(hit|kill|smash|smack|fight|charge|cut|finish) {them}"]
        needs: [fighting]
      - does: ["(attack|strike|stab|swing|slash|lunge|riposte|counterattack) [back|out]|(hit|fight) back"]
        needs: [subject]
        ends: there
      - does: ["bite|kick|hit|punch|headbutt"]
        needs: [speaker, willed]
        ends: there
        doubt: unsure
      - does: ["attack [{tag}]|{tag} attack"]
        needs: [alone]
      - does: ["attack again"]
      # A weapon used on a foe is an attack, whatever the verb.
      - does:
          - "({verb}|{_:number}) [...] {present} [...] (with|using) {carried_weapon}"
          - "{verb} {carried_weapon} [right|straight|deep|down] (at|into|through) {present}"
          - "{carried_weapon} {present}"
          - "introduce {present} to {carried_weapon}"
        last_resort: true
      - does:
          - "{verb} [{verb}] {carried_weapon} [...] (at|to|on|in|into|through|vs) {present}"
          - "{present} [,|.|with] {carried_weapon}|{carried_weapon} (,|.) {present}|(my|a) <limb> to {present}|<limb> to {present}"
          - "{present} [again|instead] (,|.) (melee|attacking|swinging|stabbing)"
        needs: [terse]
        last_resort: true
      - does: ["{carried_weapon} [...] (at|to|on|in|into|through|vs|meet) {present}", "{weapon} (to|on|at|into|vs|against) {present}"]
        needs: [terse, bare]
        last_resort: true
      - does: ["(<assail>|<brawl>) {present}"]
        needs: [subject]
        ends: anyhow
        last_resort: true
      - does:
          - "{verb} [...] {present} [...] (with|on|upon|using) [...] {carried_weapon}"
          - "{verb} [...] {carried_weapon} [...] <at> {present}|(take|turn|bring) {carried_weapon} (to|on|upon|against) {present}"
          - "{deed} [...] <blow> [...] (at|on|upon|against) {present}|{deed} [...] {present} [...] with (a|an) [{_:word}] <blow>"
        needs: [speaker]
        last_resort: true
      - does: ["swing|stab|slash|strike|lunge|attack|thrust|bite|riposte|(<assail>|hit|bite) {them}"]
        needs: [foe_named]
        ends: there
      - says: ["{present} (is|are) (catching|getting|about to catch) (these|my) (hand|<limb>)"]
        gives: {item: unarmed}
      - says: ["[{_:own} 's] {carried_weapon} (<flies> [...] <at>|find|seek) {present}"]
        ends: loosely
      - says: ["{present} (get|eat|meet|is getting) {carried_weapon} [(to|in) {_:them}]"]
      - does: ["(shove|drive|sink|plunge|bury|jam|ram|stick|thrust|swing|bring) it <aimed> ({foe}|{them})"]
        needs: [subject, game_word]
      - does:
          - "(attack|stab|smite|backstab) [at] ({them}|{stranger}|<prepositions>|<adverbs>)|(punch|headbutt|bash|whack|slash|strike) ({them}|{foe})"
          - "(punch|headbutt|sock|spear|bash) {stranger}|(swing|slash|hack|lunge|strike|jab|swipe) [out|away|down|up|back] at|swing (for {them}|with|again|twice)"
          - "(come|go|run|leap|jump|lunge) [in] at ({them}|{foe}) with [...] ({melee}|<blow>)"
          - "(do|make|take) (<a>|that|both|all) [...] attack (of opportunity|on|at|against|with|<adverbs>)|(do|make) my [...] attack"
          - "swing for the {_:word}|use [{_:number}] {melee} to (<slay>|hit|strike|cut)"
          - "(plunge|drive|sink|bury|thrust|jam|stab) it [right|deep|down] (into|through) (his|her|its) [{_:word}] <body>"
          - "(swipe|rake|slash|lash out) with my (claw|talon|tail)|take a bite out of ({them}|{foe})|(slice|chop|cut) at (his|her|its)"
          - "(do|make|use|take) <a> (unarmed strike|attack action)|take the attack action|knock {them} (out|down) with"
          - "(rake|beat|batter|spear|club|gore|jab|crack|whip) {them} [...] with <determiners>"
          - "(cut|slit|slice|chop|break|crack|smash|split|cave in) (his|her|its) [{_:word}] <body>"
        needs: [speaker]
        ends: anyhow
        last_resort: true
      - does: ["{verb} {present}", "(hit|strike|smash|kill|slice|<rough_up>) {foe}|(hit|strike|smash) {stranger}"]
        needs: [speaker]
        doubt: unsure
        last_resort: true
      - does:
          - "[{_:word}] [hand] {melee} [,] [attack|strike] [right|straight] (to|on|at|into|between|through) ({foe}|{them})"
          - "(swing|stab|slash|strike) (for|at) {them}|(attacking|stabbing|punching) ({them}|{stranger})"
          - "({_:word}|{_:number}) (attack|strike) (on|at|against) ({foe}|{them})"
        needs: [terse, bare]
        doubt: unsure
      - does:
          - "attack|stab|slash|smite|punch|cleave|hack (at|into)|strike (at|out|with)|swing (at|for|with|again|twice|upwards|down|wide|around|it)"
          - "(go|come|move|rush|run) in with {melee}|<wield> {melee} <prepositions>"
          - "use {melee} to (<assail>|<harm>)|(<assail>|<harm>) [...] with [...] {melee}"
          - "(do|make|take|use|with|go for|get (another|a second)) [...] (attack|<brawl>|(a|another) (swing|stab|slash|strike))"
          - "(<assail>|<brawl>|poke|kill|cut|charge|fight) {them}|(punch|bash|whack|smack) {stranger}"
          - "{_:word} (kick|punch|stab|slap|attack|strike|smash) ({them}|{foe}|{stranger})"
        needs: [subject]
        ends: anyhow
        doubt: unsure
      - does: ["{deed} [...] (a|an|another|my|to) [{quality}] [{quality}] (attack|stab|punch|kick|slash|headbutt|uppercut|swing)", "plunge|hack away|flurry of blows"]
        needs: [speaker, willed]
        ends: anyhow
        doubt: unsure
        last_resort: true
      - says:
          - "[(both|all) of] ([my|the] (first|second|third|last|next|other|remaining|final|extra)|another|two|three|both|my) (attack|swing|strike|stab) [,] [is|are|'s|will] [going|go|be] [to (be|go)] [back] (on|at|against|with|into|to|for) ({foe}|{them}|{weapon})"
          - "(another|extra|second|third|next|last|one more) (attack|swing|strike) , (same|here)"
        ends: anyhow
        doubt: unsure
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
          - "<fire> {foe}"
          - "<fire> ({foe}|{them}|{friend}|{stranger}) [...] (with|using) ({ranged}|{ammo}|{spell})"
          - "(<launch>|<hurl>) [off] ({ranged}|{ammo}) [...] <aimed> ({foe}|{them}|{friend})"
          - "(hit|attack|get|plug|nail|pelt|pepper|peg|tag|bean|kill|<assail>) ({foe}|{them}|{friend}) [...] with {ammo} [from {_:ranged}]"
          - "(<hurl>|send) {melee} [...] <aimed> {foe}"
          - "(<hurl>|send|flick) {melee} [...] (at|into) ({them}|{friend})"
          - "(headshot|noscope|no scope|quickscope|pew [pew] [at]|pincushion|feather|shoot down|gun down) {present}|{verb} {present} with {ammo}"
          - "(shoot|fire|loose|let fly|let loose|fire off) [with|from] {ranged}|(shoot|loose|let fly|let loose|fire off) {ammo}"
          - "(attack|hit) ({foe}|{them}) [again] [,] (with|through) ({ammo}|{ranged})"
          - "let {ammo} (fly|loose|go at)|(loose|release|fire) [one|{_:number}|it] at {foe}|(sling|pepper|pick off) {present}"
          - "(take|fire|line up|make|get|try|loose|squeeze off|send|do) <a> [{tag}|{_:word}] (shot|potshot|ranged attack) [off] (at|on|against|into) {foe}"
          - "<hurl> (to|at) {present} ({ammo}|{melee})|(make|do) a shoot (to|at|on) {foe}|<launch> a volley (at|into|on) {foe}"
          - "(take|fire|make) <a> (shot|ranged attack) with {ranged}|[make <a>] ranged attack [(at|on|against) ({foe}|{them}|{stranger})]|roll to shoot"
          - "{ranged} attack|{_:word} [up|back] with {ammo} (at|to) {present}"
          - "({ammo}|[{tag}] {ranged} shot|{tag} shot|potshot|volley) [right|straight] (at|to|on|into|in|for) {present}"
      - does:
          - "<fire> ({them}|{friend}|{stranger})|fire {ammo}"
          - "(take|fire|line up|make|get|do) <a> [{_:word}] (shot|potshot) [off] (at|on|against) ({them}|{friend}|{stranger})"
          - "(<launch>|<hurl>|flick) ({weapon}|{ammo}) (at|into) {stranger}"
          - "(take|fire) (another|my (first|second|third|next|last)|two|a second) shot|fire [off] <a> [{_:word}] shot"
          - "return fire|(shoot|gun) down ({foe}|{them})|(unload|empty|discharge) {ranged} <aimed>|(pull|squeeze) the trigger"
          - "(shoot|fire) (again|twice|once|blind|{_:number} (times|shot|more))"
          - "(take|do|fire) (my|the next|one more|{_:number} [more]|a {_:word}) shot|(throw|hurl|fling) {weapon} at"
        needs: [subject]
      - does: ["shoot (at|from|through|with|into)|fire (at|into|through|on)|(put|pump) (<a>|{_:number}) [more] (round|shot|bullet) (in|into)|pick off [...] with {ranged}"]
        needs: [subject]
        ends: anyhow
        last_resort: true
      - does:
          - "(shoot|fire|loose) [off] [<a>|{_:number} [more]] [...] ({ranged}|{ammo})|(throw|hurl|fling|chuck) [{_:number} [more]] [...] {melee} (at|again)"
          - "(take|fire|line up) [<a>|{_:number} [more]] [{_:word}] shot (at|with|on|again|straight|down|from)|shoot ({them}|{foe})"
          - "(throw|hurl|fling|chuck) [{_:titled}] at ({them}|{foe})|(throw|hurl|fling) {_:titled} at|(nock|notch) [...] {ammo} and (fire|shoot|loose|release)"
        needs: [speaker]
        ends: anyhow
        last_resort: true
      - does: ["<hurl> {thing} at {present}"]
        last_resort: true
      - does:
          - "<hurl> {thing} at {foe}|(squeeze|pop|get|let) off <a> (round|shot)|let it (go|fly) at {foe}"
          - "({deed} [...] ({ammo}|shot)|(<launch>|<hurl>) [{_:number} more] [...] {ammo}) [...] (at|into) ({present}|{them})"
        needs: [speaker]
        last_resort: true
      - does: ["shoot|fire|loose|let fly"]
        needs: [foe_named]
        ends: there
      - does: ["({ranged}|{ammo}|[first|second|third|next|last|another] shot) [right|straight] (to|on|at|into) ({foe}|{them})", "shooting ({them}|{stranger})|taking (another|my {_:word}) shot"]
        needs: [terse, bare]
        doubt: unsure
      - says: ["[{_:own} 's] {ammo} <flies> [...] (at|toward|towards|for) {present}"]
        ends: loosely
      - does: ["(shoot|shoot at|fire at) {friend}"]
        needs: [foes]
      - does: ["(shoot|shoot at|fire at) {them}"]
        needs: [fighting]
      - does: ["shoot|fire|let fly|open fire|take (the|a) shot|(hurl|throw|fling) {melee}"]
        needs: [subject]
        ends: there
      - does: ["loose|release [the (string|bowstring)]|let loose|let it fly|take a shot", "(throw|hurl|fling|chuck) it (at|into) ({foe}|{them}|{stranger})"]
        needs: [game_word, subject]
      - does:
          - "(take|do|make|go for) [...] (headshot|potshot)|shoot {stranger}|<hurl> [...] {melee} ([up|down] at|(his|her|its|their) way)"
          - "fire (at|into|off|on|two|three|another)|(take|do|make|line up) [...] shot|(throw|hurl|chuck|fling) [...] (at|again)|(use|spend|burn) [...] for <a> shot"
          - "shoot (<prepositions>|<adverbs>|two|three|another|one|twice)|(use|nock|notch|send) {ammo}|(pop|squeeze|get|let) off [...] shot"
        needs: [subject]
        ends: anyhow
        doubt: unsure
  rest:
    commands: rest, camp, sleep
    takes: actor:for_all
    repeatable: true
    rules:
      - says: ["you [all] (rest|<camp>|(take|have) a rest)"]
        needs: [narrator]
        gives: {actor: party}
      - does: ["time (to (rest|make camp)|for a rest)"]
        gives: {actor: party}
      - does: ["(take|have|get|do|make|grab|go for|stop for) (a|some|our|my) [good|nice|proper|bit of] rest|take rest"]
        needs: [subject]
      - does: ["(take|have) a rest"]
        needs: [alone]
      - does: ["(take|use|do|make) the rest move"]
      - does: ["rest [up]"]
        needs: [subject]
      - does: ["rest [up|here]|camp here"]
        needs: [alone]
  check:
    commands: check, save
    ignores: targets
    takes: stat
    repeatable: true
    rules:
      - does:
          - "<make> [a|an|my|the|another|one] {stat} <test>"
          - "(roll|check|test|save) [+|plus|for|with|on|vs|against|versus|under|using|a|an] [my] {stat}"
          - "<make> [a|an|the|my] <test> (with|for|on|of|vs|against|using|+) [my|her|his] {stat}"
          - "(roll|throw) [the|my|a] (dice|die|d20) (for|with|of|on) [a|my|the] {stat} [<test>]"
          - "(hit|send|chuck|go with|get|use|bust out|here is|here goes) (a|an|my|that|this) {stat} (save|check|saving throw)"
          - "[{tag}] {stat} <test>|resist (with|using) [my] {stat}|(saving throw|check|save) [,|:|of|on|for|vs|versus|against] {stat}"
          - "(<risky>|<outwit>) [...] (with|using) [my] {stat}"
        needs: [own_will]
      - asks: ["(can|could|may) i (get|have) (a|an) {stat} <test>"]
        needs: [lastly]
      - does: ["{deed} [...] (a|an) {stat} (save|check|saving throw|roll|test)", "(test|try) (my|her|his) {stat}|put (my|her|his) {stat} to the test"]
        needs: [subject, own_will]
        last_resort: true
      - does: ["{verb} [it] with (a|an) {stat} (save|check)", "(a|an|my) {stat} (save|check|roll)"]
        needs: [terse, first]
        last_resort: true
      - says: ["then (a|an) {stat} (save|check|roll)"]
        needs: [lastly]
      - does: ["(try|attempt) [to|and] <daring> [...] {present}"]
        ends: anyhow
        doubt: risk
      - does: ["(make|roll) (a|my) (save|saving throw|check)"]
        needs: [subject]
        ends: there
      - does: ["<risky>", "<outwit> ({foe}|{them}|{stranger})"]
        needs: [subject]
        ends: anyhow
        doubt: risk
      - does: ["(<risky>|<outwit>) {foe}", "(pick|jimmy) the lock", "<risky> [...] {_:peril}"]
        ends: anyhow
        doubt: risk
      - does: ["({verb}|run|walk|step|go|ride) [...] {_:peril}"]
        needs: [subject]
        ends: anyhow
        doubt: risk
      - does: ["(try|attempt) [to|and] ({verb}|<daring>) ([...] {present}|[<prepositions>] (the|a|an|its|his|her|my way))"]
        needs: [subject, base_form]
        ends: anyhow
        doubt: risk
  level_up:
    commands: levelup
    rules:
      - does: ["[do [a]] level up|(gain|advance|rise|go up|move up|claim|take) (a|one|my) [new|next] level [up]", "(level|advance|rise|go|move|pass) [up] to (level {_:number}|the next level)|take level {_:number}|go up (of|in) level|(up|raise|increase) my level|make [the|a] level up"]
        needs: [subject]
      - does: ["[do [a]] level [me|my <character>] up"]
        needs: [first]
        ends: there
      - says: ["(levelling|leveling) up"]
        needs: [lastly]
      - does: ["level up"]
        needs: [game_word]
      - does: ["(spend|use|cash in) [my|the] {_:tally} (,|and|to) level up"]
  roll:
    commands: roll, r
    usage: /roll 2d6+1
    verbatim: dice
    repeatable: true
    rules:
      - does: ["(roll|<hurl>|flip|reroll|give me|hit me with|drop|shake|spin|rattle) [me|us|for me] [the|my|another|that] {dice} [for {phrase}|damage|dice|die|roll]"]
      - asks: ["let (me|us) (get|do|have) {dice}"]
      - does: ["roll [a] (percentile|percentage) [dice|die]"]
        gives: {dice: 1d100}
      - does: ["(roll|throw) (two|2) dice"]
        ends: there
        gives: {dice: 2d6}
      - says: ["(roll [for] {text:word}|{text:word} [roll]) (,|:) {dice}", "[a|one] {dice} [,] (coming up|incoming|rolling)"]
        needs: [alone]
      - says: ["roll [,] {dice}", "{_:word} [...] (dice|bones|roll|rolling) [{_:word}] : {dice}"]
      - asks: ["(can|could) (you|someone|i get) [roll] [me] {dice} [for {phrase}|roll]"]
      - says: ["[r|flat|straight|damage] {dice} [for {phrase}|me|damage]"]
        needs: [alone]
  use:
    commands: use, drink, eat
    usage: /use potion
    takes: ally
    arguments: gear
    spare: item
    rules:
      - does: ["(drink|quaff|chug|down|swig|consume|apply|use|gulp [down]) {supply} [on {ally}]", "feed {ally} {supply}"]
        needs: [subject, first]
      - does: ["(drink|quaff|chug|down|swig|consume|apply|use|gulp [down]) {carried_supply} [on {ally}]"]
        needs: [subject]
      - does: ["(eat|munch [on]) {supply}"]
        needs: [alone]
      - does: ["(light|ignite) {carried}"]
        needs: [alone]
        doubt: unsure  # as often colour as a wish to spend one
      - does: ["bandage [up] ({ally}|my (wound|arm|leg))|bandage {ally} up|(bind|dress) {owner} wound"]
        gives: {item: bandages}
  join:
    commands: join
    usage: /join Hazel
    spare: name
    rules:
      - says:
          - "i am in|(count|deal) me in|i (will|want to|would like to) (join|play) [the game|in]|i join [the (game|party)]"
          - "(i am|i will be|i will play|i am playing|i play|my name is|my (character|mouse) is [called|named]|i join as) {proper_name}"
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
          - "(give|hand|pass|lend) [over] {gear} [over|back] to {friend}"
          - "(give|hand|pass|lend) {friend} {gear}"
          - "(give|hand|pass|lend|pay|slip|toss) ({friend} {number} {stat:tally}|{number} {stat:tally} [over] to {friend})"
  gain:
    commands: gain, take
    usage: /gain rope
    speaker: gm_or_owner
    arguments: ally, number, gear
    spare: item
    rules:
      - does: ["(pick up|pocket|retrieve) [{number}] {gear}|pick {gear} up"]
        needs: [subject, alone]
      - says: ["give {friend} [{number}] {gear}"]
        needs: [narrator, newcomer]
      - does: ["add [{number}] {thing} to {owner} (inventory|pack|bag|sheet|gear|backpack)"]
      - says: ["{ally} (get|gain|receive|find|pick up|<is> given|now (has|have)) [{number}] {gear}"]
  drop:
    commands: drop
    usage: /drop rope
    arguments: gear
    spare: item
    rules:
      - does: ["(drop|discard|ditch|throw away|toss away|get rid of|leave behind|abandon) {carried}|(leave|throw|toss) {carried} (behind|away)"]
        needs: [alone, simple]
      - does: ["remove {thing} from my (inventory|pack|bag|sheet)"]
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
          - "(set|change|put|make|update) [{owner}] {score} [to|at|=] ({number}|{dice})"
          - "set [the] {score} (of|for) {anyone} to ({number}|{dice})|(set|put) {anyone} (to|at|on) {number} {score}"
          - "{owner} {score} ((is|are) (now|actually)|=|should be|becomes) ({number}|{dice})"
          - "{owner} {stat} is {number}"
      - says:
          - "{owner} {score} (is|are) ({number}|{dice})"
          - "({foe}|{hero}) [now|only|actually] (has|have|<is> [now] (at|on|down to)) [got] ({number} {score}|{score} {number}) [left]"
          - "({foe}|{hero}) (deal|does) {dice} {stat:score}|{hero} <is> [now] {score} {number}"
        needs: [authority]
  adjust:
    commands: adjust, award
    usage: /adjust Rowan xp +1
    speaker: gm_or_owner
    arguments: anyone, score, signed
    spare: targets
    rules:
      - says:
          - "{hero} [,] [each|all] (<get>|mark) [another] {signed} [more] {stat:tally} [each] [(in|for|from|on|under|inside) [...] {_:word}]"
          - "(give|award|grant) {ally} {number} {stat:tally} [each]|[give|award|add|that is] {signed} {stat:tally} [each] (to|for) {ally}"
          - "{hero} gain {number} {stat}|add {number} (to {owner} {score}|{stat:tally})"
      - says: ["{hero} [each|all] <pay> {number} {stat:tally} [each]", "(take|remove|subtract|deduct) {number} {stat:tally} from {ally}"]
        sign: -1
        ends: loosely
      - says: ["[{hero}] mark [an] {stat:tally}"]
        gives: {amount: 1}
  appear:
    commands: appear, foe, spawn
    usage: /appear 3 rats
    speaker: gm
    arguments: count, any_kind
    spare: name
    rules:
      - says:
          - "<newcomers> [suddenly|now] <arrive>"
          - "{count} {invented_kind} [suddenly] (appear|arrive|emerge|attack)"
          - "{count} {any_kind} (ambush (you|the party)|join the (fight|fray|battle))"
        ends: anyhow
      - says:
          - "you (see|spot|face|meet|encounter|are (attacked|ambushed|surrounded) by) <newcomers>"
          - "(enter|(here|in|out|from|down|through) [...] (come|jump|step|burst|crawl|leap|slither)) <newcomers>"
        ends: loosely
      - says: ["there (is|are) <newcomers>"]
        needs: [narrator]
        ends: loosely
      - says: ["(add|spawn) <newcomers> [to the (scene|fight)]"]
  leave:
    commands: leave, flee
    usage: /leave rats
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says: ["{present} [all|both] [... and] <depart>", "remove {present} [from the (scene|fight)]"]
        ends: loosely
  kill:
    commands: kill
    usage: /kill ogre
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says:
          - "{present} (<is> [now|all|both] (dead|slain|killed|defeated|destroyed|out of the fight)|[... and] (die|perish|(drop|fall|keel|collapse|slump|topple|crumple|lie) [down|over] [,] dead|breathe (its|his|her|their) last))"
          - "mark {present} [as] dead"
        ends: loosely
      - says: ["{present} <is> down"]
      - says: ["{hero} (<is> [now] dead|dies)"]
        needs: [narrator, alone]
  clear_scene:
    commands: clear
    usage: /clear
    speaker: gm
    rules:
      - says: ["[start a] (new|next|fresh) scene|(clear|reset|end) [the] (scene|foes|enemies|board)|scene change|end of [the] scene"]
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
          - "{actor:foe} (make|land|take|aim) (a|an|another) [{tag}] <blow> (on|against|at) {ally}"
          - "{number} [of] {actor:present} [all] (<maul>|gang up on) {ally}"
          - "{actor:foe} [all|both] [... (and|,|then)] [{_:adverb}|is] <maul> [to] {ally} [with (its|his|her|their|a) {item:name}]"
          - "{ally} (<is>|get) (hit|bitten|attacked|struck|stabbed|clawed|pecked|mauled|stung|shot) by {actor:foe}"
          - "{actor:foe} 's {item:word} (<maul>|catch) {ally}"
        ends: loosely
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
          - "({hero}|{foe}) [each|all] [,] [... and] <suffer> [another|a] (<hurt_by>|{dice} [[to] {stat}]|{number} [to] {stat})"
          - "({hero}|{foe}) [each|all] lose ({dice}|{number}) (hp|hit points|health|{stat})"
          - "[deal|do|apply|that is] <hurt_by> (to|on|for) {anyone}|deal {anyone} <hurt_by>"
        ends: loosely
      - says: ["({friend}|{present}) take {number}"]
        needs: [narrator]
  heal:
    commands: heal
    usage: /heal Pip 3
    speaker: gm_or_owner
    arguments: anyone, dice, number, stat
    spare: targets
    rules:
      - says:
          - "({hero}|{foe}) [each|all] <regain> ({dice}|{number}) [hp|hit points|health|damage|{stat}] [back]"
          - "({hero}|{foe}) (get|gain) ({dice}|{number}) (hp|hit points|health) [back]"
          - "heal {anyone} [for|by] ({dice}|{number}) [hp|hit points|{stat}]|restore ({dice}|{number}) (hp|{stat}) to {anyone}"
  afflict:
    commands: afflict, condition
    usage: /afflict Hazel frightened
    speaker: gm_or_owner
    arguments: anyone, name:ailment
    spare: name
    rules:
      - says:
          - "({ally}|{present}) [... and] (<is> [now|all]|become|get|gain|take) [the] {name:ailment} [condition|debility]"
          - "i (am now|become|gain|take|mark) [the] {name:ailment} [condition|debility]"
          - "(mark|make|give) {anyone} [as|the] {name:ailment} [condition|debility]"
  cure:
    commands: cure
    usage: /cure Hazel frightened
    speaker: gm_or_owner
    arguments: anyone, name:ailment
    spare: name
    rules:
      - says:
          - "({hero}|{present}) (<is> no longer|stop being|recover from [being]|lose|clear|shake off) [the] {name:ailment} [condition|debility]"
          - "({hero}|{present}) <is> not {name:ailment} (anymore|any (more|longer))"
          - "(clear|remove|cure) ({owner} {name:ailment}|[the] {name:ailment} [condition|debility] (from|on) {anyone}|{anyone} of {name:ailment}) [condition|debility]"
  request:
    commands: request, call
    usage: /request Rowan dex
    speaker: gm
    takes: stat
    arguments: ally
    spare: targets
    rules:
      - asks:
          - "{ally} [,|:] [please|go ahead and] <call_for> [me] [a|an|your|another] [+|for] {stat} [<test>]"
          - "{ally} [,|:] (save [vs|against|with] {stat}|[a] {stat} <test>)"
          - "(can|could) you (roll|make|give me) [a|an] {stat} [<test>] [for me] [,] {friend}"
          - "(i need|can i (get|have)|give me) (a|an) {stat} <test> from {ally}|i need {ally} to (roll|make) [a|an] {stat} [<test>]"
          - "(roll|make|give me) [a|an] {stat} [<test>] [,|for|from] {ally}|{stat} <test> [,|from|for] {ally}"
        needs: [authority]
        ends: loosely
      - says: ["{stat} <test> [,] all (round|around)"]
        needs: [narrator]
        gives: {targets: party}
      - says: ["(roll|make|give me|i need|that is|that will be) [me] [a|an] [+] {stat} [<test>]", "{stat} <test>"]
        needs: [narrator]
        ends: loosely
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
      - says:
          - "{count} [more|whole|full] {length:span} (pass|(go|slip|tick|drag) (by|past)|elapse|(has|have) (passed|gone by))"
          - "(advance [the] (time|clock) [by]|skip [ahead|forward]|fast forward|pass) {count} {length:span}"
      - says: ["(next|new) {length:span}"]
        needs: [narrator, alone]
        gives: {amount: 1}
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
