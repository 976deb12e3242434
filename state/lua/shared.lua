-- Parts that several scripts use. All scripts keep to what Redis (Lua 5.1) and burner-redis (5.4) share.

--- args
local taken = 0
local function take()
  taken = taken + 1
  return ARGV[taken]
end
local function take_number() return tonumber(take()) end
local function take_list()
  local list = {}
  for i = 1, take_number() do list[i] = take() end
  return list
end

--- numbers
-- tostring() would round a line number to 14 digits.
local function digits(number) return string.format('%.0f', number) end
local function number_in(hash, field) return tonumber(redis.call('HGET', hash, field) or 0) end
local function leading_number(item) return tonumber(string.match(item, '^%d+')) end

--- jobs
-- A job's score is when it falls due. While it has an owner, that is also when the lease runs out.
local DUE, OWNERS = KEYS[1], KEYS[2]
local LEASE_MS, FRESH_MS = 6000, 500

local function owns(job, owner) return redis.call('HGET', OWNERS, job) == owner end
local function due_at(job) return tonumber(redis.call('ZSCORE', DUE, job) or 0) end

local function last_held_by_another(job, owner)
  local holder = redis.call('HGET', OWNERS, job)
  return holder and holder ~= owner
end

local function held_by_another(job, owner, now) return last_held_by_another(job, owner) and due_at(job) > now end

-- A fresh lease is left alone, which spares Redis a write and its fsync.
local function lease(job, owner, now)
  if owns(job, owner) and due_at(job) > now + LEASE_MS - FRESH_MS then return end
  redis.call('ZADD', DUE, digits(now + LEASE_MS), job)
  redis.call('HSET', OWNERS, job, owner)
end

-- An owner looks for more work before it finishes, so it needs no waking.
local function wake(job)
  if not redis.call('HGET', OWNERS, job) then redis.call('ZADD', DUE, '0', job) end
end

local function finish(job)
  redis.call('ZREM', DUE, job)
  redis.call('HDEL', OWNERS, job)
end

--- lines
-- An inbox is a list of "number:failures:document".
local function drop_lines(inbox, upto)
  while true do
    local head = redis.call('LINDEX', inbox, '0')
    if not head or leading_number(head) > upto then return end
    redis.call('LPOP', inbox)
  end
end

--- seen
local function seen(id, first_key, last_key)
  for bucket = first_key, last_key do
    if redis.call('SISMEMBER', KEYS[bucket], id) == 1 then return true end
  end
  return false
end

--- entries
-- The log is a stream with ids "number-0"; talk is a sorted set of "number:time:document".
local function log_range(log, first, last, limit)
  local found = {}
  for i, item in ipairs(redis.call('XRANGE', log, first, last, 'COUNT', digits(limit))) do
    local entry = {number = leading_number(item[1])}
    for at = 1, #item[2], 2 do entry[item[2][at]] = item[2][at + 1] end
    found[i] = entry
  end
  return found
end

local function talk_range(talk, first, last, limit)
  local found = {}
  for i, item in ipairs(redis.call('ZRANGEBYSCORE', talk, first, last, 'LIMIT', '0', digits(limit))) do
    local number, time, start = string.match(item, '^(%d+):(%d+):()')
    found[i] = {number = tonumber(number), time = tonumber(time), document = string.sub(item, start)}
  end
  return found
end

local function logged(log, number) return log_range(log, number .. '-0', number .. '-0', 1)[1] end

local function append(reply, entry)
  reply[#reply + 1] = entry.number
  reply[#reply + 1] = entry.document
end

--- labels
local function add_label(bucket, field, numbers)
  local earlier = redis.call('HGET', bucket, field)
  redis.call('HSET', bucket, field, earlier and earlier .. ' ' .. numbers or numbers)
end

--- owed
-- Takes the lease and replies: version, planned (or 0), then number and document for each entry.
local TABLE, LOG, TALK = KEYS[3], KEYS[4], KEYS[5]
local MOST_OWED = 200

local function claim_owed(job, chat, owner, now)
  if held_by_another(job, owner, now) then return {} end
  local cursor = tonumber(redis.call('HGET', TABLE, 'cursor:' .. chat) or math.huge)
  local log, talk = {}, {}
  if cursor < number_in(TABLE, 'last') then
    log = log_range(LOG, digits(cursor + 1) .. '-0', '+', MOST_OWED)
    talk = talk_range(TALK, digits(cursor + 1), '+inf', MOST_OWED)
  end
  if #log + #talk == 0 then
    finish(job)
    return {}
  end
  lease(job, owner, now)
  local reply, l, t = {number_in(TABLE, 'version'), number_in(TABLE, 'plan:' .. chat)}, 1, 1
  for _ = 1, math.min(#log + #talk, MOST_OWED) do
    if not talk[t] or (log[l] and log[l].number < talk[t].number) then
      append(reply, log[l])
      l = l + 1
    else
      append(reply, talk[t])
      t = t + 1
    end
  end
  if reply[2] < reply[3] then reply[2] = 0 end -- what was planned has since expired or been erased
  return reply
end
