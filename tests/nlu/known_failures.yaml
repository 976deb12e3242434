# Lines that are not read as labelled. The tests fail once one is, so that it gets taken off this list.

# The party is not made the actor by a trailing "anyone?"
- "mausritter player: short rest, anyone?"

# Left quiet, or asked about, because the same words are more often story or talk between players
- "mausritter player: what's hazel's hp"
- "mausritter player: i light a torch"
- "mausritter player: i ready the sling"
- "mausritter player: i put the needle away"
- "mausritter player: tips"
