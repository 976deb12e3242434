# Replies that every rule set shares. A rule set's own replies.yaml may override any of them.
# A key that ends in _hidden is what players get in its twin's place while foes' numbers are hidden.
# One that ends in _no_gm is said in its twin's place at a table with no GM. With no twin, “the GM” becomes “the table”.
# An option's text is its label, then other words for it, with bars between.

none: none
unknown_move: "{game} has no “{move}” move. /help shows what you can say."

# What the host shows. A rule set must add `help` and `help_gm`: sample sentences, one a line.
pitch: a tabletop game
welcome: Say what you do. Your first action makes your character.
opening: Say what you do.
help_more: ""
credit: ""

# What undo calls a move, where its own name will not do.
names:
  appear: new foes
  clear_scene: new scene
  clock: change to a clock
  create: new character
  create_next: pick
  create_one: pick
  untick: change to a clock
  faction: change to a faction
  faction_round: faction round
  oracle: question to the oracle
  what_now: prompt
  house: move
  join: arrival
  modify: modifier
  request: call for a roll
  set: correction
  adjust: correction
  give: gift
  gain: find
  lose: loss
  buy: purchase
  sell: sale
  rename: naming
  befriend: new ally
  betray: betrayal
  bring: import

who:
  nameless: Stranger
  unknown: "There is no “{name}” here. /scene and /party show who is."
  no_hero: "No one in the party is called “{name}”. /party shows who is."
  no_party: "No one has a character yet. Say “I'm in” to make one."
  no_target: "There is no foe here. Name one, as in “I attack the rat”."
  which: Which one?
  only_one: That can only hit one of them. Which?
  gm_has_none: "As the GM you have no character. Name whose it is, or say “new character” to get one."
  no_character: "You have no character here. Name one, or say “I'm in”."
  not_yours: "Only the GM can do that for {who}."
  gm_only: That is for the GM to say.
  cannot_act: "{who!c} cannot do that ({status})."

limits:
  party: "A game holds {most} characters at most, the fallen included."
  foes: "A scene holds {most} foes at most. “New scene” clears the old ones."
  stash: "The stash holds {most} things at most. Take something out first."
  items: "A character carries {most} things at most. Drop something first."
  size: "This game is full: its characters, foes and things take {most} kB at most. Drop some things, or say “new scene”."
  number: "That would take a number past {most:,}, which is the most that a game holds."

new:
  joined: "✨ **{hero}** joins · {hp} HP"

create:
  how: "Each player sends /create, all at once if you like. I then ask for their {steps}, and any step can be skipped."
  begin: Make my character
  others_too: Everyone else can start too, with /create.
  skip: "Skip | skip it | skip this | next | pass"
  finish: "Finish | skip the rest | done | stop"
  finished: "✅ **{hero}** is ready. /create brings back anything that was skipped."
  left: "{hero} stays the same."
  keep: "Keep {what}"
  which: "That is not on offer. The options are {known}."
  no_words: Words will not do for that. Send a photo.
  too_long: "Keep that to {most} characters."
  not_now: "{hero} has no {step} to pick now. /create shows what is left, and /set changes a number."
  name: "{hero}, what is your character called? Tap a name, or type your own."
  bad_name: "Give a name of at most {most} characters."
  look: "{hero}, what do you look like? Tap, or reply in your own words, or send them after /create look"
  look_set: "{hero}'s look: {look}"
  portrait: "{hero}, send a photo for your card, if you like."
  portrayed: "🖼 {hero} has a new portrait."
  unportrayed: "{hero}'s card has no portrait now."

sheet:
  armour: Armour
  damage: Damage
  gear: Gear

seats:
  already: "You are playing {hero} already."
  has_one: "You are playing {hero}. Say “call me {name}” to rename, or “new character” to start again."
  claimed: "{player} now plays **{hero}**."
  stepped_aside: "{hero} steps aside. “I'm {hero}” brings them back."
  name_taken: "The name {name} is taken in this game. Pick another."
  rename_to_what: "Give the new name too: “call me Fern”."
  renamed: "{old!c} is now **{new}**."
  away: "Away, and left out of “we”: {who}."
  back: "Back with the party: {who}."

cast:
  nicknamed: "{who!c} now also answers to **{nickname}**."
  joined: "🤝 **{who}** joins the party."
  handed: "🤝 **{who}** is with the party, and {keeper}'s player speaks for them."
  turned: "🗡 **{who!c}** turns against the party."
  befriend_whom: "Say who joins: “Marisol joins the party”."
  betray_whom: "Say who turns: “the torchbearer turns on you”."
  is_played: "{who} has a player already."
  no_companion: "{who!c} is not one of the party's hirelings or allies."

items:
  one: "the {item}"
  several: "{count} {item}"
  times: "{count} × {item}"
  has_nothing: "{who!c} carries nothing. A line such as “I pick up a sword” adds something."
  which: "Which thing? {who!c} has {kit}."
  not_carried: "{who!c} has no {item}, only {kit}. “I pick up the {item}” adds it."
  too_few: "{who!c} has only {held} of those ({item})."
  theirs_to_give: "{who} has the {item}, and only their player can hand it over."
  not_stashed: "The stash has no {item}. /stash shows what it holds."
  not_givable: "{what!c} cannot be handed over."
  to_whom: "Say who gets it: “I give Odo the rope”."
  gain_what: "Say what: “I pick up a rope”."
  given: "🎒 {giver} gives {things} to {taker}."
  paid: "🪙 {giver} gives {amount} {what} to {taker}, and has {left} left."
  gained: "🎒 {who!c} gets {things}."
  each_gained: "🎒 {who!c} each get {things}."
  taken: "🎒 {who!c} takes {things}."
  unclaimed: "🎒 Up for grabs: {things}. “I take the {first}” claims it."
  found_for_stash: "🎒 Into the stash: {things}."
  stashed: "🎒 {who} puts {things} in the stash."
  dropped: "🎒 {who!c} drops {things}."
  lost: "🎒 {who!c} loses {things}."
  handed_over: "🎒 {who!c} gives {things} to {taker}."
  left_behind: "Left behind: {things}."
  used_up: "{who} finishes the {item}."
  one_used: "{who} has one of the {item}, which leaves {left}."
  not_fallen: Only the fallen can be looted.
  nothing_on: "Nothing is listed on {who}. The GM says what you find."
  nothing_on_no_gm: "Nothing is listed on {who}. Say what you find, as in “I pick up a key”."
  looted: "🎒 {hero} takes {found} from {who}."

# Bars divide these into parts, and a part is left out if it lacks a value.
money:
  got: "{who} gets {sum}"
  withdrawn: "{who} takes {sum} from the stash"
  paid: "{who} pays| {payee}| {sum}| {purpose}"
  each_got: "{sum} each"
  together_got: "{sum} between you"
  each_paid: "{who} pay| {payee}| {sum} each| {purpose}"
  together_paid: "{who} pay| {payee}| {sum} between them| {purpose}"
  changed: "🪙 {what} · {purses}"
  now: "now {left}"
  left: "{left} left"
  stash: The stash
  stashed: "🪙 {who} puts {sum} in the stash, which now holds {held} · {left} left"
  too_little: "That comes to {cost}, and {who} has {held}."
  stash_too_small: "The stash holds only {held}."
  no_purse: "{who!c} has no purse. Only the party's money is counted."
  how_much: "Say how much: “I give Odo 10”."
  none: "{game} keeps no count of money."

trade:
  buy_what: "Say what: “I buy a lantern”."
  no_price: "I have no price for the {item}. Agree one with the GM, then say “I buy the {item} for {sum}”."
  no_price_no_gm: "I have no price for the {item}. Settle on one, then say “I buy the {item} for {sum}”."
  for_how_much: "I have no price for the {item}. Agree one with the GM, then say “I sell the {item} for {sum}”."
  for_how_much_no_gm: "I have no price for the {item}. Settle on one, then say “I sell the {item} for {sum}”."
  bought: "🪙 {who} buys {things} for {sum} · {left} left"
  sold: "🪙 {who} sells {things} for {sum} · now {left}"
  what_price: "What does {who} get for {things}?"
  at_half: "Half price, {sum} | half"
  at_list: "Full price, {sum} | full | list"
  no_sale: "No sale | no"

numbers:
  which_stat: "Name a stat: one of {stats}."
  which: "Say which number. {who!c} has {fields}."
  to_what: "Give the number too: “set my HP to 12”."
  too_low: "{what!c} cannot go below {least}."
  too_high: "{what!c} cannot go above {most:,}."
  not_enough: "{who!c} has {held} {what}, which does not cover that."
  set: "✏️ {who!c}: {what} {old} → **{new}**"
  each: "✏️ {what} each · {totals}"
  foe_set: "✏️ {who!c}: {what} {old} → **{new}**"
  foe_set_hidden: "✏️ The GM changes {who}."

foes:
  which: "Say what appears: “three rats appear”."
  not_here: That foe is not in the scene. The GM can bring it in.
  numbers: "{hp} HP, armour {armour}, {damage}"
  met: "👁 {foe!c}: {numbers}"
  met_hidden: ""
  appeared: "👁 **{names!c}** · {numbers}"
  appeared_hidden: "👁 **{names!c}**"
  appeared_guessed: "👁 **{names!c}** · {numbers} (a guess: correct it with /set)"
  appeared_guessed_hidden: "👁 **{names!c}**"
  left: "Gone from the scene: {foes}."
  killed: "💀 {who!c} is dead."
  cleared: A new scene. No foes are here.

drops:
  prompt: "GM, {foe}'s numbers were a guess. Is that the end of it?"
  dies: "It dies | yes | dead | dies | it drops | kill it"
  lives: "It fights on | no | fights on | alive | lives | still up"

health:
  how_much: "Say how much: “I take d6 damage”, “I heal 4”."
  only_hp: Only HP is lost and regained in this game.
  hurt: "💥 {working} · {who} **−{lost} HP** ({hp}/{most})"
  foe_hurt: "💥 {working} · {who} **−{lost} HP** ({hp}/{most})"
  foe_hurt_hidden: "💥 {who!c} is hit."
  healed: "💚 {working} · {who} **+{gained} HP** ({hp}/{most})"
  foe_healed: "💚 {working} · {who} **+{gained} HP** ({hp}/{most})"
  foe_healed_hidden: "💚 {who!c} is healed."
  in_full: In full
  down: "{who!c} is down until healed."
  back_up: "{who!c} is up again."

conditions:
  gained: "🩹 {who!c} is **{condition}**."
  already: "{who!c} is {condition} already."
  cured: "{who!c} is no longer {condition}."
  not_held: "There is nothing like that to cure on {who}. /sheet shows any conditions."
  which: "The conditions are {known}."

calls:
  dice: the dice
  with: "{what} with {modifiers}"
  asked: "{hero}, roll {what}"
  roll: "Roll for {hero} | yes | roll | rolling"
  unfit: "{who!c} cannot roll ({status}). /party shows who is up."
  none_open: No one owes a roll.
  no_modifier: "Give the modifier: “+1”, “−2”."
  fits_nothing: "No roll in {game} takes “{what}”."
  waits: "⏳ {what!c}: kept for the next roll that it fits."
  waits_for: "⏳ {what!c}: kept for {hero}'s next roll that it fits."

clocks:
  state: "{icon} **{name!c}** {count}"
  title: "{faction}: |{name}|, against {rival}"
  icon: ⏱
  secret_icon: 🤫
  full: The clock is full. What was coming happens now.
  full_already: "{name!c} is full already."
  removed: "The clock “{name}” is gone."
  tick: "Tick {name} | tick | tick it"
  none: "No clocks are showing. /clock alarm 4 starts one with four segments."
  unknown: "I see no such clock. /clock alarm 4 starts one with four segments."
  which: "Which clock? The table has {known}. /clock and a new name and size starts another."
  bad_name: "Give a name of at most {most} characters, as in /clock alarm 4."
  bad_size: "A clock has 1 to {most} segments, as in /clock alarm 4."
  overfull: That is more marks than the clock has segments.
  too_many: "A game holds {most} clocks at most. /clock remove and a name makes room."
  names_a_secret: That clock names a secret faction. Reveal the faction first, with /faction reveal and its name.
  no_one_to_keep_it: This table has no GM to keep a secret, so everything here is public.

factions:
  icon: 🏴
  has: "{icon} **{faction!c}** · {resources}"
  has_nothing: "{icon} **{faction!c}** · no resources"
  removed: "{faction!c} is gone, with its goals."
  roll: "Roll a faction round | faction round"
  rolled: "🎲 {faction!c} · d6: {face}{working} = **{total}** · {marks}"
  resources: resources
  rivals: rival's
  stated: stated
  marks_0: no progress
  marks_1: 1 mark
  marks_2: 2 marks
  won: "The goal is reached, and earns a new resource. Name it after /faction {faction}:"
  won_against: "The goal is reached. It earns a new resource, and one of {rival}'s is lost or changed. Name the new one after /faction {faction}:"
  none: "No factions are showing. This makes one with two resources: /faction Cat lord: spies, wealth"
  unknown: I see no such faction. /faction lists them.
  no_goals: "No faction has a goal to roll for. This gives one: /clock Cat lord: take the mill 3"
  lacks: That faction has no such resource. /faction lists what each has.
  own_rival: A goal can only be against another faction.
  goal_taken: Another faction has a goal of that name. Word this one differently.
  too_rich: "A faction has {most} resources at most. A minus takes one away: /faction Cat lord: -spies"
  too_many: "A game holds {most} factions at most. /faction remove and a name makes room."

oracle:
  asked: "🔮 {question!c} ({odds})"
  asked_aloud: "🔮 {odds!c}"
  working: "d6: {first}, yes on {needed}+ · d6: {second}"
  "yes": "{working} · **Yes**"
  yes_and: "{working} · **Yes, and** more so than you thought"
  yes_but: "{working} · **Yes, but** not entirely"
  "no": "{working} · **No**"
  no_and: "{working} · **No, and** far from it"
  no_but: "{working} · **No, but** something comes close"
  twist: "⚡ A double, so a twist · d{sides}: {face} · {text}"
  prompt: "🧭 d{sides}: {face} · {text}"
  consequence: "💭 Perhaps: {text}"
  how_likely: "🔮 Think of a yes-or-no question, or type it after /oracle. How likely is a yes?"
  odds: "{odds!c}"
  what_now: Give us a prompt instead | prompt
  too_long: "Ask the oracle in {most} characters or fewer."

house:
  no_move: "This game has no such move. Its own moves: {known}. “New move: Parley” makes one."
  no_table: "This game has no such table. Its tables: {known}. A house rules file adds them."
  bonus: bonus
  rolled: "🎲 {who} · {move} · {working} = **{total}**"
  result: "{text}"
  pick: "{hero}, pick one."
  picked: "{hero} picks: {text}"
  drawn: "🎲 {table!c} · d{sides}: {face} · **{text}**"

import:
  what: Paste a stat block or send a character file to bring someone in.
  bad: "{problem}"
  seated: "📥 {player} now plays **{hero}**."
  hired: "📥 **{hero}** joins {player} as a companion."
  updated: "📥 **{hero}** has a new sheet."
  one_at_a_time: That holds several characters, and you play one. Send one at a time.
  name_the_foe: Put the foe's name on a line above its numbers.
  rolled: "🎲 {rolls}"
  foe_rolled: "🎲 {rolls}"
  foe_rolled_hidden: ""
  numbers: "{scores} · {hp}/{max_hp} HP"
  kit: "Carries {kit}."
  foe: "📥 **{foe!c}** · {numbers}"
  foe_hidden: "📥 **{foe!c}**"
  guessed: "I had to guess {guesses}, which the sheet does not give. Correct that with /set."
  foe_guessed: "I had to guess its {guesses}. Correct that with /set."
  foe_guessed_hidden: ""
  foe_corrected: "✏️ {foes!c}: {numbers}"
  foe_corrected_hidden: "✏️ The GM changes {foes}."

choice:
  resumed: "▶️ {move} · {picked}"
  closed: That choice is closed.
  lapsed: "Too many choices were open, so this one has closed: {prompt}"
  not_yours: That choice is someone else's.
  settled: "Noted: {label}."
  target_gone: "{hero}'s target is gone, so that choice closes at no cost."

menu:
  choice: "⏳ {prompt}"
  undo: "Undo {move}"
  back: Rejoin the party
  claim: Play as
  join: Take a ready-made character
  create: Make one step by step
  attack: Attack
  ways: {attack: Up close, shoot: From afar}
  cast: Cast
  moves: Moves
  check: Roll
  use: Use
  things: Things
  take: Pick up
  loot: Loot
  unstash: Take from the stash
  give: "Give to {who}"
  stash: Put in the stash
  drop: Drop
  level_up: Level up
  rest: Rest
  alone: Just me
  together: All of us
  road: Road and town
  shop: "Shop ({purse} {unit})"
  shelves: {weapons: Weapons, armour: Armour, supplies: Food and light, gear: Gear, services: Services}
  ware: "{item} ({price})"
  sell: Sell
  strike: Foe attacks
  request: Call for a roll
  roll_rest: Roll for the rest
  damage: Deal damage
  everyone: Everyone
  all: All of them
  no_one: No one
  end_fight: End the fight
  foes: Foes
  leave: Flees
  kill: Dies
  appear: Bring in a foe
  story: Story
  oracle: Ask the oracle
  what_now: What now?
  clear_scene: New scene
  pass_time: Time passes
  span: "1 {unit}"
  tick: Tick a clock
  untick: Turn back a clock
  faction_round: The factions act
  draw: Roll on a table
  modify: Next roll has
  party: Party
  conditions: Conditions
  own_conditions: My conditions
  afflict: "{condition}"
  cure: "No longer {condition}"
  own_damage: Take damage
  heal: Heal in full
  away: Sit out for a while
  mark: {away: Is away, back: Is back}
  befriend: Joins the party
  betray: Turns on the party

turn_taking:
  confirm_rest: "{hero} wants time to pass. Does it?"
  confirm_second_go: "{hero} wants to go again. Now?"
  allow: "Yes | yes | allow | go ahead"
  deny: "Not now | no | deny | wait"
  yet_to_go: "(Yet to go: {others}.)"

undo:
  label: "{who}'s {what}"
  own_label: "your {what}"
  nothing: You have no recent move to undo.
  too_old: That move is undone already, or too old to undo.
  not_yours: You can undo your own last move. The GM can undo others.
  done: "↩️ Undone: {moves}."
  back: "{changes!c}"
  gone: "{who} is gone"
  returned: "{who} is as before"
  lost: "no {what}"
  corrected: "↩️ In place of {move}:"
  amended: "↩️ {move}, amended:"

dice:
  rolled: "🎲 {who} rolls {what} · **{result}**"
  repeated: "🎲 {who} rolls {what}"
  row: "{result}"
  labelled: "{dice} ({label})"
  passed: "{rolled}, a pass ({target})"
  failed: "{rolled}, a fail (needed {target})"
  undone_stands: "That is the die you undid, so the {thrown} does not count."
  which: "Say which dice: /roll 2d6+1"
  unreadable: "I can't read “{part}” in “{text}”. Dice look like 2d6+1 or 4d6kh3."
  not_dice: "“{part}” is not dice. Start with the dice, such as 2d6+1 or 4d6kh3."
  unfinished: "“{text}” stops short. Dice look like 2d6+1 or 4d6kh3."
  unclosed: "A bracket in “{text}” is never closed."
  label_hides_dice: "I can't apply “{part}”, so I haven't rolled. Write the whole sum first, as in 4d6kh3+1, and any label after a #."
  private: "“{part}” does not hide a roll here. For that, use /secret with the same dice."
  signed: "A “{part}” before the die could be a sign or an edge. Say 2d20kh for the higher, 2d20kl for the lower, or 0-d20."
  each_or_all: "“{part}” could change each die or the total. Write what the total gains or loses, as in 4d6-8."
  failures_alone: "“{part}” takes failures from successes, so say what succeeds too: 5d10 t8 f1."
  none_to_repeat: "Your last move was not a plain roll. Say which dice: /roll 2d6+1"
  no_amount: "“{text}” does not come to one number. Give just the dice, such as 2d6+1."
  too_many_rolls: "One line can hold {most} rolls at most."
  advantage: "Say which die to keep: 2d20kh for the higher, 2d20kl for the lower."
  nothing: "“{part}” rolls nothing. Use at least one die, with at least one side."
  selects_too_many: "That keeps or drops {wanted} dice out of {count}."
  divides_by_zero: That divides by zero.
  no_stats: "“{name}” is no die or number, and this roll has no character to take a stat from."
  unknown_stat: "“{name}” is no die, number or stat. The stats are {stats}."
  repeats: "A roll can be repeated 1 to {most} times."
  too_many: "That needs more than {most:,} dice, counting explosions and rerolls."
  too_deep: "Brackets nest {most} deep at most."
  too_big: "That number is too big: the most is {most:,}."
  too_long: "A roll can be {most} characters long at most."

# What a question calls a move, as in “Attack the rat with the axe?”. A part that lacks a value is left out.
# A move may have twins: _for where it has targets, and _less where its amount is negative.
asks:
  other: "{move}| {name}| {targets}| {things}| ({modifiers})"
  attack: "attack| {targets}| with the {item}| {unarmed}| ({modifiers})"
  attack_by: "have {actor} attack| {targets}| with the {item}"
  shoot_by: "have {actor} shoot| at {targets}| with the {item}"
  shoot: "shoot| at {targets}| with the {item}| ({modifiers})"
  cast: "cast| {item}| on {targets}"
  check: "roll| {stat}| ({modifiers})"
  rest: "rest| for {span}"
  rest_by_all: "all rest| for {span}"
  use: "use| {things}| on {targets}"
  give: "give| {things}| {sum}| to {targets}"
  gain: "pick up| {things}"
  gain_for: "give| {things}| to {targets}"
  drop: "drop| {things}"
  lose: "cross off| {things}"
  lose_for: "take| {things}| from {targets}"
  buy: "buy| {things}| for {price}"
  sell: "sell| {things}| for {price}"
  adjust: "add| {sum}"
  adjust_for: "give| {targets}| {sum}| {each}"
  adjust_paid: "pay| {name}| {sum}"
  adjust_less: "take off| {sum}| from {targets}"
  set: "set| {whose}| {stat}| to {amount}"
  rename: "rename| {targets}| to {name}"
  appear: "bring in| {kinds}| {targets}"
  leave: "take| {targets}| out of the scene"
  kill: "mark| {targets}| as dead"
  strike: "have| {actor}| attack| {targets}"
  damage: "deal| {amount}| damage| to {targets}"
  heal: "heal| {targets}| by {amount}"
  afflict: "mark| {targets}| as {name}"
  cure: "clear| {name}| from {targets}"
  request: "ask| {targets}| to roll| {stat}| ({modifiers})"
  befriend: "have| {actor}| join the party"
  betray: "turn| {targets}| against the party"
  pass_time: "let| {span}| pass"
  level_up: "level up| and raise {stat}"
  house: "roll| {name}"
  roll: "roll| {amount}"
  modify: "apply| {modifiers}"
  clock: "start a clock| called {name}"
  tick: "tick| {name}"
  untick: "untick| {name}"
  oracle: "ask the oracle"
  what_now: "draw a prompt"
  create: "make a character| called {name}"
  surrender: "have| {targets}| surrender"
  set_class: "become a| {name}"
  equip: "ready| {things}"
