import { type ByName, isList, isRecord, named } from '../base/json';
import { memo } from '../base/memo';
import { effectsOf } from './effects';
import { english } from './english';
import { goalOf } from './goals';
import { isPlainOption } from './labels';
import { formOf, type Language, PLACEHOLDER } from './language';
import { isSort, nameOf, resolve } from './names';
import { fieldsOf, isReference, isSaid, type Reference, reference, type Said, said, textOf } from './said';
import type { Scene } from './scene';
import { areEffects, isCondition } from './shapes';

type Args = ByName<unknown>;

const intlOf = memo(({ locale }: Language) => ({
  plurals: new Intl.PluralRules(locale),
  plain: new Intl.NumberFormat(locale),
  signed: new Intl.NumberFormat(locale, { signDisplay: 'exceptZero' }),
  and: new Intl.ListFormat(locale),
  or: new Intl.ListFormat(locale, { type: 'disjunction' }),
}));

/** The sorts of the arguments that are not called after their sort, or its plural. */
const SORTS: ByName<string> = {
  target: 'stack',
  give: 'resource',
  get: 'resource',
  pay: 'resource',
  look: 'site',
  label: 'text',
};

/** The same, in the effects of the rules. */
const EFFECT_SORTS: ByName<string> = { from: 'creature', to: 'creature' };

const sortOf = (scene: Scene, name: string, args: Args): string | undefined =>
  named(SORTS, name) ??
  (args.type === 'promote' ? named(EFFECT_SORTS, name) : undefined) ??
  [name, name.replace(/s$/, '')].find((sort) => isSort(scene, sort));

const formatName = (scene: Scene, thing: Reference, args: Args, form?: string): string => {
  const meant = resolve(scene, thing);
  if (meant) return formatValue(scene, '', meant, args, form);

  const name = nameOf(scene, thing.sort, thing.id, textOf(args.faction));
  return formOf(name, { count: args.count ?? 1, form }, intlOf(scene.language).plurals);
};

const formatRecord = (scene: Scene, name: string, value: Args, args: Args, form?: string): string => {
  if (isReference(value)) return formatName(scene, value, args, form);
  if (isSaid(value)) {
    const { text, otherwise }: Args = value;
    const inherited = { ...value, args: { ...(form && { form }), ...value.args } };
    return format(scene, inherited) ?? formatValue(scene, '', otherwise ?? text ?? value.key, {});
  }
  if (name === 'condition' && isCondition(value))
    return formatValue(scene, '', goalOf({ scene, player: scene.seat }, value), {});

  const { x, y, z = 0 } = value;
  if (typeof x === 'number' && typeof y === 'number' && typeof z === 'number')
    return formatValue(scene, '', said('position', { x, y, z }), {});

  const amounts = Object.entries(fieldsOf(value)).map(([resource, count]) =>
    said('price', { resource, count }),
  );
  return formatValue(scene, '', amounts, {});
};

/** An argument in words. What it is follows from its shape, and for an id from the argument's `name`. */
export const formatValue = (
  scene: Scene,
  name: string,
  value: unknown,
  args: Args,
  form?: string,
): string => {
  const intl = intlOf(scene.language);
  if (typeof value === 'number')
    return (form === 'signed' ? intl.signed : intl.plain).format(value).replace('-', '−');
  if (areEffects(value)) return formatValue(scene, '', effectsOf(scene.chart, value), {});
  if (isList(value))
    return (form === 'or' ? intl.or : intl.and).format(
      value.map((item) => formatValue(scene, name, item, args, form === 'or' ? textOf(args.form) : form)),
    );
  if (isRecord(value)) return formatRecord(scene, name, value, args, form);
  if (typeof value !== 'string') return String(value);

  const sort = sortOf(scene, name, args);
  return sort === undefined ? value : formatName(scene, reference(sort, value), args, form);
};

/** A message in words, or `undefined` if no language has its key or it lacks an argument that the phrase needs. */
export const format = (scene: Scene, { key, args }: Said): string | undefined => {
  if (key === 'site.option' && scene.chart && isPlainOption(textOf(args.label) ?? ''))
    return formatValue(scene, '', args.gives, {});

  const language = [scene.language, english].find(({ phrases }) => Object.hasOwn(phrases, key));
  const phrase = language?.phrases[key];
  if (language === undefined || phrase === undefined) return undefined;

  const template = formOf(phrase, args, intlOf(language).plurals);
  const isWhole = Array.from(template.matchAll(PLACEHOLDER)).every(([, name = '']) =>
    Object.hasOwn(args, name),
  );
  return isWhole
    ? template.replace(PLACEHOLDER, (_, name: string, form: string | undefined) =>
        formatValue(scene, name, args[name], args, form ?? textOf(args.form)),
      )
    : undefined;
};
