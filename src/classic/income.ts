import type { Chart, Seen } from '../map';
import { type Content, contentOf, entry } from './content/content';
import type { Resources } from './content/settings';
import { incomeOf } from './growth';
import { mine } from './kinds/mine';
import { town } from './kinds/town';

const yieldOf = (content: Content, holding: Seen): Resources => {
  if (town.isSeen(holding)) return incomeOf(content, { buildings: [], ...holding.props });
  if (!mine.isSeen(holding)) return {};

  const { resource } = holding.props;
  return { [resource]: entry(content.resources, resource).mine };
};

/**
 * What the towns and mines of a chart's seat yield each day. Timed events are not counted.
 *
 * @category Queries
 */
export const dailyIncome = (chart: Chart): Resources => {
  const totals = new Map<string, number>();
  for (const holding of chart.select({ kind: [town.name, mine.name], owner: 'self' }))
    for (const [name, amount] of Object.entries(yieldOf(contentOf(chart), holding)))
      totals.set(name, (totals.get(name) ?? 0) + amount);
  return Object.fromEntries(totals);
};
