// What a hero can cast. A spell is a row of data, so a scenario can tune these or add its own.
import { codec } from 'tilemarch';
import { defineTable } from 'tilemarch/map';

export const spells = defineTable({
  name: 'spells',
  sort: 'spell',
  fields: {
    cost: codec.amount,
    /** It lays this status on its target. */
    status: codec.optional(codec.text),
    /** It calls this creature to its target's side. */
    summons: codec.optional(codec.reference('creature')),
    /** The rounds that the status lasts, or the creatures called, before the stat `spell-power` adds to it. */
    strength: codec.integer(1, 100),
  },
  entries: {
    bloodlust: { cost: 4, status: 'bloodlust', strength: 2 },
    'call-wolves': { cost: 6, summons: 'wolf', strength: 3 },
  },
});
