# Replies for a game's own moves and tables, and for characters that people bring.

names:
  bring: import

house:
  no_move: "This game has no such move. Its own moves: {known}. “New move: Parley” makes one."
  no_table: "This game has no such table. Its tables: {known}. A house rules file adds them."
  result: "{text}"
  pick: "{hero}, pick one."
  picked: "{hero} picks: {text}"
  drawn: "🎲 {table!c} · d{sides}: {face} · **{text}**"

bring:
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
  foe_corrected: "✏️ {foes!c}: {numbers}"
  foe_corrected_hidden: "✏️ The GM changes {foes}."
