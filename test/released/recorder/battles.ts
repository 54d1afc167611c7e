import type { Library, PinnedGame } from '../game';
import { field } from './scenarios';
import { idly, mixed, Session, wildly, wisely } from './session';

const MELEE = [
  ['flying', 'no-retaliation'],
  ['two-hex', 'double-attack'],
  ['two-retaliations'],
  ['unlimited-retaliations', 'non-living'],
  ['undead', 'flying', 'two-hex'],
];
const RANGED = [
  ['shooter'],
  ['shooter', 'double-shot'],
  ['shooter', 'no-melee-penalty'],
  ['shooter', 'no-range-penalty'],
  ['flying'],
];
const HOOKED = [['drain'], ['thorns'], ['regrow'], ['fierce'], ['frost', 'shooter']];

/** Battles with no map. */
export const battles = (library: Library): Session[] => {
  const start = (name: string, scenario: object, rules: PinnedGame['rules'] = 'battle') =>
    new Session(library, { name: `battle: ${name}`, scenario, rules });
  const lively = mixed(wisely, wildly('retreat'));
  const duel = field([[]], 'hex-even-r', 'blue');

  const fled = start('a retreat', duel).play(lively, 3);
  fled.play(idly, 9, () => fled.engine.toAct(fled.table)[0] === 'red').act('red', { type: 'retreat' });

  const thorny = field([['thorns']], 'hex-even-r', 'blue');
  const doomed = {
    ...thorny,
    creatures: { c0: { ...thorny.creatures.c0, minDamage: 900, maxDamage: 900 } },
    defender: { ...thorny.defender, army: [{ creature: 'c0', count: 10, at: { x: 2, y: 0 } }] },
  };

  return [
    ...Object.entries({ melee: MELEE, ranged: RANGED }).flatMap(([name, troops]) => [
      start(`${name} on hexes`, field(troops, 'hex-even-r', 'blue')).play(lively),
      start(`${name} on squares`, field(troops, 'square8', 'blue')).play(lively),
      start(`${name} against instinct`, field(troops, 'hex-odd-r', null)).play(lively),
    ]),
    start('hooks', field(HOOKED, 'hex-even-r', 'blue'), 'hooked').play(wildly('retreat')),
    start('a draw', doomed, 'hooked').play(wildly('retreat', 'defend', 'walk', 'wait')),
    start('a stalemate', duel).play(idly),
    start('a resignation', duel).play(lively, 2).resign('concede'),
    fled,
  ];
};
