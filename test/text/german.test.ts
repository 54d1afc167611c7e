import { expect, test } from 'vitest';
import { german } from '../../examples/web/text/game.de';
import { victory } from '../../src/classic';
import { checkLanguage, createWords } from '../../src/text';
import { sketch } from '../map/sketch';

test("the example's German has every key, and only their arguments", () => {
  expect(checkLanguage(german)).toEqual([]);
});

test('its verbs agree and its nouns decline', () => {
  const words = createWords({ chart: sketch('R . B').chart(), language: german });
  const mines = victory.flagMines().when;
  const rich = { type: 'sum', property: 'army.bowman', of: { kind: 'town', owner: 'self' }, atLeast: 1000 };
  expect([words.goal(mines), words.goal(mines, 'blue'), words.goal(rich)]).toEqual([
    'du hältst alle Minen',
    'Blau hält alle Minen',
    'Städte im Besitz von dir haben mindestens 1.000 × Bogenschütze',
  ]);
});
