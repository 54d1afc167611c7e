import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { fileStorage } from 'tilemarch/storage';

const LOOPBACK = '127.0.0.1';

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

const freePort = async (): Promise<string> => {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return String(port);
};

/** Kills a process, and waits until it is gone. */
export const kill = async (child: ChildProcess): Promise<void> => {
  if (child.kill('SIGKILL')) await once(child, 'exit');
};

/** Starts a process that ends with the test, and waits until it has printed a word. */
const launch = (command: string, args: string[], ready: string, env = {}): Promise<ChildProcess> =>
  new Promise((resolve, reject) => {
    const child = spawn(command, args, {
      cwd: pathOf('../..'),
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => kill(child));

    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk).includes(ready) && resolve(child));
    child.on('exit', () => reject(new Error(`${command} ended:\n${output}`)));
    child.on('error', (cause) => reject(new Error(`${command} could not be run. Is it on PATH?`, { cause })));
  });

/** A Redis that keeps nothing on the disk. */
export const startRedis = async () => {
  const port = await freePort();
  const args = ['--bind', LOOPBACK, '--port', port, '--dir', tmpdir(), '--save', ''];
  return { url: `redis://${LOOPBACK}:${port}`, child: await launch('redis-server', args, 'Ready') };
};

/** One process of the example server. */
export interface Node {
  readonly url: string;
  readonly child: ChildProcess;
}

/** A Redis and two example servers, which share a folder of saves. */
export const startCluster = async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilemarch-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const redis = await startRedis();

  const startNode = async (): Promise<Node> => {
    const port = await freePort();
    const child = await launch(process.execPath, ['--import', 'tsx', 'examples/server/main.ts'], 'Serving', {
      HOST: LOOPBACK,
      PORT: port,
      PUBLIC_ADDRESS: `${LOOPBACK}:${port}`,
      REDIS_URL: redis.url,
      SAVES: folder,
      SCENARIO: pathOf('field.json'),
    });
    return { url: `ws://${LOOPBACK}:${port}`, child };
  };

  /** What is on the disk for a table. */
  const stored = async (game: string, table: string) => (await fileStorage(join(folder, game)).load(table))!;

  return { first: await startNode(), second: await startNode(), stored };
};
