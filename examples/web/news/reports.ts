import { offers } from 'tilemarch/heroes3';
import type { News, Thing } from '../game/rules';
import { t } from '../text/language';
import { type Change, newChanges } from './ledger';
import { objectIn, type Told, wordsOf } from './told';

/** News that stops the game until it is read. */
export interface Report {
  /** A heading, then lines. They are worded when they are shown. */
  readonly lines: () => ReadonlyArray<string>;
  readonly changes?: ReadonlyArray<Change>;
}

type BattleEnd = Extract<News, { type: 'battle-ended' }>;

const fightersOf = (told: Told) => {
  const ids = told.notices.findLast((news) => news.type === 'battle-started') ?? told.before.fighters;
  // After the battle a beaten monster has no creatures to be named after, and a town has another owner.
  const asItWas = (id?: string) =>
    told.rules.ruleset.chart(told.before).object(id ?? null) ?? objectIn(told, id);
  return { attacker: asItWas(ids?.attacker), defender: asItWas(ids?.defender) };
};

/** What became of a hero of the side that lost. It is read from the view, so it is true under any rules. */
const fateOf = (told: Told, loser: Thing | undefined, retreated: boolean): string[] => {
  const chart = told.rules.ruleset.chart(told.after);
  if (loser?.kind !== 'hero' || chart.object(loser.id)) return [];

  const name = wordsOf(told).object(loser);
  if (loser.owner !== told.after.seat) return [retreated ? t.foeFled(name) : t.foeFell(name)];

  const waiting = offers
    .seen(chart.object(loser.owner))
    ?.heroes.find((offer) => offer.name === loser.props.name);
  if (waiting?.left) return [t.heroWaits(name, waiting.left.by === 'surrender')];
  return [retreated ? t.heroFled(name) : t.heroFell(name)];
};

/** Who won, and what became of the loser. */
export const battleReport = (told: Told, { winner, retreated }: BattleEnd): string[] => {
  const { attacker, defender } = fightersOf(told);
  if (winner === null)
    return [t.drawnBattle, ...[attacker, defender].flatMap((one) => fateOf(told, one, false))];

  const [victor, loser] = winner === 'attacker' ? [attacker, defender] : [defender, attacker];
  const words = wordsOf(told);
  return [t.beats(words.side(victor), words.side(loser)), ...fateOf(told, loser, retreated)];
};

/** The reports among some news. What was gained or lost goes with the last. */
export const reportsFor = (told: Told): Report[] => {
  const reports = told.notices.flatMap((news): Report[] => {
    if (news.type === 'message') return [{ lines: () => [t.message, wordsOf(told).say(news)] }];
    return news.type === 'battle-ended' ? [{ lines: () => [t.battleOver, ...battleReport(told, news)] }] : [];
  });
  const changes = newChanges(told);
  const isDawn = told.notices.some(({ type }) => type === 'day-started');
  const last = reports.at(-1) ?? (isDawn && { lines: () => [t.dawn(told.after.day)] });
  return changes.length > 0 && last ? [...reports.slice(0, -1), { ...last, changes }] : reports;
};
