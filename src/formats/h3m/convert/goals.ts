import type { Condition, Goal } from '../../../conditions/condition';
import type { WrittenScenario } from '../../../map/scenario/written';
import type { MapFile } from '../parse/file';
import type { Aim, Loss } from '../parse/goals';
import { winning } from './aims';
import { titleOf } from './conditions';
import type { Context } from './context';
import type { Placed } from './layout';
import { playerName, playerNames, teamOf } from './players';

/** The players whose team starts with an object, and all the rest. A neutral object has no keepers. */
const sides = (
  file: MapFile,
  { name, details }: Placed,
): Record<'keepers' | 'others', ReadonlyArray<string>> => {
  const owner = 'owner' in details && name !== 'Prison' ? details.owner : undefined;
  const keepers = owner === undefined || file.seats[owner] === undefined ? [] : teamOf(file, owner);
  return { keepers, others: playerNames(file).filter((name) => !keepers.includes(name)) };
};

/** The team that starts with the object loses as soon as it is without it. Any other must have owned it first. */
const losing = ({ file, directory, omissions, writer }: Context, loss: Loss): ReadonlyArray<Goal> => {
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
  const owned: Condition =
    object.name === 'Prison'
      ? { type: 'erased', of: { id, kind: 'prison' }, by: 'team', label: `Have freed ${titleOf(object)}` }
      : { type: 'custom', name: 'once-owned', args: id, label: `Have owned ${titleOf(object)}` };
  const lost: Condition = { type: 'all', of: [owned, gone], label };

  const { keepers, others } = sides(file, object);
  // The original cancels this loss for a human whose enemy starts with the object.
  const isMoot = writer.rules === 'heroes3' && keepers.length > 0;
  return [
    { when: gone, for: { players: keepers, human: true } },
    { when: lost, for: { players: isMoot ? [] : others, human: true } },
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

/** The original cancels the aim of taking a town or beating a hero if the human's team starts with it. */
const isCancelled = ({ file, directory, human }: Context, aim: Aim): boolean => {
  if (aim.type !== 'town' && aim.type !== 'hero') return false;

  const target = directory.at(aim.type === 'town' ? 'Town' : 'Hero', aim.at);
  return target !== undefined && sides(file, target).keepers.some((name) => name === human);
};

/** A team that is alone on a map with no goal at all has won. The engine gives one team no such victory by itself. */
const byDefault = ({ file }: Context, loss: ReadonlyArray<Goal>): ReadonlyArray<Goal> => {
  const first = file.seats.findIndex((seat) => seat !== undefined);
  if (loss.length > 0 || teamOf(file, first).length < playerNames(file).length) return [];

  return [
    { when: { type: 'count', of: { kind: 'player', owner: 'enemy' }, atMost: 0, label: 'Have no enemy' } },
  ];
};

/** Whether something is flagged for a colour that does not play. The original puts such a rival out on the first day. */
const hasAbsentRival = (file: MapFile): boolean =>
  file.objects.some(
    ({ details }) => 'owner' in details && details.owner !== undefined && !playerName(file, details.owner),
  );

/** The special victory and loss. The ruleset adds the usual ones. */
export const goals = (context: Context): Pick<WrittenScenario, 'victory' | 'loss' | 'standardVictory'> => {
  const { file, omissions, writer } = context;
  const isFaithful = writer.rules === 'heroes3';
  const loss = file.loss === undefined ? [] : losing(context, file.loss);
  if (file.victory === undefined)
    return { victory: isFaithful ? byDefault(context, loss) : [], loss, standardVictory: true };
  // A lone team that starts with what it was to take has won, whatever it could lose by.
  if (isFaithful && isCancelled(context, file.victory.aim))
    return { victory: byDefault(context, []), loss, standardVictory: true };

  const { aim, alsoStandard, computersToo } = file.victory;
  const when = winning(context, aim);
  omissions.drop('Victory condition for something that the scenario lacks', when === undefined);
  if (when === undefined) return { victory: [], loss, standardVictory: true };

  return {
    victory: [
      ...(computersToo ? forEveryone(context, aim, { when }) : [{ when, for: { human: true } }]),
      // Beside a special victory, the usual one needs a rival to have fallen.
      ...(isFaithful && alsoStandard && hasAbsentRival(file) ? byDefault(context, loss) : []),
    ],
    loss,
    standardVictory: alsoStandard || aim.type === 'hero',
  };
};
