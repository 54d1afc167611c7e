import { memo, named, type Outcome, type Refusal, type Viewer } from 'tilemarch';
import type { Span } from 'tilemarch/battle';
import { buildingFor } from 'tilemarch/classic';
import { areAllies, type Progress } from 'tilemarch/conditions';
import type { SeenArmy, SeenSite } from 'tilemarch/map';
import { fieldsOf, type News, type Rules, type Thing, type View } from '../game/rules';
import { language, t } from './language';

/** `war-hawk` as "War hawk". */
export const title = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

export const figure = (amount: number): string => amount.toLocaleString(language);

export const signed = (amount: number): string => `${amount > 0 ? '+' : '−'}${figure(Math.abs(amount))}`;

export const range = ({ min, max }: Span): string =>
  min === max ? figure(min) : `${figure(min)}–${figure(max)}`;

/** Other people's troops are known only roughly. */
export const headcount = ({ count, upTo = count }: SeenArmy[number]): string =>
  upTo > 10 * count + 10 ? `${figure(count)}+` : range({ min: count, max: upTo });

/** The first resource that a site is seen to give. */
export const resourceIn = ({ gives = [] }: SeenSite): string | undefined =>
  gives.flatMap((effect) => (effect.type === 'resources' ? Object.keys(effect.amounts ?? {}) : []))[0];

/** The troops that are seen in an object, or guarding it. */
export const armyIn = (object: Thing | undefined): SeenArmy => {
  if (object?.kind === 'site') return object.props.guards ?? [];
  return object && object.kind !== 'boat' && 'army' in object.props ? object.props.army : [];
};

const createWords = (_rules: Rules, view: View) => {
  const name = (sort: string, key: string, faction = ''): string => {
    const row =
      sort === 'building'
        ? buildingFor(view.content, faction, key)
        : named(fieldsOf(fieldsOf(view.content)[`${sort}s`]), key);
    const { name } = fieldsOf(row);
    return typeof name === 'string' ? name : title(key);
  };
  const player = (seat: Viewer): string =>
    seat !== view.seat && areAllies(view.players, seat, view.seat)
      ? t.ally(title(seat ?? ''))
      : title(seat ?? '');
  const object = (thing: Thing): string => {
    if (thing.kind === 'mine')
      return thing.props.resource === 'wood' ? 'Sawmill' : `${title(thing.props.resource)} mine`;
    if (thing.kind === 'monster') return name('creature', thing.props.army[0]?.creature ?? '');
    if (thing.kind === 'site' && thing.props.look === 'pile') return title(resourceIn(thing.props) ?? 'pile');
    const props = fieldsOf(thing.props);
    return typeof props.name === 'string' && props.name
      ? props.name
      : title(typeof props.look === 'string' ? props.look : thing.kind);
  };
  return {
    name,
    player,
    object,
    side: (thing: Thing | undefined): string =>
      thing
        ? [object(thing), ...(thing.owner === null ? [] : [player(thing.owner)])].join(' · ')
        : t.unseenFoe,
    troop: (troop: SeenArmy[number]): string => `${name('creature', troop.creature)} × ${headcount(troop)}`,
    say: (said: Refusal | { readonly text: string }): string => ('text' in said ? said.text : said.message),
    about: (_sort: string, _key: string, _detail?: string): string[] => [],
    aboutObject: (_thing: Thing): string[] => [],
    goal: (goal: Progress, _player: string): string => goal.text,
    elimination: (news: Extract<News, { type: 'eliminated' }>): string =>
      `${player(news.player)} is out: ${news.reason}.`,
    ending: ({ winners, reason }: Outcome): string =>
      `${winners.map(player).join(', ')} won${reason === 'every enemy is defeated' ? '' : `: ${reason}`}.`,
  };
};

export type Words = ReturnType<typeof createWords>;

const known = memo((view: View) => memo((rules: Rules) => createWords(rules, view)));

export const wordsFor = (rules: Rules, view: View): Words => known(view)(rules);
