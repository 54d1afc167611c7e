// Compiles the TypeScript of the README and the guides against the built package, and runs it.
// Name some pages to check only those: npm run test:docs -- docs/grid.md
import { readdirSync, readFileSync } from 'node:fs';
import { inParallel, pageJobs, report } from './programs';

const named = process.argv.slice(2);
const guides = readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? [`docs/${file}`] : []));
const pages = (named.length > 0 ? named : ['README.md', ...guides]).map(
  (page) => [page, readFileSync(page, 'utf8')] as const,
);

report(await inParallel(pageJobs('temp/docs', pages)), 'The code of the pages compiles and runs.');
