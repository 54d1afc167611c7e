// Each script is given a table's three keys: its snapshot, the list of its entries, and a hash that holds the
// writer's `token`, the `serial` of its last write, and how many `entries` there should be.

/** Gives the expected number of entries, the snapshot and the entries. A token takes the table, if there is one. */
export const READ = `
if ARGV[1] and redis.call('EXISTS', KEYS[1], KEYS[3]) > 0 then
  redis.call('HSET', KEYS[3], 'token', ARGV[1], 'serial', 0)
end
local expected = tonumber(redis.call('HGET', KEYS[3], 'entries')) or 0
return { expected, redis.call('GET', KEYS[1]), redis.call('LRANGE', KEYS[2], 0, -1) }`;

/**
 * Gives 0 if the token has lost the table. A client sends a command again when it reconnects without having had the
 * reply, so a serial that was seen already changes nothing. A gap means that Redis restarted and lost a write.
 */
export const WRITE = `
local token, serial, kind, text = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]
local writer = redis.call('HMGET', KEYS[3], 'token', 'serial')
if writer[1] ~= token and redis.call('EXISTS', KEYS[1], KEYS[3]) > 0 then return 0 end

local last = tonumber(writer[2]) or 0
if serial <= last then return 1 end

local entries = 0
if kind == 'replace' then
  redis.call('SET', KEYS[1], text)
  redis.call('DEL', KEYS[2])
elseif serial == last + 1 then
  entries = redis.call('RPUSH', KEYS[2], text)
else
  return redis.error_reply('The log lacks an earlier write.')
end
redis.call('HSET', KEYS[3], 'token', token, 'serial', serial, 'entries', entries)
return 1`;
