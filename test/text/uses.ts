import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

// Finds where the source makes a message or a refusal, by reading it: play would never reach them all.

/** For each function that makes one, the places of its key and its arguments. */
const MAKERS = {
  message: { key: [0], args: 2 },
  refusal: { key: [3, 0], args: 2 },
  refuse: { key: [3, 0], args: 2 },
  said: { key: [0], args: 1 },
};

const keysIn = (node) => {
  if (ts.isStringLiteral(node)) return [node.text];
  return ts.isConditionalExpression(node) ? [...keysIn(node.whenTrue), ...keysIn(node.whenFalse)] : [null];
};

/** The names of the arguments that are written out, and whether those are all. */
const argsIn = (node) => {
  if (node === undefined) return { args: [], isWhole: true };
  if (!ts.isObjectLiteralExpression(node)) return { args: [], isWhole: false };
  const args = node.properties.flatMap(({ name }) => name?.text ?? []);
  return { args, isWhole: args.length === node.properties.length };
};

const useAt = (node) => {
  if (ts.isObjectLiteralExpression(node)) {
    const field = (name) => node.properties.find((property) => property.name?.text === name);
    const key = field('key')?.initializer;
    return key && field('args') ? { key, ...argsIn(field('args').initializer) } : undefined;
  }
  if (!ts.isCallExpression(node)) return undefined;

  const name = node.expression.getText();
  if (name === 'notYours' && ts.isStringLiteral(node.arguments[0]))
    return { key: ts.factory.createStringLiteral(`not-your-${node.arguments[0].text}`), ...argsIn() };
  if (!Object.hasOwn(MAKERS, name)) return undefined;

  const key = MAKERS[name].key.map((at) => node.arguments[at]).find(Boolean);
  return key && { key, ...argsIn(node.arguments[MAKERS[name].args]) };
};

/** Every use in some source text. A `key` is `null` where it is worked out as the program runs. */
export const usesIn = (file, text) => {
  const uses = [];
  const visit = (node) => {
    const use = useAt(node);
    if (use) uses.push(...keysIn(use.key).map((key) => ({ ...use, key, file })));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return uses;
};

export const uses = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => [file.replaceAll('\\', '/'), readFileSync(`src/${file}`, 'utf8')])
  .filter(([, text]) => /\b(message|refus(e|al)|said|notYours)\(|\bkey: /.test(text))
  .flatMap(([file, text]) => usesIn(file, text));
