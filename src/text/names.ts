import { type ByName, isList, named } from '../base/json';
import { stackOf } from '../battle';
import type { Seen } from '../map';
import { splitProperty } from '../object/property';
import { names as englishNames } from './english/names';
import type { Phrase } from './language';
import { fieldsOf, type Reference, reference, type Said, said, textOf } from './said';
import { rowOf, type Scene, tableOf } from './scene';

/** `war-hawk` and `maxDamage` as plain words. */
const spoken = (id: string): string =>
  id.replace(/[-.:]/g, ' ').replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const SMALL_WORDS = new Set(['of', 'the', 'from', 'and']);

const titled = (id: string): string =>
  id
    .replaceAll('-', ' ')
    .replace(/\S+/g, (word, at) =>
      at !== 0 && SMALL_WORDS.has(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    );

/** Sorts whose ids are proper names even where no table has them. */
const PROPER = new Set(['object', 'creature', 'spell', 'site', 'hero']);

const nameIn = (names: ByName<ByName<Phrase>> = {}, sort: string, id: string): Phrase | undefined =>
  named(named(names, sort) ?? {}, id);

/** Whether an argument of this name holds ids. */
export const isSort = ({ chart, language }: Scene, sort: string): boolean =>
  [language.names ?? {}, englishNames].some((names) => Object.hasOwn(names, sort)) ||
  tableOf(chart, sort) !== undefined;

/** What something is called: by the language, by its row, in English, or else by its id. */
export const nameOf = (
  { chart, battle, language }: Scene,
  sort: string,
  id: string,
  faction?: string,
): Phrase => {
  const own = language.names === englishNames ? undefined : language.names;
  const fighter = sort === 'creature' && battle ? named(battle.config.creatures, id) : undefined;
  const found =
    (faction === undefined ? undefined : nameIn(own, sort, `${faction}.${id}`)) ??
    nameIn(own, sort, id) ??
    textOf(rowOf(chart, sort, id, faction).name ?? fieldsOf(fighter).name) ??
    nameIn(englishNames, sort, id);
  if (found !== undefined) return found;

  if (sort === 'text' || sort === 'team') return id;
  if (sort === 'player') return id.charAt(0).toUpperCase() + id.slice(1);
  if (PROPER.has(sort) || (sort !== 'resource' && tableOf(chart, sort))) return titled(id);
  if (sort === 'kind') return { by: 'count', one: spoken(id), other: `${spoken(id)}s` };
  return spoken(sort === 'stat' ? id.replace(/-percent$/, '') : id);
};

/** The sort of the names under each head of a property, such as `army.wolf`. */
const PROPERTIES: ByName<string> = {
  resources: 'resource',
  army: 'creature',
  artifacts: 'artifact',
  buildings: 'building',
  skills: 'stat',
  secondary: 'skill',
  spells: 'spell',
  promoted: 'creature',
  removed: 'object',
};

/** What a property such as `resources.gold` counts. */
const propertyName = (property: string): Said | Reference => {
  const [head, rest] = splitProperty(property);
  if (head === 'keys' && rest !== undefined) return said('name.key', { colour: rest });

  const sort = named(PROPERTIES, head);
  return sort !== undefined && rest !== undefined ? reference(sort, rest) : reference('field', property);
};

const firstOf = (list: unknown): unknown => (isList(list) ? list[0] : undefined);

/** The row of the sites that an object stands for, or else what it looks like. */
export const lookOf = ({ props, components }: Seen): string | undefined =>
  textOf(fieldsOf(components?.listing).row ?? fieldsOf(props).look);

/** What an object on the map is called. */
export const objectName = (object: Seen): Said | Reference => {
  const { name, resource, army, creatures, gives, faction } = fieldsOf(object.props);
  const [look, prize] = [lookOf(object), fieldsOf(firstOf(gives))];
  const creature = textOf(firstOf(creatures) ?? fieldsOf(firstOf(army)).creature);
  const [heaped] = Object.keys(fieldsOf(prize.amounts));

  if (typeof name === 'string' && name !== '') return reference('text', name);
  if (object.kind === 'player') return reference('player', object.id);
  if (object.kind === 'town' && faction !== undefined) return said('name.town', { faction });
  if (object.kind === 'mine' && resource !== undefined) return said('name.mine', { resource });
  if (object.kind === 'monster' && creature !== undefined) return reference('creature', creature);
  if (object.kind === 'dwelling' && creature !== undefined) return said('name.dwelling', { creature });
  if (look === 'pile' && heaped !== undefined) return reference('resource', heaped);
  if (look === 'artifact' && typeof prize.artifact === 'string') return reference('artifact', prize.artifact);
  return look === undefined ? reference('kind', object.kind) : reference('site', look);
};

/** An ability with an argument, such as `hate:devil|arch-devil`, unless it has a name of its own. */
const abilityName = (scene: Scene, id: string): Said | undefined => {
  const [ability = '', ...rest] = id.split(':');
  if (
    rest.length === 0 ||
    (nameIn(scene.language.names, 'ability', id) ?? nameIn(englishNames, 'ability', id))
  )
    return undefined;

  const nameOfTerm = (word: string): Reference => {
    const has = (sort: string): boolean => Object.hasOwn(tableOf(scene.chart, sort) ?? {}, word);
    return reference(['creature', 'spell'].find(has) ?? 'field', word);
  };
  // The last argument is said here, and those before it with the ability's name.
  const terms = (rest.pop() ?? '').split('|').map(nameOfTerm);
  return said('name.ability', { ability: [ability, ...rest].join(':'), terms });
};

/** What an id of a player, an object, a stack, a property or an ability stands for, if the reader knows more than the id. */
export const resolve = (scene: Scene, { sort, id }: Reference): Said | Reference | undefined => {
  const { chart, battle } = scene;
  if (sort === 'ability') return abilityName(scene, id);
  if (sort === 'property') return propertyName(id);
  if (sort === 'stack') {
    const stack = battle ? stackOf(battle, id) : undefined;
    return stack ? reference('creature', stack.creature) : reference('text', id);
  }
  if (sort !== 'object') return undefined;

  if (chart?.view.players.some(({ name }) => name === id)) return reference('player', id);
  const object = chart?.object(id);
  const name = object && objectName(object);
  // "Keep" says more than "town" does, but an id that was made up from a kind and a cell says less.
  const isVague = name !== undefined && ('sort' in name ? name.sort === 'kind' : name.key === 'name.town');
  return isVague && !/\d/.test(id) ? undefined : name;
};
