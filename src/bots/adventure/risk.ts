import type { Leader, Outlook } from './outlook';

/** How much a hero will risk. */
export interface RiskTolerance {
  /** The least ratio of its might to a neutral's at which it fights. */
  readonly neutrals: number;
  /** The same against another player. */
  readonly players: number;
  /** Whether it plans as if closed sites would open. */
  readonly hopes?: boolean;
}

export const EVEN: RiskTolerance = { neutrals: 1, players: 1 };
export const RECKLESS: RiskTolerance = { neutrals: 0, players: 0 };

/** The odds at which a fight is worth rehearsing. */
const REHEARSED: RiskTolerance = { neutrals: 0.9, players: 1.1 };

/** A number that slides from one value to another between two days. */
const sliding = (day: number, [first, last]: readonly [number, number], from: number, to: number): number =>
  from + (to - from) * Math.min(1, Math.max(0, (day - first) / (last - first)));

/**
 * The odds that a hero asks for. They shorten as the game drags on and as idle days pass, so that no stand-off
 * lasts. They lengthen for a hero that must not be lost, or whose creatures must be kept.
 */
export const nerveOf = (
  { chart, wishes, style }: Outlook,
  leader: Leader,
  idleDays: number,
): RiskTolerance => {
  const { day } = chart.view;
  const isPrecious =
    wishes.wards.has(leader.id) ||
    leader.props.army.some(({ creature }) => wishes.needs.has(`army.${creature}`));
  const care = (isPrecious ? 1.4 : 1) * sliding(idleDays, [0, 16], 1, 0.6);
  return {
    neutrals: care * (style.rehearse ? REHEARSED.neutrals : sliding(day, [28, 84], 1.7, 1.3)),
    players: care * sliding(day, [40, 150], style.rehearse ? REHEARSED.players : 1.4, 0.5),
  };
};
