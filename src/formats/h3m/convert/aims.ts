import type { Condition, Selector } from '../../../conditions/condition';
import type { Position } from '../../../grid';
import type { Aim } from '../parse/goals';
import { artifactName } from '../tables/ids';
import { HALLS, RESOURCES, WALLS } from '../tables/names';
import { combinationsWith } from './combinations';
import { atLeast, defeat, PURSE, spoken, titleOf } from './conditions';
import type { Context } from './context';
import { bounded } from './effects';
import type { Placed } from './layout';

const LAST_LEVEL = 2;

const HEROES: Selector = { kind: 'hero', owner: 'self' };
const ARMIES: Selector = { kind: ['hero', 'town'], owner: 'self' };

const flagAll = (kind: string, ...others: ReadonlyArray<string>): Condition => ({
  type: 'every',
  of: { kind: others.length === 0 ? kind : [kind, ...others] },
  is: { owner: 'team' },
  label: `Flag every ${kind}`,
});

/** Some heroes have an artifact: itself, all its parts, or a combination with it. Nothing if it is not known. */
const carry = (
  { catalogue, writer }: Context,
  artifact: number,
  who: Selector,
  words: (name: string) => string,
): Condition | undefined => {
  const has = (name: string): Condition => atLeast(1, `artifacts.${name}`, who, words(spoken(name)));
  const [first, ...others] = catalogue.pieces(artifact);
  if (first === undefined) return undefined;
  if (others.length > 0) {
    const label = words(`parts of the ${spoken(artifactName(artifact) ?? '')}`);
    return { type: 'all', of: [first, ...others].map(has), label };
  }

  const wholes = writer.rules === 'classic' ? [] : combinationsWith(first);
  return wholes.length === 0
    ? has(first)
    : { type: 'any', of: [first, ...wholes].map(has), label: has(first).label };
};

/** One town of the player's own has all these buildings: the one at a place, or any if the place is on no level. */
const build = ({ directory }: Context, names: ReadonlyArray<string>, at: Position): Condition | undefined => {
  const label = `Build the ${names.map(spoken).join(' and the ')}`;
  const within = (town: Placed): Condition => ({
    type: 'all',
    of: names.map((name) =>
      atLeast(
        1,
        `buildings.${name}`,
        { id: directory.refer(town), owner: 'self' },
        `Build the ${spoken(name)}`,
      ),
    ),
    label: `${label} in ${titleOf(town)}`,
  });
  if (at.z > LAST_LEVEL)
    return { type: 'any', of: directory.all('Town').map(within), label: `${label} in any town` };

  const town = directory.at('Town', at);
  return town && within(town);
};

const capture = ({ directory }: Context, town: Placed): Condition => ({
  type: 'count',
  of: { id: directory.refer(town), owner: 'team' },
  atLeast: 1,
  label: `Capture ${titleOf(town)}`,
});

/** Nothing if the aim names something that the scenario does not have. */
export const winning = (context: Context, aim: Aim): Condition | undefined => {
  const { catalogue, directory } = context;
  switch (aim.type) {
    case 'artifact':
      return carry(context, aim.artifact, HEROES, (name) => `Find the ${name}`);
    case 'creatures': {
      const name = catalogue.creature(aim.creature);
      return name === undefined
        ? name
        : atLeast(aim.count, `army.${name}`, ARMIES, `Gather ${aim.count} × ${spoken(name)}`);
    }
    case 'resource': {
      const name = RESOURCES[aim.resource];
      return name === undefined
        ? name
        : atLeast(aim.amount, `resources.${name}`, PURSE, `Gather ${aim.amount} ${name}`);
    }
    case 'upgrade': {
      const [hall, walls] = [HALLS[aim.hall], WALLS[aim.walls]];
      return hall === undefined || walls === undefined ? undefined : build(context, [hall, walls], aim.at);
    }
    case 'grail':
      return build(context, ['grail'], aim.at);
    case 'hero':
    case 'monster': {
      const target = directory.at(aim.type === 'hero' ? 'Hero' : 'Monster', aim.at);
      return target && defeat(context, target);
    }
    case 'town': {
      const town = directory.at('Town', aim.at);
      return town && capture(context, town);
    }
    case 'dwellings':
      return flagAll('dwelling');
    case 'mines':
      // The original counts a lighthouse as a mine.
      return context.writer.rules === 'classic' ? flagAll('mine') : flagAll('mine', 'lighthouse');
    case 'transport': {
      const town = directory.at('Town', aim.at);
      if (town === undefined) return undefined;

      const words = (name: string): string => `Bring the ${name} to ${titleOf(town)}`;
      return carry(context, aim.artifact, { ...HEROES, at: town.at }, words);
    }
    case 'monsters':
      return { type: 'count', of: { kind: 'monster' }, atMost: 0, label: 'Defeat every monster' };
    case 'survive':
      return { type: 'day', atLeast: bounded(Math.max(0, aim.days) + 1), label: `Survive day ${aim.days}` };
  }
};
