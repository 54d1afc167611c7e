import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { type Checked, isLeft, type Problem, under } from '../base/problem';
import * as c from '../codec';
import { Described } from '../codec/codec';
import type { Adventure } from '../map';
import { peek, peekList } from '../map/scenario/names';
import { splitProperty } from '../object/property';
import type { Campaign, CampaignScenario } from './campaign';
import { heroKeys } from './heroes';

type Rules = Pick<Adventure, 'rules' | 'check'>;

const words = c.optional(c.text);
const scenarioId = c.reference('scenario');
const names = c.list(c.text);

const flagOrNames = new Described<boolean | ReadonlyArray<string>>(
  'true, false or a list of names',
  (value, context) => (typeof value === 'boolean' ? t.success(value) : names.validate(value, context)),
);

const choice = c.struct({
  label: c.text,
  gives: c.optional(c.list(c.json)),
  to: words,
  player: words,
  from: c.optional(scenarioId),
  objects: c.optional(c.list(c.byName(c.json))),
});

const chapter = c.struct({
  id: c.text,
  scenario: t.UnknownRecord,
  after: c.optional(c.list(scenarioId)),
  description: words,
  prologue: words,
  epilogue: words,
  slots: c.optional(c.list(c.struct({ id: c.text, hero: words, optional: c.optional(c.flag) }))),
  keep: c.optional(c.byName(flagOrNames)),
  handOver: c.optional(c.byName(names)),
  choices: c.optional(c.list(choice)),
});

const campaignCodec = c.struct({
  name: words,
  description: words,
  identity: words,
  scenarios: c.list(chapter, { min: 1 }),
});

/** A problem, with a suggestion, if a name is not one of those known. */
const unknown = (
  path: string,
  sort: string,
  name: unknown,
  known: Iterable<string>,
): ReadonlyArray<Problem> => {
  const found = c.decode(c.reference(sort), name, { [sort]: new Set(known) });
  return name !== undefined && isLeft(found) ? under(path, found.left) : [];
};

const unknownKey = ({ rules }: Rules, path: string, key: string): ReadonlyArray<Problem> =>
  unknown(path, 'key of a hero', splitProperty(key)[0], heroKeys(rules));

/** The map's own problems, and those of the choices' effects, which are checked as further events of it. */
const mapProblems = (
  ruleset: Rules,
  { scenario, choices = [] }: CampaignScenario,
): ReadonlyArray<Problem> => {
  const own = peekList(scenario, 'events');
  const isList = scenario.events === undefined || scenario.events === own;
  const events = [...own, ...choices.map(({ gives }) => ({ day: 1, gives: gives ?? [] }))];
  const checked = ruleset.check(isList ? { ...scenario, events } : scenario);
  return (isLeft(checked) ? checked.left : []).flatMap((problem) => {
    const [prefix = '', at = -1] = /^events\[(\d+)\]/.exec(problem.path) ?? [];
    if (Number(at) < own.length) return under('scenario', [problem]);

    return { ...problem, path: `choices[${Number(at) - own.length}]${problem.path.slice(prefix.length)}` };
  });
};

const referenceProblems = (ruleset: Rules, part: CampaignScenario): ReadonlyArray<Problem> => {
  const { scenario, slots = [], keep = {}, handOver = {}, choices = [] } = part;
  const ids = (scenario.objects ?? []).flatMap(({ id }) => id ?? []);
  const players = (scenario.players ?? []).map(({ name }) => name);
  return [
    ...slots.flatMap(({ id }, at) => unknown(`slots[${at}].id`, 'object', id, ids)),
    ...Object.keys(keep).flatMap((key) => unknownKey(ruleset, 'keep', key)),
    ...Object.keys(handOver).flatMap((key) => unknownKey(ruleset, 'handOver', key)),
    ...choices.flatMap(({ player }, at) => unknown(`choices[${at}].player`, 'player', player, players)),
  ];
};

/** The scenarios that have the id of an earlier one, or that can never be reached. */
const orderProblems = ({ scenarios }: Campaign): ReadonlyArray<Problem> => {
  const reached = new Set<string>();
  for (let known = -1; known < reached.size;) {
    known = reached.size;
    for (const { id, after = [] } of scenarios)
      if (after.every((other) => reached.has(other))) reached.add(id);
  }
  return scenarios.flatMap(({ id }, at) => {
    if (scenarios.findIndex((other) => other.id === id) < at)
      return { path: `scenarios[${at}].id`, message: 'an earlier scenario has this id.' };

    const message = 'it can never be played, since scenarios wait for each other in a circle.';
    return reached.has(id) ? [] : { path: `scenarios[${at}].after`, message };
  });
};

/** Checks a campaign, with every one of its maps. */
export const checkCampaign = (ruleset: Rules, input: unknown): Checked<Campaign> => {
  const ids = peekList(input, 'scenarios').map((part) => String(peek(part, 'id')));
  const decoded = c.decode(campaignCodec, input, { scenario: new Set(ids) });
  if (isLeft(decoded)) return decoded;

  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The ruleset checks each map below, and a choice's objects when it is chosen.
  const campaign = decoded.right as unknown as Campaign;
  const problems = [
    ...orderProblems(campaign),
    ...(campaign.identity === undefined ? [] : unknownKey(ruleset, 'identity', campaign.identity)),
    ...campaign.scenarios.flatMap((part, at) => {
      const ofMap = mapProblems(ruleset, part);
      return under(`scenarios[${at}]`, ofMap.length > 0 ? ofMap : referenceProblems(ruleset, part));
    }),
  ];
  return problems.length > 0 ? E.left(problems) : E.right(campaign);
};
