import type { Condition, Goal, Selector } from '../../../conditions/condition';
import type { Position } from '../../../grid';
import type { WrittenScenario } from '../../../map/scenario/written';
import type { MapFile } from '../parse/file';
import type { Aim, Loss } from '../parse/goals';
import { artifactName } from '../tables/ids';
import { HALLS, RESOURCES, WALLS } from '../tables/names';
import { atLeast, defeat, PURSE, spoken, titleOf } from './conditions';
import type { Context } from './context';
import { bounded } from './effects';
import type { Placed } from './layout';
import { playerNames, teamOf } from './players';

const LAST_LEVEL = 2;

const HEROES: Selector = { kind: 'hero', owner: 'self' };
const ARMIES: Selector = { kind: ['hero', 'town'], owner: 'self' };

const flagAll = (kind: string, ...others: ReadonlyArray<string>): Condition => ({
  type: 'every',
  of: { kind: others.length === 0 ? kind : [kind, ...others] },
  is: { owner: 'team' },
  label: `Flag every ${kind}`,
});

/** Some heroes have an artifact, or all its parts. Nothing if it is not known. */
const carry = (
  { catalogue }: Context,
  artifact: number,
  who: Selector,
  words: (name: string) => string,
): Condition | undefined => {
  const parts = catalogue
    .pieces(artifact)
    .map((name) => atLeast(1, `artifacts.${name}`, who, words(spoken(name))));
  if (parts.length <= 1) return parts[0];

  return { type: 'all', of: parts, label: words(`parts of the ${spoken(artifactName(artifact) ?? '')}`) };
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
const winning = (context: Context, aim: Aim): Condition | undefined => {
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

/** The players whose team starts with an object, and all the rest. A neutral object has no keepers. */
const sides = (file: MapFile, { details }: Placed): Record<'keepers' | 'others', ReadonlyArray<string>> => {
  const owner = 'owner' in details ? details.owner : undefined;
  const keepers = owner === undefined || file.seats[owner] === undefined ? [] : teamOf(file, owner);
  return { keepers, others: playerNames(file).filter((name) => !keepers.includes(name)) };
};

/** The team that starts with the object loses as soon as it is without it. Any other must have owned it first. */
const losing = ({ file, directory, omissions }: Context, loss: Loss): ReadonlyArray<Goal> => {
  if (loss.type === 'time') {
    const when: Condition = { type: 'day', atLeast: loss.days + 1, label: `Day ${loss.days} has passed` };
    return [{ when, for: { human: true } }];
  }

  const object = directory.at(loss.type === 'hero' ? 'Hero' : 'Town', loss.at);
  omissions.drop('Loss condition for something that the scenario lacks', object === undefined);
  if (object === undefined) return [];

  const id = directory.refer(object);
  const label = `Lose ${titleOf(object)}`;
  const gone: Condition = { type: 'count', of: { id, owner: 'team' }, atMost: 0, label };
  const owned: Condition = {
    type: 'custom',
    name: 'once-owned',
    args: id,
    label: `Have owned ${titleOf(object)}`,
  };
  const lost: Condition = { type: 'all', of: [owned, gone], label };

  const { keepers, others } = sides(file, object);
  return [
    { when: gone, for: { players: keepers, human: true } },
    { when: lost, for: { players: others, human: true } },
  ].filter((goal) => goal.for.players.length > 0);
};

/**
 * Heroes III judges nobody before the humans' first turn. So a computer whose team starts with the town that is to
 * be captured wins only if it still has it on the second day.
 */
const forEveryone = ({ file, directory }: Context, aim: Aim, { when }: Goal): ReadonlyArray<Goal> => {
  const town = aim.type === 'town' ? directory.at('Town', aim.at) : undefined;
  if (town === undefined) return [{ when }];

  const { keepers, others } = sides(file, town);
  if (keepers.length === 0) return [{ when }];

  const kept: Condition = { type: 'all', of: [when, { type: 'day', atLeast: 2 }], label: when.label };
  return [
    { when, for: { players: others } },
    { when, for: { players: keepers, human: true } },
    { when: kept, for: { players: keepers, human: false } },
  ].filter((goal) => goal.for.players.length > 0);
};

/** The special victory and loss. The ruleset adds the usual ones. */
export const goals = (context: Context): Pick<WrittenScenario, 'victory' | 'loss' | 'standardVictory'> => {
  const { file, omissions } = context;
  const loss = file.loss === undefined ? [] : losing(context, file.loss);
  const when = file.victory && winning(context, file.victory.aim);
  omissions.drop('Victory condition for something that the scenario lacks', file.victory && !when);
  if (file.victory === undefined || when === undefined) return { victory: [], loss, standardVictory: true };

  const { aim, alsoStandard, computersToo } = file.victory;
  const goal = { when };
  return {
    victory: computersToo ? forEveryone(context, aim, goal) : [{ ...goal, for: { human: true } }],
    loss,
    standardVictory: alsoStandard || aim.type === 'hero',
  };
};
