// Compiled, never run: the types of a composed ruleset follow from its packs.
import { createEngine } from 'tilemarch';
import { classicPack } from 'tilemarch/classic';
import { type ActionIn, compose, definePack, type EffectIn } from 'tilemarch/map';
import { guild } from '../../examples/addon/guild';
import { sorcery } from '../../examples/addon/sorcery';

const rules = compose({ name: 'typed', packs: [classicPack, sorcery, guild] });
const engine = createEngine(rules);
type Packs = typeof classicPack | typeof sorcery | typeof guild;

export const read = (table: Parameters<typeof engine.view>[0]): ReadonlyArray<number | undefined> => {
  const { objects, content } = engine.view(table, 'red').board;
  return [
    content.spells.bloodlust?.cost,
    content.prices.goods,
    content.creatures.wolf?.health,
    // @ts-expect-error No pack has this table.
    content.spell,
    ...objects.map((object) => (object.kind === 'hero' ? object.components?.spellbook?.mana : undefined)),
    // @ts-expect-error A town has no spell book.
    ...objects.map((object) => (object.kind === 'town' ? object.components?.spellbook?.mana : undefined)),
    ...engine
      .eventsFor({ table, events: [] }, 'red')
      .map((event) => (event.type === 'sold' ? event.gold : undefined)),
  ];
};

export const actions: ReadonlyArray<ActionIn<Packs>> = [
  { type: 'sell', hero: 'ada', resource: 'wood', count: 1 },
  { type: 'cast', spell: 'bloodlust', target: 'A0' },
  { type: 'hire', town: 'home' },
  // @ts-expect-error No pack has this action.
  { type: 'sel', hero: 'ada', resource: 'wood', count: 1 },
];

export const effects: ReadonlyArray<EffectIn<Packs>> = [
  { type: 'experience', amount: 5 },
  // @ts-expect-error No pack has this effect.
  { type: 'experiance', amount: 5 },
];

// @ts-expect-error A pack has no such key.
definePack({ name: 'typo', version: 1, componets: [] });
