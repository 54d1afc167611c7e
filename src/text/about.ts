import { asJson } from '../base/json';
import type { Message } from '../base/message';
import { yieldOf } from '../classic';
import type { Condition } from '../conditions';
import { type MapQuery, type Seen, type SeenSite, site } from '../map';
import { priceOf } from './effects';
import { english } from './english';
import { entryLines, type EntryOptions, rewardLines, serviceLines } from './entries';
import { idiomOf } from './labels';
import { lookOf } from './names';
import { fieldLines, isGiven } from './rows';
import { fieldsOf, type Said, said } from './said';
import { rowOf } from './scene';
import { createWords } from './words';

const withEnglish = (chart: MapQuery, lines: ReadonlyArray<Said>): Message[] => {
  const { say } = createWords({ chart });
  return lines.map((line) => ({ ...line, text: say({ ...line, text: line.key }) }));
};

/**
 * What a row of the content does, a line for each thing: that of a `building`, an `artifact`, a `skill`, a `spell`, a
 * `creature`, or of any table that has a `sort`. A field that the library does not know is described by its name and
 * its shape, so modifiers, effects, prices and a `description` in your own rows need no code.
 *
 * @example
 * ```ts
 * aboutEntry(chart, 'skill', 'archery', { rank: 'expert' }).map(words.say); // ['+50% ranged damage']
 * ```
 * @category Descriptions
 */
export const aboutEntry = (chart: MapQuery, sort: string, id: string, options?: EntryOptions): Message[] =>
  withEnglish(chart, entryLines(chart, sort, id, options));

/** How often a site serves, in the words of the table `sites`. */
const LIMITS = { ever: 'once', visitor: 'hero', week: 'weekly', player: 'player', always: 'always' };

/** What a site requires, but for the limit on visits, which has a line of its own. */
const termsOf = (requires: Condition | undefined): Said[] => {
  const parts =
    requires?.type === 'all' && requires.label === undefined ? requires.of : [requires ?? []].flat();
  const of = parts.filter((part) => idiomOf(part) !== 'goal.unvisited');
  return of.length > 0 ? [said('site.requires', { condition: asJson({ type: 'all', of }) })] : [];
};

const siteLines = (chart: MapQuery, host: Seen<SeenSite>): Said[] => {
  const { requires, secret, once, vanishes, takes = [], gives = [] } = host.props;
  const look = lookOf(host) ?? '';
  const row = rowOf(chart, 'site', look);
  const [price, [prize], serves] = [priceOf(chart, takes), gives, row.serves ?? LIMITS[once]];
  const lines = secret
    ? [...entryLines(chart, 'site', look), ...termsOf(requires)]
    : [
        ...rewardLines(chart, fieldsOf(host.props), row),
        ...(typeof prize?.artifact === 'string' ? entryLines(chart, 'artifact', prize.artifact) : []),
        ...(price.length > 0 ? [said('about.site.price', { price })] : []),
        ...termsOf(requires),
        ...(vanishes || serves === 'always' ? [] : [said('about.site.serves', { serves })]),
      ];
  return lines.length > 0 ? lines : [said('about.site.secret')];
};

const kindLines = (chart: MapQuery, object: Seen): Said[] => {
  const { kind, owner } = object;
  const { creatures, look, name, ...props } = fieldsOf(object.props);
  const income = kind === 'mine' || owner === chart.view.seat ? yieldOf(chart, object) : {};
  const isKnown = Object.hasOwn(fieldsOf(english.phrases['about.kind']), kind);
  return [
    ...(isKnown ? [said('about.kind', { kind })] : fieldLines(chart, props)),
    ...(kind === 'dwelling' && creatures ? [said('about.recruits', { creatures })] : []),
    ...(isGiven(income) ? [said('about.income', { income })] : []),
    ...(kind === 'shop' && look === 'trading-post' ? [said('about.service', { service: 'market' })] : []),
    ...serviceLines(chart, fieldsOf(object.components?.services)),
  ];
};

/**
 * What an object on the map does, as far as the viewer knows. A site tells its terms, or if they are secret what such
 * sites may hold. An object of your own kind lists what it shows.
 *
 * @example
 * ```ts
 * aboutObject(chart, sawmill).map(words.say); // ['Works for whoever holds it', 'Yields 2 wood a day']
 * ```
 * @category Descriptions
 */
export const aboutObject = (chart: MapQuery, object: Seen): Message[] =>
  withEnglish(chart, site.isSeen(object) ? siteLines(chart, object) : kindLines(chart, object));
