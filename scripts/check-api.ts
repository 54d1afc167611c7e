// Compares the built package's exports with the reports in api/. With --update it rewrites them, for review.
import { mkdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';

const isUpdate = process.argv.includes('--update');
const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  exports: Record<string, string | { import: { types: string } }>;
};
const declarations = Object.values(exports).flatMap((entry) =>
  typeof entry === 'string' ? [] : [entry.import.types],
);

const quiet = { default: { logLevel: ExtractorLogLevel.None } };
for (const folder of ['api', 'temp/api']) mkdirSync(folder, { recursive: true });

const changed = declarations.filter((file) => {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(file),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            strict: true,
            target: 'ES2023',
            module: 'ESNext',
            moduleResolution: 'Bundler',
            skipLibCheck: true,
            types: [],
          },
          files: [file],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: basename(file, '.d.ts'),
        reportFolder: resolve('api'),
        reportTempFolder: resolve('temp/api'),
      },
      // typedoc checks the comments, and that every type in a signature is exported from some entry point.
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
  });
  const messageCallback = (message: { handled: boolean }): void => void (message.handled = true);
  return Extractor.invoke(config, { localBuild: isUpdate, messageCallback }).apiReportChanged;
});

if (changed.length > 0 && !isUpdate) {
  console.error(
    `The exports of ${changed.join(', ')} differ from api/. Run "npm run api -- --update" and review the change.`,
  );
  process.exitCode = 1;
} else console.log(`The ${declarations.length} reports in api/ are up to date.`);
