import { type ByName, codec, orThrow, seedDice } from 'tilemarch';
import {
  type BattleAction,
  battleBoard,
  battleConfigCodec,
  type BattleEvent,
  type BattleRules,
  type BattleState,
  type Creature,
  type Deployment,
  type Force,
  type Ground,
  stackOf,
} from 'tilemarch/battle';
import { classicBattle } from 'tilemarch/classic';

/** A troop with its creature's numbers, of which only the unusual need be given. */
export type Unit = Partial<Creature & Pick<Deployment, 'count' | 'modifiers'>>;

export interface Options {
  readonly rules?: BattleRules;
  readonly seed?: number;
  readonly legend?: ByName<Ground>;
  readonly attacker?: Partial<Force>;
  readonly defender?: Partial<Force>;
}

const PLAIN = { attack: 5, defence: 5, minDamage: 1, maxDamage: 1, health: 10, speed: 3 };

export const at = (x: number, y = 0) => ({ x, y, z: 0 });

/**
 * The scenario of a drawing, in which spaces only set the cells apart. A letter of `units` is a troop's head: a
 * capital is the attacker's and a small letter the defender's. Slots follow the order of `units`.
 */
export const scenarioOf = (drawing: string, units: ByName<Unit>, options: Options = {}) => {
  const rows = drawing.trim().replaceAll(' ', '').split('\n');
  const army = (letters: RegExp) =>
    Object.entries(units)
      .filter(([letter]) => letters.test(letter))
      .map(([letter, { count = 10, modifiers = [] }]) => {
        const y = rows.findIndex((row) => row.includes(letter));
        return { creature: letter, count, modifiers, at: at(rows[y]!.indexOf(letter), y) };
      });
  return {
    field: { rows: rows.map((row) => row.replace(/[a-z]/gi, '.')), legend: options.legend ?? {} },
    attacker: { seat: 'red', army: army(/[A-Z]/), ...options.attacker },
    defender: { seat: 'blue', army: army(/[a-z]/), ...options.defender },
    creatures: Object.fromEntries(
      Object.entries(units).map(([letter, { count, modifiers, ...numbers }]) => [
        letter,
        { ...PLAIN, ...numbers },
      ]),
    ),
  };
};

const lineOf = (event: BattleEvent): string[] => {
  switch (event.type) {
    case 'activated':
      return [];
    case 'round-began':
      return [`round ${event.round}`];
    case 'walked':
      return [`${event.stack} walks to ${event.path.at(-1)!.x},${event.path.at(-1)!.y}`];
    case 'hit':
      return [
        `${event.stack} ${event.lucky ? 'lucky ' : ''}${event.manner} ${event.target}: ${event.damage}`,
      ];
    case 'morale':
      return [`${event.stack} ${event.good ? 'rallies' : 'freezes'}`];
    case 'battle-ended':
      return [`${event.result.winner ?? 'nobody'} wins`];
    default:
      return [`${event.stack} ${event.type}`];
  }
};

/** A drawn battle that a test plays on, action by action. */
export const sketch = (drawing: string, units: ByName<Unit>, options: Options = {}) => {
  const rules = options.rules ?? classicBattle();
  const board = battleBoard(rules);
  const config = orThrow(codec.decode(battleConfigCodec, scenarioOf(drawing, units, options)));
  const opening = board.setup(config, seedDice(options.seed ?? 1, 'battle'));
  let state: BattleState = opening.state;
  const attempt = (action: BattleAction) => board.act(state, board.toAct(state)[0] ?? 'red', action);

  return {
    rules,
    board,
    config,
    opening: opening.events.flatMap(lineOf),
    state: () => state,
    view: () => board.view(state, board.toAct(state)[0] ?? null),
    stack: (id: string) => stackOf(board.view(state, null), id)!,
    /** The code with which an action would be refused, or `null`. */
    refusal: (action: BattleAction) => {
      const result = attempt(action);
      return result._tag === 'Left' ? result.left.code : null;
    },
    /** Takes actions, and tells what happened. */
    play: (...actions: BattleAction[]) =>
      actions.flatMap((action) => {
        const step = orThrow(attempt(action));
        state = step.state;
        return step.events.flatMap(lineOf);
      }),
  };
};

export const wait: BattleAction = { type: 'wait' };
export const defend: BattleAction = { type: 'defend' };
export const walk = (x: number, y = 0): BattleAction => ({ type: 'walk', to: at(x, y) });
export const strike = (target: string) => ({ type: 'strike', target }) as const;
export const shoot = (target: string) => ({ type: 'shoot', target }) as const;
