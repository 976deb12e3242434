# What people say to the bot itself, in any game. docs/parser.md explains the keys.
lists:
  show: >-
    peep, peek at, read, read me, send, send me, tell me, remind me of, pull, have a look at, take a look at, show,
    show me, show us, see, view, check, display, open, pull up, bring up, give me, post, print, list, look at, get,
    consult, review, open up, let me see, show to me, tell me please, show me please
  may_i: >-
    (can|could|may|might|would|will) (i|we|you) [please|kindly], is it possible to, let me,
    i (want|need|would like) to, i will, i, i want, i wish to
  sheet: >-
    [character] sheet, stats, character, inventory, status, inv, gear, equipment, items, stat block, charsheet,
    possessions, belongings, kit, stuff, loadout, character (record|card|info|details), record sheet, attributes,
    scores, statistics, character paper
  gm: gm, dm, game master, gamemaster, dungeon master, referee, narrator, warden, mc
  last_move: "[that|it|this|(that|the|my) [last|previous] (one|roll|move|action|attack|turn|shot|rest|thing|spell|save)|(last|previous) [one|roll|move|action]|(the|my) last]"
  retract: >-
    cancel, revert, take back, scratch, reverse, rewind, retcon, delete, ignore, roll back, disregard, retract,
    withdraw, rescind, strike, void, scrap, erase, remove, forget, nix, annul, go back
  foes_numbers: "[the|all] [foes|enemies|enemy|monster|foe|their] ['s] (numbers|stats|hp|hit points|health)"

moves:
  party:
    rules:
      - asks:
          - "how (is|are) (everyone|everybody|we [all]|the party|you all) [doing|looking|holding up] (on|for|with) {_:score}"
          - "how is the party [doing|looking|holding up]"
          - "[<may_i>] <show> (the|our) [whole] party ['s] [status|hp|sheets|stats|health]"
          - "(what is|what are|how is|<show>) (everyone|everybody) ['s] ({_:score}|<sheet>)"
          - "party (status|hp|health|stats|overview)|who is (hurt|wounded|injured|in the party|low on hp)"
  sheet:
    arguments: anyone
    spare: targets
    rules:
      - asks:
          - "[<may_i>] (show|display|pull up|bring up|post|print|list) [me|us] {owner} [current] (<sheet>|{_:score})"
          - "[<may_i>] <show> [the] ([character] sheet|inventory) [(for|of) {anyone}]|show [me] stats [(for|of) {anyone}]"
          - "<may_i> <show> {owner} [character] sheet"
          - "(what|which) [things|items|objects|stuff|gear] (is|are|[do] i have|have i [got]) (in|on) my (pack|bag|backpack|inventory|sheet)"
          - "tell me [please] my [current] (<sheet>|{_:score})"
          - "how (much|many) ({_:score}|arrows|gold|money|stones|rations|torches) ([do|have|am] i [still|even] (have [got]|got|at|on)|have i [got]) [still] [left|remaining|now]"
          - "<may_i> <show> my [current] (<sheet>|{_:score})|what (is|are) my [current|present] (<sheet>|{_:score}) [at|now|total|looking like]"
          - "what am i carrying|what ({_:score}|items|gear|weapons|spells) (do i have|am i [at|on]|have i got)"
          - "how (hurt|wounded|injured|healthy) am i"
      # A player's question about someone else is for that player or the GM.
      - asks:
          - "[<may_i>] <show> [me] {owner} [current] (<sheet>|{_:score})"
          - "(what|how) (is|are) {owner} [current] (<sheet>|{_:score}) [at|at now|looking|looking like|like|score]"
          - "how (much|many) {_:score} (does|has|is) {anyone} [still] [have|got|at|on] [left]"
          - "how (hurt|wounded|injured|healthy) is {anyone}"
        needs: [pointed]
      - asks:
          - "[character] sheet [for {anyone}]|stats|(inventory|inv|hp|sheet) check|inventory|inv|(hp|xp) [total|left] ?|current (hp|xp)"
          - "{owner} <sheet>|my {_:score}"
        needs: [alone]
      - asks: ["what do i have on me|how am i (doing|looking) (on|for) {_:score}", "[my] [character] sheet please"]
        needs: [lastly]
  scene:
    minor: true
    rules:
      - asks:
          - "who is (left|still (standing|up|alive)|in the (fight|scene))"
          - "(what|which|how many) (foes|enemies|monsters|{_:kind}) (are|is) [still] (left|there|here|standing|up|alive|remaining)"
          - "how many (foes|enemies|monsters|{_:kind}) (left|remain)|(what|who) are we (fighting|facing|up against)"
          - "[<may_i>] <show> [the] (scene|foes|enemies|battlefield|turn order|initiative order)"
          - "what is the (turn|initiative) order"
      - asks: ["(whose|who is) (turn|go) [is it|it is]|is it my (turn|go) [yet]|who is (up next|next|up)|who has not (gone|acted) [yet]"]
        needs: [fighting]
  undo:
    rules:
      - asks: ["[(can|could) (you|we|i) [please]] undo <last_move>"]
        needs: [alone]
      - asks: ["undo [,] undo [[,] undo]"]
      - says: ["undo"]
        needs: [first, in_story]
      - asks: ["(can|could) (you|we|i) [please] undo (that|(that|the|my) [last] (roll|move|attack))", "undo [it]"]
        needs: [lastly]
      - says:
          - "undo (that|(that|the|my) [last|previous] (roll|move|action|attack|shot|rest)|(the|my) last [one])"
          - "[<may_i>|do] <retract> (that|the|my|last) [last|previous] (roll|move|action|attack|shot|rest|cast|spell|save) [from the record]"
          - "take (that|my|the) [last] (roll|move|attack|shot|action) back"
      - says: ["take that back|(scratch|cancel|revert|rewind|reverse|retcon) that|ctrl [+] z"]
        needs: [alone]
      - says: ["[do] (revert|retcon|rewind) that , (it|i|that|wrong)"]
        needs: [first]
        ends: anyhow
      - says: ["[i] take (it|that) back|i did not mean to (roll|attack|do) [that]"]
        needs: [alone, history]
  recap:
    rules:
      - asks:
          - "what (did|have) i (miss|missed)|where (were we|did we leave off)"
          - "[(can|could) (i|we|someone) (get|have|give)|give me|give us] [a] [quick] recap"
          - "what happened (last (time|session)|while i was (away|gone|out))|[the] story so far"
        needs: [lastly]
      - asks: ["[(can|could) (you|someone)] (catch me up|fill me in)"]
        needs: [lastly]
  why:
    rules:
      - asks: ["why [did you do that]"]
        needs: [alone, history]
      - asks: ["why did (you|it|the bot|that) [not] (roll|ignore) [that|this|it|me]|why (that|the|no) roll"]
      - opens: ["(why (did|was|not)|how come|explain) ..."]
        needs: [addressed]
        ends: anyhow
  nudge:
    arguments: ally
    rules:
      - says: ["nudge [{ally}|them|him|her]|give ({ally}|them|him|her) a nudge"]
        needs: [alone]
  help:
    rules:
      - asks: ["help [me]|what can (you|i) (do|say)|how do (i (use|play) [this|you]|you work)|how does this work|commands"]
        needs: [addressed, alone]
  rules:
    verbatim: text
    rules:
      - opens: ["{question}"]
        needs: [addressed]
        last_resort: true
  note:
    verbatim: text
    rules:
      - opens: ["(note|journal) (:|{dash}) {text}"]
        needs: [in_story]
      - opens: ["for the notes (:|,) {text}", "(make|take|add) a note (:|that|,) {text}", "note down {text}"]
  notes:
    verbatim: text
    rules:
      - asks:
          - "[<show>|any|what are] [the|our|my] notes (on|about|for) [the] {phrase}"
          - "what (do|did) (we|our notes|the notes) (note|say|write down|have noted) (about|on) {phrase}"
          - "[<show>] [the|our|my] notes"
        needs: [alone]
  teach:
    rules:
      - opens: ["(teach|learn) [:] [that] {word} (means|=|is|as) {text}"]
  claim_gm:
    rules:
      - says:
          - "i (am|will be|am going to be) [the|your|our] <gm> [today|tonight|for this (game|one)]"
          - "i (will|am going to) (gm|dm|run (the|this) game)|i am (gming|dming|running (the|this) game)|make me [the] <gm>"
  give_gm:
    spare: name
    rules:
      - says:
          - "{player} (is|'s|will be) [now] [the|our|your] [new] <gm> [from now on|today|tonight]"
          - "make {player} [the|our] <gm>|{player} (takes|is taking) over as [the] <gm>"
  new_move:
    speaker: gm
    verbatim: name
    rules:
      - opens: ["(new|add [a] [new]|create [a] [new]) [house|custom] move (:|called|named|,) {name:text}"]
  hide_numbers:
    speaker: gm
    rules:
      - says: ["(hide|conceal|stop showing) <foes_numbers> [from the (players|party)]", "keep <foes_numbers> (secret|hidden)"]
  show_numbers:
    speaker: gm
    rules:
      - says: ["(show|reveal|unhide|stop hiding) ([the] (foe|enemy|enemies|monster) ['s] (numbers|stats|hp)|[the] numbers) [to the (players|party)]"]
