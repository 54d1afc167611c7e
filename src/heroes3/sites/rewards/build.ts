import { codec as c, type Handler } from '../../..';
import { entry } from '../../../classic';
import { all, labelled } from '../../../conditions';
import {
  armyCodec,
  type Blueprint,
  creating,
  definePreset,
  type Effect,
  effectCodec,
  objectsIn,
  on,
  type PresetType,
  type SetupContext,
  type Site,
  site,
  siteOf,
  update,
} from '../../../map';
import { scrollOf } from '../../content';
import { isNewWeek } from '../../dates';
import type { SiteLimit, SiteOutcome, SiteRow } from '../rows/row';
import { entryOf, SITE_NAMES, siteTable } from '../rows/table';
import { drawOutcome } from './draw';
import { listing, rowIn } from './listing';
import { type Demand, demandsOf, never, payment, type Quest, questCodec } from './quest';
import { limitOf } from './recent-visits';

/** What a scenario may say of any site. */
const writtenFields = {
  message: c.optional(c.text),
  guards: c.optional(armyCodec),
  gives: c.optional(c.list(effectCodec)),
  spell: c.optional(c.reference('spell')),
  skills: c.optional(c.list(c.reference('skill'), { min: 1 })),
  quest: c.optional(questCodec),
  for: c.optional(
    c.struct({ players: c.optional(c.list(c.reference('player'))), human: c.optional(c.flag) }),
  ),
  vanishes: c.optional(c.flag),
};

type Written = c.Decoded<typeof writtenFields>;

const ONCE: Partial<Record<SiteLimit, Site['once']>> = {
  pickup: 'ever',
  once: 'ever',
  weekly: 'week',
  hero: 'visitor',
  player: 'player',
  team: 'player',
};

const say = (text = ''): ReadonlyArray<Effect> => (text === '' ? [] : [{ type: 'message', text }]);

/** The keys of a site that follow from its outcome, and so change when that is drawn anew. */
const termsOf = (
  name: string,
  row: SiteRow,
  outcome: SiteOutcome,
  quest?: Quest,
  foe?: Blueprint,
): Partial<Site> => {
  const { guards = [], gives = [], choose = [], price } = outcome;
  const closed: Demand[] = row.quest && !quest ? [[never('a quest, and there is none')]] : [];
  const demands = [...closed, ...demandsOf(quest ?? {}, foe), ...limitOf(name, row), ...payment(price)];
  const whole = all(...demands.map(([condition]) => condition));
  const plain = demands.length > 1 ? whole : demands[0]?.[0];
  const requires = quest?.proposal ? labelled(quest.proposal, whole) : plain;
  const asks = row.asks === true || price !== undefined || guards.length > 0;
  return {
    guards,
    choose,
    takes: demands.flatMap(([, taken]) => taken ?? []),
    gives: [...say(quest?.thanks), ...gives],
    ...(requires && { requires }),
    ...(asks && !row.hidden && { declinable: true }),
  };
};

/** A site of a row, with all that it leaves to chance drawn. */
const build = (context: SetupContext, name: string, written: Written): Blueprint => {
  const row = entry(siteTable.of(context), name);
  const { message, guards, gives, spell, skills, quest, vanishes = row.serves === 'pickup' } = written;
  const drawn = drawOutcome(context, row, 1, written);
  const instead = context.roll.pick(drawn.instead ?? []);
  const foe = quest?.defeat === undefined ? undefined : context.lookUp(quest.defeat);
  const blueprint = siteOf({
    look: name,
    entry: entryOf(row),
    once: ONCE[row.serves] ?? 'always',
    vanishes,
    secret: row.shown !== undefined,
    hidden: row.hidden ?? false,
    ...termsOf(name, row, { ...drawn, ...(guards && { guards }) }, quest, foe),
    ...(written.for && { for: written.for }),
    ...(message && { greeting: message }),
    ...(row.otherwise && { otherwise: row.otherwise }),
    ...((row.shown === 'visited' || quest?.reminder) && { knownTo: [] }),
  });
  const settled = [guards, gives, spell, skills, quest].some((key) => key !== undefined);
  return listing.with(blueprint, {
    row: name,
    instead,
    hero: quest?.hero,
    reminder: quest?.reminder,
    ...(settled && row.redraw && { settled }),
  });
};

const presetOf = <Name extends string>(
  kind: Name,
  row: string,
): PresetType<Name, c.Decoded<typeof writtenFields>> =>
  definePreset({
    name: kind,
    props: writtenFields,
    build: (written, context) => build(context, row, written),
  });

const scroll = definePreset({
  name: 'spell-scroll',
  props: { ...writtenFields, spell: c.reference('spell') },
  build: (written, context) =>
    build(context, 'spell-scroll', {
      gives: [{ type: 'artifact', artifact: scrollOf(written.spell), count: 1 }],
      ...written,
    }),
});

/** The kind `listed` is how a scenario writes a row that has no kind of its own. */
const listed = definePreset({
  name: 'listed',
  props: { row: c.reference('site'), ...writtenFields },
  build: ({ row, ...written }, context) => build(context, row, written),
});

/** A kind for each row of the original game. */
export const rowPresets = [
  ...SITE_NAMES.map((name) => (name === scroll.name ? scroll : presetOf(name, name))),
  presetOf('chest', 'treasure-chest'),
  listed,
];

/** Draws anew, each day or week, what the sites of some rows hold. */
export const redrawSites: Handler = on('day-started', (start, { day }) => {
  if (day === 1) return start;

  return objectsIn(start, { kind: site.name }).reduce((world, object) => {
    const [row, listed] = [rowIn(world, object), listing.get(object)];
    const isDue = row?.redraw === 'day' || (row?.redraw === 'week' && isNewWeek(start));
    if (!isDue || !site.is(object) || !listed || listed.settled) return world;

    const [outcome, drawn] = creating(world, null, (context) => drawOutcome(context, row, day));
    const { requires, declinable, ...terms } = termsOf(listed.row, row, outcome);
    return update<Site>(drawn, object, {
      ...terms,
      // A price that has been drawn before must not outlast its outcome.
      ...((requires ?? object.props.requires) && { requires: requires ?? all() }),
      ...((declinable ?? object.props.declinable) && { declinable: declinable ?? false }),
    });
  }, start);
});
