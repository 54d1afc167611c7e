// A campaign on one-row maps. Each scenario is won by taking the pile of gold at the east end.
import { orThrow } from 'tilemarch';
import { type Campaign, type CampaignScenario, createCampaign, type Progress } from 'tilemarch/campaign';
import { classic } from 'tilemarch/classic';

export const hero = (x: number, more: object = {}) => ({
  kind: 'hero',
  at: { x, y: 0 },
  owner: 'red',
  faction: 'vale',
  ...more,
});

export const gift = (x: number, ...gives: object[]) => ({ kind: 'site', at: { x, y: 0 }, gives });

export const road = (objects: object[], more: object = {}) => ({
  legend: { '.': { terrain: 'grass' } },
  levels: [['........', '........']],
  players: [{ name: 'red', human: true }],
  objects: [...objects, { kind: 'pile', id: 'goal', at: { x: 7, y: 0 }, resource: 'gold' }],
  victory: [{ when: { type: 'erased', of: { id: 'goal' } } }],
  ...more,
});

export const sagaOf = (scenarios: CampaignScenario[], more: Partial<Campaign> = {}, rules = classic) => {
  const saga = orThrow(createCampaign(rules, { name: 'Trial', scenarios, ...more }));
  const objectsOf = (table, kind = 'hero') =>
    saga.engine.view(table, 'red').board.objects.filter((object) => object.kind === kind);
  /** The easternmost hero of the first row walks east, over whatever lies there. */
  const march = (start) => {
    let table = start;
    const [{ id, at }] = objectsOf(table)
      .filter((one) => one.at.y === 0)
      .sort((a, b) => b.at.x - a.at.x);
    for (let x = at.x + 1; x < 8; x++)
      table = orThrow(saga.engine.act(table, 'red', { type: 'move', hero: id, to: { x, y: 0, z: 0 } })).table;
    return table;
  };
  const win = (before: Progress, id: string, choice?: number): Progress => {
    const { progress, table } = orThrow(saga.start(before, id, { choice, fog: false }));
    return orThrow(saga.finish(progress, march(table)));
  };
  const heroesIn = (progress: Progress, id: string, choice?: number) =>
    objectsOf(orThrow(saga.start(progress, id, { choice, fog: false })).table).sort(
      (a, b) => a.at.x - b.at.x,
    );
  return { saga, objectsOf, march, win, heroesIn };
};
