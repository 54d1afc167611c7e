import { type Codec, modified, type Modifier, modifierCodec } from '../..';
import * as c from '../../codec';
import type { Army } from '../../battle';
import { areAllies, type GameObject } from '../../conditions';
import {
  armyCodec,
  defineKind,
  fight,
  goOn,
  groundAt,
  type Kind,
  mediumOf,
  objectIn,
  objectsAt,
  type Onlooker,
  place,
  repel,
  type SeenArmy,
  spawn,
  update,
  type World,
} from '../../map';
import { headcount, underArmy } from '../army';
import type { Formation } from '../battle';
import { contentOf } from '../content/content';
import { levelOf } from '../experience';
import { ownModifiers, type Skills, totalSkills, wornOf } from '../skills';
import { boat } from './scenery';
import { rally, town, type TownProps } from './town';

/**
 * A hero.
 *
 * @category Kinds
 */
export interface HeroProps {
  /** For players. */
  readonly name: string;
  /** Its people. */
  readonly faction: string;
  /** Never empty while it lives. */
  readonly army: Army;
  /** Its own skills, with no artifact. */
  readonly skills: Skills;
  /** Decides its level. */
  readonly experience: number;
  /** All that it carries. In each slot, the first are worn. */
  readonly artifacts: ReadonlyArray<string>;
  /** Those of its artifacts that it keeps off even where a slot is free. No classic order adds to them. */
  readonly stowed?: ReadonlyArray<string>;
  /** They last until its next battle ends. */
  readonly bonuses: ReadonlyArray<Modifier>;
  /** How its army lines up. */
  readonly formation: Formation;
  /** The id of the town that it is stationed in. It is then on no cell. */
  readonly station: string | null;
}

/**
 * What is seen of a hero. Only its owner sees the optional keys.
 *
 * @category Kinds
 */
export interface SeenHero
  extends
    Pick<HeroProps, 'name' | 'faction'>,
    Partial<Pick<HeroProps, 'experience' | 'artifacts' | 'formation' | 'station'>> {
  /** Its army. */
  readonly army: SeenArmy;
  /** Its skills with its artifacts and bonuses. `statOf` also counts what other packs add. */
  readonly skills?: Skills;
  /** Its skills with nothing that modifies them. */
  readonly baseSkills?: Skills;
  /** From 1. */
  readonly level?: number;
  /** The artifacts that count. */
  readonly worn?: ReadonlyArray<string>;
  /** Those of its worn artifacts, and its bonuses. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** How many troops its army has. */
  readonly stacks?: number;
  /** How many creatures its army has. */
  readonly troops?: number;
}

/**
 * The town that an object stands on, or that a hero is stationed in.
 *
 * @category World
 */
export const townOf = (world: World, object: GameObject): GameObject<TownProps> | undefined =>
  [...objectsAt(world, object.at), hero.is(object) ? objectIn(world, object.props.station) : undefined].find(
    (other) => town.is(other),
  );

/** The town that falls if a hero does. A visitor does not stand for a town that has a warden. */
export const townHeldBy = (world: World, defender: GameObject): GameObject<TownProps> | undefined => {
  const post = townOf(world, defender);
  const isHeld =
    post &&
    areAllies(world.players, post.owner, defender.owner) &&
    (post.props.warden ?? defender.id) === defender.id;
  return isHeld ? post : undefined;
};

const show = (props: HeroProps, onlooker: Onlooker): SeenHero => {
  const { name, faction, army, experience, artifacts, formation, station } = props;
  if (!onlooker.owns) return { name, faction, army: onlooker.army(army) };

  const content = contentOf(onlooker);
  const modifiers = ownModifiers(content, props);
  return {
    name,
    faction,
    army,
    experience,
    artifacts,
    formation,
    station,
    modifiers,
    skills: totalSkills(content, props.skills, modifiers),
    baseSkills: props.skills,
    level: levelOf(content.settings, experience),
    worn: artifacts.length === 0 ? artifacts : wornOf(content, props),
    stacks: army.length,
    troops: headcount(army),
  };
};

/**
 * Gives a boat to a hero who stands on water with none.
 *
 * @category Heroes
 */
export const launch = (world: World, sailor: GameObject): World => {
  const { at } = sailor;
  const isSwimming =
    mediumOf(world.content, groundAt(world, at)) === 'water' &&
    !objectsAt(world, at).some((other) => boat.is(other));
  return at && isSwimming ? place(spawn(world, boat.make({}), at), sailor, at) : world;
};

const skill = c.withDefault(c.integer(0, 10_000), 1);

/** Reads a hero's own skills, each of which is 1 unless it is given. */
export const skillsCodec: Codec<Skills> = c.struct({
  attack: skill,
  defence: skill,
  power: skill,
  knowledge: skill,
});

/**
 * Leads an army over the map. It meets an ally to trade, and an enemy to fight.
 *
 * @category Kinds
 */
export const hero: Kind<'hero', HeroProps, SeenHero> = defineKind({
  name: 'hero',
  props: {
    name: c.text,
    faction: c.reference('faction'),
    army: armyCodec,
    skills: skillsCodec,
    experience: c.amount,
    artifacts: c.list(c.reference('artifact')),
    stowed: c.optional(c.list(c.reference('artifact'))),
    bonuses: c.list(modifierCodec),
    formation: c.oneOf('loose', 'tight'),
    station: c.nullable(c.reference('object')),
  },
  derived: ['level', 'worn', 'stacks', 'troops'],
  mobile: true,
  troops: underArmy,
  show,
  sight: (props, mapContent, modifiers) => {
    const content = contentOf({ content: mapContent });
    return modified(content.settings.heroSight, 'sight', modifiers?.() ?? ownModifiers(content, props));
  },
  setup: (world, heroes) => heroes.reduce(launch, world),
  visit: (world, host, visitor) => {
    if (areAllies(world.players, host.owner, visitor.owner)) return repel(world);

    const post = townHeldBy(world, host);
    return fight(post ? rally(world, post, host) : world, visitor, host);
  },
  // A victor goes on only into a town that has just lost its last defender.
  resume: (world, host, visitor, _answer, at) => {
    const post = objectsAt(world, at).find((other) => town.is(other));
    const hasFallen = host.erased !== null && town.is(post) && post.props.warden === null;
    return hasFallen && !areAllies(world.players, post.owner, visitor.owner) ? goOn(world) : repel(world);
  },
  whenErased: (world, { props }) => {
    const post = objectIn(world, props.station);
    return town.is(post) ? update<TownProps>(world, post, { warden: null }) : world;
  },
});
