// Child processes on loopback, which end with this one.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import process from 'node:process';

export const LOOPBACK = '127.0.0.1';

const children = new Set();
process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));

const owned = (child) => {
  children.add(child);
  return child.on('exit', () => children.delete(child));
};

export const kill = async (child) => {
  if (child.kill('SIGKILL')) await once(child, 'exit');
};

export const killAll = () => Promise.all([...children].map(kill));

const freePort = async () => {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
};

const nextFigures = (child) =>
  new Promise((resolve, reject) => {
    const ended = () => reject(new Error('A server has ended.'));
    // Colyseus sends messages of its own, for pm2.
    const listen = (message) => {
      if (message.figures === undefined) return;
      child.off('exit', ended).off('message', listen);
      resolve(message.figures);
    };
    child.on('exit', ended).on('message', listen);
  });

/** Runs a server's module, which calls {@link serve}, and waits until it listens. `ask` gives its figures. */
export const startServer = async (module, settings, env = {}) => {
  const port = await freePort();
  const child = owned(
    fork(module, [JSON.stringify({ ...settings, port })], {
      env: { ...process.env, NODE_ENV: 'production', ...env },
    }),
  );
  await nextFigures(child);
  const ask = (question = {}) => (child.send(question), nextFigures(child));
  return { child, ask, url: `ws://${LOOPBACK}:${port}` };
};

/** In a server's module: listens, and answers each `ask` with its processor time in milliseconds and other figures. */
export const serve = async (server, port, figures) => {
  await server.listen(port, LOOPBACK);
  process.on('disconnect', () => process.exit());
  process.on('message', (question) => {
    const { user, system } = process.cpuUsage();
    process.send({ figures: { cpu: (user + system) / 1000, ...figures(question) } });
  });
  process.send({ figures: {} });
};

/** A Redis that flushes each write to a folder before it answers. */
export const startRedis = async (folder) => {
  const port = await freePort();
  const durable = ['--save', '', '--appendonly', 'yes', '--appendfsync', 'always'];
  const child = owned(
    spawn('redis-server', ['--bind', LOOPBACK, '--port', port, '--dir', folder, ...durable]),
  );
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => String(chunk).includes('Ready') && resolve());
    child.on('error', (cause) => reject(new Error('redis-server must be on the PATH.', { cause })));
    child.on('exit', () => reject(new Error('redis-server has ended.')));
  });
  return { child, url: `redis://${LOOPBACK}:${port}` };
};
