import type { Roller } from '../../..';
import { entry, pickWeighted } from '../../../classic';
import { type Effect, type MapContent, type SetupContext, weekOf } from '../../../map';
import { allowed, drawArtifact, spellTable } from '../../content';
import { resources } from '../rows/effects';
import type { SiteOutcome, SiteRow } from '../rows/row';

/** What a scenario has settled of a site's reward. */
export interface Settled {
  readonly spell?: string;
  readonly skills?: ReadonlyArray<string>;
  readonly gives?: ReadonlyArray<Effect>;
}

/** The outcomes of a row that fit a day, each together with what the row itself holds. */
export const outcomesOn = (content: MapContent, row: SiteRow, day: number): ReadonlyArray<SiteOutcome> => {
  const [week, weekday] = [weekOf(content, day), ((day - 1) % content.settings.daysPerWeek) + 1];
  const fitting = (row.outcomes ?? []).filter(
    ({ weekdays = [weekday], weeks: { from = week, to = week } = {} }) =>
      weekdays.includes(weekday) && week >= from && week <= to,
  );
  return fitting.length === 0
    ? [row]
    : fitting.map((outcome) => ({
        ...row,
        ...outcome,
        gives: [...(row.gives ?? []), ...(outcome.gives ?? [])],
      }));
};

/** An outcome's weight. */
export const chanceOf = ({ chance = 1 }: SiteOutcome): number => chance;

const drawGoods = (roll: Roller, { goods }: SiteOutcome): ReadonlyArray<Effect> => {
  const resource = goods && roll.pick(goods.of);
  if (goods === undefined || resource === undefined) return [];

  const amount = roll.between(goods.min, goods.max);
  const gold = amount * (goods.goldEach ?? 0);
  return [resources({ [resource]: amount }), ...(gold > 0 ? [resources({ gold })] : [])];
};

const drawSpell = (context: SetupContext, { spellLevels }: SiteOutcome, settled?: string): Effect[] => {
  if (spellLevels === undefined) return [];

  const table = spellTable.of(context);
  const spell =
    settled ??
    context.roll.pick(
      allowed(context, 'spells').filter((name) => spellLevels.includes(entry(table, name).level)),
    );
  return spell === undefined ? [] : [{ type: 'spell', spell }];
};

/** The map's bans narrow a site's own list of skills, unless they leave nothing of it. */
const drawSkill = (
  context: SetupContext,
  { secondary }: SiteOutcome,
  listed?: ReadonlyArray<string>,
): Effect[] => {
  if (secondary === undefined) return [];

  const { rank, except = [] } = secondary;
  const fitting = allowed(context, 'skills').filter(
    (name) => listed?.includes(name) ?? !except.includes(name),
  );
  const skill = context.roll.pick(fitting.length > 0 ? fitting : (listed ?? []));
  return skill === undefined ? [] : [{ type: 'secondary-skill', skill, ...(rank && { rank }) }];
};

/** Draws what a site of a row holds on a day. Its `gives` then has all that was left to chance. */
export const drawOutcome = (
  context: SetupContext,
  row: SiteRow,
  day: number,
  { spell, skills, gives }: Settled = {},
): SiteOutcome => {
  const all = outcomesOn(context.content, row, day);
  const fitting = all.filter(
    ({ spellLevels, secondary }) => (spell === undefined || spellLevels) && (!skills || secondary),
  );
  const outcome = pickWeighted(context.roll, fitting.length > 0 ? fitting : all, chanceOf) ?? {};
  if (gives) return { guards: outcome.guards, price: outcome.price, gives };

  const artifacts = (outcome.artifacts ?? []).flatMap((classes) => drawArtifact(context, classes) ?? []);
  return {
    ...outcome,
    gives: [
      ...(outcome.gives ?? []),
      ...drawGoods(context.roll, outcome),
      ...artifacts.map((artifact) => ({ type: 'artifact', artifact, count: 1 })),
      ...drawSpell(context, outcome, spell),
      ...drawSkill(context, outcome, skills),
    ],
  };
};
