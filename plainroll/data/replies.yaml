# What the host says. The rules' own replies are under engine/.
# An option's text is its label, then other words for it, with bars between.

bot: Plainroll
sorry: Sorry, that line broke something on my side. Nothing changed; please say it another way.

hello:
  new: "👋 I'm Plainroll. Say what you do, and I roll it and keep the sheets."
  back: "👋 Your game of {game} is as you left it. /recap shows where you were."

profile:
  short: Tabletop roleplaying in your group chat. Say what you do; I roll it and keep the sheets.
  description: |
    Say what you do, as in “I attack the rat”. I roll it and keep the sheets, and leave other talk alone.

    {games}

    Add me to a group, or play solo here.

shortcut:
  copy: Copy the code
  private_chat: Open my private chat
  add_to_group: Add me to a group

games:
  none: There is no game here yet.
  which: Pick a game to start.
  pitch: "**{game}:** {pitch}."
  pick: "{title} | {name}"
  unknown: "I don't know a game called “{name}”."
  begun: "🎲 A new game of **{game}**."
  title: "{game} with {party}"
  replace_prompt: "{game} is running. Put it on the shelf and start another?"
  replace: "Start the new game | yes | start | new"
  keep: "Keep playing | no | keep | cancel"
  kept: "{title} is on the shelf. /resume {number} brings it back."
  current: "Playing here: **{title}**"
  shelved: "On the shelf: {title} · /resume {number}"
  not_shelved: "/games lists the games on the shelf, each with its number."
  shelf_full: "The shelf holds {most} games at most. /games lists them, and an admin can make room with /games delete and a number."
  discard_prompt: "Delete {title} from the shelf, with its notes? That cannot be undone."
  discard: "Delete it | yes | delete"
  discarded: "{title} is deleted from the shelf."
  resumed: "🎲 Back to your game of **{game}**."

forget:
  prompt: Delete every game, sheet, note and line that I hold for this table? That cannot be undone; /export saves a copy first.
  delete: "Delete it all | yes | delete"
  done: Everything that I held for this table is deleted. /new starts afresh.

people:
  anonymous: I can't tell anonymous senders apart. Post as yourself to play.
  channel: I can't tell who is behind a channel. Post as yourself, and send that again.
  unknown: "I don't know who {name} is. I learn that when they write here; until then, use their character's name."
  is_the_gm: "{name} is the GM, and has no character."
  departed: "👋 {name} has left the chat."
  gm_departed: "👋 {name}, the GM, has left the chat. An admin can take over with /gm take."
  not_in_charge: That needs a chat admin, or the GM if the game has one.
  not_owner: That needs the GM, or an admin of the chat where the game began.
  not_keeper: That needs an admin of the chat where the game began.
  not_in_the_chat: I can't find you in that game's chat, so it is closed to you. If the group hides its members, it must make me an admin.
  ambiguous: "“{name}” could mean more than one person here. Use a character's full name."

gm:
  claimed: "🎩 **{name}** is the GM. /help gm shows what a GM can say."
  none: The table has no GM now, so anyone may bring in foes and call for rolls.
  taken: "{gm} is the GM, and can hand over with /gm and a name. A chat admin can use /gm take."
  unknown: "I haven't seen “{name}” play here. Reply /gm to one of their messages."
  as_usage: "Name a character, then a command: /as Hazel attack rat"

bridge:
  code: "Add me to the other chat. An admin types this there within {minutes} minutes, once. If I miss it, send it as a reply to me:"
  bad_code: That code is wrong, used or too old. /bridge in the game's chat gives a new one.
  same_chat: That code is for this game. Type it in the other chat.
  already: This chat is bridged already. /unbridge comes first.
  full: "A game has {most} chats at most."
  joined: |
    🌉 {name} has bridged a chat. {apps} now play at one table: {game}.
    Shared from now on: {what}.
    /relay changes that, and /unbridge ends it.
  several: "{count} chats"
  own_game: "This chat's own game, {game}, is kept, and comes back after /unbridge."
  no_game: no game yet, so try /new
  all: game results, and all messages and files with their senders' names
  results: game results only
  relay: "🌉 Shared from now on: {what}."
  relay_refused: "🌉 This chat is willing to share talk, but another has asked for results only. /relay all there would start it."
  relay_usage: "Shared now: {now}. Use /relay all or /relay results."
  none: This chat is not bridged.
  left: "🌉 This chat has left the bridged game. Nothing more is shared."
  parted: "🌉 A {app!c} chat has left this game. Nothing more is shared with it."

relay:
  quote: "↪ {name}: {text}"
  sticker: "[sticker] {name}"
  voice: "[voice message] "
  transcript: "🎙 “{text}”"
  too_big: "[{name} is over {most} MB, so it was not relayed]"
  not_fetched: "[{name} was not relayed: it could not be fetched, or is over {most} MB]"
  spoiler: "[spoiler]"
  protected: "[{name} was not relayed, as its chat forbids copying]"
  refused: "[this chat would not take the file]"

voice:
  heard: "🎙 {name}: “{text}”"
  no_move: That is no move that I know.
  type_it: That one has to be typed.
  note: Keep that as a note?
  too_long: "🎙 I listen to voice notes of up to {seconds} seconds. Send a move in a short one, or type it."
  not_audio: 🎙 I can't play that voice note. Record it again, or type it.
  not_fetched: "🎙 I could not fetch that voice note, or it is over {megabytes} MB. Send it again, or type it."
  silent: 🎙 I could not make out any words. Say it again, or type it.
  busy: 🎙 Too many voice notes were waiting, so I skipped that one. Type it, or send it again later.
  failed: 🎙 I could not listen to that voice note. Type it instead.
  prompt: # for Whisper, which is told these after the game's own voice_prompt
    stats: "Roll a d20. I roll 2d6 plus {stats}."
    things: "I use my {things}."
    foes: "I attack {foes}."
    party: "{party}, roll."

link:
  code: "From your other account, type this where I can see it within {minutes} minutes. Show it to no one before then:"
  bad_code: That code is wrong, used or too old. /link in a private chat with me gives a new one.
  same_account: Type that from your other account.
  done: "🔗 {name}'s accounts are linked, and play the same characters. /unlink parts them."
  undone: Your accounts are no longer linked.

private:
  only: "Send me that in a private chat: {link}"
  open_one: "Open a private chat with me and say hello, so that I can write to you: {link}"
  told_there: 🤫 I have answered you in private.
  kept_secret: "🤫 {name}, I am keeping what is for the GM's eyes only. Say hello to me in private to read it: {link}"
  kept_too: 🤫 Kept for our private chat.
  untold: "🤫 **Kept for you, oldest first:**"
  no_games: You have no group games yet. Add me to a group, or play solo here.
  game: "**{number}. {title}**{role}"
  as_gm: " (you are the GM)"
  awaits: "⏳ Awaits you there: {prompt}"
  your_go: ⏳ It is your go there.
  pick: Whispers and the like go to the first game. /games 2 puts the second first.
  rolled: "🎲 {name} rolls in secret."
  whisper: "🤫 A whisper in {game}"
  whispered: "🤫 Whispered to {name}."
  whisper_waits: "⏳ {app!c} is not taking my whisper to {name} just now. I will keep trying, and tell you when it arrives."
  not_whispered: "The whisper did not reach {name} on {app!c}. They must message me in private, with no one else there."
  not_delivered: "I could not write to {name} in private on {app!c}. Message me there, with no one else in the chat."
  whisper_usage: "The GM writes /whisper Hazel you smell smoke. A player writes /whisper and the words, for the GM."
  unreachable: "I can't reach {name}, who has not messaged me in private yet, or has left the game's chat."
  no_gm: That game has no GM to whisper to.
  prepare_usage: "Give a name and numbers, or paste a stat block: /prepare cave troll 20 hp, armour 2, d10"
  prepared: "🤫 Ready for {game}: {changes}. Name it in the group to bring it in."

help:
  no_game: |
    I run tabletop games from what you type.
    /roll 2d6+1 works at any time, and /help commands shows the rest.
  head: "**Just say what you do:**"
  foot: |
    “undo” takes it back.
    {commands} /rules
  gm_head: "The GM says, for instance:"
  gm_foot: "“new move: Parley” makes a move."
  part: " ({number} of {count})"
  form: "{usage} · {help}"
  also: "Also: {words}"
  short_for: "/{word} is short for /{usual} {word}"
  commands: Commands
  commands_foot: /help roll explains one command.
  moves: Moves
  moves_title: Each move as a command
  more: "More: {pages}"
  back: ‹ Back
  next: Next ›
  topics: "I can explain {topics}."
  unknown_command: I don't know that command. /help shows what I do.

sheet:
  title: "**{name}** · {about}"
  line: "**{name!c}** {state}"
  foe: "**{name!c}** · {state}"
  used: "{dots} of {most} used"
  away: away
  unclaimed: no player
  none: "{name} has no character yet. “I'm in” makes one."
  as_text: "In words: /sheet text"

overview:
  party: The party
  scene: The scene
  foes: Foes
  follows: "with {name}"

# To a question about a sheet
answer:
  hp: "**{name!c}** has {now} of {most} HP."
  troubled: "**{name!c}** has {now} of {most} HP, and is {troubles}."
  down_to: "down to {stat}"
  conditions: "**{name!c}** is {troubles}."
  level: "**{name!c}** is level {level}."
  calling: "**{name!c}** is a {calling}."
  no_calling: "**{name!c}** has not chosen a class."
  stat: "**{name!c}** has {stat}."
  number: "**{name!c}** has {number} {what}."
  fact: "**{name!c}**'s {what}: {fact}"
  none: "**{name!c}** has no {what}."
  in_all: "That makes {number} {what} in all."
  hidden: "**{name!c}** is {state}."
  # For a fact that reads “3/8”, by its label
  share:
    xp: "**{name!c}** has {now} XP. The next level takes {most}."
    slots: "**{name!c}** has filled {now} of {most} slots, which leaves {spare}."
    load: "**{name!c}** carries {now} weight, and can manage {most}."
  things: "**{name!c}** has {things}."
  the_thing: "the {thing}"
  noted: "{thing} ({notes})"
  uses: "{uses} left"
  no_one: "No one has any {what}."
  stashed: "**Stash:** {things}"

portrait:
  usage: Send a photo whose caption is /portrait, or reply /portrait to one.
  not_fetched: "I could not fetch that photo, or it is over {most} MB. Send a smaller one."
  protected: This chat forbids copying, so I can't keep that photo as a portrait.
  unreadable: I can't read that picture. Send a JPEG, PNG, WebP or GIF.
  too_many_pixels: "That picture has over {most} million pixels. Send a smaller one."

scene:
  no_foes: No foes are here.
  hurt: hurt
  unhurt: unhurt
  waiting: "⏳ Kept for the next roll: {modifiers}"
  awaited: "⏳ Waiting for {names}"
  anyone: anyone
  no_one_awaited: No one owes an answer.
  status: "📌 **{game}**"
  not_pinned: I could not pin that, as I need the right to pin here. An admin can pin it by hand, and I will still keep it up to date.
  unpinned: I will stop updating the pinned status.

waiting:
  head: "⏳ **Waiting for**"
  row: "**{name!c}** · {what}"
  round: "{hero} has not gone this round"
  story: "{hero} has not gone"
  foes: the foes have not gone
  next: to say what happens next
  no_one: No one is awaited, so anyone may go.
  away: "Away: {names}."
  not_for: "No one is waiting for {name}."
  your_go: "{who}, it's your go."
  still: "⏳ The table has waited {length}."
  in_private: "⏳ It's your go in {game}."

remind:
  usage: "Say “remind me tomorrow”, “remind Ben in 24 hours” or “remind us on Friday at 8pm to play”. Or send /remind Ben tomorrow."
  set: "⏰ I will remind {who} {when}."
  set_unless: "⏰ I will remind {who} {when}, unless they have gone by then."
  moment: "in {length} ({day} {clock} {zone})"
  after_quiet: That is when quiet hours end.
  no_zone: "That is UTC, as this table has no time zone. To set one: /settings zone Berlin"
  to_cancel: "To cancel: /remind cancel {number}"
  own: "⏰ {who}, your reminder"
  from: "⏰ {who}, a reminder from {author}"
  of_go: "⏰ {who}, a reminder from {author}: it's your go"
  head: "⏰ **Reminders**"
  row: "{number}. **{who!c}** {when}"
  none: No reminders are set.
  cancelled: "Cancelled: the reminder for {who} {when}."
  no_such: I found no such reminder. /remind lists them.
  not_yours: "That reminder is {name}'s to cancel."
  unknown: "I don't know who “{name}” is. Say “me”, “everyone”, a character's name or an @mention."
  unwanted: "{name} has asked for no reminders from others."
  full: "A table keeps {most} reminders at most, and {each} from one person. /remind lists them."
  past: That time has passed.
  too_far: "I can remind you {most} days ahead at most."
  too_long: "A reminder is {most} characters at most."

recap:
  head: "**Since you last spoke**"
  last_time: "**The story so far**"
  nothing: Nothing has happened yet.
  folded: "**How it went**"
  place: "📍 {place!c}"
  facing: "⚔️ Facing {foes}."
  fell: "💀 Fell: {what}."
  beaten: "🏁 Out of the fight: {what}."
  won: "🎒 Won: {what}."
  lost: "🪙 Spent or lost: {what}."
  grown: "⭐ {what!c}."
  status: "{who} ({status})"
  up_again: "{who} (now up again)"
  level: "{who} reached level {level}"
  xp: "{who} {xp} XP"
  more: "{count} more"

cast:
  usage: "Give a name: /who Marisol"
  unknown: "I have heard nothing of “{name}”."
  entry: "**{name!c}** · {about}"
  also: "also called {names}"
  played: "played by {player}"
  ally: with the party
  here: in this scene
  elsewhere: not in this scene
  note: "📝 "
  first: "First heard of on {day}: “{text}”"

stash:
  loot: "**Up for grabs:** {things}"
  stash: "**Stash:** {things}"
  empty: Nothing is lying about, and the stash is empty. “I put the rope in the stash” starts one.

journal:
  notes: Notes

notes:
  usage: "Say “Note: the miller owes us” to keep a note, and /notes miller to find it."
  too_long: "A note is {most} characters at most."
  full: "A game keeps {most} notes or {size} kB of them at most. /notes delete 3 removes the third."
  kept: "📝 Noted, as number {number}."
  deleted: "📝 Note {number} is deleted."
  no_match: No note matches that. /notes shows the latest.
  more: "…and {count} older. Add a word to narrow it."

why:
  because: "{why}"
  nothing: I have read no line of yours lately.
  misreadings: "**Undone, declined, or taken only after a question:**"
  export_hint: /misreadings export saves these as a file.
  exported: The table's corrections, as lines for the parser's corpus. Nothing is sent anywhere; read the file before you share it.
  file_head: Corrections from one table. The marks are the tagger's, so check them before training.
  misread: "{name}: “{text}” → {taken_for}"
  no_misreadings: No reading has been undone or declined.

listen:
  usage: "The table is at “{table}” and you at “{own}”. Use /listen on, ask or off; add “me” for yourself alone."
  "on": I act on plain sentences
  ask: I ask before acting on a sentence
  "off": I act on commands and answers only
  own: "For {name}, {what}."
  table: "At this table {what}."
  why_off: Listening is off, so I act on commands and answers only. /listen on changes that.

teach:
  usage: "Say “teach: yeet means throw”, or /teach forget yeet. Taught so far: {known}."
  unknown: "I don't know “{meaning}” either. Use a word that already works, such as attack, throw or rest."
  full: "A game keeps {most} taught words at most. /teach forget yeet drops one."
  learnt: "In this game, “{word}” now means “{meaning}”."
  forgotten: "“{word}” is forgotten."

settings:
  line: "**{name} {state}** · {what}"
  usage: "To change one: /settings past-tense on"
  needs_gm: That needs a GM. Say “I'm the GM” first.
  hide_foes: foes' numbers are the GM's secret
  confirm_rests: the GM confirms each rest
  strict_turns: a second go waits for the GM
  offer_rolls: I offer rolls for risky acts even with a GM
  past_tense: your own past tense counts as acting
  cards: your /sheet, /party and /scene are pictures
  reminders: others' reminders and the table's nudges may mention you
  my_go: I tell you in private when it is your go
  nudge: I nudge whoever has been awaited that long, once
  quiet: reminders and nudges wait until these hours end
  zone: "it is {clock} there"
  nudge_usage: "Give a wait of 1 hour to {most} days, or off: /settings nudge 24h"
  quiet_usage: "Give two times of day, or off: /settings quiet 22:00-8:00"
  no_zone: "They will start once I know your time zone. Give a city or a country: /settings zone Berlin"
  zone_usage: "Give a large city, a country or an offset such as UTC+2: /settings zone New York"
  unknown_zone: "I don't know the time zone “{name}”. Try a large city near you, or tell me the time where you are: /settings zone 21:30"

maker:
  hint: "Say “new move: Parley” to make a move, or send a house rules file."
  too_long_to_show: That move is too long to show here. /export holds it.
  copy: "To change it, save that as a .yaml file, edit it and send it here."
  listed: "**{kind!c}:** {names}"
  triggers: "**{name}**: what will players say? A few phrases with commas, such as “parley, talk down”. (“Cancel” stops.)"
  stat: Which stat does it add?
  no_stat: None
  full: What happens on 10 or more?
  partial: "And on 7 to 9? To offer choices: “Pick one: a bribe / a favour”."
  miss: And on 6 or less?
  too_much: "That is too much for a move: {phrases} phrases of {letters} letters, or {text} letters and {choices} choices of {label}. Send it again."
  cancelled: No move was made.
  made: "📜 **{name}** is ready. Try “I {example}”."

files:
  usage: Send a table file, house rules or a character to this chat, or reply /import to one.
  unknown: "{name} is not a table file, house rules or a character that I know. Nothing changed."
  bad: "{name} was not imported, and nothing changed: {cause}"
  bad_text: "Nothing changed: {cause}"
  skipped: "Left out: {skipped}."
  bad_block: "Not imported · {problem}"
  more_bad_blocks: "Others that were not imported: {count}."
  house: "📜 House rules: {changes}."
  house_same: Those house rules are in force already.
  imported: "🎲 A game of **{game}** is imported."
  claim: Say “I'm” and a name to take a character, and “I'm the GM” to run it.
  table: The table file. Send it to any chat that I am in to carry on there.
  journal: The journal.
  too_heavy: I could not write it, as this game is too large for the time and memory that I allow one file.
  not_written: I could not write it. Send /export to try again.

limits:
  line: "That message is over {most:,} characters, so I did not read it for moves."
  flood: "{name}, I take {most} moves and commands a minute from one person. Say that again in a minute."
  time: That took too long to work through, so I stopped. Nothing changed.
  memory: That needed too much memory, so I stopped. Nothing changed.
  slots: "A name is {letters} characters at most, a modifier 99, and any other number {most:,}."

choice:
  left_alone: Left as it is.

act:
  first_page: "**{name}**, what do you do? Tap a number, or reply with it."
  page: "**{name}** › {heading}"
  further: "{label}…"
  go_back: Back
  close: Close
  closed: This menu is closed. /act opens another.
  not_yours: That menu is someone else's. /act opens your own.
  outdated: The game has moved on, and that is no longer on offer.
  nothing: "{name} has no move to make just now. /sheet shows how things stand."
  more_foes: "and {count} more"
  no_such_number: "The menu goes from 1 to {most}."
  why: It was picked from the menu.

undo:
  entangled: "{later!c} came after {move} and built on it."
  entangled_player: "{later!c} came after {move} and built on it. The GM can undo them together, by replying “undo” to your result."
  all_prompt: Undo them all?
  all: "Undo them all | yes | both | all"
  offer: "Undo {move}, and anything that built on it?"
  agree: "Undo it | yes | do it"
  leave: "Leave it | no | leave"

ask:
  target: "{what!c}?"
  ally: "Really {what}? That is one of the party."
  proposal: "{what!c} now?"
  risk: "That sounds risky. {what!c}?"
  spell: "{what!c}? That spell is not on your sheet."
  narration: "{what!c}?"
  unsure: "{what!c}?"
  dealt: "That blow has been dealt already. {what!c} again?"
  instead: "{what!c} instead?"
  edited: "Your edit reads as a move. {what!c}?"
  incomplete: "I caught only part of that, so nothing has changed. Try naming who and what, or use a command like {usage}"
  left_out: "(Left out: {what}.)"
  not_understood: I didn't catch which you meant. A number will do.
  whom: whom
  each: each
  shared: to share
  everyone: everyone
  whose: "{who}'s"
  your: your
  and: " and "
  then: ", then "
  agree: "Yes | yes | do it | roll"
  decline: "No | no | cancel | never mind"
  neither: "Neither | no | none | cancel | never mind"
  none: "None of them | no | none | neither | cancel | never mind"

terminal:
  hints: |
    “Ben: I attack” speaks as Ben. /help shows more, /new mausritter starts the other game.
    Ctrl-D leaves, and the game is kept.
  placeholder: say what you do
  silence: (That was talk, so nothing is rolled. “why?” explains.)
  saved: "Saved as {path}"
  not_saved: "{path} could not be written: {cause}"
