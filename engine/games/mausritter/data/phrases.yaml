# What people say in Mausritter. docs/parser.md explains the keys.
things:
  ailment: frightened, exhausted, hungry, injured, drained, incapacitated, swallowed, carried off, possessed
  spell: >-
    fireball, heal, magic missile, fear, darkness, restore, be understood, ghost beetle, light, invisible ring, knock,
    grease, grow, invisibility, catnip
  # Spells that players bring from other games. Naming one gets a question, never a roll.
  foreign_spell: >-
    acid splash, animate dead, animate objects, arcane eye, arcane lock, banishment, barkskin, bestow curse,
    black tentacles, burning hands, call lightning, calm emotions, chain lightning, charm person, chill touch,
    chromatic orb, circle of death, cloudkill, colour spray, color spray, comprehend languages, cone of cold,
    conjure animals, conjure elemental, control water, counterspell, counterspelling, cure wounds, mass cure wounds,
    dancing lights, death ward, detect magic, detect thoughts, dimension door, disguise self, disintegrate,
    dispel magic, dissonant whispers, dominate person, dominate monster, druidcraft, eldritch blast, enhance ability,
    faerie fire, feather fall, feeblemind, finger of death, firebolt, fire storm, flame strike, flaming sphere,
    fog cloud, freedom of movement, gaseous form, goodberry, greater invisibility, greater restoration, guiding bolt,
    gust of wind, healing word, mass healing word, heat metal, hellish rebuke, hideous laughter, hold monster,
    hold person, hunter's mark, hypnotic pattern, ice knife, ice storm, inflict wounds, insect plague,
    lesser restoration, lightning bolt, locate object, mage armour, mage hand, major image, meteor swarm,
    minor illusion, mirror image, misty step, modify memory, moonbeam, pass without trace, pass without a trace,
    phantasmal force, plane shift, plant growth, poison spray, polymorph, power word, prayer of healing,
    prestidigitation, produce flame, raise dead, ray of frost, ray of sickness, remove curse, revivify, sacred flame,
    scorching ray, shield of faith, shillelagh, shocking grasp, silent image, sleet storm, spare the dying,
    speak with animals, speak with dead, speak with plants, spider climb, spike growth, spirit guardians,
    spiritual weapon, stinking cloud, stone shape, stoneskin, sunbeam, sunburst, telekinesis, thaumaturgy, thorn whip,
    thunderwave, thunder step, toll the dead, true seeing, vampiric touch, vicious mockery, wall of fire,
    wall of force, wall of stone, wall of thorns, water breathing, wind wall, witch bolt, zone of truth, chaos bolt,
    cloud of daggers, synaptic static, ice lance, blade barrier, fire shield, mind sliver, thunder clap, thunderclap,
    hunger of hadar, armour of agathys, booming blade, green flame blade, magic circle, arcane gate, tiny hut,
    wall of ice
  hireling: torchbearer, labourer, laborer, tunnel digger, smith, blacksmith, guide, mouse at arms, scholar, knight, interpreter, hireling

terms:
  spell:
    fireball: fire ball, ball of fire, fireballing
    heal: healing, heal spell, healing spell, heel
    magic missile: missile, mm, missiling, magic missiling, magic missel, magic misle
  stat:
    wil: wil, willpower, will power
  will_stat:
    wil: will
  score:
    pips: pips, money
  tally:
    pips: pips, p, coins
  power:
    "3": >-
      full power, max power, maximum power, all three dice, full blast, full strength, all my power, everything i have
    "2": power too
    "1": lowest power, minimum power, least power
  length:
    short: >-
      ten minutes, 10 minutes, five minutes, 5 minutes, a few minutes, a turn, one turn, a moment, a bit, a minute,
      fifteen minutes, 15 minutes, twenty minutes, 20 minutes, a couple of minutes, a couple minutesond, a little while,
      1 turn
    long: >-
      the night, the whole night, the rest of the night, overnight, all night, until morning, till morning, until dawn,
      till dawn, until the morning, till the morning, until sunrise, till sunrise, a full night, a good night, a night,
      a watch, one watch, the watch, a full watch, one full watch, one whole watch, a whole watch, six hours, 6 hours, eight hours, 8 hours
    full: a week, one week, 1 week, the week, a whole week, a full week, the whole week, all week, seven days, 7 days
  small_number:
    "1": "1"
    "2": "2"
    "3": "3"
  rest_length:
    short: short, quick, brief, little, small
    long: long, night, overnight
    full: full, week, week long, complete, total
  tag:
    advantage: advantage, adv, advantaged
    disadvantage: disadvantage, disadv, dis, disad, disadvantaged
    impaired: impaired, impair
    enhanced: enhanced, enhance, enh
    one_paw: one paw, one handed, one hand, one pawed, single paw
    both_paws: both paws, two paws, two handed, both hands, two hands, two pawed
    two_weapons: two weapons, both weapons, dual wield, dual wielding, both daggers
    hard: hard ground, rough ground, hard terrain, rough terrain, difficult terrain, difficult ground
    bad_weather: bad weather, foul weather, poor weather, the storm, a storm
    pay: paying, paid, for a fee
    surprised: surprised, surprise, by surprise, unaware, off guard
    ambushed: >-
      ambushed, ambush, you are surprised, we are surprised, the mice are surprised, the party is surprised,
      you are all surprised

lists:
  character: mouse
  give_me: (show|give) [me|us]
  invoke: using, recast, upcast, cast, invoke, unleash, read, read (out|from|aloud), use, activate, channel, conjure, fire off, let loose, release

moves:
  attack:
    takes: spell, item:foreign_spell
    becomes: {ranged: shoot, spell: cast, foreign_spell: cast}
    tags: impaired, enhanced, one_paw, both_paws, two_weapons
  shoot:
    takes: spell, item:foreign_spell
    becomes: {spell: cast, foreign_spell: cast}
    tags: impaired, enhanced, one_paw, both_paws, two_weapons
  strike:
    tags: impaired, enhanced
  check:
    usage: /save dex advantage
    tags: advantage, disadvantage
    arguments: stat:will_stat, actor:present
    rules:
      - says: ["{actor:present} [must|(has|have|need) to] ((make|roll) [a|an] ({stat}|{stat:will_stat}) <test>|(roll|save [vs|against|with]) {stat})"]
        needs: [leader]
        ends: loosely
      - does: ["<make> [a|my] ({stat:will_stat} (save|saving throw|check)|<test> (of|with) {stat:will_stat})", "(roll|save) [vs|with|against] {stat:will_stat}"]
      - says: ["{stat:will_stat} (save|saving throw)"]
        needs: [alone]
  request:
    tags: advantage, disadvantage
    arguments: stat:will_stat
    rules:
      - asks: ["{ally} [,|:] <call_for> [a] {stat:will_stat} <test>"]
        needs: [authority]
        ends: loosely
  modify:
    usage: /modify enhanced
    tags: advantage, disadvantage, impaired, enhanced
  level_up:
    usage: /levelup
  rest:
    usage: /rest long
    arguments: length:rest_length, actor:ally
    amends: length:rest_length
    takes: length, stat
    rules:
      - says: ["you [all] (take|have|get) a {length:rest_length} rest"]
        needs: [narrator]
        gives: {actor: party}
      - does: ["time (for|to take) a {length:rest_length} rest"]
        gives: {actor: party}
      - does:
          - "[take|have|do|make|get|grab|go for|start|begin|call|hit|join|pop|cop|catch|enjoy|use|settle in for|stop for|sit down for] [a|our|my|another|that|this|the] [nice|quick|good|proper] {length:rest_length} rest"
          - "({verb}|go|get|sit|lie|lay) [down|in|up|over] (for|in|into) (a|my|our|the) [nice|quick|good|little] {length:rest_length} rest"
          - "[(take|do|have|make) [now] [a|the]] rest ([,|:] {length:rest_length}|of {length})"
          - "(do|make|take|have) a {length:rest_length} (pause|break|stop) (for|to) rest"
          - "(rest|camp) [...] {length}|[a] {length} rest"
          - "(take|have|get|spend|snatch|grab|catch) {length} ['s|of|off] [...] (<repose>|recover|heal|healing|<pause>)"
      - does:
          - "(take|have|do|get|grab) (a|our|my|the) [nice|little] {length:rest_length} rest"
          - "{verb} [...] a {length:rest_length} rest|({verb}|stay) [...] for {length} ['s|of] <repose>"
        needs: [subject]
        ends: anyhow
        last_resort: true
      - does: ["<camp>"]
        gives: {length: long}
      - does: ["camp [out]|<slumber> [...] {length}"]
        needs: [subject, in_play]
        gives: {length: long}
      - does: ["<turn_in>"]
        ends: there
        needs: [subject, simple]
        gives: {length: long}
      - does: ["sleep"]
        needs: [subject, simple, game_word]
        gives: {length: long}
      - does: ["<turn_in>|take [just] a [{_:word}] nap|(go|lie|lay) [...] (and|to) sleep"]
        needs: [subject, base_form]
        doubt: unsure
        gives: {length: long}
      - does: ["sleep [(on|in|by|under|next to|beside) ... {_:word}]|go to bed"]
        needs: [speaker, simple]
        ends: there
        doubt: unsure
        gives: {length: long}
      - does: ["go to bed"]
        needs: [party]
        doubt: unsure
        gives: {length: long}
      - does: ["try (to|and) (sleep|<turn_in>)"]
        needs: [speaker]
        doubt: unsure
        gives: {length: long}
      - does: ["sleep|<turn_in>|hit the (hay|sack)|take [just] a [{_:word}] (nap|sleep)"]
        needs: [party]
        gives: {length: long}
      - does: ["<pause>|(sit|flop|plop|slump|stop) [down] [...] for a [...] (breather|rest)"]
        needs: [subject]
        gives: {length: short}
      - says: ["[a] [quick|short] breather"]
        needs: [alone]
        gives: {length: short}
  gain:
    rules:
      - says: ["{ally} (get|gain|receive|find|pick up|<is> given) {spell} (spell|tablet)"]
  cast:
    commands: cast
    usage: /cast fireball rats 2
    takes: spell, power, foe, ally, them, power:small_number
    arguments: spell, power, anyone, power:number
    spare: item, targets
    owned: true
    hostile_with: fireball, magic missile, fear
    repeatable: true
    rules:
      - does:
          - "(cast|invoke) [:|the spell|a spell of] [[a] {power}] {spell} [spell] [[at|with] {power:small_number}]"
          - "(<invoke>|<hurl>|fire|shoot|launch|send|blast) {carried_spell} [spell|tablet]"
          - "(put|pour|pump|channel|spend|use) {power} (into|on|in|for) {spell}"
          - "(<invoke>|make) [the] (spell|magic) [of] {spell}"
          - "{spell} [spell] [right|straight] (on|at|to|into|vs) {present}"
          - "({verb}|drop|do|put|use|make) {carried_spell} [spell] (at|on|onto|into|to|for|against) {target}"
          - "(cast|invoke) (at|on|to) {target} {spell}|(cure|heal|mend|help|top (off|up)|patch up|fix up) {ally} (with|using) {spell}|heal self"
          - "{verb} [...] {present} [...] with [[a] {power}] {carried_spell}"
          - "(<invoke>|<hurl>|<launch>|blast) [a] {power} {spell}"
          - "(blast|zap|burn|nuke|roast|fry|torch|target) ({foe}|{them}|{ally}) with [[a] {power}] {spell}"
          - "{carried_spell} [at|on] ({foe}|{friend})"
          - "[{power}] {carried_spell} [,] [at|with] {power}|{power} {carried_spell}"
        ends: anyhow
      - does: ["(<invoke>|<hurl>|<launch>) {spell} [spell] (at|on) ({foe}|{them}|{ally})", "{carried_spell} ({them}|{ally})", "use {spell}"]
        needs: [subject]
      - does: ["fireball {stranger}", "(conjure|summon|ready|form) {carried_spell} and (<hurl>|<launch>) it", "(throw|hurl|launch|drop|lob|send|shoot) {carried_spell} <prepositions>"]
        needs: [speaker]
        ends: anyhow
      - does: ["[({deed}|do|call) [...]] {item:foreign_spell}"]
        needs: [speaker]
        ends: anyhow
      - does:
          - "{deed} [...] {carried_spell} [spell] [...] (at|on|upon|onto|into|over|against) {target}"
          - "{verb} [...] {present} (in|with) {carried_spell}|(recite|intone|chant|speak|work|weave|call (on|upon|forth)|trigger) [the words of] {carried_spell}"
        needs: [speaker]
        last_resort: true
      - does: ["[{verb}] [{verb}] {carried_spell} [spell] [,] [...] (at|on) {target}", "{present} [,] (eat|meet|get|take|catch) {carried_spell}", "{carried_spell} [{power}] , {present}"]
        needs: [terse]
        last_resort: true
      - does:
          - "(use|burn|spend|expend) [...] (slot|spell) (for|on) ({item:foreign_spell}|{titled})"
          - "(pop|drop|summon|recast|upcast|conjure|<hurl>|fire [off]|shoot) [a|an|my] ({spell}|fire bolt)"
        needs: [subject]
        ends: anyhow
        doubt: spell
      - does: ["{item:foreign_spell} [,] [right] [back] (on|at) ({target}|{_:stranger})", "(cast|drop|pop|<hurl>) [a] {item:foreign_spell}|cast {titled}"]
        ends: anyhow
        doubt: spell
      - says: ["[{_:own} 's] {carried_spell} <flies> [...] (at|toward|towards|for|into) {present}"]
        ends: loosely
      - does:
          - "[{_:word}] (cast|recast|upcast) [,] [...] [,] {titled}"
          - "(going to|will) (use|do|put up) [a|my] {titled}|(use|put|drop|do|pop) [a] {titled} (on|at) ({target}|{_:titled}|those|these)"
          - "{titled} ({them}|{foe}|myself)"
        needs: [subject]
        ends: anyhow
        doubt: spell
      - does: ["cast ({bare_thing}|it|that|[...] spell|{thing} (at|on) {target})", "(use|do) (a|my|the) [...] (spell|cantrip)"]
        needs: [subject]
        ends: anyhow
        doubt: spell
  oppose:
    commands: oppose, opposed
    usage: /oppose dex rat
    takes: stat, foe, ally
    spare: targets
    tags: advantage, disadvantage
    repeatable: true
    rules:
      - does:
          - "[<make> [a|an]] (opposed|contested) [{stat}] [<test>] (against|vs|versus|with) {anyone}"
          - "[<make> [a|an]] ((opposed|contested) {stat} [<test>]|{stat} contest)"
  tend:
    commands: tend
    usage: /tend Hazel
    arguments: ally
    spare: targets
    rules:
      - does: ["(tend [to]|see to|treat|nurse|care for|look after|revive|stabilise|stabilize|give first aid to) {friend} ['s (wound|injury)]", "patch {friend} up|patch up {friend}"]
  initiative:
    commands: initiative, init
    usage: /initiative surprised
    tags: surprised, ambushed
    rules:
      - does: ["roll [for] [my|our] (initiative|init)"]
      - says: ["[{_:ally} [,]] roll [for] (initiative|init)|[time for|let us (roll|do|have)] initiative"]
        needs: [authority]
      - says: ["({_:foe}|they) <is> [caught|taken] {tag}", "(you|we) are [all] {tag}"]
        needs: [authority]
  equip:
    commands: equip, wear, wield
    usage: /equip sword both paws
    arguments: gear
    spare: item
    tags: one_paw, both_paws
    minor: true
    rules:
      - does: ["(equip|wield|put on|don|wear|strap on|switch to|swap to) {gear}|put {gear} on|(hold|grip|take) {carried} (in|with) {tag}"]
        needs: [alone]
  stow:
    commands: stow
    usage: /stow sword
    arguments: gear
    spare: item
    minor: true
    rules:
      - does: ["(stow|unequip|take off|pack away) {gear}|(put|move) {gear} (in|into|to) (my|his|her) (pack|backpack)|take {gear} off"]
        needs: [alone]
  mark:
    commands: mark
    usage: /mark rope 1
    speaker: gm_or_owner
    arguments: ally, number, gear
    spare: item
    rules:
      - says:
          - "[i|{ally} [,]] (mark|tick|add) [off] [{count}] [usage] (dot|use|usage) (on|off|of|to|for|from) [{owner}] {thing}"
  repair:
    commands: repair
    usage: /repair sword
    arguments: gear
    spare: item
    rules:
      - does: ["(repair|mend|fix) {gear}|(get|have) {gear} (repaired|fixed|mended)"]
        needs: [subject]
      - does: ["repair {carried}"]
  recharge:
    commands: recharge
    usage: /recharge fireball
    arguments: ally, spell
    spare: item
    rules:
      - does: ["recharge [{owner}] {spell} [spell]"]
      - says: ["[{owner}] {spell} [spell] (<is> [now|fully] recharged|recharge)"]
  buy:
    commands: buy
    usage: /buy rope
    arguments: number, gear
    spare: item
    rules:
      - does: ["(buy|purchase) [{number}] {gear}"]
        needs: [alone]
  sell:
    commands: sell
    usage: /sell sling
    arguments: number, gear
    spare: item
    rules:
      - does: ["(sell|pawn) [off] {gear} [for {number} [{_:tally}]]"]
        needs: [alone]
  treasure:
    commands: treasure
    usage: /treasure 600
    speaker: gm
    arguments: number
    rules:
      - says:
          - "{_:ally} ((bring|carry|haul|bank|get) [back|home]|(return|get back|make it (back|home)|arrive) [...] with) {number} {_:tally} [worth] (of|in) (treasure|loot) [home|back]"
          - "{_:ally} (bring|carry|haul) [back|home] [treasure worth] {number} {_:tally} [home|back]"
          - "treasure (:|worth) {number} [{_:tally}]"
        ends: loosely
  donate:
    commands: donate
    usage: /donate 50
    arguments: number
    rules:
      - does: ["donate {number} [{_:tally}]", "(give|spend) {number} {_:tally} (to|on|for) the (community|village|settlement|town|poor|orphanage|temple)"]
  grit:
    commands: grit
    usage: /grit injured
    arguments: name:ailment
    spare: name
    rules:
      - does: ["(put|move|place|hold) [my|the] {name:ailment} [condition] (in|into|to|on) [my] grit", "use [my] grit (on|for|to ignore) [my|the] {name:ailment}", "ignore {name:ailment} with [my] grit"]
  swap:
    commands: swap
    usage: /swap str dex
    arguments: stat, name:stat
    rules:
      - does: ["(swap|switch|exchange|trade) [my] {stat} (and|with|for) [my] {name:stat}"]
  details:
    commands: details
    usage: /details
    rules:
      - does: ["roll [for] (my|a|the) [mouse ['s]] (birthsign|birth sign|details|coat|appearance|looks)"]
  morale:
    commands: morale
    usage: /morale rats
    speaker: gm
    arguments: foe
    spare: targets
    rules:
      - says:
          - "((roll|check|test) [for] morale|[(roll|make) a] morale (check|save|roll|test)) [(for|on) {foe}]|morale (for|on) {foe}"
          - "{foe} (make|roll|check|test) [a|for|its|their] morale [<test>]|(roll|check|test) {owner} morale"
      - says: ["morale"]
        needs: [narrator, alone]
  reaction:
    commands: reaction
    usage: /reaction
    speaker: gm
    rules:
      - says: ["(roll [for] [a|the|its|their|{_:owner}] reaction [roll]|[make a|time for a|let us (see|have|do) a] reaction (roll|check)) [for {_:foe}]"]
      - says: ["reaction"]
        needs: [narrator, alone]
  luck:
    commands: luck
    usage: /luck 2
    speaker: gm
    arguments: number
    rules:
      - says:
          - "(roll [for] luck|[(make|roll) a] luck (roll|check)) [,|:|at] [{number} in (6|six) [chance]]"
          - "[roll|there is] [a] {number} in (6|six) (chance|luck [roll])"
        ends: loosely
  encounter:
    commands: encounter
    usage: /encounter
    speaker: gm
    rules:
      - says: ["(roll|check) [for] [a|an] [random|wandering] encounter [check]|[make (a|an)] [random] encounter (check|roll)"]
  forage:
    commands: forage
    usage: /forage
    rules:
      - does: ["forage|go foraging|spend (a|the) watch foraging|(search|look|hunt|scavenge) for (food|berries|seeds)"]
        needs: [subject]
  hire:
    commands: hire
    usage: /hire torchbearer
    arguments: name:hireling
    spare: name
    rules:
      - does: ["(hire|recruit|employ|take on) [a|an|some|the|another] {name:hireling}"]
  dismiss:
    commands: dismiss
    usage: /dismiss torchbearer
    arguments: ally
    spare: targets
    rules:
      - does: ["(dismiss|pay off|let go of) [the|my|our] ({friend}|{targets:hireling})|send [the|my|our] ({friend}|{targets:hireling}) home"]
  tips:
    commands: tips
    usage: /tips
    rules:
      - asks: ["[<give_me>] [the|some] (player|mausritter) tips|<give_me> (the|some) tips"]
        needs: [alone]
      - says: ["tips"]
        needs: [addressed, alone]
  surrender:
    commands: surrender
    usage: /surrender rats
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says: ["{present} [all|both] [... and] (surrender|give (up|in)|yield|beg for mercy|(throw|lay) down (its|his|her|their) (weapon|arms))"]
        ends: loosely
  recruit:
    commands: recruit
    usage: /recruit torchbearer
    arguments: name:hireling
    spare: name
    tags: pay
    rules:
      - does: ["(look [around]|ask around|search|advertise) for [a|an|some] {name:hireling}"]
        needs: [subject]
      - does: ["pay [{_:number} {_:tally}] to (find|recruit) [a|an|some] {name:hireling}"]
        gives: {tags: [pay]}
  travel:
    commands: travel
    usage: /travel 2
    arguments: number
    tags: hard, bad_weather
    rules:
      - does: ["(travel|march|walk|hike|trek|journey|press on) [...] {count} [more] watch"]
        needs: [subject]
  random_spell:
    commands: randomspell
    usage: /randomspell
    rules:
      - does: ["(roll [for|up]|generate|draw) a random spell"]
