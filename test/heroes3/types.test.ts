import { classic } from 'tilemarch/classic';
import { heroes3 } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';

const { kinds, presets, effects, orders, components } = heroes3.rules;

const line = (tag, name, keys) => `  { ${tag}: '${name}'${keys.map((key) => `, ${key}`).join('')} },`;
const given = (fields) => Object.keys(fields).map((key) => `'${key}': it`);
// Statuses are laid on in play, and the strict types leave them out.
const on = (kind) =>
  components
    .filter((part) => part.name !== 'statuses' && [part.on].flat().includes(kind))
    .map(({ name }) => `'${name}': it`);

// A pack's annotation could leave a part out, and a scenario that uses it would then not compile.
test('the type checker is shown every kind, effect and order that heroes3 has as it runs', async () => {
  const written = new Map(
    [...kinds, ...presets].map(({ name, props }) => [name, [...given(props), ...on(name)]]),
  );
  const objects = [...written].filter(([name]) => name !== 'player');
  const source = [
    '// Written by `npx vitest run test/heroes3/types --update`. Compiled, never run.',
    "import type { ClassicPack } from 'tilemarch/classic';",
    "import type { Heroes3Game, Heroes3Pack, heroes3 } from 'tilemarch/heroes3';",
    "import type { ScenarioOf, WrittenEffectIn, WrittenObjectIn } from 'tilemarch/map';",
    '',
    'declare const it: never;',
    '',
    '// prettier-ignore',
    'export const objects: WrittenObjectIn<Heroes3Pack>[] = [',
    ...objects.map(([name, keys]) => line('kind', name, ['at: it', ...keys])),
    '];',
    '// prettier-ignore',
    'export const classicPresets: WrittenObjectIn<ClassicPack>[] = [',
    ...classic.rules.presets
      .filter(({ name }) => name !== 'player')
      .map(({ name, props }) => line('kind', name, ['at: it', ...given(props)])),
    '];',
    '// prettier-ignore',
    'export const effects: WrittenEffectIn<Heroes3Pack>[] = [',
    ...effects.map(({ type, fields }) => line('type', type, given(fields))),
    '];',
    '// prettier-ignore',
    "export const orders: Heroes3Game['action'][] = [",
    ...orders.map(({ type, fields }) => line('type', type, given(fields))),
    '];',
    '// prettier-ignore',
    'export const scenario: ScenarioOf<typeof heroes3> = {',
    `  legend: it, levels: it, ${on('game').join(', ')},`,
    `  players: [{ name: it, ${written.get('player').join(', ')} }],`,
    '};',
    '',
  ];
  await expect(source.join('\n')).toMatchFileSnapshot('../types/heroes3-parts.ts');
});
