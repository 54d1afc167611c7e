import type { Handler } from '../../..';
import { type Battle, battleOf, opponent, type Side, SIDES, type Troop } from '../../../battle';
import { contentOf, earn, enlisted, equip, hero } from '../../../classic';
import type { GameObject } from '../../../conditions';
import { armyOf, type FinishedBattle, objectIn, setArmy, settleBattleHook, type World } from '../../../map';
import { upgradeOf } from '../../content/factions';
import { addMana, teachSpells } from '../../heroes/magic';
import { spellbook } from '../../heroes/spellbook';
import { recruitsOf } from '../magic/bodies';
import { caster } from '../magic/state';
import { raisedBy } from '../necromancy';
import { MACHINES } from '../siege/machines';
import { purse } from '../surrender';

const isMachine = (creature: string): boolean => Object.hasOwn(MACHINES, creature);

/** What a side has spent, whether or not it won: mana, destroyed machines, and the price of a surrender. */
const spend = (start: World, finished: FinishedBattle, side: Side): World => {
  const [battle, leader] = [battleOf(finished.state), finished[side]];
  const [left, had] = [caster.get(battle, side)?.mana, spellbook.get(leader)?.mana];
  const [lent, paid] = [manaLent(finished, side, had), purse.get(battle, side)?.paid ?? 0];
  let world =
    left === undefined || had === undefined
      ? start
      : addMana(start, leader, (lent > 0 ? Math.min(had, left) : left) - had);
  for (const { creature } of battle.stacks.filter(
    (stack) => stack.side === side && stack.summoned && stack.count === 0,
  ))
    if (
      isMachine(creature) &&
      creature !== 'catapult' &&
      hero.is(leader) &&
      leader.props.artifacts.includes(creature)
    )
      world = equip(world, leader.id, creature, -1);
  return paid === 0
    ? world
    : earn(earn(world, leader.owner, { gold: -paid }), finished[opponent(side)].owner, { gold: paid });
};

/** The mana that a town lent its defender for the siege. What is left of that is not kept. */
const manaLent = ({ config }: FinishedBattle, side: Side, had = 0): number =>
  (caster.get({ components: { [side]: config[side].components } }, side)?.mana ?? had) - had;

const join = (world: World, leader: GameObject, troop: Troop): World | null => {
  const army = enlisted(contentOf(world), armyOf(world, leader), troop);
  return army && setArmy(world, leader, army);
};

/** With no slot for the raised but one for their upgrade, two thirds of them come upgraded. */
const raiseDead = (world: World, leader: GameObject, battle: Battle, side: Side): World => {
  const troop = raisedBy(battle, side);
  if (!troop) return world;

  const upgrade = upgradeOf(contentOf(world).factions, troop.creature);
  return (
    join(world, leader, troop) ??
    (upgrade ? join(world, leader, { creature: upgrade, count: Math.ceil((2 * troop.count) / 3) }) : null) ??
    world
  );
};

/** What a player's winner gains beside experience and artifacts: raised demons, and a hero the undead and the enemy's spells. */
const gain = (start: World, { state, result: { winner }, ...leaders }: FinishedBattle): World => {
  const leader = objectIn(start, winner && leaders[winner].id);
  if (!winner || !leader?.owner) return start;

  const battle = battleOf(state);
  const joined = recruitsOf(battle, winner).reduce(
    (world, troop) => join(world, leader, troop) ?? world,
    start,
  );
  if (!hero.is(leader)) return joined;

  const noticed = caster.get(battle, winner)?.noticed ?? [];
  const world = raiseDead(joined, leader, battle, winner);
  return noticed.length > 0 ? teachSpells(world, objectIn(world, leader.id) ?? leader, noticed) : world;
};

/** Carries a battle back: what was spent before the classic rules remove the loser, and what was gained after. */
export const settleOnMap = (): Handler[] => [
  settleBattleHook.handle(
    (world, finished) => SIDES.reduce((next, side) => spend(next, finished, side), world),
    { priority: -10 },
  ),
  settleBattleHook.handle(gain, { priority: 10 }),
];
