--- due
-- KEYS: due, ageing. Replies with the count of due jobs, those jobs, then some games with old talk.
local reply = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1])
table.insert(reply, 1, #reply)
for _, game in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[2], 'LIMIT', '0', '8')) do
  reply[#reply + 1] = game
end
return reply

--- renew: args numbers jobs
local owner, now, lost = take(), take_number(), {}
for _, job in ipairs(take_list()) do
  if owns(job, owner) then lease(job, owner, now) else lost[#lost + 1] = job end
end
return lost

--- postpone: args numbers jobs
local job, owner, due = take(), take(), take()
if owns(job, owner) then
  redis.call('ZADD', DUE, due, job)
  redis.call('HDEL', OWNERS, job)
end
return {}

--- count
return {redis.call('ZCARD', KEYS[1])}

--- hold
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return {} end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return {1}

--- release
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
return {}
