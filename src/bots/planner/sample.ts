import { type ByName, type Codec, type Dice, isLeft, memo, named, type Roller, rolling } from '../..';
import { isList, isRecord } from '../../base/json';
import { decode, type Fields } from '../../codec';
import { areAllies, evaluate, type GameObject, gameObject, type Goal, objectsFrom } from '../../conditions';
import { heldIn } from '../../conditions/watch';
import * as G from '../../grid';
import type { Advice, AdventureState, AdventureView, Blueprint, Ground, MapQuery, Seen } from '../../map';
import { kindOf, rulesOf } from '../../map/rulebook';
import { contextOf } from '../../map/scenario/create';
import { tileOf } from '../../map/scenario/setup';
import { putAll } from '../../tile/placing';

/** A bracket with no top to speak of is taken to end at this many times its bottom. */
const WIDEST_BRACKET = 3;

/** Draws the numbers of an army that is seen in brackets, and leaves any other value as it is. */
const unbracketed = (value: unknown, draw: Roller['between']): unknown =>
  isList(value) && value.some((troop) => isRecord(troop) && 'upTo' in troop)
    ? value.map((troop) => {
        if (!isRecord(troop)) return troop;

        const { upTo, ...exact } = troop;
        return typeof upTo === 'number' && typeof exact.count === 'number'
          ? { ...exact, count: draw(exact.count, Math.min(upTo, WIDEST_BRACKET * exact.count)) }
          : exact;
      })
    : value;

const recordOf = (value: unknown): ByName<unknown> => (isRecord(value) ? value : {});

const BLANKS: ReadonlyArray<unknown> = [0, false, null, [], {}, '', 1];

const emptyOf = memo((codec: Codec<unknown>): unknown => {
  const read = BLANKS.map((blank) => decode(codec, blank)).find((result) => !isLeft(result));
  return read && !isLeft(read) ? read.right : undefined;
});

/** Data for some fields: for each, the first value that its codec takes, or else its default, or else a blank. */
const filled = (fields: Fields, layers: ReadonlyArray<unknown>, draw: Roller['between']): ByName<unknown> =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([key, field]) => {
      const codec = 'optional' in field ? field.optional : 'fallback' in field ? field.codec : field;
      const known = layers
        .map((layer) => unbracketed(named(recordOf(layer), key), draw))
        .find((value) => value !== undefined && (isOpaque(value) || !isLeft(decode(codec, value))));
      if (known !== undefined) return [[key, known]];
      if ('optional' in field) return [];
      return [[key, 'fallback' in field ? field.fallback : emptyOf(codec)]];
    }),
  );

/** Effects can be read only with a ruleset's own codecs, so a list of them is taken as it is shown. */
const isOpaque = (value: unknown): boolean => isList(value) && value.some(isRecord);

const bareTiles = memo((cells: AdventureView['cells']) =>
  memo((content: AdventureView['content']) => {
    const tile = memo((ground: Ground) => tileOf(content, ground));
    return cells.map((rows) => rows.map((row) => row.map((ground) => ground && tile(ground))));
  }),
);

/** An object whose hidden data can be neither guessed nor left blank is left out. */
const isWhole = ({ props }: GameObject): boolean => !Object.values(recordOf(props)).includes(undefined);

/** The goals that a sample can judge. What is unseen may keep a goal open that the known map meets. */
const goalsOf = (chart: MapQuery): Record<'victory' | 'loss', ReadonlyArray<Goal>> => {
  const { seat, victory, loss, fog, content } = chart.view;
  const own = seat === null ? [] : [seat];
  // Allies are taken to have the same ways to win, and the win of one is the win of all.
  const team = chart.players
    .filter(({ name }) => areAllies(chart.players, name, seat))
    .map(({ name }) => name);
  const open = (goals: AdventureView['victory'], players: ReadonlyArray<string>): Goal[] =>
    goals
      .filter((when) => !players.some((player) => evaluate(chart.facts, { player }, when)))
      .map((when) => ({ when, for: { players } }));
  // Under fog a rival's towns and heroes may be out of sight, so it is never taken to have lost them all.
  const usual = fog ? [] : (rulesOf(chart).loss?.(content) ?? []);
  return { victory: open(victory, team), loss: [...open(loss, own), ...usual] };
};

/** Whether any of a seat's goals can be met in a sample. Under fog, that of putting other players out cannot. */
export const canForeseeWin = ({ view: { fog, victory } }: MapQuery): boolean =>
  victory.some((goal) => !fog || goal.type !== 'count' || goal.of.kind !== 'player');

/** How a state is sampled. */
export interface Sampling {
  readonly advice: ReadonlyArray<Advice>;
  /** Takes every army that is seen in brackets at its largest. */
  readonly cautious?: boolean;
  /** The objects to put in it. By default, all that are seen; a sample of fewer has no goals. */
  readonly objects?: ReadonlyArray<Seen>;
}

const sample = (chart: MapQuery, roll: Roller, options: Sampling): Omit<AdventureState, 'dice'> => {
  const { view } = chart;
  const { advice, cautious = false, objects = view.objects } = options;
  const { content, players } = view;
  const rules = rulesOf(chart);
  const draw: Roller['between'] = (least, most) => (cautious ? most : roll.between(least, most));
  const workshop = { rules, roll, content, written: [], dealt: new Map() };
  const contextFor = (owner: string | null): ReturnType<typeof contextOf> =>
    contextOf(
      workshop,
      players.find(({ name }) => name === owner),
      () => undefined,
    );

  const objectOf = (seen: Seen): GameObject => {
    const guesses = advice.flatMap(({ guess }) => guess?.(chart, seen, roll) ?? []).reverse();
    const props = filled(kindOf(rules, seen).props, [...guesses.map((it) => it.props), seen.props], draw);
    const whole = (rules.components.get(seen.kind) ?? []).reduce<Blueprint>(
      (object, component) => {
        const { name, optional } = component;
        const known = [...guesses, seen].flatMap(({ components = {} }) => named(components, name) ?? []);
        if (optional && known.length === 0) return object;

        // A component that its owner is shown has been drawn already.
        const isShown = seen.owner === view.seat && known.length > 0;
        const drawn = isShown ? {} : component.initial?.(object, contextFor(seen.owner), recordOf(known[0]));
        const data = filled(component.props, [...known, drawn], draw);
        return { ...object, components: { ...object.components, [name]: data } };
      },
      { kind: seen.kind, props },
    );
    return gameObject({ ...seen, props, components: whole.components });
  };

  const living = objects
    .toSorted((a, b) => (a.layer ?? 0) - (b.layer ?? 0))
    .map(objectOf)
    .filter(isWhole);
  const fallen = view.fallen.map(({ by, ...gone }) =>
    gameObject({ ...gone, props: filled(kindOf(rules, gone).props, [], draw), erased: { by } }),
  );
  const goals = options.objects ? { victory: [], loss: [] } : goalsOf(chart);
  const asked = living.flatMap((object) =>
    (kindOf(rules, object).conditions?.(object.props) ?? [])
      .flatMap(heldIn)
      .map((held) => ({ by: object.id, held })),
  );
  const watched = [
    ...[...goals.victory, ...goals.loss].flatMap(({ when }) => heldIn(when)),
    ...asked.map(({ held }) => held),
  ];
  const guessed = advice.map(({ guessGame }) => guessGame?.(chart) ?? {}).reverse();
  const components = rules.gameComponents.map((component) => {
    const shown = component.seen(view);
    const drawn = component.initial?.(contextFor(null), recordOf(shown));
    return [
      component.name,
      filled(component.props, [...guessed.map((all) => named(all, component.name)), shown, drawn], draw),
    ] as const;
  });
  const { name, description, day, streaks } = view;
  return {
    ...{ day, players, content, streaks, pending: null, outcome: null, prompts: [], happened: [] },
    setting: { name, description, fog: false, ...goals, events: [], watched, asked, aliases: {} },
    tiles: putAll(G.fromLevels(view.shape.topology, bareTiles(view.cells)(content)), living),
    objects: objectsFrom([...living, ...fallen]),
    explored: players.map(() => null),
    turn: players.findIndex((player) => player.name === view.turn),
    components: Object.fromEntries(components),
  };
};

/**
 * A whole state that fits the view of a seat that is free to act on the map. What the view hides of an object is
 * guessed by advice, or drawn as at setup. It has no hidden object, no timed event, and no cell where there is fog.
 */
export const sampleState = (chart: MapQuery, dice: Dice, options: Sampling): AdventureState => {
  const [state, rest] = rolling(dice, (roll) => sample(chart, roll, options));
  return { ...state, dice: rest };
};
