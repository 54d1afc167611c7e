import { type Roller } from 'tilemarch';
import { type Attack, cellsAround, type Side, statsOf } from 'tilemarch/battle';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { classicBattle, type Formation } from '../../../src/classic/battle';
import { defend, shoot, sketch, strike, type Unit, wait } from '../../battle/sketch';
import { cases } from '../../cases/classic.json';
import { encounter, opened } from './encounter';

const rules = classicBattle();
const field = opened(rules, encounter({}));
const topology = G.topology(field.config.field.topology);

// The cases number a field that has a closed column at each end.
const position = (hex: number) => ({ x: (hex % 17) - 1, y: Math.floor(hex / 17), z: 0 });
const hexOf = ({ x, y }: G.Position) => x + 1 + 17 * y;

const neighbours = (hex: number) =>
  (['NW', 'NE', 'E', 'SE', 'SW', 'W'] as const)
    .map((direction) => topology.step(position(hex), direction))
    .filter((at) => G.has(field.tiles, at))
    .map(hexOf);

const check = <Input>(kind: string, run: (input: Input) => unknown) => {
  describe(kind, () => {
    test.each(cases.filter((one) => one.kind === kind))('$id', ({ input, expected }) => {
      expect(run(input as Input)).toEqual(expected);
    });
  });
};

check<{ hex: number }>('hexNeighbourCount', ({ hex }) => G.neighbours(field.tiles, position(hex)).length);
check<{ hex: number }>('hexNeighbours', ({ hex }) => neighbours(hex));
check<{ a: number; b: number }>('hexDistance', ({ a, b }) => topology.distance(position(a), position(b)));
check<{ hex: number; direction: G.Direction }>('hexStep', ({ hex, direction }) =>
  hexOf(topology.step(position(hex), direction)),
);

check<{ head: number; side: Side }>('twoHexSurroundings', ({ head, side }) => {
  const view = opened(rules, encounter({ [side]: ['lancer'] }));
  const stack = view.stacks.find((one) => one.side === side)!;
  return cellsAround(rules, view, { ...stack, at: position(head) })
    .map(hexOf)
    .sort((a, b) => a - b);
});

check<{ side: Side; stacks: number; formation: Formation }>('startHexes', ({ side, stacks, formation }) => {
  const meeting = encounter({ [side]: Array(stacks).fill('levy') });
  const view = opened(rules, { ...meeting, [side]: { ...meeting[side], formation } });
  return view.stacks.filter((stack) => stack.side === side).map(({ at }) => hexOf(at!));
});

// One shot wounds the first creature as the case asks, and the next deals the case's damage.
check<{ maxHp: number; count: number; firstHp: number; damage: number }>('stackDamage', (input) => {
  const { maxHp, count, firstHp, damage } = input;
  const blows = [count === 0 ? maxHp : maxHp - firstHp, damage];
  const game = sketch(
    'A . a b',
    {
      A: { abilities: ['shooter', 'double-shot'], shots: 2 },
      a: { count: count || 1, health: maxHp },
      b: {},
    },
    { rules: { ...rules, rollDamage: () => blows.shift()! } },
  );
  const [, second] = game.play(shoot('D0'));
  const after = game.stack('D0');
  return { count: after.count, firstHp: after.health, dealt: Number(second?.split(': ')[1] ?? 0) };
});

type Blow = Required<Pick<Unit, 'count' | 'minDamage' | 'maxDamage' | 'attack' | 'defence'>> &
  Partial<Record<'shooter' | 'ranged' | 'noMeleePenalty' | 'lucky', boolean>> & { distance?: number };

check<Blow>('damageRange', ({ count, minDamage, maxDamage, attack, defence, ...blow }) => {
  const abilities = [
    ...(blow.shooter ? ['shooter'] : []),
    ...(blow.noMeleePenalty ? ['no-melee-penalty'] : []),
  ];
  const ranges: unknown[] = [];
  sketch(
    `A${'.'.repeat((blow.distance ?? 1) - 1)}a`,
    { A: { count, minDamage, maxDamage, attack, abilities, shots: 1 }, a: { defence } },
    { rules: { ...rules, rollLuck: () => blow.lucky ?? false, rollDamage: (range) => ranges.push(range) } },
  ).play(blow.ranged ? shoot('D0') : strike('D0'));
  return ranges[0];
});

check<{ draws: number[] }>('damageRoll', ({ draws }) => {
  const left = [...draws];
  const roll = { between: () => left.shift()! } as unknown as Roller;
  const range = { min: Math.min(...draws), max: Math.max(...draws) };
  return rules.rollDamage(range, { count: draws.length === 10 ? 500 : draws.length } as Attack, roll);
});

check<{ defence: number }>('defendingDefence', ({ defence }) => {
  const game = sketch('A . a', { A: { defence }, a: {} });
  game.play(defend);
  return statsOf(rules, game.view(), game.stack('A0')).defence;
});

interface Round {
  stacks: Array<{ id: string; speed: number }>;
  lastSide: Side | null;
  waits: string[];
}

check<Round>('turnOrder', ({ stacks, lastSide, waits }) => {
  const unit = (id: string): Unit => {
    const stack = stacks.find((one) => one.id === id);
    return stack ? { speed: stack.speed } : { count: 0 };
  };
  const ids = { A: 'A0', B: 'A1', C: 'A2', D: 'A3', a: 'D0', b: 'D1' };
  const game = sketch(
    'ABCDab',
    Object.fromEntries(Object.entries(ids).map(([letter, id]) => [letter, unit(id)])),
  );

  const playRound = (): string[] => {
    const order: string[] = [];
    for (const { round } = game.view(); game.view().round === round;) {
      const id = game.view().active!;
      game.play(waits.includes(id) && !order.includes(id) ? wait : defend);
      order.push(id);
    }
    return order;
  };
  if (lastSide !== null) expect(game.stack(playRound().at(-1)!).side).toBe(lastSide);
  return playRound();
});
