import type { ByName } from '../../../base/json';
import { atLeast, PURSE } from '../convert/conditions';
import { type Body, body } from '../convert/context';
import { bonus, type Effect } from '../convert/effects';
import { RESOURCES, SKILLS } from '../tables/names';

/** The sites that an object may turn out to be, with equal odds. */
type Options = ReadonlyArray<Body>;

const GOODS = RESOURCES.filter((name) => name !== 'gold');

const site = (keys: object): Options => [body('site', keys)];
const times = (count: number, options: Options): Options =>
  Array.from({ length: count }, () => options).flat();

const resources = (amounts: ByName<number>): Effect => ({ type: 'resources', amounts });
const skill = (name: string, amount: number): Effect => ({ type: 'skill', skill: name, amount });
const morale = (add: number, group: string): Effect => bonus('morale', add, group);
const luck = (add: number, group: string): Effect => bonus('luck', add, group);
const movement = (amount: number): Effect => ({ type: 'movement', amount });

const pickup = (...gives: Effect[]): Options => site({ gives, vanishes: true, secret: true });
const cache = (...gives: Effect[]): Options => site({ gives, secret: true });
const perHero = (...gives: Effect[]): Options => site({ gives, once: 'visitor' });
const weekly = (amounts: ByName<number>): Options => site({ gives: [resources(amounts)], once: 'week' });
const artifact = (rarity: string): Options => [body('artifact', { class: rarity })];
const lookout = site({ gives: [{ type: 'reveal', radius: 20 }], once: 'player' });

const lessons = (amount: number, ...names: string[]): object => ({
  choose: names.map((name) => ({ label: `+${amount} ${name}`, gives: [skill(name, amount)] })),
  once: 'visitor',
});

const FEE = {
  requires: atLeast(1000, 'resources.gold', PURSE, 'Pay 1000 gold'),
  takes: [resources({ gold: -1000 })],
};

/** A scholar who teaches a primary skill, or else something that the ruleset lacks. */
export const scholar = (subject: string | undefined): Options =>
  subject === undefined ? pickup() : pickup(skill(subject, 1));

/** The objects that are the same on every map, by the name of their class. */
export const STANDARD_SITES: ByName<Options> = {
  Campfire: GOODS.flatMap((name) => pickup(resources({ [name]: 5, gold: 500 }))),
  Flotsam: [
    ...pickup(),
    ...pickup(resources({ wood: 5 })),
    ...pickup(resources({ wood: 5, gold: 200 })),
    ...pickup(resources({ wood: 10, gold: 500 })),
  ],
  'Sea Chest': [
    ...times(2, pickup()),
    ...artifact('treasure'),
    ...times(7, pickup(resources({ gold: 1500 }))),
  ],
  'Shipwreck Survivor': [
    ...times(11, artifact('treasure')),
    ...times(4, artifact('minor')),
    ...times(4, artifact('major')),
    ...artifact('relic'),
  ],
  Scholar: [...SKILLS.flatMap(scholar), ...times(8, pickup())],
  'Lean-to': GOODS.flatMap((name) => cache(resources({ [name]: 3 }))),

  Windmill: GOODS.filter((name) => name !== 'wood').flatMap((name) => weekly({ [name]: 4 })),
  'Water Wheel': weekly({ gold: 1000 }),
  'Mystical Garden': [...weekly({ gems: 5 }), ...weekly({ gold: 500 })],

  'Learning Stone': perHero({ type: 'experience', amount: 1000 }),
  'Mercenary Camp': perHero(skill('attack', 1)),
  'Marletto Tower': perHero(skill('defence', 1)),
  'Star Axis': perHero(skill('power', 1)),
  'Garden of Revelation': perHero(skill('knowledge', 1)),
  Arena: site(lessons(2, 'attack', 'defence')),
  'School of War': site({ ...FEE, ...lessons(1, 'attack', 'defence') }),
  'School of Magic': site({ ...FEE, ...lessons(1, 'power', 'knowledge') }),
  'Library of Enlightenment': site({
    requires: atLeast(10, 'level', { visitor: true }, 'Reach level 10'),
    gives: SKILLS.map((name) => skill(name, 2)),
    once: 'visitor',
  }),

  Buoy: perHero(morale(1, 'buoy')),
  Temple: perHero(morale(1, 'temple')),
  Mermaids: perHero(luck(1, 'mermaids')),
  'Faerie Ring': perHero(luck(1, 'faerie-ring')),
  'Swan Pond': perHero(luck(2, 'swan-pond'), movement(-1_000_000)),
  'Fountain of Fortune': [-1, 1, 2, 3].flatMap((add) => perHero(luck(add, 'fountain-of-fortune'))),
  'Idol of Fortune': [...perHero(luck(1, 'idol-of-fortune')), ...perHero(morale(1, 'idol-of-fortune'))],
  'Fountain of Youth': perHero(morale(1, 'fountain-of-youth'), movement(400)),
  'Watering Hole': perHero(morale(1, 'watering-hole'), movement(400)),
  Oasis: perHero(morale(1, 'oasis'), movement(800)),
  'Rally Flag': perHero(morale(1, 'rally-flag'), luck(1, 'rally-flag'), movement(400)),

  'Redwood Observatory': lookout,
  'Pillar of Fire': lookout,
};

/** How some of those fall short of the original. */
export const SHORTFALLS: ByName<string> = {
  ...Object.fromEntries(
    [
      ...['Buoy', 'Temple', 'Mermaids', 'Faerie Ring', 'Swan Pond', 'Fountain of Fortune', 'Idol of Fortune'],
      ...['Fountain of Youth', 'Watering Hole', 'Oasis', 'Rally Flag'],
    ].map((name) => [name, 'serves a hero once, not once a battle']),
  ),
  Campfire: 'gives a middling amount',
  'Lean-to': 'gives a middling amount',
  Windmill: 'gives the same every week',
  'Mystical Garden': 'gives the same every week',
  'Sea Chest': 'holds no gold beside an artifact',
  Scholar: 'teaches no spell or secondary skill',
};
