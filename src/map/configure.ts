import { either as E } from 'fp-ts';
import type { Roller } from '../base/dice';
import { isRecord } from '../base/json';
import { LIMITS } from '../base/limits';
import { type Checked, type Problem, reject } from '../base/problem';
import { decode } from '../codec';
import type { Codec } from '../codec/codec';
import type { Player } from '../conditions';
import { PLAYER } from '../object/player';
import type { Preparation } from '../table/ruleset';
import type { Id } from '../tile';
import type { AdventureConfig } from './game';
import type { Blueprint } from './kind';
import { mergeContent, namesIn, peek } from './names';
import type { Rulebook } from './rules';
import { configCodec, type Placed, type Scenario, writtenCodec } from './scenario';
import { shownOf } from './seen';
import { NO_CELL, showPosition, sizeProblem, surveyProblems } from './survey';

const read = <A>(rules: Rulebook, codec: Codec<A>, scenario: unknown): Checked<A> => {
  const tooLarge = sizeProblem(scenario);
  if (tooLarge !== undefined) return E.left([tooLarge]);

  const decoded = decode(codec, scenario, namesIn(rules, scenario));
  const problems = [...(decoded._tag === 'Left' ? decoded.left : []), ...surveyProblems(rules, scenario)];
  return problems.length > 0 ? E.left(problems) : decoded;
};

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

/** An object of a scenario, with its kind's own keys set apart. */
export const unpack = (placed: Placed): { readonly common: Placed; readonly blueprint: Blueprint } => {
  const { kind, at, id, owner, tags, footprint, closed, picture, ...props } = placed;
  const given = Object.entries({ id, owner, tags, footprint, closed, picture }).filter(
    ([, value]) => value !== undefined,
  );
  return { common: { kind, at, ...Object.fromEntries(given) }, blueprint: { kind, props } };
};

/** Something written, and what it became once it was asked for. */
interface Entry {
  readonly written: Blueprint;
  readonly owner: string | undefined;
  built?: Blueprint | undefined;
  /** It was asked for at the end of too long a chain of others. */
  tooDeep?: true;
}

/** Builds presets as they are asked for, so that one may depend on another that is written after it. */
const builder = (rules: Rulebook, scenario: Scenario, roll: Roller, byId: ReadonlyMap<Id, Entry>) => {
  const roster = rosterOf(scenario);
  const resolve = (entry: Entry | undefined, depth = 0): Blueprint | undefined => {
    if (entry === undefined || 'built' in entry) return entry?.built;
    if (depth > LIMITS.nesting) {
      entry.tooDeep = true;
      return undefined;
    }

    const owner = roster.find(({ name }) => name === entry.owner);
    const build = (written: Blueprint): Blueprint | undefined => {
      const preset = rules.presets.get(written.kind);
      const drawing = {
        roll,
        content: scenario.content,
        owner,
        build,
        lookUp: (id: Id) => resolve(byId.get(id), depth + 1),
      };
      return preset === undefined ? written : preset.build(written.props, drawing);
    };
    // An entry that asks for itself, however indirectly, finds nothing.
    entry.built = undefined;
    entry.built = build(entry.written);
    return entry.built;
  };
  return resolve;
};

/** Gives each object an id from its kind and place. Hidden ones go last, so that no visible id hints at them. */
const identify = (rules: Rulebook, config: AdventureConfig): ReadonlyArray<Placed> => {
  const backdrop = { players: rosterOf(config), content: config.content, setting: config };
  const isHidden = (placed: Placed): boolean =>
    shownOf(rules, backdrop, null, { ...unpack(placed).blueprint, owner: null }) === null;

  const taken = new Set([...config.players.map(({ name }) => name), ...config.objects.map(({ id }) => id)]);
  const copies = new Map<string, number>();
  const ids = new Map<Placed, Id>();
  const unnamed = config.objects.filter(({ id }) => id === undefined);
  for (const placed of [...unnamed.filter((object) => !isHidden(object)), ...unnamed.filter(isHidden)]) {
    const stem = `${placed.kind}@${showPosition(placed.at)}`;
    let [id, copy] = [stem, copies.get(stem) ?? 1];
    while (taken.has(id)) id = `${stem}#${++copy}`;
    taken.add(id);
    copies.set(stem, copy);
    ids.set(placed, id);
  }
  return config.objects.map((placed) => ({ ...placed, id: placed.id ?? ids.get(placed) }));
};

const drawAll = (
  rules: Rulebook,
  scenario: Scenario,
  { fog, roll }: Preparation,
): Checked<AdventureConfig> => {
  const byId = new Map<Id, Entry>();
  const enter = (id: Id | undefined, entry: Entry): Entry => {
    if (id !== undefined) byId.set(id, entry);
    return entry;
  };
  const players = scenario.players.map((player) => {
    const { name, team = name, human } = player;
    return {
      common: { name, team, human },
      entry: enter(name, { written: playerBlueprint(player), owner: name }),
    };
  });
  const objects = scenario.objects.map(unpack).map(({ common, blueprint }) => ({
    common,
    entry: enter(common.id, { written: blueprint, owner: common.owner }),
  }));

  const resolve = builder(rules, scenario, roll, byId);
  const problems: Problem[] = [];
  const draw = (entry: Entry, path: string): Blueprint => {
    const built = resolve(entry);
    if (entry.tooDeep)
      problems.push({
        path,
        message: `objects depend on each other past the limit of ${LIMITS.nesting} deep.`,
      });
    if (built === undefined)
      problems.push({
        path,
        message: `nothing in the content fits what this ${entry.written.kind} leaves open.`,
      });
    return built ?? entry.written;
  };
  const drawn = {
    ...scenario,
    fog,
    players: players.map(({ common, entry }, index) =>
      Object.assign({}, draw(entry, `players[${index}]`).props, common),
    ),
    objects: objects.map(({ common, entry }, index) => {
      const { kind, props } = draw(entry, `objects[${index}]`);
      return Object.assign({}, props, common, { kind });
    }),
  };
  return problems.length > 0 ? E.left(problems) : E.right({ ...drawn, objects: identify(rules, drawn) });
};

/** Checks a scenario and draws what it leaves open. It need not be playable. */
export const prepare = (
  rules: Rulebook,
  input: unknown,
  preparation: Preparation,
): Checked<AdventureConfig> => {
  const merged = isRecord(input)
    ? { ...input, content: mergeContent(rules.content, peek(input, 'content')) }
    : input;
  const checked = read(rules, writtenCodec(rules), merged);
  if (checked._tag === 'Left') return checked;

  const { $schema, ...scenario } = checked.right;
  const config = drawAll(rules, scenario, preparation);
  // What the presets made is read back, so a table never holds what its save could not.
  return config._tag === 'Left' ? config : read(rules, configCodec(rules), config.right);
};

/** Refuses a configuration with nobody to play it, or nowhere to. */
export const playable = (checked: Checked<AdventureConfig>): Checked<AdventureConfig> => {
  if (checked._tag === 'Left') return checked;

  const { players, levels } = checked.right;
  if (players.length === 0) return reject('players', 'a game needs at least one player.');
  const hasCell = levels.some((rows) => rows.some((row) => row.replaceAll(NO_CELL, '') !== ''));
  return hasCell ? checked : reject('levels', 'a game needs at least one cell.');
};

/** Checks a configuration that was stored. */
export const loadConfig = (rules: Rulebook, saved: unknown): Checked<AdventureConfig> => {
  if (isRecord(saved) && peek(saved, 'content') === undefined)
    return reject('content', 'missing: expected an object.');

  const config = playable(read(rules, configCodec(rules), saved));
  const unnamed = config._tag === 'Right' ? config.right.objects.findIndex(({ id }) => id === undefined) : -1;
  return unnamed < 0 ? config : reject(`objects[${unnamed}].id`, 'missing: expected text.');
};
