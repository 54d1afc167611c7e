// Checks that programs written against the release still work with the built package: its README and guides compile
// and run, and its examples compile. They are taken unchanged from the release's commit.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { compile, type Files, inParallel, pageJobs, report, writeFolder } from './programs';

const RELEASE = 'c677c27';
const FOLDER = 'temp/released';

const stop = (message: string): never => {
  console.error(message);
  process.exit(1);
};

if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`]).status !== 0)
  stop(
    `The release, commit ${RELEASE}, is not in this checkout. Use a full clone, or run "git fetch --unshallow".`,
  );
if (!existsSync('dist/index.d.ts')) stop('The package is not built. Run "npm run build" first.');

const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' });
const textOf = (path: string): string => git('show', `${RELEASE}:${path}`);
const paths = git('ls-tree', '-r', '--name-only', RELEASE).split('\n');
const released = (pattern: RegExp): Files =>
  paths.filter((path) => pattern.test(path)).map((path) => [path, textOf(path)]);

// The release's own settings, but for the `paths` that led 'tilemarch' to its source.
const { compilerOptions } = JSON.parse(textOf('tsconfig.json')) as { compilerOptions: object };
const project = { compilerOptions: { ...compilerOptions, paths: undefined }, exclude: ['**/*.test.ts'] };
writeFolder(`${FOLDER}/games`, [
  ['tsconfig.json', JSON.stringify(project)],
  ...released(/^examples\/.*\.(ts|json)$/),
]);

const failures = await inParallel([
  () => compile('The released examples do not compile', `${FOLDER}/games`),
  ...pageJobs(`${FOLDER}/pages`, released(/^(README|docs\/[^/]*)\.md$/)),
]);
report(failures, `The README, guides and examples of ${RELEASE} compile, and the pages' programs run.`);
