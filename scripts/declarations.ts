// Turns the declarations that tsc wrote into those of the package. They stay one file a module: bundling them is slow,
// and makes values of the types in a namespace export such as `codec`.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const WRITTEN = 'temp/types';
const RELATIVE_IMPORT = /(?<=(?:from |import\(|import )['"])\.[^'"]*(?=['"])/g;
const FORMATS = [
  { declaration: '.d.ts', code: '.js' },
  { declaration: '.d.cts', code: '.cjs' },
];

const write = (path: string, text: string): void => {
  mkdirSync(posix.dirname(path), { recursive: true });
  writeFileSync(path, text);
};

/** Node finds no file by its folder or without its extension, so every import has to spell its file out. */
const moduleAt = (path: string): string =>
  existsSync(`${WRITTEN}/${path}.d.ts`) ? path : posix.join(path, 'index');

/** Writes the declarations of each entry point, and of the modules that they reach, for ESM and for CommonJS. */
export const writeDeclarations = (entries: Readonly<Record<string, string>>): void => {
  for (const { declaration, code } of FORMATS) {
    const reached = new Set<string>();
    for (const [name, file] of Object.entries(entries)) {
      const module = file.replace(/^src\/|\.ts$/g, '');
      reached.add(module);
      write(`dist/${name}${declaration}`, `export * from './types/${module}${code}';\n`);
    }

    for (const module of reached) {
      const folder = posix.dirname(module);
      const text = readFileSync(`${WRITTEN}/${module}.d.ts`, 'utf8').replace(RELATIVE_IMPORT, (path) => {
        const imported = moduleAt(posix.join(folder, path));
        reached.add(imported);
        return `./${posix.relative(folder, imported)}${code}`.replace('./../', '../');
      });
      write(`dist/types/${module}${declaration}`, text);
    }
  }
};
