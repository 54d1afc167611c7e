import type { ByName, Filter, Modifier } from '../../..';
import type { BattleSpell, SpellAim, SpellEffect } from './spell';

/**
 * The creatures that bleed, for a modifier's `when`.
 *
 * @category Spells
 */
export const LIVING: Filter = { not: { ability: ['undead', 'non-living', 'bloodless', 'machine'] } };

const NO_MACHINE: Filter = { not: { ability: 'machine' } };
const FIGHTER: Filter = { can: 'fight' };
const MORTAL_FIGHTER: Filter = { can: 'fight', not: { ability: 'undead' } };
const HAS_MORALE: Filter = { not: { ability: ['undead', 'non-living', 'machine'] } };
const MIND = ['mind'];

type More = Partial<BattleSpell>;
type StatusTerms = Omit<Extract<SpellEffect, { type: 'status' }>, 'type' | 'modifiers'>;

const status = (modifiers: ReadonlyArray<Modifier>, terms: StatusTerms = {}): SpellEffect => ({
  type: 'status',
  modifiers,
  ...terms,
});
const plus = (stat: string, when?: Filter): Modifier => ({ stat, perLevel: 1, ...(when && { when }) });
const minus = (stat: string): Modifier => ({ stat, perLevel: -1 });
/** A stat of 100 becomes the amount. */
const share = (stat: string, when?: Filter): Modifier => ({ ...plus(stat, when), add: -100 });

/** At expert these reach a whole side. */
const blessing = (effect: SpellEffect, more?: More): BattleSpell => ({
  polarity: 'helpful',
  aim: ['friend', 'friend', 'friend', 'friends'],
  effect,
  ...more,
});
const bane = (effect: SpellEffect, more?: More): BattleSpell => ({
  polarity: 'harmful',
  aim: ['enemy', 'enemy', 'enemy', 'enemies'],
  effect,
  ...more,
});

const onFriend = (effect: SpellEffect, more?: More): BattleSpell =>
  blessing(effect, { aim: ['friend'], ...more });
const onEnemy = (effect: SpellEffect, more?: More): BattleSpell => bane(effect, { aim: ['enemy'], ...more });
const damage = (aim: SpellAim, more?: More): BattleSpell => bane({ type: 'damage' }, { aim: [aim], ...more });
const onField = (aim: SpellAim, effect: SpellEffect, more?: More): BattleSpell => ({
  polarity: 'neutral',
  aim: [aim],
  effect,
  ...more,
});
const protection = (school: string): BattleSpell =>
  blessing(status([share('spell-taken-percent', { school })]));
const summoning = (creature: string): BattleSpell => onField('none', { type: 'summon', creature });
const slaying = (king: number): Modifier[] => [plus('attack', { 'foe-ability': `king:${king}` })];
const DISABLED: Modifier = { stat: 'disabled', add: 1 };

/** How the original's spells work in battle. */
export const battleSpells = (): ByName<BattleSpell> => ({
  quicksand: onField('none', { type: 'obstacle', does: 'stop' }, { size: [4, 4, 6, 8] }),
  'land-mine': onField('none', { type: 'obstacle', does: 'explode' }, { size: [4, 4, 6, 8] }),
  'force-field': onField('cell', { type: 'obstacle', does: 'block', rounds: 2 }, { size: [2, 2, 3] }),
  'fire-wall': onField('cell', { type: 'obstacle', does: 'burn', rounds: 2 }, { size: [2, 2, 3] }),
  earthquake: onField('none', { type: 'quake' }),
  'remove-obstacle': onField('cell', { type: 'clear' }),

  'magic-arrow': damage('enemy'),
  'ice-bolt': damage('enemy'),
  'lightning-bolt': damage('enemy'),
  'titans-lightning-bolt': damage('enemy', { traits: ['unique'] }),
  implosion: damage('enemy', { only: NO_MACHINE }),
  'chain-lightning': damage('chain', { size: [4, 4, 5] }),
  'frost-ring': damage('ring', { size: [1] }),
  fireball: damage('area', { size: [1] }),
  inferno: damage('area', { size: [2] }),
  'meteor-shower': damage('area', { size: [1] }),
  'death-ripple': damage('everyone', { only: { not: { ability: ['undead', 'machine'] } } }),
  'destroy-undead': damage('everyone', { only: { ability: 'undead' } }),
  armageddon: damage('everyone'),

  shield: blessing(status([share('damage-taken-percent', { attack: 'melee' })])),
  'air-shield': blessing(status([share('damage-taken-percent', { attack: 'shot' })])),
  'fire-shield': onFriend(status([{ ...plus('fire-shield'), group: 'fire-shield' }])),
  'protection-from-air': protection('air'),
  'protection-from-fire': protection('fire'),
  'protection-from-water': protection('water'),
  'protection-from-earth': protection('earth'),
  'anti-magic': onFriend(status([plus('anti-magic')]), { only: { not: { under: 'clone' } } }),
  'magic-mirror': onFriend(status([{ ...plus('mirror'), group: 'mirror' }])),
  dispel: { polarity: 'neutral', aim: ['friend', 'friend', 'stack', 'everyone'], effect: { type: 'dispel' } },
  cure: blessing(
    { type: 'heal' },
    {
      cancels: [
        'curse',
        'weakness',
        'sorrow',
        'misfortune',
        'slow',
        'berserk',
        'hypnotize',
        'forgetfulness',
        'blind',
        'petrify',
        'poison',
        'poisoned',
        'disease',
        'paralyse',
        'age',
      ],
    },
  ),
  resurrection: onFriend({ type: 'raise', lastsFrom: 2 }, { only: LIVING }),
  'animate-dead': onFriend({ type: 'raise', lastsFrom: 0 }, { only: { ability: 'undead' } }),
  sacrifice: onFriend({ type: 'sacrifice' }, { only: LIVING }),

  bless: blessing(status([{ ...plus('best-damage'), add: 1 }]), { cancels: ['curse'], only: MORTAL_FIGHTER }),
  curse: bane(status([{ ...plus('worst-damage'), add: 1 }]), { cancels: ['bless'], only: MORTAL_FIGHTER }),
  bloodlust: blessing(status([plus('attack', { attack: 'melee' })]), { only: NO_MACHINE }),
  precision: blessing(status([plus('attack', { attack: 'shot' })]), { only: { can: 'shoot' } }),
  weakness: bane(status([minus('attack')])),
  'stone-skin': blessing(status([plus('defence')])),
  'disrupting-ray': onEnemy(status([minus('defence')], { adds: true, until: 'battle-end' })),
  prayer: blessing(status([plus('attack'), plus('defence'), plus('speed')])),
  mirth: blessing(status([plus('morale')]), { only: HAS_MORALE, traits: MIND }),
  sorrow: bane(status([minus('morale')]), { only: HAS_MORALE, traits: MIND }),
  fortune: blessing(status([plus('luck')]), { only: FIGHTER }),
  misfortune: bane(status([minus('luck')]), { only: FIGHTER }),
  haste: blessing(status([plus('speed')]), { cancels: ['slow'], only: NO_MACHINE }),
  slow: bane(status([{ stat: 'speed', percent: -100, perLevel: 1, atLeast: 1 }], { percent: true }), {
    cancels: ['haste'],
    only: NO_MACHINE,
  }),
  slayer: onFriend(status(slaying(1), { advanced: slaying(2), expert: slaying(3) }), { only: FIGHTER }),
  frenzy: onFriend(status([plus('frenzy')], { until: 'next-action' }), { only: NO_MACHINE, traits: MIND }),
  counterstrike: blessing(status([plus('retaliations')]), { only: NO_MACHINE }),
  berserk: bane(status([{ stat: 'berserk', add: 1 }], { until: 'attack' }), {
    aim: ['area'],
    size: [0, 0, 1, 2],
    cancels: ['hypnotize'],
    only: NO_MACHINE,
    traits: MIND,
  }),
  hypnotize: onEnemy(
    status(
      [
        { stat: 'turncoat', add: 1 },
        { stat: 'retaliations', atMost: 0 },
      ],
      { healthLimit: true },
    ),
    {
      cancels: ['berserk'],
      only: { not: { any: [{ ability: 'machine' }, { under: 'magic-mirror' }] } },
      traits: MIND,
    },
  ),
  forgetfulness: bane(
    status([{ stat: 'forgetful', add: 1 }], { advanced: [{ stat: 'shoots', atMost: 0 }] }),
    { only: { can: 'shoot', ...NO_MACHINE }, traits: MIND },
  ),
  blind: onEnemy(status([DISABLED, share('waking-percent')]), {
    only: { not: { ability: ['undead', 'machine'] } },
    traits: MIND,
  }),

  teleport: onFriend({ type: 'teleport' }, { only: NO_MACHINE }),
  clone: onFriend(
    { type: 'clone' },
    { only: { not: { any: [{ ability: 'machine' }, { under: 'clone' }] } } },
  ),
  'summon-fire-elemental': summoning('fire-elemental'),
  'summon-earth-elemental': summoning('earth-elemental'),
  'summon-water-elemental': summoning('water-elemental'),
  'summon-air-elemental': summoning('air-elemental'),
});

/** What creatures' blows inflict. Each works as a spell of that level that no hero can learn. */
export const afflictions = (): ByName<readonly [level: number, rule: BattleSpell]> => ({
  petrify: [3, onEnemy(status([DISABLED, { stat: 'petrified', add: 1 }]), { only: NO_MACHINE })],
  paralyse: [4, onEnemy(status([DISABLED, { stat: 'waking-percent', add: -75 }]), { only: NO_MACHINE })],
  disease: [
    2,
    onEnemy(
      status([
        { stat: 'attack', add: -2 },
        { stat: 'defence', add: -2 },
      ]),
      { only: LIVING },
    ),
  ],
  // Adding 1 before halving rounds up.
  age: [5, onEnemy(status([{ stat: 'health', add: 1, percent: -50 }]), { only: LIVING })],
  poison: [0, onEnemy(status([]), { only: LIVING, traits: ['lingers'] })],
});
