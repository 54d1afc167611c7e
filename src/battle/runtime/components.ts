import { either as E } from 'fp-ts';
import type { ByName, Json } from '../../base/json';
import { type Checked, isLeft, type Problem, under } from '../../base/problem';
import { decode, type Names } from '../../codec';
import { quote } from '../../codec/codec';
import { advice } from '../../codec/spelling';
import type { BattleConfig } from '../config';
import type { BattleRules } from '../rules';
import type { Holder } from '../state/battle';
import { startOf } from '../state/deploy';
import type { Draft } from '../state/mutable';
import { HOLDERS } from './view';

/** Checks components by the codecs of their packs, and gives them to a battle. */
export const addComponents = (
  rules: BattleRules,
  battle: Draft,
  givenTo: (holder: Holder) => ByName<Json> | undefined,
  pathTo: (holder: Holder) => string,
  names?: Names,
): Problem[] => {
  const problems: Problem[] = [];
  for (const holder of HOLDERS)
    for (const [name, given] of Object.entries(givenTo(holder) ?? {})) {
      const known = [...(rules.parts?.components.values() ?? [])].filter(
        ({ on }) => (on === 'field') === (holder === 'field'),
      );
      const part = known.find((one) => one.name === name);
      const props = part && decode(part.codec, given, names);
      const hint = (): string =>
        advice(
          name,
          known.map((one) => one.name),
        );
      if (!props)
        problems.push({ path: pathTo(holder), message: `unknown component ${quote(name)}.${hint()}` });
      else if (isLeft(props)) problems.push(...under(`${pathTo(holder)}.${name}`, props.left));
      else
        battle.components = {
          ...battle.components,
          [holder]: { ...battle.components?.[holder], [name]: props.right },
        };
    }
  return problems;
};

/** The battle of a configuration before anything has happened, if its troops fit and its components are sound. */
export const startWithComponents = (
  rules: BattleRules,
  config: BattleConfig,
  names?: Names,
): Checked<Draft> => {
  const battle = startOf(rules, config);
  if (isLeft(battle)) return battle;

  const problems = addComponents(
    rules,
    battle.right,
    (holder) => (holder === 'field' ? config : config[holder]).components,
    (holder) => (holder === 'field' ? 'components' : `${holder}.components`),
    names,
  );
  return problems.length > 0 ? E.left(problems) : battle;
};
