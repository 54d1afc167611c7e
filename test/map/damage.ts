import fc from 'fast-check';

const pathsIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];

const ODD_VALUES = [
  undefined,
  null,
  true,
  -1,
  0,
  1,
  3,
  0.5,
  1e9,
  1e21,
  '',
  'red',
  'blue',
  'hero',
  '__proto__',
  [],
  {},
  [[]],
];

/** A JSON value with one part removed, or replaced by something odd or by another of its parts. */
export const damaged = (value, isWorthIt = () => true) => {
  const paths = pathsIn(value).filter(isWorthIt);
  const path = fc.nat(paths.length - 1).map((index) => paths[index]);
  const part = path.map((keys) => keys.reduce((inner, key) => inner[key], value));
  return fc.tuple(path, fc.oneof(fc.constantFrom(...ODD_VALUES), part)).map(([keys, replacement]) => {
    const copy = JSON.parse(JSON.stringify(value));
    keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = replacement;
    return JSON.parse(JSON.stringify(copy));
  });
};
