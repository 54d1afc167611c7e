// Casting in battle: one spell a round, paid from mana that the other side cannot see.
import { codec, named, refusal } from 'tilemarch';
import {
  type BattleTile,
  creatureCodec,
  defineBattleAction,
  defineBattleComponent,
  type PackEffect,
  stackOf,
  statOf,
  statsOf,
} from 'tilemarch/battle';
import * as G from 'tilemarch/grid';

/** All that a side needs to cast. A battle has no content, so the spells come along. */
export const caster = defineBattleComponent({
  name: 'caster',
  on: 'side',
  props: {
    mana: codec.amount,
    castInRound: codec.amount,
    book: codec.byName(
      codec.struct({
        cost: codec.amount,
        strength: codec.amount,
        status: codec.optional(codec.text),
        summon: codec.optional(codec.struct({ creature: codec.text, kind: creatureCodec })),
      }),
    ),
  },
});

const isFree = (tile: BattleTile | undefined): boolean =>
  tile !== undefined && !tile.obstacle && tile.covered === 0 && tile.occupants.length === 0;

export const cast = defineBattleAction({
  type: 'cast',
  fields: { spell: codec.text, target: codec.text },
  endsTurn: false,
  candidates: ({ battle, side }) =>
    Object.keys(caster.get(battle, side)?.book ?? {}).flatMap((spell) =>
      battle.stacks.map(({ id }) => ({ spell, target: id })),
    ),
  check: (action, { battle, side }) => {
    const own = caster.get(battle, side);
    const spell = own && named(own.book, action.spell);
    const target = stackOf(battle, action.target);
    if (!own || !spell) return refusal('unknown-spell', 'Your hero does not know that spell.');
    if (own.castInRound === battle.round) return refusal('cast-already', 'A hero casts once a round.');
    if (own.mana < spell.cost)
      return refusal('no-mana', `It takes ${spell.cost} mana.`, { cost: spell.cost });
    return target?.side === side && target.count > 0
      ? null
      : refusal('no-friend', 'Aim it at a living stack of yours.');
  },
  effects: (action, { rules, battle, side }) => {
    const own = caster.get(battle, side);
    const spell = own && named(own.book, action.spell);
    const target = stackOf(battle, action.target);
    if (!own || !spell || !target?.at) return [];

    const strength = spell.strength + statOf(statsOf(rules, battle, target), 'spell-power');
    const effects: PackEffect[] = [
      caster.set(side, { ...own, mana: own.mana - spell.cost, castInRound: battle.round }),
    ];
    if (spell.status !== undefined)
      effects.push({
        type: 'add-status',
        stack: target.id,
        status: { name: spell.status, source: action.spell, level: 1, until: { rounds: strength } },
      });

    const at = G.topology(G.shape(battle.tiles).topology)
      .ring(target.at, 1)
      .find((cell) => isFree(G.get(battle.tiles, cell)));
    if (spell.summon && at) effects.push({ type: 'summon', side, count: strength, at, ...spell.summon });
    return effects;
  },
});
