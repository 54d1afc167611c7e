import { type ByName, grantedBy, type Modifier, named } from '../..';

const GOOD = ['castle', 'rampart', 'tower'];
const EVIL = ['inferno', 'necropolis', 'dungeon'];

const expertIn = (school: string): Modifier[] => [{ stat: 'mastery', atLeast: 3, when: { school } }];

const favouring = (favoured: ReadonlyArray<string>, others: ReadonlyArray<string>): Modifier[] => [
  { stat: 'morale', add: 1, when: { faction: favoured } },
  { stat: 'morale', add: -1, when: { faction: others } },
];

const grounds = (): ByName<ReadonlyArray<Modifier>> => ({
  'magic-plains': [
    { stat: 'mastery', atLeast: 3 },
    { stat: 'least-mastery', atLeast: 3 },
  ],
  'fiery-fields': expertIn('fire'),
  'lucid-pools': expertIn('water'),
  rocklands: expertIn('earth'),
  'magic-clouds': expertIn('air'),
  'cursed-ground': [
    { stat: 'banned', add: 1, when: { 'spell-level': ['2', '3', '4', '5'] } },
    { stat: 'morale', atLeast: 0, atMost: 0 },
    { stat: 'luck', atLeast: 0, atMost: 0 },
  ],
  'holy-ground': favouring(GOOD, EVIL),
  'evil-fog': favouring(EVIL, GOOD),
  'clover-field': [{ stat: 'luck', add: 2, when: { faction: ['stronghold', 'fortress', 'conflux'] } }],
});

/** The names of all special ground. Favourable winds count only on the map. */
export const groundNames = (): ReadonlyArray<string> => [...Object.keys(grounds()), 'favourable-winds'];

/** Whether a name is that of special ground which counts in battle. */
export const isSpecialGround = (name: unknown): name is string =>
  typeof name === 'string' && Object.hasOwn(grounds(), name);

/** What the ground does to a side: as special ground, and to the factions that are native to it. */
export const groundModifiers = (
  ground: string | undefined,
  natives: ReadonlyArray<string>,
): ReadonlyArray<Modifier> => {
  const special = ground === undefined ? [] : named(grounds(), ground);
  if (!special)
    throw new Error(
      `There is no ground ${JSON.stringify(ground)}. Expected one of: ${Object.keys(grounds()).join(', ')}.`,
    );

  const native = natives.length === 0 ? [] : ['attack', 'defence', 'speed', 'native'];
  return [
    ...grantedBy(`ground:${ground ?? ''}`, special),
    ...native.map((stat) => ({ stat, add: 1, when: { faction: natives }, source: 'native ground' })),
  ];
};
