// The pack `guild`: a hero picks a talent at each level, and trades goods for gold at a price that a talent improves.
import { codec, grantedBy, message, modifierCodec, named, refusal } from 'tilemarch';
import { earn, notYours, unaffordable } from 'tilemarch/classic';
import {
  defineComponent,
  defineEvent,
  defineOrder,
  definePack,
  definePrompt,
  defineSettings,
  defineTable,
  enqueue,
  objectIn,
  on,
  type Source,
  statIn,
  type World,
} from 'tilemarch/map';

const talents = defineTable({
  name: 'talents',
  sort: 'talent',
  fields: { modifiers: codec.list(modifierCodec) },
  entries: {
    haggling: { modifiers: [{ stat: 'sale-price', percent: 50 }] },
    // This pack knows nothing of spells. It raises a stat that any other pack may read.
    lore: { modifiers: [{ stat: 'spell-power', add: 2 }] },
    marksman: { modifiers: [{ stat: 'attack', add: 3, when: { ability: 'shooter' } }] },
  },
});

const prices = defineSettings({ name: 'prices', fields: { goods: codec.withDefault(codec.amount, 100) } });

const training = defineComponent({
  name: 'training',
  on: 'hero',
  props: { talents: codec.withDefault(codec.list(codec.reference('talent')), []) },
  show: (props, { owns }) => (owns ? props : null),
});

const fromTalents: Source = {
  on: ['hero'],
  steady: true,
  modifiers: (hero, map) =>
    (training.seen(hero)?.talents ?? []).flatMap((name) =>
      grantedBy(`talent:${name}`, named(talents.of(map), name)?.modifiers ?? []),
    ),
};

const unlearnt = (world: World, id: string): string[] => {
  const known = training.get(objectIn(world, id))?.talents;
  return known ? Object.keys(talents.of(world)).filter((name) => !known.includes(name)) : [];
};

const levelUp = definePrompt({
  name: 'talent',
  fields: { hero: codec.reference('object') },
  title: (_world, { hero }) => message('talent.title', 'Your hero has gained a level.', { object: hero }),
  options: (world, { hero }) =>
    unlearnt(world, hero).map((talent) => message('talent.learn', `Learn ${talent}`, { talent })),
  resolve: (world, { hero }, option) => {
    const known = training.get(objectIn(world, hero))?.talents ?? [];
    return training.update(
      world,
      { id: hero },
      { talents: [...known, ...unlearnt(world, hero).slice(option, option + 1)] },
    );
  },
});

const sold = defineEvent({
  type: 'sold',
  fields: { player: codec.text, resource: codec.text, gold: codec.amount },
  visibleTo: ({ player }) => [player],
});

const sell = defineOrder({
  type: 'sell',
  fields: { hero: codec.text, resource: codec.reference('resource'), count: codec.integer(1, 1000) },
  candidates: (chart) =>
    chart
      .select({ kind: 'hero', owner: 'self' })
      .flatMap(({ id }) =>
        ['wood', 'ore'].map((resource) => ({ type: 'sell', hero: id, resource, count: 1 })),
      ),
  check: (chart, { hero, resource, count }) => {
    if (!training.seen(chart.object(hero))) return notYours('hero');
    return resource === 'gold'
      ? refusal('not-goods', 'Gold cannot be sold.')
      : unaffordable(chart, { [resource]: count });
  },
  apply: (world, { hero, resource, count }, player) => {
    const seller = objectIn(world, hero);
    const gold = seller ? count * statIn(world, seller, 'sale-price') : 0;
    return sold.emit(earn(world, player, { [resource]: -count, gold }), { player, resource, gold });
  },
});

export const guild = definePack({
  name: 'guild',
  version: 1,
  requires: ['classic'],
  tables: [talents, prices],
  components: [training],
  stats: { 'sale-price': { base: (_hero, map) => prices.of(map).goods }, 'spell-power': {} },
  sources: [fromTalents],
  prompts: [levelUp],
  triggers: [
    on('changed', (world, { property, player, object }) =>
      property === 'level' ? enqueue(world, player, levelUp, { hero: object }) : world,
    ),
  ],
  orders: [sell],
  events: [sold],
  // Bots try `sell` out by themselves, and sell when the price beats what the goods are worth to them.
  advice: [{ worth: { 'training.talents': 1000 } }],
});
