// What the engine's measures run on. A game is one build's exports, with an engine for one of its rulesets.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { built } from './harness.js';
import { releaseDist } from './release.js';

const REAL_MAP = resolve(import.meta.dirname, '../../shared/data/h3m/homm3-parser/random-AB.h3m');

export const hasRealMap = existsSync(REAL_MAP);

/** `undefined` if the build does not export that ruleset. */
const gameOf = async (name, dist) => {
  const rules = (await built(name, dist))[name];
  if (!rules) return undefined;

  const entries = ['battle', 'classic', 'h3m', 'json', 'index'].map((entry) => built(entry, dist));
  const exported = Object.assign({}, ...(await Promise.all(entries)));
  const { createEngine, orThrow, readH3m } = exported;
  const engine = createEngine(rules);
  return {
    ...exported,
    name,
    dist,
    rules,
    engine,
    start: (scenario, fog = true) => orThrow(engine.start(scenario, { seed: 1, fog })),
    realMap: () => orThrow(readH3m(readFileSync(REAL_MAP), { rules: name })).scenario,
  };
};

export const classic = await gameOf('classic');
export const heroes3 = await gameOf('heroes3');

let released;

/** The classic rules of the release, which is built when it is first asked for. */
export const release = () => (released ??= gameOf('classic', releaseDist()));
