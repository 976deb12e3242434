--- get
return {redis.call('GET', KEYS[1]) or nil}

--- put
-- ARGV: the value, whether one that is there stays, and optionally the seconds to keep it.
local present = ARGV[2] == '1' and redis.call('GET', KEYS[1])
if present then return {present} end
if ARGV[3] then redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[3]) else redis.call('SET', KEYS[1], ARGV[1]) end
return {ARGV[1]}

--- delete
for _, key in ipairs(KEYS) do redis.call('DEL', key) end
return {}

--- field
-- One field's value in each of the hashes that has it.
local reply = {}
for _, hash in ipairs(KEYS) do reply[#reply + 1] = redis.call('HGET', hash, ARGV[1]) or nil end
return reply

--- ttl
-- Servers only: burner-redis has no TTL in Lua.
return {redis.call('TTL', KEYS[1])}
