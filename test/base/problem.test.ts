import { either as E } from 'fp-ts';
import { expect, test } from 'vitest';
import { isLeft, orThrow, refuse, reject, showProblem, under } from '../../src/base/problem';

test('a refusal and a rejection are lefts that say why', () => {
  expect(refuse('late', 'Too late.')).toEqual(
    E.left({ code: 'late', message: 'Too late.', key: 'late', args: {} }),
  );
  expect(reject('name', 'is missing.')).toEqual(E.left([{ path: 'name', message: 'is missing.' }]));
  expect([E.left(1), E.right(1)].map(isLeft)).toEqual([true, false]);
});

test('a problem reads as where, then why', () => {
  expect(showProblem({ path: 'objects[1]', message: 'is odd.' })).toBe('objects[1]: is odd.');
  expect(showProblem({ path: '', message: 'is empty.' })).toBe('is empty.');
});

test.each([
  ['objects', 'kind', 'objects.kind'],
  ['objects', '[2].kind', 'objects[2].kind'],
  ['map', 'rows[2]', 'map.rows[2]'],
  ['objects', '', 'objects'],
  ['', 'kind', 'kind'],
])('under "%s", "%s" is at "%s"', (prefix, path, whole) => {
  expect(under(prefix, [{ path, message: 'why' }])).toEqual([{ path: whole, message: 'why' }]);
});

test('orThrow gives the value, or throws every reason with its cause', () => {
  const problems = ['a', 'b'].map((path) => ({ path, message: 'is odd.' }));
  expect(orThrow(E.right(3))).toBe(3);
  expect(() => orThrow(refuse('late', 'Too late.'))).toThrow('late: Too late.');
  expect(() => orThrow(E.left(problems))).toThrow(
    expect.objectContaining({ message: 'a: is odd.\nb: is odd.', cause: problems }),
  );
});
