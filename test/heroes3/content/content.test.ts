import { expect, it } from 'vitest';
import { createEngine, orThrow } from '../../../src';
import { classicPack } from '../../../src/classic';
import { contentPack } from '../../../src/heroes3';
import { compose } from '../../../src/map';

it('plays with the classic pack alone', () => {
  const engine = createEngine(compose({ name: 'content', packs: [classicPack, contentPack] }));
  const objects = [{ kind: 'hero', owner: 'red', at: { x: 0, y: 0, z: 0 } }];
  const scenario = {
    levels: [['...']],
    legend: { '.': { terrain: 'grass' } },
    players: [{ name: 'red' }],
    objects,
  };
  expect(engine.toAct(orThrow(engine.start(scenario, { seed: 1 })))).toEqual(['red']);
});
