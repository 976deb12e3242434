-- KEYS: due, owners, table, log, talk, and for `advance` the current label bucket.

--- claim: args numbers jobs entries owed
local job, chat, owner, now = take(), take(), take(), take_number()
return claim_owed(job, chat, owner, now)

--- plan: args numbers jobs
local job, chat, owner, now, upto = take(), take(), take(), take_number(), take()
if not owns(job, owner) then return {} end
if upto then redis.call('HSET', KEYS[3], 'plan:' .. chat, upto) else redis.call('HDEL', KEYS[3], 'plan:' .. chat) end
lease(job, owner, now)
return {1}

--- advance: args numbers jobs entries labels owed
local LABELS = KEYS[6]
local job, chat, owner, now = take(), take(), take(), take_number()
local upto, labels_ms, labels, copies = take_number(), take(), take_list(), take_list()

-- What was sent was sent, even if the lease has been lost; but a new owner's longer plan stands.
upto = math.min(upto, number_in(TABLE, 'last'))
if upto > number_in(TABLE, 'cursor:' .. chat) then redis.call('HSET', TABLE, 'cursor:' .. chat, digits(upto)) end
for at = 1, #labels, 2 do add_label(LABELS, labels[at], labels[at + 1]) end
for at = 1, #copies, 2 do redis.call('HSET', LABELS, copies[at], copies[at + 1]) end
if #labels > 0 then redis.call('PEXPIRE', LABELS, labels_ms) end
if owns(job, owner) or number_in(TABLE, 'plan:' .. chat) <= upto then redis.call('HDEL', TABLE, 'plan:' .. chat) end
return claim_owed(job, chat, owner, now)
