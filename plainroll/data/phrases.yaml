# What people say to the bot itself, in any game. docs/phrase-files.md explains the keys.
things:
  foes_word: standing, foe, enemy, enemies, monster, initiative, turn order

terms:
  faring: {how: "carrying, holding, have, got, left, hurt, doing, looking, bag, pack, pocket, on, at, broke, rich"}
  # What can be asked of a sheet besides its scores: labels on it or kinds of item, with slashes between.
  fact:
    class: class, background, race
    conditions: condition, debility, debilities, ailment
    weapons/weapon: weapon
    spells/spell/prepared/spellbook: spell, spells prepared, prepared spell, spellbook
    look: look, appearance

lists:
  show: show [me|us], see, check, display, pull up, give me, list
  may_i: (can|could|may) (i|we|you) [please], let me
  sheet: "[character] sheet, stats, character, inventory, inv, status, gear, items"
  asking: "remind me, tell me, does (anyone|anybody) (know|remember), (can|could) (you|someone) (tell|remind) me"
  as_it_stands: "[left|remaining|free|spare] [at|on] [currently|exactly|at the moment|so far|in (total|all)|altogether|on (me|us|him|her)|between us|these days]"
  carrying: carrying, holding, wearing, wielding
  levelling: "(level|levelling|leveling) [up], [the|my|a] (next|new) level, level {_:number}"
  hurt: hurt, wounded, injured, damaged, healthy, beaten up, banged up
  anybody: "anyone, anybody, someone, somebody, (any|one) of (us|you)"
  gm: gm, dm, game master, gamemaster, dungeon master, referee, narrator, warden, mc
  zone: time zone, timezone
  last_move: "(that|the|my) [last] (roll|move|attack|shot|rest|action|one)"
  foes_numbers: "[the|all] [foes|enemies|enemy|monster|foe|their] ['s] (numbers|stats|hp|hit points|health)"

moves:
  party:
    aside: true
    rules:
      - asks:
          - "how (is|are) (everyone|everybody|we [all]|the party) [doing|looking] (on|for) ({topic}|{belonging})"
          - "how is the party [doing|looking|holding up]|who is (hurt|wounded|injured|in the party)"
      - asks: ["[<may_i>] <show> (the|our) party ['s] [status|hp|sheets]|party (status|hp|stats)"]
        gives: {tags: [card]}
      - asks:
          - "[<asking>] (who|which of us) [here|still] (has [got]|'s got|is got|is <carrying>) {held} <as_it_stands>"
          - "(does <anybody> [still] have|has <anybody> [still] got|is <anybody> <carrying>) {held} <as_it_stands>"
          - "(who|which of us) has [got] the (most|least|highest|lowest|best|worst) {score} [left]"
        general: true
    events:
      - {hears: [sheet], roles: {target: "_:everyone", stat: topic, around: "_:score"}, requires: everyone, any_mood: true}
  sheet:
    aside: true
    arguments: anyone
    spare: targets
    rules:
      - asks:
          - "[<may_i>] (show|display) [me|us] {owner} <sheet>"
          - "([<may_i>] <show>|what (is|are)) my [current] <sheet>|what am i [even|actually|still] carrying|what (do i have|have i got) on me|what is in my (bag|pack|backpack|inventory)"
          - "[<may_i>] <show> {owner} [current] {score}"
      - asks: ["[show] ([character] sheet|inventory|inv)|{owner} <sheet>|my {score}"]
        needs: [alone]
      # A question about one number, fact or thing, which is answered in words.
      - asks:
          - "[<asking>] [,] (what|how) (is|are) {bearers} {topic} [looking|like] <as_it_stands>|where (is|are) {bearers} {score} at"
          - "<asking> [of] ({bearers} {topic}|what {bearers} {topic} (is|are))"
          - "(how (much|many)|what|which) ({topic}|{belonging}) ((do|does) {bearer} [still] have|(have|has) {bearer} [still] [got]) [prepared|ready] <as_it_stands>"
          - "<asking> [,] how (much|many) ({topic}|{belonging}) [do|does|have|has] {bearer} (have|has|got) [got] <as_it_stands>"
          - "(how (much|many)|what|which) ({topic}|{belonging}) (am|is|are) {bearer} [<carrying>|down to|up to] <as_it_stands>"
          - "how (much|many) {score} does that leave {bearer} [with|on]"
          - "how (am|is|are) {bearer} [doing|looking|fixed] (on|for) ({topic}|{belonging})"
          - "((do|does) {bearer} [still] have|(have|has) {bearer} [still] got|(am|is|are) {bearer} [still] <carrying>) (any {topic}|[enough] ({score}|{stat:tally})|{belonging}) <as_it_stands>"
          - "how many (uses|dots|charges) ([are|is] left (on|in)|does|has) [{bearers}] {held} [have|got] [left]"
        general: true
      - asks:
          - "how (much|many) [more] (xp|experience) ((do|does) {bearer} need (to|for)|(till|until) {bearer}) <levelling>"
          - "(am|is|are) {bearer} (close to|near) <levelling>|how (close|far) (am|is|are) {bearer} (to|from|off) <levelling>"
        gives: {stat: xp}
      - asks:
          - "how much [more] can {bearer} [still] carry|(am|is|are) {bearer} [still] (encumbered|overloaded|overburdened)"
          - "((do|does) {bearer} have|(have|has) {bearer} got) [any] (room|space) [left] in {_:bearers} (pack|bag|backpack|inventory)"
        needs: [alone]
        gives: {stat: load/slots}
      - asks: ["what (am|is|are) {bearer} (at|on|down to) [now]"]
        needs: [alone, history]
        gives: {stat: hp}
      - asks: ["what (is|are) ({present}|{plainly_them}) (at|on|down to)|how (is|are) ({present}|{plainly_them}) (looking|doing|holding up) [[,] (hp|health) wise]"]
        needs: [alone, foes]
        gives: {stat: hp}
      - asks: ["({score} (on|for|of) {bearer}|{mine}) ?"]
        needs: [alone]
      - asks: ["{bearer} 's {score}|{bearer} {score} ?|({score}|{stat:tally}) (count|check) ?"]
        needs: [alone]
        general: true
      - asks: ["(what|how much) damage (do|does) {bearer} (do|deal)"]
        gives: {stat: damage}
      - asks: ["how [badly] <hurt> (am|is|are) {bearer} <as_it_stands>"]
        gives: {stat: health}
      - asks: ["(is|are) {bearer} [still|badly] <hurt>", "am i still <hurt>"]
        needs: [alone]
        gives: {stat: health}
      - asks: ["(am|is|are) {bearer} still {_:ailment}"]
        needs: [alone]
        gives: {stat: conditions}
      - asks: ["how (much|many) ({score}|{stat:tally}|{held}) [[are|is] left]"]
        needs: [alone, player]
        general: true
    events:
      - hears: [sheet]
        roles: {target: "friend, present", stat: "topic, belonging", around: "_:score, _:game_talk, _:gear", after: "friend, present"}
        cues: stat, score, tally, fact, game_talk, gear, supply, ammo, friend, foe, faring
        any_mood: true
  scene:
    aside: true
    minor: true
    rules:
      - asks:
          - "(who|what) is still (standing|up|alive)|who is left|(who|what) are we (fighting|facing|up against)"
          - "how many (foes|enemies|{_:kind}) [are] (left|remain)"
      - asks: ["[<may_i>] <show> the (scene|foes|enemies)"]
        gives: {tags: [card]}
      - asks: ["whose (turn|go) [is it]|is it my (turn|go)|who is (next|up)"]
        needs: [fighting]
    events:
      - {hears: [status], roles: {around: "_:foe, _:foes_word"}, requires: foe or foes_word, any_mood: true}
      - {hears: [status], roles: {trigger: "_:whichever"}, needs: [foes], any_mood: true, doubt: unsure}
  act_menu:
    rules:
      - asks: ["what can i do [now|here|next|right now]"]
        needs: [alone]
      - asks: ["what are my (options|moves)|[<show>] [the|my] menu"]
        needs: [addressed, alone]
  undo:
    aside: true
    rules:
      - asks: ["[<may_i>] undo [that|it|<last_move>]"]
        needs: [alone]
      - says: ["(cancel|revert|scratch|take back) <last_move>|[i] take that back|(scratch|cancel|revert) that"]
        needs: [alone]
    events:
      - {hears: [undo], roles: {around: "_:game_talk, _:foe"}, any_mood: true}
  recap:
    aside: true
    rules:
      - asks: ["what (did|have) i (miss|missed)|where were we|[can (i|we) (get|have)] [a] recap|[the] story so far"]
        needs: [lastly]
      - asks: ["(can|could) (i|we) (get|have) a recap of"]
        ends: anyhow
        jargon: true
    events:
      - {hears: [recap], roles: {around: "_:game_talk"}, minor: true, any_mood: true}
  who_is:
    aside: true
    meets: true  # it may be asked of someone who is not here
    rules:
      - asks: ["[remind me] [,] who (is|was) ({present}|{friend}) [again]"]
        needs: [alone]
      - asks: ["[remind me] [,] who (is|was) {name:proper_name} [again]"]
        needs: [alone, addressed]
      # Only the log can tell whether the story has anyone of this name.
      - asks: ["[remind me] [,] who (is|was) {name:proper_name} [again]|remind me who {name:proper_name} (is|was)"]
        needs: [alone]
        doubt: unsure
    events:
      - {hears: [identify], roles: {name: name}, requires: name, any_mood: true, doubt: unsure}
  stash:
    aside: true
    rules:
      - asks:
          - "(what is in|how much is in|[<may_i>] <show>) (the|our) ({_:stash}|loot [pile]|pile)"
          - "what [loot] is (unclaimed|up for grabs|left to take)|any [unclaimed] loot left"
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
  waiting:
    aside: true
    rules:
      - asks:
          - "who (has|have) not (gone|acted|moved|posted|rolled|had (a|their) (go|turn)) [yet] [this round]"
          - "who (is (yet|left|still)|has yet|[still] (needs|has)) to (go|act|post|roll) [this round]"
          - "who (are we|am i|is everyone) [still] waiting (for|on)|who is (awaited|holding (us|things) up)"
          - "(is|are) (anyone|anybody|you [all]|we) [still] waiting (for|on) me|has (everyone|everybody) (gone|acted|posted|rolled) [yet]"
          - "whose (turn|go) is it|is it my (turn|go) [yet]"
        needs: [alone]
  remind:
    verbatim: text
    rules:
      - opens: ["[(can|could|would|will) you] [please] (remind|ping|nudge) {reminder}"]
  my_go:
    rules:
      - asks: ["[(can|could|will) you] (tell|ping|dm|pm|message|notify) me [privately|in private] (when|whenever) it is my (go|turn)"]
        needs: [alone]
  quiet_hours:
    verbatim: text
    rules:
      - opens: ["[set] [our|the] quiet hours [are|to|:] {hours_of_day}"]
  time_zone:
    verbatim: text
    rules:
      - opens: ["(set [our|the] <zone> to|(our|the table 's) <zone> is) {text}"]
  reminders:
    rules:
      - asks: ["[<may_i>] [<show>|what are] [my|our|the] reminders|what reminders (are (there|set)|do (i|we) have)"]
        needs: [alone]
  cancel_reminder:
    rules:
      - says:
          - "(cancel|delete|remove|drop|forget) ([my|the|that] [last] reminder|reminder [number] {number})"
        needs: [alone]
  help:
    rules:
      - asks: ["help [me]|what can (you (do|say)|i say)|how do (i (use|play) [this|you]|you work)|how does this work|commands"]
        needs: [addressed, alone]
  rules:
    minor: true
    verbatim: text
    rules:
      - opens: ["{question}"]
        needs: [addressed]
  set_portrait:
    rules:
      - says: ["[this is|here is|use this as] my [character ['s]] portrait"]
        needs: [alone]
  note:
    verbatim: text
    rules:
      - opens: ["(note|journal) (:|{dash}) {text}"]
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
