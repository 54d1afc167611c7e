// Plays a sketched .h3m map under the classic rules, as red unless told otherwise.
import { option as O } from 'fp-ts';
import { createEngine, orThrow } from 'tilemarch';
import { classic } from 'tilemarch/classic';
import { BLUE, read, RED, town } from './things';
import type { Sketch, Thing } from './writer';

const engine = createEngine(classic);

/** Red and blue each get a town along the bottom, after the sketch's own objects. */
export const withTowns = (things: ReadonlyArray<Thing>, more: Sketch = {}): Sketch => ({
  seats: [{}, {}],
  things: [...things, town(2, 11, { owner: RED, faction: 0 }), town(8, 11, { owner: BLUE, faction: 0 })],
  ...more,
});

export const play = (things: ReadonlyArray<Thing>, more: Sketch = {}) => {
  const { scenario, warnings } = read(withTowns(things, more));
  let table = orThrow(engine.start(scenario, { seed: 1, fog: false }));
  const act = (action, seat = 'red') => void (table = orThrow(engine.act(table, seat, action)).table);
  const own = (kind: string) =>
    engine.view(table, 'red').board.objects.filter((o) => o.kind === kind && o.owner === 'red');
  return {
    scenario,
    warnings,
    own,
    hero: () => own('hero')[0].props,
    gold: (): number => own('player')[0].props.resources.gold,
    walk: (x: number, y: number) => act({ type: 'move', hero: own('hero')[0].id, to: { x, y, z: 0 } }),
    wait: (days: number) => {
      for (let turn = 0; turn < 2 * days; turn++) act({ type: 'end-turn' }, engine.toAct(table)[0]);
    },
    winners: () => O.toUndefined(engine.outcome(table))?.winners,
  };
};
