# What people say in Mausritter. docs/phrase-files.md explains the keys.
things:
  ailment: incapacitated, swallowed, carried off, possessed
  spell: >-
    fireball, heal, magic missile, fear, darkness, restore, be understood, ghost beetle, light, invisible ring, knock,
    grease, grow, invisibility, catnip
  calling: >-
    test subject, kitchen forager, cage dweller, hedge witch, leatherworker, street tough, mendicant priest,
    beetleherd, ale brewer, fishermouse, blacksmith, wireworker, woodcutter, bat cultist, tin miner, trash collector,
    wall rover, merchant, raft crew, worm wrangler, sparrow rider, sewer guide, prison guard, fungus farmer,
    dam builder, cartographer, trap thief, vagabond, grain farmer, message runner, troubadour, gambler, sap tapper,
    bee keeper, librarian, pauper noblemouse
  watch: watch
  big_find: comb, ivory comb, brandy, brandy bottle, statue, ancient statue, throne, ancient throne, wristwatch, gold wristwatch
  sort_of_hoard: magic, magical, guarded, unguarded, castle, dungeon, hard won
  melee: >-
    magic sword, cursed sword, wrought iron sword, fae sword, rusty nail, rusty nail sword, snake fang, snake fang sword,
    glass sword, wolf tooth, wolf tooth sword, rose stem, rose stem sword, shadow sword
  gear: >-
    bunk, private room, hot bath, grand meal, waterproof cloak, winter cloak, blank book, book to read,
    human needle, necklace chain, large padlock
  hireling: torchbearer, labourer, laborer, tunnel digger, smith, blacksmith, guide, mouse at arms, scholar, knight, interpreter, hireling

terms:
  spell:
    fireball: fire ball, ball of fire, fireballing
    heal: healing, heal spell, healing spell
    magic missile: missile, mm
  stat:
    str: str, strength
    dex: dex, dexterity, agility
    wil: wil, willpower, will power
  ailment:
    frightened: fright, terror
    hungry: hunger
    exhausted: exhaustion, fatigue, tiredness
    injured: injury
  will_stat:
    wil: will
  score:
    pips: pips, money
  fact:
    slots: slot, inventory slot, space, inventory space
    grit: grit
    birthsign: birthsign, birth sign
    coat: coat
    disposition: disposition
  tally:
    pips: pips, p, coins, money, cash, gold
  power:
    "3": >-
      full power, max power, maximum power, all three dice, full blast, full strength, all my power, everything i have
    "1": lowest power, minimum power, least power
  length:
    short: >-
      ten minutes, 10 minutes, five minutes, 5 minutes, a few minutes, a turn, one turn, a moment, a bit, a minute,
      fifteen minutes, 15 minutes, twenty minutes, 20 minutes, a couple of minutes, a couple minutes, a little while,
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
  hours:
    "48": a couple of days, a couple days
    "72": a few days
    "24": a day, a whole day, a full day, all day
  rest_length:
    short: short, quick, brief, little, small
    long: long, night, overnight
    full: full, week, week long, complete, total
  named_rest:
    short: short rest, short resting, quick rest, breather, breath
    long: long rest, long resting, camp, camping, sleep, sleeping, asleep, bed, turn in, night
    full: full rest
  generator:
    room: room, chamber
    sword: magic sword, magical sword, enchanted sword, magic weapon
    settlement: settlement
    hamlet: hamlet
    village: village
    town: town
    city: city
    inn: inn, tavern
    mouse: npc, npc mouse, non player mouse, nonplayer mouse, random mouse, stranger
    site: site, adventure site, dungeon, site theme
    hex: hex, landmark
    seed: adventure seed, adventure, quest
    hook: opening hook, plot hook, adventure hook
    rumour: rumour, rumor
  place:
    wild: wild, wilds, wilderness
    site: site, adventure site, dungeon, ruins, crypt, tomb
    settlement: settlement
    farm: farm, farmstead, manor
    crossroads: crossroads
    hamlet: hamlet
    village: village
    town: town
    city: city
  span:
    month: month
    season: season
  distance:
    hex: hex, hexes, mile, miles
    watch: watch, watches
    day: day, days
    week: week, weeks
  heading:
    north: north, northwards, northward
    south: south, southwards, southward
    east: east, eastwards, eastward
    west: west, westwards, westward
    northeast: northeast, north east
    northwest: northwest, north west
    southeast: southeast, south east
    southwest: southwest, south west
    upstream: upstream, upriver
    downstream: downstream, downriver
  season:
    spring: spring
    summer: summer
    autumn: autumn, fall
    winter: winter
  month:
    early: early
    mid: mid
    late: late
  time_of_day:
    morning: morning, dawn, sunrise
    afternoon: afternoon, noon, midday
    evening: evening, dusk, sunset
    night: night, midnight
  dealing:
    deposit: deposit, put, store
    withdraw: withdraw, take, withdrawal
    balance: balance, statement
  whole:
    everything: everything, all, it all, the lot
    all_pips: all pips, all my pips, all of my pips, all my money, all our pips, all our money, all his pips, all her pips
  wage_rate:
    double: double, twice
  denial:
    disloyal: "no, off, not"
  going:
    hard: hard, rough, difficult, hilly, rocky, hills, the hills, boulders, the boulders, hard going
  ride:
    wagon: wagon, rabbit wagon
    raft: raft, river raft
    pigeon: pigeon, pigeons
  tag:
    advantage: advantage, adv, advantaged
    disadvantage: disadvantage, disadv, dis, disad, disadvantaged
    impaired: impaired, impair
    enhanced: enhanced, enhance, enh
    one_paw: one paw, one handed, one hand, one pawed, single paw
    both_paws: both paws, two paws, two handed, both hands, two hands, two pawed
    two_weapons: two weapons, both weapons, dual wield, dual wielding, both daggers
    hard: hard ground, rough ground, hard terrain, rough terrain, difficult terrain, difficult ground, hard going
    bad_weather: bad weather, foul weather, poor weather, the storm, a storm
    wagon: by wagon, by rabbit wagon, on a wagon, on the wagon, in a wagon, in the wagon
    raft: by raft, by river raft, on a raft, on the raft
    pigeon: by pigeon, on a pigeon, on pigeons
    pay: paying, paid, for a fee
    surprised: surprised, surprise, by surprise, unaware, off guard
    ambushed: ambushed, ambush

families: # what a magic sword may be called, and a word of each name that it may mean
  magicsword: &magic_swords wrought, fae, nail, fang, soldier, glass, tooth, sewing, stem, shadow, sword
  cursedsword: *magic_swords
  rustynail: nail
  snakefang: fang
  glasssword: glass
  wolftooth: tooth
  rosestem: stem

lists:
  character: mouse
  campaign_clock: ["[the|our] campaign (clock|calendar|mode)"]
  date: ["[{tags:time_of_day} of] [day {number} (of|in)] [{tags:month} [,]] {tags:season} [[,] day {number}] [[,] {tags:time_of_day}]"]
  go: travel, march, walk, hike, trek, go, head, move, journey, continue, press on, push on, carry on, set off, set out, keep going, keep walking
  hexes: ["({count}|the next|the|this) [more] [{tags:going}] (hex|hexes)"]
  way: ["[[to] [the] {name:heading}]"]
  homeward: ["[back] [home] [,]"]
  put_out: put out, snuff [out], douse, extinguish, blow out
  ground: ["[(over|through|across|of|in|into) {tags:going} [country|ground|terrain]]"]
  travellers: you, you all, the party, the mice
  somewhere: ["[a|an|the] [little|small|big|old|nearest|next] {tags:place} [(of|called|named) {proper_name}]"]
  lot: ["({number} [{_:tally}]|[{number}] {gear})"]
  lots: ["({tags:whole}|<lot> [[,] <lot>] [[,] and <lot>])"]
  account: ["(the|my|his|her|our) (bank [account]|account)"]
  hirelings: ["({friend}|(the|my|our) hirelings)"]
  roll_up: roll, roll up, roll for, generate

help_pages:
  fights: cast, tend, initiative, grit
  rolls: oppose, luck
  heroes: swap, details, tips
  kit: equip, stow, mark, repair, recharge, carry, lift_curse
  money: prices, treasure, donate, bank, deposit, withdraw, inherit, board, hire, recruit, dismiss, pay_wages, set_wage, loyal
  road: travel, explore, forage, supplies, weather, seasonal_event, encounter, encounter_table, campaign, end_day, set_date, set_place
  foes: morale, reaction, surrender
  world: generate, hoard, hand_over, random_spell

moves:
  attack:
    takes: spell
    tags: impaired, enhanced, one_paw, both_paws, two_weapons
  shoot:
    takes: spell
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
      - does: ["[<make> [a|my]] {stat:will_stat} (save|saving throw)"]
        needs: [own_will]
    events:
      - {hears: [check], roles: {stat: "stat:will_stat"}, requires: stat}
  request:
    tags: advantage, disadvantage
    arguments: stat:will_stat
    events:
      - {hears: [call], roles: {target: "ally, present, him", stat: "stat:will_stat", after: friend, before: friend}, requires: stat, any_mood: true}
  modify:
    usage: /modify enhanced
    tags: advantage, disadvantage, impaired, enhanced
  level_up:
    usage: /levelup
  rest:
    usage: /rest long
    arguments: length:rest_length, actor:ally
    amends: length:rest_length
    takes: length, hours, stat
    tags: morning
    rules:
      - says: ["you [all] (take|have|get) a {length:rest_length} rest"]
        needs: [narrator]
        gives: {actor: party}
      - does:
          - "[take|have|do] [a|my|another] {length:rest_length} rest"
          - "(rest|camp) [here] [for] ({length}|{hours})"
      - does: ["(sleep|rest|camp|<camp>) [here] (until|till) [the] (morning|dawn|sunrise)"]
        needs: [subject]
        gives: {length: long, tags: [morning]}
      - does: ["<camp>"]
        gives: {length: long}
      - does: ["sleep [here] [for] {length}"]
        needs: [party]
      - does: ["(get|take|rent|book) (rooms|a room|beds|bunks) (at|in) (the|an) (inn|tavern)"]
        needs: [party]
        gives: {length: long}
      - does: ["catch (my|our|his|her) breath"]
        needs: [subject]
        gives: {length: short}
    events:
      # "I'm off to bed" is mostly real life, so a rest acts only for the party, a character by name, or in the rules' words.
      - hears: [rest]
        roles: {time: "length:rest_length, length", around: "length, length:named_rest", actor: "_:we, _:own, _:addressed_all", before: "_:own, _:we"}
        requires: we or own or addressed_all or rest_length
      - hears: [rest]
        roles: {time: "length, length:rest_length", around: "length, length:named_rest"}
        doubt: unsure
  gain:
    rules:
      - says: ["{ally} <get> {spell} (spell|tablet)"]
      - does: ["(take|pick up|grab|pocket) the spell [tablet]"]
        needs: [subject]
        gives: {item: spell}
      - does: ["(take|pick up|grab|pocket) the {spell} (spell|tablet)", "take hold of {lying}"]
        needs: [subject]
      - does: ["take the magic sword"]
        needs: [subject]
        gives: {item: magic sword}
  adjust:
    rules:
      - does: ["(split|share [out]|divide [up]) the {stat:tally} [evenly|between us|{_:number} ways]"]
        needs: [subject, alone]
        gives: {actor: party}
        jargon: true
  cast:
    commands: cast
    usage: /cast fireball rats 2
    takes: spell, power, foe, ally, them, power:small_number
    arguments: spell, power, anyone, power:number
    spare: item, targets
    owned: true
    meets: true
    hostile_with: fireball, magic missile, fear
    kind_with: heal, restore
    repeatable: true
    rules:
      - does:
          - "cast [[a] {power}] {spell} [spell] [[at|with] {power:small_number}]"
          - "{carried_spell} [at|on] ({foe}|{friend})"
      - does: ["cast [{thing}]"]
        needs: [subject]
        ends: anyhow
        doubt: unsure
    events:
      - hears: [cast]
        roles:
          item: spell, that_spell, thing
          trigger: spell
          target: foe, ally, them, short_name
          around: carried_spell, present
  oppose:
    commands: oppose, opposed
    usage: /oppose dex rat
    meets: true
    takes: stat, foe, ally
    spare: targets
    tags: advantage, disadvantage
    repeatable: true
    rules:
      - does:
          - "[<make> [a|an]] (opposed|contested) [{stat}] [<test>] (against|vs|versus|with) {anyone}"
          - "[<make> [a|an]] ((opposed|contested) {stat} [<test>]|{stat} contest)"
      - says: ["(opposed|contested) {stat} [<test>] [,|:] {actor:anyone} (against|vs|versus|and) {anyone}"]
        needs: [leader]
  tend:
    commands: tend
    usage: /tend Hazel
    arguments: ally
    spare: targets
    rules:
      - does: ["tend [to] {friend}|patch {friend} up"]
    events:
      - {hears: [tend], roles: {target: friend}, requires: targets}
  initiative:
    commands: initiative, init
    usage: /initiative surprised
    tags: surprised, ambushed, mice_surprised
    rules:
      - says:
          - "{_:everyone} <is> [all|both] [caught|taken] (surprised|by surprise|unaware|off guard)"
          - "({_:foe}|they) (surprise {_:everyone}|(catch|take) {_:everyone} (by surprise|unaware|off guard))"
        needs: [leader]
        gives: {tags: [mice_surprised]}
        ends: loosely
      - does: ["roll [for] [my|our] (initiative|init)"]
      - says: ["[{_:ally} [,]] roll [for] (initiative|init)|[time for|let us (roll|do|have)] initiative"]
        needs: [authority]
      - says: ["({_:foe}|they) <is> [caught|taken] {tag}|{_:ally} <is> [all] {tag}"]
        needs: [authority]
  equip:
    commands: equip, wear, wield
    usage: /equip sword both paws
    arguments: gear
    spare: item
    tags: one_paw, both_paws, anyones
    minor: true
    rules:
      - does: ["(hold|wield|heft|brandish) the {weapon} [aloft|up]"]
        needs: [subject, alone]
        gives: {tags: [anyones]}
        jargon: true
      - does: ["(equip|wield|put on|wear|switch to) {gear}|(ready|draw|unsheathe) {carried}|(hold|grip) {carried} (in|with) {tag}"]
        needs: [alone]
    events:
      - {hears: [equip], roles: {item: carried}, requires: item}
  stow:
    commands: stow
    usage: /stow sword
    arguments: gear
    spare: item
    minor: true
    rules:
      - does: ["(stow|unequip|take off|pack away) {gear}|(put|move) {gear} (in|into|to) (my|his|her) (pack|backpack)|put {carried} away"]
        needs: [alone]
      - does: ["<put_out> (the|my|our|his|her) torch|put (the|my|our|his|her) torch out"]
        needs: [subject]
        gives: {item: torch}
      - does: ["<put_out> (the|my|our|his|her) lantern|put (the|my|our|his|her) lantern out"]
        needs: [subject]
        gives: {item: lantern}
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
  hoard:
    commands: hoard
    usage: /hoard guarded, magical
    speaker: gm
    verbatim: text
    rules:
      - says: ["[i|let us] <roll_up> [me|us] [a|an|another] [random|{name:sort_of_hoard}] [treasure] hoard [{text}]"]
        needs: [leader]
      - says: ["[i|let us] <roll_up> [me|us] ((the|its) hoard|[a|some|the] [random] (treasure|loot))"]
        needs: [leader]
      - says: ["[i|let us] <roll_up> (the|its) hoard {text}"]
        needs: [narrator]
  generate:
    commands: generate
    usage: /generate room
    speaker: gm
    arguments: name:generator
    spare: name
    rules:
      - says: ["[i|let us] <roll_up> [me|us] ([a|an|another] [random|new]|the next|this) {name:generator}"]
        needs: [leader]
        ends: loosely
      - says: ["(give (me|us)|make up) (a|an|another) [random|new] {name:generator}|random {name:generator}"]
        needs: [leader, alone]
      - asks: ["who do (i|we) meet [here|there]|random mouse"]
        needs: [no_gm, alone]
        gives: {name: mouse}
      - asks: ["what is in (the|this|the next) (room|chamber)"]
        needs: [no_gm, alone]
        gives: {name: room}
      - asks: ["what is in (this|the next) hex"]
        needs: [no_gm, alone]
        gives: {name: hex}
      - asks: ["[are there|(do|have) (i|we) (hear|heard)] any (rumours|rumors)"]
        needs: [no_gm, alone]
        gives: {name: rumour}
      - says: ["[i|let us] stock (a|the|this|another) [new|next] (room|chamber)"]
        needs: [leader]
        gives: {name: room}
      - says: ["<roll_up> a mouse [for (the|this) (inn|village|town)]"]
        needs: [narrator]
        gives: {name: mouse}
  hand_over:
    commands: reveal
    usage: /reveal hoard
    speaker: gm
    spare: name
    rules:
      - says:
          - "[i] (hand over|hand out|reveal) the (hoard|treasure)|[i] hand the (hoard|treasure) over"
          - "{_:everyone} (find|uncover|discover) the hoard|give (them|the party|the mice) the (hoard|treasure)"
          - "they find the hoard"
        needs: [leader]
        gives: {name: hoard}
      - says: ["[i] (hand over|reveal) the sword"]
        needs: [narrator]
        gives: {name: sword}
      - says: ["[i] (hand over|reveal|introduce|show (them|everyone)) the {name:generator}"]
        needs: [leader]
  carry:
    commands: carry
    usage: /carry comb
    spare: item
    rules:
      - does: ["help [{_:friend}] [to] carry (the {item:big_find}|{gear})", "carry (the {item:big_find}|{gear}) (together|between us)"]
        needs: [subject]
  lift_curse:
    commands: uncurse
    usage: /uncurse Pip
    speaker: gm_or_owner
    arguments: ally
    spare: item
    rules:
      - says: ["({owner}|the) curse [on {ally}] (<is>|has been) [now|finally] (lifted|broken)"]
      - does: ["(lift|break) ({owner}|the) curse [on {ally}]"]
  donate:
    commands: donate
    usage: /donate 50
    repeatable: true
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
  create:
    rules:
      - says: ["(i am|i will (be|play)|i am playing|i play) {proper_name} [,] (the|a) mouse"]
        needs: [player, alone]
      - says: ["i (want|need|would like) to (make|create|roll [up]) (a|my) mouse|roll me up a mouse"]
        needs: [player, newcomer, alone]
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
  encounter_table:
    commands: encounters
    usage: /encounters rats; a crow; ants; a toad; a ghost; the cat
    speaker: gm
    verbatim: text
    rules:
      - opens: ["[new|the] encounter table (:|{dash}|for) {text}"]
        needs: [leader]
      - asks: ["(show|list) [me] (my|the) encounter table"]
        needs: [leader]
  campaign:
    commands: campaign
    usage: /campaign on
    verbatim: text
    rules:
      - says:
          - "[i|let us|please] ((turn|switch|put) (on <campaign_clock>|<campaign_clock> [back] on)|(start|enable|use|run) <campaign_clock>)"
          - "<campaign_clock> [:|is] [now] on"
          - "[let us] (start tracking|track) (food|rations|weather|wages|upkeep) [,] [food|rations|weather] and (food|rations|weather|wages|sleep)"
        gives: {text: "on"}
      - says:
          - "[i|let us|please] ((turn|switch) (off <campaign_clock>|<campaign_clock> off)|(stop|disable|pause) <campaign_clock>)"
          - "<campaign_clock> [:|is] [now] off"
        gives: {text: "off"}
      - asks: ["is the campaign clock (on|off|running)|[show [me|us]] [the] campaign clock"]
        needs: [alone]
  end_day:
    commands: endday
    usage: /endday
    speaker: gm
    rules:
      - says: ["the day (ends|comes to an end)|end the day"]
        needs: [leader, alone]
  set_date:
    commands: date, season, calendar
    usage: /date winter 12 evening
    arguments: tags:season, tags:month, tags:time_of_day, number
    spare: text
    tags: spring, summer, autumn, winter, early, mid, late, morning, afternoon, evening, night
    rules:
      - says: ["((set|change) the (date|season|calendar) to|the season is [now]|the date is [now]) <date>"]
        needs: [leader]
      - says: ["it is now <date>"]
        needs: [leader, alone]
      - says: ["it (is|'s) <date>|it (is|'s) now {tags:time_of_day}|{tags:season} (begins|comes|arrives|has come)"]
        needs: [narrator, alone]
      - says: ["set the (time|watch) to {tags:time_of_day}"]
        needs: [leader]
      - asks: ["what ((season|watch) is it|(day|time|date) is it in [the] game|is the (game|campaign) date)"]
        needs: [alone]
      - asks: ["what ((day|time) is it|is the (date|time))"]
        needs: [alone, addressed]
  set_place:
    commands: place
    usage: /place village Oakhollow
    speaker: gm
    arguments: tags:place
    tags: wild, site, settlement, farm, crossroads, hamlet, village, town, city
    spare: name
    rules:
      - says:
          - "<travellers> [finally|now] (<is> [now|back] (in|at|inside)|(start|begin|arrive [back]) (in|at)|reach|enter|(return|get back|make it [back]) to) <somewhere>"
          - "<travellers> [finally] (arrive [back] in|(arrive|<is>) back (in|at)|(get|make it) back to) {proper_name}"
          - "<travellers> (head|go|set) [back] [out] into the {tags:place}"
        needs: [narrator]
        ends: loosely
      - says: ["<travellers> leave [the] {_:place} [behind]"]
        needs: [narrator]
        gives: {tags: [wild]}
      - says:
          - "(the party|the mice) (<is> [now|back] (in|at)|arrive (in|at)|reach|enter|return to) <somewhere>"
          - "we ((arrive (in|at)|reach|enter) (a|an|the)|are [now] (in|at) (a|an)) {tags:place} [(of|called|named) {proper_name}]"
          - "we (return to|get back to|make it back to) [the] {tags:place}"
        needs: [leader, alone]
      - says: ["(i|we) (enter|(go|head) into) the {tags:place} [(of|called|named) {proper_name}]"]
        needs: [no_gm, alone]
      - says: ["(i|we) leave the {_:place}"]
        needs: [no_gm, alone]
        gives: {tags: [wild]}
      - says: ["(i|we) (go|head) back to [the] {tags:place}"]
        needs: [no_gm, alone]
        doubt: unsure
      - says: ["we are [now|back] in the (wild|wilds|wilderness)"]
        needs: [leader, alone]
        gives: {tags: [wild]}
  weather:
    commands: weather
    usage: /weather
    arguments: tags:season
    tags: spring, summer, autumn, winter
    rules:
      - does: ["roll [for] [the|today ['s]] [{tags:season}] weather"]
      - says: ["weather roll"]
      - asks: ["(what|how) is the weather [like] [today|in [the] game]|[what is] today ['s] weather"]
        needs: [addressed]
      - asks: ["(what|how) is the weather [like] in [the] game"]
  seasonal_event:
    commands: event
    usage: /event
    speaker: gm
    arguments: tags:season
    tags: spring, summer, autumn, winter
    rules:
      - says: ["[i|let us] roll [for|up] [a|an|the] [random] (seasonal|season ['s]|{tags:season}) event"]
  forage:
    commands: forage
    usage: /forage
    arguments: actor:ally
    rules:
      - does: ["forage|spend (a|the|this) (watch|{_:time_of_day}) foraging"]
        needs: [subject]
      - does: ["(look|search|hunt) for (food|berries|nuts|seeds)"]
        needs: [third_person]
        jargon: true
      - says: ["{actor:friend} (forages|goes foraging) [for (food|a watch)]"]
        needs: [leader]
    events:
      - {hears: [forage], roles: {time: "_:length"}}
  supplies:
    commands: supplies
    usage: /supplies
    rules:
      - asks:
          - "how (many (rations|meals)|much (food|light|torchlight)) (do we have|have we got|is|are) left|how many rations do we have"
          - "how long ((does|has) (the|my|our) (torch|lantern) (have|got) left|(will|does) (the|my|our) (torch|lantern) last|is left on (the|my|our) (torch|lantern))"
        needs: [alone]
  explore:
    commands: explore
    usage: /explore
    rules:
      - does:
          - "(enter|explore|(go|move|head|step|creep|sneak|press) [on] (into|to|through to)) the next (room|chamber)"
          - "spend a turn (searching|exploring|studying|examining) [(the|this) {_:word}]"
        needs: [subject]
      - says: ["you [all] (enter|(go|move) [on] (into|to)) the next (room|chamber)"]
        needs: [narrator]
      - says: ["[enter the|on to the] next room"]
        needs: [leader, alone]
  pay_wages:
    commands: wages
    usage: /wages
    arguments: friend
    spare: targets
    rules:
      - does: ["pay (<hirelings> ['s] [his|her|their] [back] wages|(the|my|our) hirelings|{friend} what (i owe|we owe|(he|she) is owed))"]
        needs: [subject]
      - does: ["pay (the {friend}|{retainer})"]
        needs: [subject, alone]
        ends: there
  set_wage:
    commands: wage
    usage: /wage torchbearer 2
    arguments: friend, number, tags:wage_rate
    spare: targets
    tags: double
    rules:
      - does:
          - "pay <hirelings> ({tags:wage_rate} (wages|pay)|{number} {_:tally} (a|per|each) day)"
          - "{tags:wage_rate} [the] {friend} ['s] (wage|pay)|(raise|set|cut) [the] {friend} ['s] (wage|pay) to {number} [{_:tally}]"
      - asks: ["(how much|what) (does {friend} (cost|earn)|do (i|we) (pay|owe) {friend}) [(a|per|each) day]"]
        needs: [alone]
  loyal:
    commands: loyal
    usage: /loyal torchbearer
    speaker: gm
    arguments: friend, tags:denial
    spare: targets
    tags: disloyal
    rules:
      - says: ["{friend} <is> [now] loyal|mark {friend} [as] loyal"]
      - says: ["{friend} <is> no longer loyal"]
        gives: {tags: [disloyal]}
  bank:
    commands: bank
    usage: /bank
    arguments: tags:dealing, tags:whole, number, _:tally, gear
    spare: item
    tags: deposit, withdraw, balance, everything, all_pips
    lists: new_things
    money_as_item: true
    rules:
      - asks: ["what is in the bank|(check|show) [me] my (bank balance|bank account)"]
        needs: [addressed]
      - asks: ["(what|how much|how many pips) (do i have|have i got) in the bank|what is in my bank [account]|what is my [bank] balance"]
  deposit:
    commands: deposit
    usage: /deposit 200
    arguments: actor:friend, tags:whole, number, _:tally, gear
    spare: item
    tags: everything, all_pips
    lists: carried_things
    money_as_item: true
    rules:
      - does: ["(put|leave|store|keep|deposit|pay) <lots> (in|into|at|with) <account>"]
      - does: ["(deposit|bank) <lots>"]
        needs: [subject]
      - does: ["(deposit|bank) {number} {_:tally}"]
        needs: [alone]
      - says: ["{actor:friend} ((deposits|banks) <lots>|puts <lots> in <account>)"]
        needs: [narrator]
  withdraw:
    commands: withdraw
    usage: /withdraw 200
    arguments: actor:friend, tags:whole, number, _:tally, gear
    spare: item
    tags: everything, all_pips
    lists: new_things
    money_as_item: true
    rules:
      - does:
          - "(take|get|draw|withdraw|fetch|collect) [out] <lots> [back] (out of|from) <account>|withdraw <lots>"
          - "(take|withdraw) [{number} {_:tally} and] the {thing} [back] (out of|from) <account>"
      - does: ["take out {number} {_:tally}"]
        needs: [subject, alone]
        doubt: proposal
      - says: ["{actor:friend} withdraws <lots> [from <account>]"]
        needs: [narrator]
  inherit:
    commands: inherit
    usage: /inherit Pip Odo
    speaker: gm
    arguments: actor:friend, friend
    rules:
      - says: ["{actor:friend} inherit ({owner} [bank] (account|savings)|from {friend})"]
  board:
    commands: board
    usage: /board 3 days
    arguments: number, length:distance
    rules:
      - does: ["pay [for] ([my|our] board [for {count} {length:distance}]|{count} {length:distance} ['s|of] [bed and] board)"]
        needs: [subject]
  prices:
    commands: prices, price
    usage: /prices lantern
    verbatim: item
    rules:
      - asks: ["(show|list) [me|us] the (prices|price list)"]
        needs: [alone]
      - asks: ["how much (is|does|are|do) {gear} [cost]|what (does|do) {gear} cost"]
        needs: [addressed]
  buy:
    rules:
      - does: ["(rent|book|take) a (room|private room) [for the night]"]
        needs: [third_person]
        gives: {item: private room}
      - does: ["(rent|pay for) a private room [for the night]"]
        needs: [subject]
        gives: {item: private room}
      - does: ["(buy|pay for) a night on the town"]
        needs: [subject]
        gives: {item: night on the town}
      - does: ["buy a meal"]
        needs: [subject, alone]
        gives: {item: meal}
  pass_time:
    arguments: tags:time_of_day
    tags: morning, afternoon, evening, night
    rules:
      - says: ["(skip [ahead] to|[you|we] wait (until|till)|time passes until) [the] {tags:time_of_day}"]
        needs: [narrator, alone]
      - says: ["[the] next morning|morning comes|dawn breaks"]
        needs: [narrator, first]
        gives: {tags: [morning]}
        jargon: true
  hire:
    commands: hire
    usage: /hire torchbearer
    arguments: name:hireling
    spare: name
    rules:
      - does: ["(hire|recruit) [a|an|some|the|another] {name:hireling} [[,] (called|named) {text:proper_name}]"]
    events:
      - {hears: [hire], roles: {target: "name:hireling"}, requires: name, each: target, insists: true}
      - {hears: [hire], roles: {target: "text:proper_name", lately: "name:hireling"}, requires: "name, text"}
  dismiss:
    commands: dismiss
    usage: /dismiss torchbearer
    arguments: ally
    spare: targets
    rules:
      - does: ["(dismiss|pay off|let go of) [the|my|our] ({friend}|{targets:hireling})|send [the|my|our] ({friend}|{targets:hireling}) home|let {retainer} go"]
      - does: ["(fire|sack) {retainer}"]
        needs: [subject, alone]
  tips:
    commands: tips
    usage: /tips
    rules:
      - asks: ["[(show|give) [me|us]] [the|some] [player|mausritter] tips"]
        needs: [alone]
  surrender:
    commands: surrender
    usage: /surrender rats
    speaker: gm
    arguments: foe
    spare: targets
    blow: true
    rules:
      - says: ["{present} [all|both] (surrender|give up|yield)"]
    events:
      - {hears: [yield], roles: {actor: "present, them", before: "present, them", around: unspoken}, requires: targets}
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
    usage: /travel 2 hexes
    arguments: number, length:distance, tags:going, tags:ride
    takes: name:heading
    spare: text
    tags: hard, bad_weather, wagon, raft, pigeon
    rules:
      - does: ["(travel|march) <way> [for] {count} [more] watch <way> <ground>"]
        needs: [subject]
      - does:
          - "(<go> <way> [on] <homeward> [for|through|across|into|to]|cross) <hexes> <way> <ground>"
          - "(take|ride|catch|hire) (a|the) {tags:ride} <way> [for] <hexes> <way>"
        needs: [party]
        gives: {length: hex}
        jargon: true
      - does: ["(travel|cross) <way> ({count}|the next) [more] [{tags:going}] (hex|hexes) <way> <ground>"]
        gives: {length: hex}
        jargon: true
      - does: ["(travel|march) <way> [for] ({number}|a) [more] (mile|miles) <way> <ground>"]
        needs: [party, alone]
        gives: {length: hex}
      - does: ["(travel|march) [on] {name:heading}"]
        needs: [party, alone]
        gives: {length: hex, amount: 1}
        doubt: unsure
        jargon: true
      - does: ["(set (out|off)|hit the road|break camp) <way>|(push|press|march|walk) on through the night"]
        needs: [party]
        gives: {length: hex, amount: 1}
        doubt: proposal
        jargon: true
      - does: ["(travel|march) <way> [on] for {count} [more] {length:distance} <way> <ground>"]
        needs: [party, alone]
      - says:
          - "you [all] (<go> <way> [on] <homeward> [for]|cross) <hexes> <way> <ground>"
        needs: [narrator]
        gives: {actor: party, length: hex}
        ends: loosely
        jargon: true
      - says: ["you [all] (travel|march) <way> [on] for {count} [more] {length:distance} <way> <ground>"]
        needs: [narrator]
        gives: {actor: party}
    events:
      - {hears: [travel], roles: {time: "count, _:watch"}, requires: "amount, watch"}
  random_spell:
    commands: randomspell
    usage: /randomspell
    rules:
      - does: ["(roll [for|up]|generate|draw) a random spell"]
