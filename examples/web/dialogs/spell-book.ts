import type { BattleView } from 'tilemarch/battle';
import { caster, hasSpellBook, knowsSpell, RANKS, spellsKnown, spellTable } from 'tilemarch/heroes3';
import { legalOf, ordersOf } from '../game/orders';
import { type Action, fieldsOf, type Of } from '../game/rules';
import type { Session } from '../game/session';
import { bookOf } from '../game/things';
import { type Child, div, h, notes } from '../panels/dom';
import { orderForm } from '../panels/order-form';
import { t } from '../text/language';

/** With no cast on offer, the form gets a bare one, so that the rules say what is wrong with it. */
const page = (
  session: Session,
  bare: { type: 'cast'; spell: string },
  casts: ReadonlyArray<Action>,
  { cost, mastery = 0 }: { readonly cost?: number; readonly mastery?: number } = {},
) => {
  const { words } = session;
  const offered = casts.filter((cast) => cast.type === 'cast' && fieldsOf(cast).spell === bare.spell);
  const name = words.name('spell', bare.spell);
  return div(
    'card',
    h('strong', {}, name, cost !== undefined && h('small', {}, t.mana(cost))),
    ...notes(words.about('spell', bare.spell, { rank: RANKS[mastery - 1] })),
    orderForm(session, t.castSpell(name), offered.length > 0 ? offered : [bare]),
  );
};

const book = (mana: number, pages: ReadonlyArray<HTMLElement>): Child[] => {
  const isGrey = (page: HTMLElement) => Number(page.querySelector('.why') !== null);
  return [
    h('p', { className: 'faint' }, pages.length > 0 ? t.manaLeft(mana) : t.noneYet),
    div('cards', ...pages.toSorted((a, b) => isGrey(a) - isGrey(b))),
  ];
};

export const mapSpells = (session: Session, hero: Of<'hero'>): Child[] => {
  const { chart } = session;
  const mana = bookOf(session.rules, hero)?.mana;
  if (mana === undefined || !hasSpellBook(chart, hero)) return [];

  const casts = ordersOf(session).filter((order) => fieldsOf(order).hero === hero.id);
  const known = Object.keys(spellTable.of(chart)).filter((spell) => knowsSpell(chart, hero, spell));
  const bare = (spell: string) => ({ type: 'cast', hero: hero.id, spell }) as const;
  return book(
    mana,
    known.map((spell) => page(session, bare(spell), casts)),
  );
};

export const battleSpells = (session: Session, battle: BattleView): Child[] =>
  battle.side === null
    ? []
    : book(
        caster.get(battle, battle.side)?.mana ?? 0,
        spellsKnown(battle, battle.side).map(({ spell, ...terms }) =>
          page(session, { type: 'cast', spell }, legalOf(session), terms),
        ),
      );
