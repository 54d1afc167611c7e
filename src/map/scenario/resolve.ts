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

/** An id for each object, from its kind and place if it has none. Hidden ones go last, so that no visible id hints at them. */
const identify = (
  placed: ReadonlyArray<Placed>,
  built: ReadonlyArray<Blueprint>,
  isHidden: (object: Blueprint) => boolean,
  taken: Set<Id>,
): Array<Id | undefined> => {
  const ids = placed.map(({ id }) => id);
  const copies = new Map<string, number>();
  for (const isLastPass of [false, true])
    placed.forEach(({ at }, index) => {
      const object = built[index];
      if (object === undefined || ids[index] !== undefined || (!isLastPass && isHidden(object))) return;

      const stem = defaultId({ kind: object.kind, at });
      let [id, copy] = [stem, copies.get(stem) ?? 1];
      while (taken.has(id)) id = `${stem}#${++copy}`;
      if (copy > 1) copies.set(stem, copy);
      taken.add(id);
      ids[index] = id;
    });
  return ids;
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
  const players = scenario.players.map((player) =>
    enter(player.name, { written: playerBlueprint(rules, player), owner: player.name }),
  );
  const objects = scenario.objects.map((placed) =>
    enter(placed.id, { written: blueprintOf(rules, placed), owner: placed.owner }),
  );

  const written = objects.map((entry) => entry.written);
  const workshop = { rules, roll, content: scenario.content, written, dealt: new Map() };
  const resolve = builder(workshop, rosterOf(scenario), byId);
  const problems: Problem[] = [];
  const draw =
    (list: string) =>
    (entry: Entry, index: number): Blueprint => {
      const built = resolve(entry);
      const complain = (message: string): number => problems.push({ path: `${list}[${index}]`, message });
      if (entry.tooDeep) complain(`objects depend on each other past the limit of ${LIMITS.nesting} deep.`);
      if (built === undefined)
        complain(`nothing in the content fits what this ${entry.written.kind} leaves open.`);
      return built ?? entry.written;
    };
  const [builtPlayers, built] = [players.map(draw('players')), objects.map(draw('objects'))];
  if (problems.length > 0) return E.left(problems);

  const ids = identify(scenario.objects, built, hiddenIn(rules, { ...scenario, fog }), new Set(byId.keys()));
  const drawn = {
    ...scenario,
    fog,
    ...(rules.packs && { packs: rules.packs }),
    players: scenario.players.map(({ name, team = name, human }, index) =>
      Object.assign({ name, team, human }, builtPlayers[index]?.props, builtPlayers[index]?.components),
    ),
    objects: scenario.objects.map(({ at, owner, tags, footprint, closed, picture }, index) => {
      const { kind = '', props, components } = built[index] ?? {};
      return Object.assign(
        { kind, at, id: ids[index], owner, tags, footprint, closed, picture },
        props,
        components,
      );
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
  return E.right(drawn);
};
