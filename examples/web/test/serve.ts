import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    address: string;
  }
}

/** Builds the page once and serves it, since a bundle loads many times faster than its modules. */
export const setup = async (project: TestProject) => {
  const outDir = mkdtempSync(join(tmpdir(), 'tilemarch-web-'));
  const config = { root: project.config.root, logLevel: 'error', build: { outDir, minify: false } } as const;
  await build(config);
  const server = await preview({ ...config, preview: { port: 0 } });
  project.provide('address', server.resolvedUrls?.local[0] ?? '');
  return async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
};
