import { Redis } from 'ioredis';
import { type RedisClient, redisStorage } from 'tilemarch/storage';
import { expect, onTestFinished, test } from 'vitest';
import { keepsLogs, playReleased, RELEASED } from '../storage/contract';
import { kill, startRedis } from './cluster';

const connected = async () => {
  const redis = new Redis((await startRedis()).url);
  onTestFinished(() => redis.disconnect());
  return redis;
};

keepsLogs(async () => {
  const storage = redisStorage((await startRedis()).url);
  onTestFinished(storage.close);
  return storage;
});

test('a command that is sent twice counts once', async () => {
  const redis = await connected();
  const stuttering: RedisClient = { eval: (...args) => redis.eval(...args).then(() => redis.eval(...args)) };
  const storage = redisStorage(stuttering);
  const { log } = await storage.openLog('t');
  expect([await log.replace('{}'), await log.append('1'), await log.append('2')]).toEqual([true, true, true]);
  expect((await storage.openLog('t')).entries).toEqual(['1', '2']);
});

test('an entry is refused if Redis has lost an earlier one, and a snapshot mends that', async () => {
  const redis = await connected();
  const storage = redisStorage(redis);
  const { log } = await storage.openLog('t');
  await log.replace('{}');
  await redis.flushdb();
  await expect(log.append('1')).rejects.toThrow('lacks an earlier write');
  expect([await log.replace('{"n":1}'), await storage.load('t')]).toEqual([true, '{"n":1}']);
});

test.each([
  ['t', 'has lost its snapshot'],
  ['t:log', 'has 0 of its 1 entries'],
])('a table without its key %s does not open, and can be saved over', async (key, message) => {
  const redis = await connected();
  const storage = redisStorage(redis, { prefix: '' });
  const { log } = await storage.openLog('t');
  await log.replace('{}');
  await log.append('1');
  await redis.del(key);
  await expect(storage.openLog('t')).rejects.toThrow(message);
  await storage.save('t', '{"n":1}');
  expect(await storage.load('t')).toBe('{"n":1}');
});

test('an unknown table leaves no key, and one that the released hooks set opens where it lies', async () => {
  const redis = await connected();
  const storage = redisStorage(redis, { prefix: 'saves:' });
  await storage.openLog('t');
  expect(await redis.dbsize()).toBe(0);
  await redis.set('saves:t', RELEASED);
  await playReleased(storage);
});

test('a Redis that is down makes a write throw', async () => {
  const { url, child } = await startRedis();
  const storage = redisStorage(url);
  onTestFinished(storage.close);
  const { log } = await storage.openLog('t');
  await kill(child);
  await expect(log.replace('{}')).rejects.toThrow();
});
