import { type ByName, type Json, type Message, named, type Refusal } from 'tilemarch';
import { stackOf } from 'tilemarch/battle';
import { type Chart, fieldsOf } from '../game/rules';
import { language, t } from './language';
import { nameIn } from './names';
import { figure } from './numbers';

/** An argument is called after the sort of thing that it names, except for these. */
const SORTS = { buildings: 'building', give: 'resource', get: 'resource', pay: 'resource' };

const list = (items: ReadonlyArray<string>): string => new Intl.ListFormat(language).format(items);

/** An argument in words: names in place of ids, and a record as amounts of resources. */
const showArgument = (chart: Chart, name: string, value: unknown): string => {
  if (typeof value === 'number') return figure(value);
  if (Array.isArray(value)) return list(value.map((item) => showArgument(chart, name, item)));
  if (typeof value !== 'string')
    return list(
      Object.entries(fieldsOf(value)).map(
        ([key, amount]) => `${figure(Number(amount))} ${nameIn(chart, 'resource', key)}`,
      ),
    );

  const stack = chart.view.battle && stackOf(chart.view.battle, value);
  if (stack) return nameIn(chart, 'creature', stack.creature);
  return name === 'name' ? value : nameIn(chart, named(SORTS, name) ?? name, value);
};

const PLACEHOLDER = /\{(\w+)\}/g;

/** A message or a refusal from its key and arguments. Where the catalogue has no sentence that fits, it is in English. */
export const say = (chart: Chart, said: Refusal | (Pick<Message, 'text'> & Partial<Message>)): string => {
  const args: ByName<Json> = said.args ?? {};
  const fits = (sentence: string) =>
    [...sentence.matchAll(PLACEHOLDER)].every(([, name = '']) => name in args);
  const sentence = [named(t.messages, said.key ?? '') ?? []].flat().find(fits);
  return (
    sentence?.replace(PLACEHOLDER, (_, name: string) => showArgument(chart, name, args[name])) ??
    ('text' in said ? said.text : said.message)
  );
};
