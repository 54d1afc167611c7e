import { type ByName, named } from '../../..';
import { type ContentTable, defineTable } from '../../../map';
import { GUILDS, NUMBERS } from './numbers';
import { battleSpells } from './rules';
import { SCHOOLS, type Spell, type SpellFields, spellFields } from './spell';

const spells = (): ByName<Spell> => {
  const rules = battleSpells();
  return Object.fromEntries(
    Object.entries(NUMBERS).map(([name, [level, school, cost, amount, perPower, weights]]) => {
      const guild = Object.fromEntries(GUILDS.map((faction, at) => [faction, weights[at] ?? 0]));
      const battle = named(rules, name);
      return [
        name,
        {
          level,
          schools: school === 'all' ? SCHOOLS : [school],
          cost,
          amount,
          perPower,
          guild,
          ...(battle && { battle }),
        },
      ];
    }),
  );
};

/**
 * The original's 70 spells, in the order of their ids.
 *
 * @category Spells
 */
export const SPELLS: ByName<Spell> = spells();

/**
 * The content table `spells`, whose names are references of the sort `spell`.
 *
 * @category Spells
 */
export const spellTable: ContentTable<'spells', ByName<Spell>, SpellFields> = defineTable({
  name: 'spells',
  sort: 'spell',
  fields: spellFields(),
  entries: SPELLS,
});
