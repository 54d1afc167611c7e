// The released package, which the engine's measures run beside the present one.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const RELEASE = 'c677c27';

const root = resolve(import.meta.dirname, '..');

/** The folder of the release's build. It is made once, from git, and finds its dependencies in this checkout. */
export const releaseDist = () => {
  const folder = join(root, 'temp', `release-${RELEASE}`);
  const stamp = join(folder, 'built');
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    // Its tests are left out, or a test runner here would find them.
    const paths = ['src', 'package.json', 'tsconfig*.json', 'tsup.config.ts'];
    const archive = execFileSync('git', ['archive', RELEASE, ...paths], { cwd: root, maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
    execFileSync(join(root, 'node_modules/.bin/tsup'), ['--silent', '--no-dts'], { cwd: folder });
    writeFileSync(stamp, '');
  }
  return join(folder, 'dist');
};
