import type { ByName } from '../base/json';
import type { AdventureRules, WrittenObject } from '../map';
import { amountAt } from '../object/property';
import type { Campaign, CampaignScenario, Progress, StartingChoice } from './campaign';
import { withCarriedContent } from './content';
import { isHeroKind } from './heroes';
import { inheriting, limited, withValue } from './keep';
import { fillSlots, type Identity, identityBy } from './slots';

type Written = ByName<unknown>;

/** A scenario with its heroes in place and its bonus due, for the ruleset to check. */
interface Prepared {
  readonly scenario: Written;
  readonly player: string;
}

/** A map's hero who is one of those carried over becomes somebody else. */
const anonymous = (hero: Written, { key }: Identity): Written =>
  withValue(withValue(hero, key, undefined), 'name', undefined);

/** A carried hero with all by which the map's goals may know the one that it replaces. */
const inPlaceOf = ({ id, at, owner, tags = [] }: WrittenObject, hero: Written): Written => ({
  ...hero,
  id,
  at,
  ...(owner !== undefined && { owner }),
  tags: [...new Set([hero.tags ?? [], tags].flat())],
});

/** An id for the receiver of a bonus that has none. */
const RECEIVER = 'campaign-hero';

export const prepare = (
  rules: AdventureRules,
  campaign: Campaign,
  progress: Progress,
  { scenario, slots = [], keep, handOver }: CampaignScenario,
  choice: StartingChoice | undefined,
): Prepared => {
  const { players = [], objects: own = [], events = [] } = scenario;
  const player = choice?.player ?? (players.find(({ human }) => human) ?? players[0])?.name ?? '';
  const added = choice?.objects ?? [];
  const map = [
    ...own.filter(({ id }) => id === undefined || !added.some((other) => other.id === id)),
    ...added,
  ];

  const identity = identityBy(campaign.identity);
  const source = progress.won.findLast(({ id }) => id === (choice?.from ?? id))?.heroes ?? [];
  const isPlayers = ({ id }: { readonly id: string }): boolean =>
    map.some((object) => object.id === id && object.owner === player);
  const { filled, leftOver } = fillSlots(slots, isPlayers, progress, source, identity);
  const carried = [...filled.values()];

  const objects = map.flatMap((object): ReadonlyArray<Written> => {
    const { id = '' } = object;
    const hero = filled.get(id);
    if (hero !== undefined) return [inPlaceOf(object, limited(hero, keep))];
    if (slots.some((slot) => slot.id === id && slot.optional === true)) return [];

    return [carried.some((other) => identity.isSame(object, other)) ? anonymous(object, identity) : object];
  });

  const order = [...filled.keys()];
  const rank = ({ id }: Written): number =>
    order.includes(String(id)) ? order.indexOf(String(id)) : order.length;
  const [strongest] = objects
    .filter(({ kind, owner }) => owner === player && isHeroKind(rules, String(kind)))
    .sort((a, b) => rank(a) - rank(b) || amountAt(b, 'experience') - amountAt(a, 'experience'));

  const { to, gives = [] } = choice ?? {};
  const named = objects.find(
    (object) => to !== undefined && object.owner === player && identity.answersTo(object, to),
  );
  const receiver = gives.length === 0 ? undefined : (named ?? strongest);
  const bonus = {
    day: 1,
    for: { players: [player] },
    ...(receiver && { object: receiver.id ?? RECEIVER }),
    gives,
  };

  const placed = objects.map((object) => {
    const heir = object === strongest ? inheriting(object, leftOver, handOver) : object;
    return object === receiver ? { id: RECEIVER, ...heir } : heir;
  });

  const earlier = progress.won.map(
    ({ id }) => campaign.scenarios.find((part) => part.id === id)?.scenario.content,
  );
  const content = withCarriedContent(
    rules,
    scenario.content,
    earlier,
    placed.filter(({ kind }) => isHeroKind(rules, String(kind))),
  );
  return {
    player,
    scenario: {
      ...scenario,
      ...(choice?.player !== undefined && {
        players: players.map((one) => ({ ...one, human: one.name === player })),
      }),
      objects: placed,
      events: gives.length === 0 ? events : [bonus, ...events],
      ...(content && { content }),
    },
  };
};
