import { type Handler, type Message, message, named } from '../../..';
import { contentOf, earn, entry, monster, type MonsterProps, player, times } from '../../../classic';
import { areAllies, type GameObject } from '../../../conditions';
import type { Position } from '../../../grid';
import {
  arrangeBattleHook,
  ask,
  erase,
  fight,
  give,
  objectIn,
  repel,
  setArmy,
  type VisitResult,
  type World,
} from '../../../map';
import { upgradeOf } from '../../content/factions';
import { approachOf, attitudeOf } from './attitude';
import { temper } from './temper';

type Option = readonly [Message, () => VisitResult];

/** What a hero may do about a monster. With none, there is a battle. Nothing is rolled, so they can be listed again. */
const optionsOf = (
  world: World,
  host: GameObject<MonsterProps>,
  visitor: GameObject,
): ReadonlyArray<Option> => {
  const [mood, purse] = [temper.get(host), objectIn(world, visitor.owner)];
  if (mood === undefined || !player.is(purse)) return [];

  const content = contentOf(world);
  const { creature, count, gives } = host.props;
  const { joins, flees } = attitudeOf(content, { creature, count }, mood, approachOf(world, visitor));
  const { name = creature, cost } = entry(content.creatures, creature);
  const gold = joins === 'paid' ? count * (named(cost, 'gold') ?? 0) : 0;
  const offers = joins !== null && gold <= (named(purse.props.resources, 'gold') ?? 0);
  if (!offers && !flees) return [];

  const gone = (): World => erase(world, host, purse.id);
  const enlist = (): VisitResult =>
    repel(
      give(earn(gone(), purse.id, times({ gold }, -1)), [{ type: 'creatures', creature, count }, ...gives], {
        player: purse.id,
        object: visitor.id,
      }),
    );
  const price = gold > 0 ? ` for ${gold} gold` : '';
  const join = message('monster.join', `Take ${count} × ${name}${price}`, { creature, count, gold });
  const spare = message('monster.let-go', 'Let them go', { creature });
  return [
    ...(offers ? [[join, enlist] as const] : []),
    [message('monster.fight', 'Fight them', { creature }), () => fight(world, visitor, host)],
    ...(flees ? [[spare, () => repel(gone())] as const] : []),
  ];
};

const grow = (world: World, beast: GameObject<MonsterProps>): World => {
  const { creature, count, grows } = beast.props;
  const { monsterGrowth, monsterLimit } = contentOf(world).settings;
  // A stack too small to gain a whole creature in a week never grows.
  if (!grows || count >= monsterLimit || count * monsterGrowth < 100) return world;

  const before = 16 * count + (temper.get(beast)?.sixteenths ?? 0);
  const after = Math.min(16 * monsterLimit, before + Math.floor((before * monsterGrowth) / 100));
  return setArmy(temper.update(world, beast, { sixteenths: after % 16 }), beast, [
    { creature, count: Math.floor(after / 16) },
  ]);
};

/** The classic monster, which may also join or flee, and grows in sixteenths. */
export const wanderingMonster: typeof monster = {
  ...monster,
  visit: (world, host, visitor) => {
    if (areAllies(world.players, host.owner, visitor.owner)) return repel(world);

    const options = optionsOf(world, host, visitor).map(([words]) => words);
    return options.length > 0 ? ask(world, options) : fight(world, visitor, host);
  },
  resume: (world, host, visitor, answer, at) =>
    (answer.type === 'choice'
      ? optionsOf(world, host, visitor)[answer.option]?.[1]()
      : monster.resume?.(world, host, visitor, answer, at)) ?? repel(world),
  newWeek: grow,
};

/** The original's own function of a position, which holds at about half of them. */
const hasUpgrade = ({ x, y, z }: Position): boolean =>
  (Math.floor(2992.911117 * x + 14174.264968 * y + 5325.181015 * z + 32788.72792) % 32768) % 100 < 50;

/** Upgrades the middle stack of a monster that has split. It runs before the battle's own packs read the armies. */
export const upgradeOneStack: Handler = arrangeBattleHook.handle(
  (config, { world, defender }) => {
    const { army } = config.defender;
    if (!monster.is(defender) || army.length < 2 || !defender.at || !hasUpgrade(defender.at)) return config;

    const content = contentOf(world);
    const creature = upgradeOf(content.factions, defender.props.creature);
    if (creature === undefined) return config;

    const { attack, defence, minDamage, maxDamage, health, speed, shots, abilities } = entry(
      content.creatures,
      creature,
    );
    const numbers = { attack, defence, minDamage, maxDamage, health, speed, shots, abilities };
    const middle = Math.floor(army.length / 2);
    return {
      ...config,
      creatures: { [creature]: numbers, ...config.creatures },
      defender: {
        ...config.defender,
        army: army.map((stack, slot) => (slot === middle ? { ...stack, creature } : stack)),
      },
    };
  },
  { priority: -10 },
);
