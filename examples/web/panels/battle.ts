import { type BattleView, stackOf, turnOrder } from 'tilemarch/battle';
import { classic } from 'tilemarch/classic';
import { creatureArt } from '../art/figures';
import { bannerOf } from '../art/palette';
import { icon } from '../art/shapes';
import { describe } from '../battle/intent';
import { battleRules } from '../game/rules';
import type { Session } from '../game/session';
import { figure, label, title } from '../game/words';
import { type Child, div, h } from './dom';

/** Who acts now, and who after. */
export const turnStrip = ({ view }: Session, battle: BattleView): HTMLElement => {
  const turns = turnOrder(battleRules, battle, 2).slice(0, 14);
  const items = turns.flatMap(({ stack: id, round }, index) => {
    const stack = stackOf(battle, id);
    if (stack === undefined) return [];

    const item = h(
      'li',
      { className: 'slot', title: label(view.content.creatures, stack.creature) },
      icon(creatureArt(view.content, stack.creature), 60),
      h('span', {}, figure(stack.count)),
    );
    item.style.setProperty('--plate', bannerOf(view.players, battle.config[stack.side].seat));
    return round === turns[index - 1]?.round
      ? [item]
      : [h('li', { className: 'round' }, `Round ${round}`), item];
  });
  return h('ol', { ariaLabel: 'Turn order' }, ...items);
};

export const activeCard = ({ view }: Session, battle: BattleView): Child => {
  const stack = stackOf(battle, battle.active);
  if (stack === undefined) return null;

  const [name, ...lines] = describe(view.content, battle, stack, null);
  const portrait = div('portrait', icon(creatureArt(view.content, stack.creature), 72));
  return h(
    'section',
    { className: 'active' },
    portrait,
    h('h2', {}, name),
    ...lines.map((line) => div('faint', line)),
  );
};

export const battleCommands = (session: Session): Child[] => {
  const legal = session.auto ? [] : classic.board.legal(session.view).map(({ type }) => type);
  return [
    ...(['wait', 'defend', 'retreat'] as const).map((type) =>
      h('button', { disabled: !legal.includes(type), onclick: () => session.act({ type }) }, title(type)),
    ),
    // The panel is redrawn with every blow, which would come between a press and its click.
    h(
      'button',
      {
        className: 'primary wide',
        onpointerdown: () => session.set({ auto: !session.auto }),
        onkeydown: ({ key }) => key === 'Enter' && session.set({ auto: !session.auto }),
      },
      session.auto ? 'Take command' : 'Auto-fight',
    ),
  ];
};
