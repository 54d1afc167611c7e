// The load test: npm run bench:load. It needs redis-server on the PATH, and takes a minute or two.
// Tables play over two processes and one Redis, first in peace and then with a process killed every few seconds.
// It prints the tables of docs/online.md, and fails if an acknowledged action was lost or applied twice.
import console from 'node:console';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { URL } from 'node:url';
import { Redis } from 'ioredis';
import { built } from '../harness.js';
import { audit, createTable, THINKING } from './load-table.js';
import { kill, startRedis, startServer } from './processes.js';
import { ticketed } from './ticketed.js';

const TABLES = 200;
const WITH_BOTS = 50;
const KILLS = 8;
const SECONDS = { warmUp: 10, calm: 20, betweenKills: 5, limit: 400 };
const PROJECTED = 100_000;

const { createEngine, orThrow } = await built('index');
const { redisStorage, restoreTable } = await built('storage');

const fail = (reason) => {
  console.error(reason);
  process.exit(1);
};
setTimeout(fail, SECONDS.limit * 1000, `The load test did not end in ${SECONDS.limit} seconds.`);
process.on('SIGINT', fail).on('SIGTERM', fail);
// The client library warns of every connection that a kill ends.
console.warn = () => undefined;

const temp = resolve(import.meta.dirname, '../../temp');
mkdirSync(temp, { recursive: true });
const folder = mkdtempSync(resolve(temp, 'load-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));

const { url } = await startRedis(folder);
const redis = new Redis(url);
const startOne = () =>
  startServer(
    new URL('load-server.js', import.meta.url),
    { redis: url },
    { COLYSEUS_PRESENCE_SHORT_TIMEOUT: '500' },
  );
const servers = [await startOne(), await startOne()];

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The servers' figures added up, and Redis's. */
const usage = async (question) => {
  const answers = await Promise.all(servers.map(({ ask }) => ask(question)));
  const info = await redis.info();
  const [cpu, heap, rss] = ['cpu', 'heap', 'rss'].map((name) => sum(answers.map((answer) => answer[name])));
  const [redisMemory, user, system] = ['used_memory', 'used_cpu_user', 'used_cpu_sys'].map((name) =>
    Number(info.match(new RegExp(`^${name}:(.*)`, 'm'))[1]),
  );
  return { cpu, heap, rss, redisMemory, redisCpu: 1000 * (user + system) };
};

const growth = (before, after, count) =>
  Object.fromEntries(Object.keys(after).map((name) => [name, (after[name] - before[name]) / count]));

const run = { urls: () => servers.map(({ url }) => url), latencies: [], faults: [], isOver: false };
const tables = Array.from({ length: TABLES }, (_, number) => createTable(number, number < WITH_BOTS, run));
const countActions = () => sum(tables.map(({ count }) => count()));

/** The actions of people and bots while something goes on, and how long people waited for an answer. */
const measure = async (during) => {
  const [began, before] = [performance.now(), countActions()];
  run.latencies = [];
  await during();
  const actions = countActions() - before;
  const latencies = run.latencies.toSorted((a, b) => a - b);
  const [median, p99] = [0.5, 0.99].map((share) => latencies[Math.floor(share * latencies.length)]);
  return { actions, perSecond: (1000 * actions) / (performance.now() - began), median, p99 };
};

const empty = await usage({ memory: true });
for (let at = 0; at < TABLES; at += 5) await Promise.all(tables.slice(at, at + 5).map(({ open }) => open()));
const playing = Promise.all(tables.map(({ play }) => play()));
await sleep(SECONDS.warmUp * 1000);

const warm = await usage();
const calm = await measure(() => sleep(SECONDS.calm * 1000));
const perAction = growth(warm, await usage(), calm.actions);
const perTable = growth(empty, await usage({ memory: true }), TABLES);

const killing = await measure(async () => {
  for (let kills = 0; kills < KILLS; kills++) {
    const pause = sleep(SECONDS.betweenKills * 1000);
    await kill(servers[kills % 2].child);
    servers[kills % 2] = await startOne();
    await pause;
  }
});
run.isOver = true;
await playing;

// Every table must open again. Killing the servers then leaves the logs as they are, with no closing snapshot.
await Promise.all(tables.map(({ connectAll }) => connectAll()));
await Promise.all(servers.map(({ child }) => kill(child)));

const [engine, storage] = [createEngine(ticketed), redisStorage(redis)];
for (const table of tables) {
  const restored = orThrow(restoreTable(engine, await storage.load(table.id)));
  const { count, tickets } = JSON.parse(engine.save(restored.table)).state;
  run.faults.push(...audit(table, tickets));
  if (count < table.count())
    run.faults.push(`${table.id}: ${table.count()} actions were shown, ${count} stored.`);
}

const shown = (value) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en');
const answers = tables.flatMap(({ ledger }) => ledger);
const answered = (code) => answers.filter((answer) => answer === code).length.toLocaleString('en');
const projectedRate = (PROJECTED * 1000) / THINKING;
const phase = (name, { perSecond, median, p99 }) =>
  `| ${name} | ${shown(perSecond)} | ${shown(median)} ms | ${shown(p99)} ms |`;
const time = (name, ms) =>
  `| ${name} | ${shown(ms)} ms an action | ${shown((ms * projectedRate) / 1000)} cores |`;
const memory = (name, bytes) =>
  `| ${name} | ${shown(bytes / 1e3)} kB a table | ${shown((bytes * PROJECTED) / 1e9)} GB |`;

console.log(`On Node ${process.versions.node} and ${cpus().length} × ${cpus()[0].model}, with ${answered('taken')} \
acknowledged actions, ${answered('disconnected')} cut off before their answer, and ${run.faults.length} lost or repeated:

| ${TABLES} tables | Actions a second | Median answer | 99th percentile |
| --- | --- | --- | --- |
${phase('Undisturbed', calm)}
${phase(`A process killed every ${SECONDS.betweenKills} seconds`, killing)}

| Cost | Measured | For ${shown(PROJECTED)} tables, at ${shown(projectedRate)} actions a second |
| --- | --- | --- |
${time("Servers' processor time, with bots", perAction.cpu)}
${time("Redis's processor time", perAction.redisCpu)}
${memory("Servers' live heap", perTable.heap)}
${memory("Servers' resident memory, with the bots' threads", perTable.rss)}
${memory("Redis's memory", perTable.redisMemory)}`);

if (run.faults.length > 0) fail(run.faults.join('\n'));
process.exit();
