import { type Filter, matches } from '../../..';
import {
  type AboutAttack,
  type BattleContext,
  cellsAround,
  cellsOf,
  commanderOf,
  type Stack,
  statsOf,
  stepsBetween,
} from '../../../battle';
import * as G from '../../../grid';
import { beyond, isAmong, stacksOn } from '../hexes';
import { LIVING } from '../spells/rules';

type Blow = BattleContext & AboutAttack;

/**
 * The cell that a blow comes from, and the one that it strikes. A wide creature turns to face a target that only its
 * tail touches, so that cell then serves as its head. A wide target is struck on whichever cell is in reach, the head first.
 */
const contact = ({
  rules,
  battle,
  stack,
  target,
}: Blow): readonly [from: G.Position, struck: G.Position] | undefined => {
  const body = cellsOf(rules, battle, target);
  for (const from of cellsOf(rules, battle, stack)) {
    const struck = body.find((at) => stepsBetween(battle, from, [at]) === 1);
    if (struck) return [from, struck];
  }
  return undefined;
};

const enemiesOn = (blow: Blow, cells: ReadonlyArray<G.Position>): Stack[] =>
  stacksOn(blow, cells).filter(({ side }) => side !== commanderOf(blow.stack));

const splash = (blow: Blow, only: Filter): Stack[] => {
  const { rules, battle, target } = blow;
  const around = target.at ? G.neighbours(battle.tiles, target.at) : [];
  return stacksOn(blow, around).filter((stack) => matches(only, statsOf(rules, battle, stack).facets));
};

const inMelee = (blow: Blow, abilities: ReadonlyArray<string>): Stack[] => {
  const { rules, battle, stack } = blow;
  if (abilities.includes('all-around')) return enemiesOn(blow, cellsAround(rules, battle, stack));

  const isBreath = abilities.includes('breath');
  const [from, struck] = (isBreath || abilities.includes('three-heads') ? contact(blow) : undefined) ?? [];
  if (!from || !struck) return [];
  if (isBreath) return stacksOn(blow, [beyond(from, struck)]);

  const beside = G.neighbours(battle.tiles, struck);
  return enemiesOn(
    blow,
    cellsAround(rules, battle, stack).filter((at) => isAmong(beside, at)),
  );
};

/** The stacks that a blow reaches besides its target: by breath, several heads or a burst. */
export const alsoHit = (others: ReadonlyArray<string>, blow: Blow): ReadonlyArray<string> => {
  const { rules, battle, stack, target, manner } = blow;
  const { abilities } = statsOf(rules, battle, stack).creature;
  const burst = abilities.includes('splash:all') ? {} : abilities.includes('splash:living') ? LIVING : null;
  const reached = manner !== 'shot' ? inMelee(blow, abilities) : burst ? splash(blow, burst) : [];
  return reached.length === 0
    ? others
    : [...others, ...reached.map(({ id }) => id).filter((id) => id !== target.id && id !== stack.id)];
};
