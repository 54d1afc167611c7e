import * as G from 'tilemarch/grid';
import { arrive } from 'tilemarch/tile';
import { expect, test } from 'vitest';
import cases from '../cases/arrival.json';
import { cell, type Habit, hostsVisited, row, rules } from './world';

const play = ({ obstacle, hosts }: (typeof cases)[number]) => {
  const stack = hosts.map((habit, depth) => [
    `h${depth}`,
    habit === 'passive' ? { at: cell(1), active: false } : { at: cell(1), habit: habit as Habit },
  ]);
  const before = row(obstacle ? '.#' : '..', {
    ...Object.fromEntries(stack),
    v: { at: cell(0), mobile: true },
  });
  const { result, world } = arrive(rules, before, 'v', cell(1));
  return {
    obstacle,
    hosts,
    visited: hostsVisited(world),
    stack: G.get(world.tiles, cell(1))!.occupants,
    result,
  };
};

test('every stack of up to three hosts gives the listed visits, stack and result', () => {
  expect(cases).toHaveLength(1170);
  for (const listed of cases) expect(play(listed)).toEqual(listed);
});
