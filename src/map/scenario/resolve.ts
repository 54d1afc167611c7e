import { either as E } from 'fp-ts';
import { LIMITS } from '../../base/limits';
import type { Checked, Problem } from '../../base/problem';
import type { Player } from '../../conditions';
import type { Preparation } from '../../table/ruleset';
import type { Id } from '../../tile';
import { normalised } from '../define/component';
import type { Blueprint } from '../define/kind';
import type { AdventureConfig } from '../game';
import type { Rulebook } from '../rulebook';
import { contextOf, withComponents, type Workshop } from './create';
import { blueprintOf, defaultId, gameComponentsIn, hiddenIn, playerBlueprint, rosterOf } from './players';
import type { Placed, Scenario } from './scenario';

/** Something written, and what it became once it was asked for. */
interface Entry {
  readonly written: Blueprint;
  readonly owner: string | undefined;
  built?: Blueprint | undefined;
  /** It was asked for at the end of too long a chain of others. */
  tooDeep?: true;
}

/** Builds presets as they are asked for, so that one may depend on another that is written after it. */
const builder = (workshop: Workshop, roster: ReadonlyArray<Player>, byId: ReadonlyMap<Id, Entry>) => {
  const resolve = (entry: Entry | undefined, depth = 0): Blueprint | undefined => {
    if (entry === undefined || 'built' in entry) return entry?.built;
    if (depth > LIMITS.nesting) {
      entry.tooDeep = true;
      return undefined;
    }

    const owner = roster.find(({ name }) => name === entry.owner);
    const context = contextOf(workshop, owner, (id) => resolve(byId.get(id), depth + 1));
    // An entry that asks for itself, however indirectly, finds nothing.
    entry.built = undefined;
    const built = context.build(entry.written);
    entry.built = built && withComponents(workshop.rules, built, context);
    return entry.built;
  };
  return resolve;
};

/** Gives each object an id from its kind and place. Hidden ones go last, so that no visible id hints at them. */
const identify = (rules: Rulebook, config: AdventureConfig): ReadonlyArray<Placed> => {
  const isHidden = hiddenIn(rules, config);
  const taken = new Set([...config.players.map(({ name }) => name), ...config.objects.map(({ id }) => id)]);
  const copies = new Map<string, number>();
  const ids = new Map<Placed, Id>();
  const unnamed = config.objects.filter(({ id }) => id === undefined);
  const hidden = new Set(unnamed.filter((placed) => isHidden(blueprintOf(rules, placed))));
  for (const placed of [...unnamed.filter((object) => !hidden.has(object)), ...hidden]) {
    const stem = defaultId(placed);
    let [id, copy] = [stem, copies.get(stem) ?? 1];
    while (taken.has(id)) id = `${stem}#${++copy}`;
    taken.add(id);
    copies.set(stem, copy);
    ids.set(placed, id);
  }
  return config.objects.map((placed) => ({ ...placed, id: placed.id ?? ids.get(placed) }));
};

/** Draws all that a scenario leaves open. Keys that it lacks may be `undefined`, until the result is read back. */
export const drawAll = (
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
      entry: enter(name, { written: playerBlueprint(rules, player), owner: name }),
    };
  });
  const objects = scenario.objects.map((placed) => {
    const { at, id, owner, tags, footprint, closed, picture } = placed;
    const common = { at, id, owner, tags, footprint, closed, picture };
    return { common, entry: enter(id, { written: blueprintOf(rules, placed), owner }) };
  });

  const written = objects.map(({ entry }) => entry.written);
  const workshop = { rules, roll, content: scenario.content, written, dealt: new Map() };
  const resolve = builder(workshop, rosterOf(scenario), byId);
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
    ...(rules.packs && { packs: rules.packs }),
    players: players.map(({ common, entry }, index) => {
      const { props, components } = draw(entry, `players[${index}]`);
      return Object.assign({}, props, components, common);
    }),
    objects: objects.map(({ common, entry }, index) => {
      const { kind, props, components } = draw(entry, `objects[${index}]`);
      return Object.assign({}, props, components, common, { kind });
    }),
  };
  const context = contextOf(workshop, undefined, (id) => resolve(byId.get(id)));
  const given = gameComponentsIn(rules, scenario);
  for (const component of rules.gameComponents) {
    const { name, props } = component;
    Object.assign(drawn, {
      [name]: normalised(name, props, component.initial?.(context, given[name] ?? {}), given[name]),
    });
  }
  return problems.length > 0 ? E.left(problems) : E.right({ ...drawn, objects: identify(rules, drawn) });
};
