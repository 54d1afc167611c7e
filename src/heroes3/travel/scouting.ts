import { type ByName, type Handler, named, type StatusRule } from '../..';
import { contentOf, entry, hero, monster } from '../../classic';
import { areAllies, type GameObject } from '../../conditions';
import {
  addStatus,
  armyOf,
  objectIn,
  objectsIn,
  on,
  ownerView,
  statIn,
  statusesOf,
  type World,
} from '../../map';
import { spellTable } from '../content';
import { approachOf, attitudeOf } from '../sites/monsters/attitude';
import { temper } from '../sites/monsters/temper';
import { EXPERT, type SpellEffect } from './casting';
import { isDisguised } from './disguise';
import { learntBy, note, type Reading } from './intelligence';
import { adventureSpellTable } from './spell-rows';
import { isShown } from './survey';

const LEAST_RANGE = 3;

/** The status `scouting`. Its source is the spell, and its level the mastery. */
export const scoutingStatus: ByName<StatusRule> = { scouting: {} };

/** The spell by which a hero scouts, and its mastery. A spy in the army is an expert's Visions. */
const sightOf = (
  world: World,
  scout: GameObject,
): { readonly source: string; readonly level: number } | undefined => {
  const { creatures } = contentOf(world);
  if (armyOf(world, scout).some(({ creature }) => entry(creatures, creature).abilities.includes('spy')))
    return { source: 'visions', level: EXPERT };
  return scout.components?.statuses === undefined
    ? undefined
    : statusesOf(ownerView(world, scout)[1]).find(({ name }) => name === 'scouting');
};

const intentOf = (world: World, beast: GameObject, scout: GameObject): Pick<Reading, 'would'> => {
  const mood = temper.get(beast);
  if (!monster.is(beast) || mood === undefined) return {};

  const { joins, flees } = attitudeOf(contentOf(world), beast.props, mood, approachOf(world, scout));
  if (joins !== null) return { would: joins === 'free' ? 'join' : 'sell' };
  return { would: flees ? 'flee' : 'fight' };
};

const readingsOf = (world: World, scout: GameObject): ReadonlyArray<Reading> => {
  const [sight, { at: from }] = [sightOf(world, scout), scout];
  const row = sight && named(adventureSpellTable.of(world), sight.source);
  if (!sight || !row || from === null) return [];

  const perPower = named(spellTable.of(world), sight.source)?.amount[sight.level] ?? 0;
  const range = Math.max(LEAST_RANGE, perPower * statIn(world, scout, 'power'));
  const kind = Object.keys(row.shows).filter((what) => isShown({ ...row, mastery: sight.level }, what));
  const [map] = ownerView(world, scout);
  return objectsIn(world, { kind })
    .flatMap((object) => {
      const { id, at, owner } = object;
      if (at?.z !== from.z || (at.x - from.x) ** 2 + (at.y - from.y) ** 2 >= range ** 2) return [];
      if (areAllies(world.players, owner, scout.owner) || isDisguised(object)) return [];
      return map.objectsAt(at).some((seen) => seen.id === id) ? [{ object, at }] : [];
    })
    .sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x || (a.object.kind < b.object.kind ? -1 : 1))
    .map(({ object }) => ({
      object: object.id,
      scout: scout.id,
      army: armyOf(world, object),
      ...intentOf(world, object, scout),
    }));
};

/** Brings a player's readings up to date. */
const look = (world: World, player: string): World => {
  const readings = objectsIn(world, { kind: hero.name, owner: 'self' }, player)
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .flatMap((scout) => readingsOf(world, scout));
  const isSame = JSON.stringify(readings) === JSON.stringify(learntBy(world, player).readings);
  return isSame ? world : note(world, player, { readings });
};

/** Visions. */
export const scout: SpellEffect = {
  apply: (world, caster, { spell, mastery }) => {
    const until = { day: world.day + 1 };
    const watching = addStatus(world, caster, { name: 'scouting', source: spell, level: mastery, until });
    return caster.owner === null ? watching : look(watching, caster.owner);
  },
};

const lookFrom = (world: World, id: string): World => {
  const mover = objectIn(world, id);
  return hero.is(mover) && mover.owner !== null && sightOf(world, mover) ? look(world, mover.owner) : world;
};

/** Scouts look again whenever they move or their army changes, after a battle, and as their turn starts. */
export const scoutingTriggers: ReadonlyArray<Handler> = [
  on('moved', (world, { object }) => lookFrom(world, object)),
  on('changed', (world, { object, property }) =>
    property.startsWith('army.') ? lookFrom(world, object) : world,
  ),
  on('battle-ended', (world, { seats }) => seats.reduce(look, world)),
  on('turn-started', (world, { player }) => look(world, player)),
];
