import type { ByName } from '../../base/json';
import type { Phrase } from '../language';

/** Questions, their options, and what a player is told on the way. */
export const choices: ByName<Phrase> = {
  text: '{text}',
  position: { by: 'z', 0: '{x}, {y}', other: '{x}, {y} on level {z}' },
  price: '{count} {resource}',

  'dig.grail': 'You have found the Grail.',
  'dig.nothing': 'There is nothing here.',
  'dwelling.fight': 'Fight the guards',
  'gate.nowhere': 'The gate leads nowhere.',
  'level-up': {
    by: 'name',
    '': 'A hero has reached level {level}.',
    other: '{name} has reached level {level}.',
  },
  'level-up.skill': 'Learn {rank} {skill}',
  'make-room': 'The army is full. Who stays behind?',
  'make-room.leave': 'Leave {count} × {creature}',
  'monster.fight': 'Fight them',
  'monster.join': {
    by: 'gold',
    0: 'Take {count} × {creature}',
    other: 'Take {count} × {creature} for {gold} gold',
  },
  'monster.let-go': 'Let them go',
  'no-room': 'There is no room for {count} × {creature}.',
  'site.accept': 'Go ahead',
  'site.decline': 'Leave',
  'site.needs.hero': 'the visitor is {hero}',
  'site.needs.level': 'the visitor has reached level {level}',
  'site.needs.mana': 'the visitor has room for more mana',
  'site.needs.quest': 'a quest, and there is none',
  'site.needs.room': 'the visitor has room in the backpack',
  'site.option': '{label}',
  'site.requires': 'Required: {condition}',
  'spell.blocked': '{spell} fails: nobody can stand there.',
  'spell.failed': '{spell} fails.',
  'spell.no-boat': 'No boat is free to come.',
};
