import type { Player } from '../../conditions';
import { PLAYER } from '../../object/player';
import type { AdventureConfig } from '../game';
import type { Blueprint } from '../define/kind';
import type { Rulebook } from '../rules';
import type { Placed, Scenario } from './scenario';
import { shownOf } from '../view/object';

/** Everyone who plays, in turn order: humans first, then as written. */
export const rosterOf = ({ players }: Scenario): ReadonlyArray<Player> =>
  players
    .map(({ name, team = name, human }) => ({ name, team, human }))
    .sort((a, b) => Number(b.human) - Number(a.human));

/** A player of a scenario as the blueprint of its object. */
export const playerBlueprint = ({ name, team, human, ...props }: Scenario['players'][number]): Blueprint => ({
  kind: PLAYER,
  props,
});

/** An object of a scenario with only its kind's own keys. */
export const blueprintOf = ({
  kind,
  at,
  id,
  owner,
  tags,
  footprint,
  closed,
  picture,
  ...props
}: Placed): Blueprint => ({ kind, props });

/** Whether an object is hidden from everyone at the start. */
export const hiddenIn = (rules: Rulebook, config: AdventureConfig): ((object: Blueprint) => boolean) => {
  const backdrop = { players: rosterOf(config), content: config.content, setting: config };
  return ({ kind, props }) => shownOf(rules, backdrop, null, { kind, props, owner: null }) === null;
};
