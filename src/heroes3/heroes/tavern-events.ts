import type { Handler } from '../..';
import { type Army, battleOf, opponent, type Side, SIDES } from '../../battle';
import { contentOf, enlisted, entry, town } from '../../classic';
import {
  type FinishedBattle,
  type MapContent,
  objectIn,
  objectsIn,
  on,
  settleBattleHook,
  type World,
} from '../../map';
import { recruitsOf } from '../battle/magic/bodies';
import { hasSurrendered } from '../battle/surrender';
import { heroTable } from '../content';
import { isNewWeek } from '../dates';
import { drawOffer, type HeroOffer, offers, offersOf, setOffers } from './tavern-pool';
import { sheetOfLeaver } from './veterans';

const PLACES = 2;

/** One creature of a named hero's first troop. */
export const tokenArmy = (world: World, identity: string): Army =>
  entry(heroTable.of(world), identity)
    .army.slice(0, 1)
    .map(({ creature }) => ({ creature, count: 1 }));

const fill = (start: World, seat: string): World => {
  const before = offersOf(start, seat);
  if (before.length >= PLACES) return start;

  const [drawn, world] = drawOffer(start, seat, before.length === 0);
  return drawn ? fill(setOffers(world, seat, [...before, drawn]), seat) : world;
};

/** All offers are withdrawn before any is drawn. One who left a battle on the week's last day stays. */
const redraw = (start: World): World => {
  const seats = start.players.map(({ name }) => name);
  const withdraw = (world: World, seat: string): World =>
    setOffers(
      world,
      seat,
      offersOf(world, seat).filter(({ left }) => left?.day === world.day - 1),
    );
  return seats.reduce(fill, seats.reduce(withdraw, start));
};

/** Whether heroes can be hired in a town with some buildings. */
export const hasTavern = (
  holder: { readonly content: MapContent },
  buildings: ReadonlyArray<string> = [],
): boolean => buildings.some((name) => entry(contentOf(holder).buildings, name).hires);

const noteAlliedTowns = (world: World, seat: string): World => {
  const alliedTowns = objectsIn(world, { kind: town.name, owner: 'team' }, seat).flatMap((post) =>
    post.owner !== seat && town.is(post) && hasTavern(world, post.props.buildings) ? [post.id] : [],
  );
  const before = offers.get(objectIn(world, seat))?.alliedTowns ?? [];
  return before.length + alliedTowns.length === 0
    ? world
    : offers.update(world, { id: seat }, { alliedTowns });
};

/** The weekly redraw, and the allies' taverns. */
export const tavernTriggers: ReadonlyArray<Handler> = [
  on('turn-started', (world, { player }) => noteAlliedTowns(world, player)),
  on('day-started', (world, { day }) => (day === 1 || isNewWeek(world) ? redraw(world) : world)),
];

/** An ordinary offer gives up its place first, and a hero who surrendered last. */
const standing = ({ left }: HeroOffer): number => [undefined, 'retreat', 'surrender'].indexOf(left?.by);

/** A side's survivors, with those that it has raised for good. */
const armyAfter = (world: World, { config, result, state }: FinishedBattle, side: Side): Army =>
  recruitsOf(battleOf(state), side).reduce<Army>(
    (army, troop) => enlisted(contentOf(world), army, troop) ?? army,
    config[side].army
      .map(({ creature }, slot) => ({ creature, count: result.survivors[side][slot] ?? 0 }))
      .filter(({ count }) => count > 0),
  );

const takeIn = (world: World, battle: FinishedBattle, side: Side): World => {
  const { id, owner, movement } = battle[side];
  const sheet = sheetOfLeaver(world, id);
  if (!sheet || owner === null) return world;

  const by = hasSurrendered(battleOf(battle.state), side) ? 'surrender' : 'retreat';
  const kept = armyAfter(world, battle, side);
  const army = by === 'surrender' && kept.length > 0 ? kept : tokenArmy(world, sheet.identity);
  const offer: HeroOffer = { ...sheet, army, left: { by, day: world.day, movement } };

  const before = offersOf(world, owner);
  const ranks = before.map(standing);
  return setOffers(
    world,
    owner,
    before.length < PLACES ? [...before, offer] : before.with(ranks.lastIndexOf(Math.min(...ranks)), offer),
  );
};

/** There is no winner if the side that stayed has only summons left. If both have, both count as having left. */
const fugitivesOf = (world: World, battle: FinishedBattle): ReadonlyArray<Side> => {
  const { retreated, winner } = battle.result;
  if (!retreated) return [];
  return winner
    ? [opponent(winner)]
    : SIDES.filter((side) => armyAfter(world, battle, opponent(side)).length === 0);
};

/** A hero who retreats or surrenders takes one of its owner's places. */
export const takeInFugitive: Handler = settleBattleHook.handle(
  (start, battle) => fugitivesOf(start, battle).reduce((world, side) => takeIn(world, battle, side), start),
  { priority: 50 },
);
