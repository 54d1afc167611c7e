import { type Handler, type Message, message } from '../../..';
import { entry, hero } from '../../../classic';
import { areAllies, labelled } from '../../../conditions';
import {
  type Effect,
  ownerView,
  type Seen,
  type Site,
  site,
  siteTermsHook,
  statOf,
  type Surroundings,
} from '../../../map';
import { heroTable } from '../../content';
import { canLearnSkill, canLearnSpell, career, hasBackpackRoom, manaLimit, spellbook } from '../../heroes';
import type { SiteRow } from '../rows/row';
import { listing, rowIn, siteRowOf } from './listing';
import { never } from './quest';

const lackOf = (
  map: Surroundings,
  visitor: Seen,
  { room, manaBelow, level, perDiplomacy = 0 }: SiteRow['needs'] = {},
  awaited?: string,
): Message | null => {
  if (awaited !== undefined && career.seen(visitor)?.identity !== awaited)
    return message('site.needs.hero', `be ${entry(heroTable.of(map), awaited).name}`, { hero: awaited });
  if (!hero.isSeen(visitor)) return null;
  if (room && !hasBackpackRoom(map, visitor)) return message('site.needs.room', 'room in the backpack');

  const mana = spellbook.seen(visitor)?.mana ?? 0;
  if (manaBelow !== undefined && mana * 100 >= manaLimit(map, visitor) * manaBelow)
    return message('site.needs.mana', 'room for more spell points', { percent: manaBelow });
  if (level === undefined) return null;

  const least = level - perDiplomacy * statOf(map, visitor, 'diplomacy');
  return (visitor.props.level ?? 1) < least
    ? message('site.needs.level', `reach level ${least}`, { level: least })
    : null;
};

const needsOf = (row: SiteRow | undefined, look: string): SiteRow['needs'] =>
  look === 'artifact' ? { room: true } : row?.needs;

/**
 * What one of the seat's heroes lacks for a site beyond its `requires`, such as room in the backpack, or `null`.
 *
 * @category Sites
 */
export const lackFor = (map: Surroundings, visitor: Seen, host: Seen): Message | null =>
  site.isSeen(host)
    ? lackOf(map, visitor, needsOf(siteRowOf(map, host), host.props.look), listing.seen(host)?.hero)
    : null;

const canTake = (map: Surroundings, visitor: Seen, { type, spell, skill }: Effect): boolean => {
  if (type === 'artifact') return hasBackpackRoom(map, visitor);
  if (type === 'spell' && typeof spell === 'string') return canLearnSpell(map, visitor, spell);
  return type !== 'secondary-skill' || typeof skill !== 'string' || canLearnSkill(map, visitor, skill);
};

/** Fits a site's terms to a visitor: what its row needs, a team's one visit, a reminder, and a reward that it can take. */
export const fitTerms: Handler = siteTermsHook.handle((terms, { world, host, visitor }): Site => {
  const [row, listed] = [rowIn(world, host), listing.get(host)];
  const needs = needsOf(row, terms.look);
  if (!listed && !needs) return terms;

  const isAlly = (player: string | null): boolean => areAllies(world.players, player, visitor.owner);
  if (row?.serves === 'team' && terms.served.some(({ player }) => isAlly(player)))
    return { ...terms, once: 'ever' };

  const [map, seen] = ownerView(world, visitor);
  const lack = lackOf(map, seen, needs, listed?.hero);
  const requires = lack
    ? never(listed?.hero ? (terms.requires?.label ?? lack.text) : lack.text)
    : terms.requires;
  const reminder = terms.knownTo?.some(isAlly) ? listed?.reminder : undefined;
  const instead = terms.gives.every((effect) => canTake(map, seen, effect)) ? undefined : listed?.instead;
  return {
    ...terms,
    requires: requires && reminder ? labelled(reminder, requires) : requires,
    ...(instead && { gives: instead.gives ?? [], choose: instead.choose ?? [] }),
  };
});
