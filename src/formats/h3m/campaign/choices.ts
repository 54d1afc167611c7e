import type { StartingChoice } from '../../../campaign';
import { RANKS } from '../../../heroes3/content';
import { spoken } from '../convert/conditions';
import type { Context } from '../convert/context';
import { amounts, effects } from '../convert/effects';
import { type Placed, tileOf } from '../convert/layout';
import { generatedId } from '../convert/objects';
import { playerName } from '../convert/players';
import type { Reward } from '../parse/goods';
import type { Start } from '../parse/starts';
import { artifactName, heroKey, heroName, skillName, spellName } from '../tables/ids';
import { RESOURCES, SKILLS } from '../tables/names';

/** The id of a region's scenario. */
export const stageId = (index: number): string => `scenario-${index + 1}`;

const rewardInWords = ({ catalogue }: Context, reward: Reward): string =>
  spoken(
    [
      ...amounts(RESOURCES, reward.resources).map(([name, amount]) => `${amount} ${name}`),
      ...amounts(SKILLS, reward.skills).map(([name, amount]) => `+${amount} ${name}`),
      ...(reward.creatures ?? []).map(
        ({ creature, count }) => `${count} × ${catalogue.creature(creature) ?? 'nothing'}`,
      ),
      ...(reward.artifacts ?? []).map((id) => artifactName(id) ?? 'nothing'),
      ...(reward.spells ?? []).map((id) => `the spell ${spellName(id) ?? id}`),
      ...(reward.scrolls ?? []).map((id) => `a scroll of ${spellName(id) ?? id}`),
      ...(reward.secondarySkills ?? []).map(
        ({ skill, rank }) => `${RANKS[rank - 1] ?? ''} ${skillName(skill) ?? skill}`,
      ),
    ].join(', '),
  );

/** The town that the map calls a player's main one, or else its first. */
const mainTown = ({ file, directory }: Context, player: number): Placed | undefined => {
  const isOwn = (town: Placed | undefined): boolean =>
    town?.details.type === 'town' && town.details.owner === player;
  const at = file.seats[player]?.mainTown;
  return [at && directory.at('Town', at), ...directory.all('Town')].find(isOwn);
};

const building = (context: Context, player: number, bit: number): StartingChoice => {
  const town = mainTown(context, player);
  context.omissions.drop('Bonuses for a town that the player lacks', town === undefined);
  const names = town === undefined ? [] : context.writer.buildings(context, town, [bit]);
  return {
    label: spoken(names.at(-1) ?? 'a building that these rules lack'),
    gives: names.map((name) => ({ type: 'building', building: name })),
    ...(town && { to: context.directory.refer(town) }),
  };
};

/** A further hero stands in the main town, in place of any that is generated there. */
const startingHero = (context: Context, player: number, who: number | 'random'): StartingChoice => {
  const { file, directory, omissions } = context;
  const identity = who === 'random' ? undefined : who;
  const label = heroName(identity) ?? 'a random hero';
  const at = mainTown(context, player)?.at;
  const isFree = at && directory.all('Hero').every((other) => tileOf(file, other.at) !== tileOf(file, at));
  omissions.drop('Starting heroes with no free town', isFree !== true);
  if (at === undefined || isFree !== true) return { label };

  const body = context.writer.hero(context, {
    type: 'hero',
    owner: player,
    identity,
    army: [],
    tight: false,
  });
  return { label, objects: [{ id: generatedId(player), at, owner: playerName(file, player), ...body }] };
};

const bonus = (context: Context, { player, reward = {}, receiver }: Start): StartingChoice => {
  const label = rewardInWords(context, reward);
  const named = typeof receiver === 'number' ? heroKey(receiver) : undefined;
  const to = receiver === 'generated' ? generatedId(player) : named;
  return {
    label: typeof receiver === 'number' ? `${label} for ${heroName(receiver) ?? 'a hero'}` : label,
    gives: effects(context, reward),
    ...(to !== undefined && { to }),
  };
};

/** One way to start a scenario. `titles` has the name of each region's map. */
export const choice = (
  context: Context,
  start: Start,
  titles: ReadonlyMap<number, string>,
): StartingChoice => {
  const { player, source } = start;
  const name = playerName(context.file, player);
  const who = name === undefined ? {} : { player: name };
  if (start.building !== undefined) return { ...building(context, player, start.building), ...who };
  if (start.hero !== undefined) return { ...startingHero(context, player, start.hero), ...who };
  if (start.reward !== undefined) return { ...bonus(context, start), ...who };
  if (source === undefined || !titles.has(source)) return { label: 'no bonus', ...who };

  return { label: `the heroes of ${titles.get(source) ?? ''}`, from: stageId(source), ...who };
};
