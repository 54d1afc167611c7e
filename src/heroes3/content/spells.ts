export { SPELLS, spellTable } from '../battle/spells/table';
