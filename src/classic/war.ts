import { explain, type Modifier } from '..';
import type { Army, Side } from '../battle';
import type { GameObject } from '../conditions';
import {
  armyOf,
  type BattleBridge,
  erase,
  groundAt,
  modifiersIn,
  packsOf,
  setArmy,
  update,
  type World,
} from '../map';
import { glimpse } from './army';
import { arrangeBattle, type ClassicBattleRules, type Party } from './battle';
import { equip, learn } from './career';
import { contentOf, entry } from './content/content';
import { standingIn } from './growth';
import { hero, type HeroProps, townHeldBy } from './kinds/hero';
import { monster, split } from './kinds/monster';
import { town, type TownProps } from './kinds/town';
import { type Skills, totalSkills } from './skills';

type Outcome = Parameters<BattleBridge['settle']>[1];

/**
 * The town that a battle against an object is for, if any.
 *
 * @category World
 */
export const townAtStake = (world: World, defender: GameObject): GameObject<TownProps> | undefined => {
  if (town.is(defender)) return defender;
  return hero.is(defender) ? townHeldBy(world, defender) : undefined;
};

const isSkill = ({ stat, when, scope }: Modifier): boolean =>
  (stat === 'attack' || stat === 'defence') &&
  when === undefined &&
  scope !== 'enemies' &&
  scope !== 'battle';

/** What a hero gives its troops: its attack and defence within their bounds, then the other modifiers that it holds. */
type Leadership = (world: World, own: Skills, held: ReadonlyArray<Modifier>) => ReadonlyArray<Modifier>;

const FIGHTING_SKILLS = ['attack', 'defence'] as const;

/** Version 1 of the classic rules stores each skill as one sum and names no source, and its hashes must stand. */
const summedSkills: Leadership = (world, own, held) => {
  const totals = totalSkills(contentOf(world), own, held.filter(isSkill));
  return [
    ...FIGHTING_SKILLS.map((stat) => ({ stat, add: totals[stat] })),
    ...held.filter((modifier) => !isSkill(modifier)).map(({ source, ...modifier }) => modifier),
  ];
};

/** Beside other packs each part of a skill keeps its source, so that a battle can explain its numbers. */
export const itemisedSkills: Leadership = (world, own, held) => {
  if (packsOf(world).length <= 1) return summedSkills(world, own, held);

  const skills = FIGHTING_SKILLS.flatMap((stat) => {
    const limit = { stat, atLeast: 0, atMost: contentOf(world).settings.skillCap, source: 'limit' };
    const { base, parts } = explain(own[stat], stat, [...held.filter(isSkill), limit]);
    return [{ source: 'hero', amount: base }, ...parts].map(({ source, amount }) => ({
      stat,
      add: amount,
      source,
    }));
  });
  return [...skills, ...held.filter((modifier) => !isSkill(modifier))];
};

const partyOf = (
  world: World,
  leader: GameObject,
  army: Army,
  mayRetreat: boolean,
  lead: Leadership,
): Party => {
  const held = modifiersIn(world, leader);
  if (!hero.is(leader))
    return { seat: leader.owner, army, modifiers: held, formation: 'loose', mayRetreat: false };

  const { skills, formation } = leader.props;
  return { seat: leader.owner, army, modifiers: lead(world, skills, held), formation, mayRetreat };
};

const arrange = (
  rules: ClassicBattleRules,
  lead: Leadership,
  world: World,
  attacker: GameObject,
  defender: GameObject,
): Outcome['config'] => {
  const content = contentOf(world);
  const post = townAtStake(world, defender);
  const at = (post ?? defender).at ?? attacker.at;
  const terrain = groundAt(world, at)?.terrain;
  const place = [terrain, at?.x, at?.y, at?.z].join();

  const invaders = armyOf(world, attacker);
  const guards = monster.is(defender)
    ? split(content, defender.props, invaders, place)
    : armyOf(world, defender);
  return arrangeBattle(rules, {
    attacker: partyOf(world, attacker, invaders, true, lead),
    defender: partyOf(world, defender, guards, post === undefined, lead),
    creatures: content.creatures,
    natives: Object.keys(content.factions).filter((name) => entry(content.factions, name).native === terrain),
    place,
    obstacles: !(post && standingIn(content, post.props).some(({ fortifies }) => fortifies)),
  });
};

/** The base health of all the creatures that a side lost. */
const slain = ({ config, result }: Outcome, side: Side): number =>
  config[side].army.reduce((total, { creature, count }, slot) => {
    const dead = Math.max(0, count - (result.survivors[side][slot] ?? 0));
    return total + dead * entry(config.creatures, creature).health;
  }, 0);

/** A victorious hero takes the artifacts of one who did not get away, and learns from the fight. */
const reward = (start: World, battle: Outcome, winner: Side, loser: Side): World => {
  const [victor, beaten] = [battle[winner], battle[loser]];
  const { artifacts, settings } = contentOf(start);
  const isOutright = hero.is(beaten) && !battle.result.retreated;
  const spoils =
    hero.is(victor) && isOutright
      ? beaten.props.artifacts.filter((name) => entry(artifacts, name).plunder)
      : [];
  const world = spoils.reduce(
    (next, name) => equip(equip(next, beaten.id, name, -1), victor.id, name, 1),
    start,
  );

  // A town's troops do not join an ally's hero, so they are still to be beaten after it.
  const post = winner === 'attacker' ? townAtStake(world, beaten) : undefined;
  const falls = post !== undefined && (post.owner === beaten.owner || post.props.army.length === 0);
  const forTown = falls ? settings.townExperience : 0;
  return learn(world, victor.id, slain(battle, loser) + (isOutright ? settings.heroExperience : 0) + forTown);
};

/** Carries one side's losses back. Whoever did not win keeps no army, and its hero leaves the map. */
const count = (start: World, battle: Outcome, side: Side, foe: Side): World => {
  const { config, result } = battle;
  const leader = battle[side];
  const hasWon = result.winner === side;
  const survivors = config[side].army.map(({ creature }, slot) => ({
    creature,
    count: result.survivors[side][slot] ?? 0,
  }));
  const world = setArmy(start, leader, hasWon ? survivors : []);
  if (hasWon) return hero.is(leader) ? update<HeroProps>(world, leader, { bonuses: [] }) : world;

  // The troops that found no place in the defending hero's army fall with the town.
  const post = side === 'defender' && result.winner === foe ? townAtStake(world, leader) : undefined;
  const sacked = post?.owner === leader.owner ? setArmy(world, post, []) : world;
  return hero.is(leader) ? erase(sacked, leader, battle[foe].owner) : sacked;
};

const settle = (world: World, battle: Outcome): World => {
  const { winner } = battle.result;
  const rewarded =
    winner === null ? world : reward(world, battle, winner, winner === 'attacker' ? 'defender' : 'attacker');
  return count(count(rewarded, battle, 'defender', 'attacker'), battle, 'attacker', 'defender');
};

/** How the classic adventure fights its battles. */
export const warOf = (rules: ClassicBattleRules, lead: Leadership = summedSkills): BattleBridge => ({
  battle: rules,
  arrange: (world, attacker, defender) => arrange(rules, lead, world, attacker, defender),
  settle,
  glimpse: (army, content) => glimpse(contentOf({ content }), army),
});
