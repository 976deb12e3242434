--- read: args
-- KEYS: due, then the keys to read. ARGV: their types. Replies with a counted list for each, then
-- the due jobs among `job`, and `job_prefix` followed by each chat that has a cursor in a table read.
local types, job, job_prefix = take_list(), take(), take()
local read = {
  string = function(key) return {redis.call('GET', key) or nil} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, '0', '-1') end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGEBYSCORE', key, '-inf', '+inf', 'WITHSCORES') end,
}
local reply, jobs = {}, {job}
for i, type in ipairs(types) do
  local items = read[type](KEYS[i + 1])
  reply[#reply + 1] = #items
  for at, item in ipairs(items) do
    reply[#reply + 1] = item
    local chat = job_prefix ~= '' and i == 1 and at % 2 == 1 and string.match(item, '^cursor:(.*)')
    if chat then jobs[#jobs + 1] = job_prefix .. chat end
  end
end
for _, member in ipairs(jobs) do
  if redis.call('ZSCORE', KEYS[1], member) then reply[#reply + 1] = member end
end
return reply

--- write: args
-- Adds items to a key.
local KEY, type, ms, items = KEYS[1], take(), take(), take_list()
local write = {
  string = function(at) redis.call('SET', KEY, items[at]) return 1 end,
  hash = function(at) redis.call('HSET', KEY, items[at], items[at + 1]) return 2 end,
  list = function(at) redis.call('RPUSH', KEY, items[at]) return 1 end,
  set = function(at) redis.call('SADD', KEY, items[at]) return 1 end,
  zset = function(at) redis.call('ZADD', KEY, items[at + 1], items[at]) return 2 end,
  log = function(at)
    redis.call('XADD', KEY, items[at] .. '-0', 'before', items[at + 1], 'document', items[at + 2])
    return 3
  end,
}
local at = 1
while at <= #items do at = at + write[type](at) end
if ms ~= '' then redis.call('PEXPIRE', KEY, ms) end
return {}
