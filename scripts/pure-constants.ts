// The package is built into a few large chunks, and a bundler keeps every call at the top of a chunk in case it has a
// side effect. No constant of ours has one, so the build says so of each, and a user's bundle holds only what it uses.
import { readFile } from 'node:fs/promises';
import type { Options } from 'tsup';
import ts from 'typescript';

/** Whether a bundler can see for itself that working an expression out does nothing else. */
const isInert = (node: ts.Node): boolean => {
  if (ts.isFunctionLike(node)) return true;
  const mayRunCode =
    ts.isCallOrNewExpression(node) ||
    ts.isPropertyAccessExpression(node) ||
    ts.isElementAccessExpression(node) ||
    ts.isSpreadAssignment(node) ||
    ts.isSpreadElement(node) ||
    ts.isTemplateExpression(node) ||
    ts.isBinaryExpression(node) ||
    ts.isComputedPropertyName(node);
  return !mayRunCode && !ts.forEachChild(node, (child) => !isInert(child));
};

const marked = (path: string, source: string): string =>
  ts
    .createSourceFile(path, source, ts.ScriptTarget.Latest, true)
    .statements.flatMap((statement) =>
      ts.isVariableStatement(statement) ? statement.declarationList.declarations : [],
    )
    .flatMap(({ initializer }) => (initializer && !isInert(initializer) ? [initializer] : []))
    .reduceRight(
      (text, value) =>
        `${text.slice(0, value.getStart())}/* @__PURE__ */ (() => (${value.getText()}))()${text.slice(value.end)}`,
      source,
    );

/** Marks the value of each constant at the top of a source file as free of side effects. */
export const pureConstants: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'pure-constants',
  setup: (build) => {
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      loader: 'ts',
      contents: marked(path, await readFile(path, 'utf8')),
    }));
  },
};

/** esbuild fills the object of an `export * as` in a statement of its own, which a bundler would keep with all its members. */
export const pureNamespaces: NonNullable<Options['plugins']>[number] = {
  name: 'pure-namespaces',
  renderChunk: (code) => ({
    code: code.replace(
      /^var (\w+) = \{\};\n__export\(\1, (\{[^}]*\})\);$/gm,
      'var $1 = /* @__PURE__ */ ((all) => (__export(all, $2), all))({});',
    ),
  }),
};
