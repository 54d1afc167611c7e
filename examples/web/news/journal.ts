import { stackOf } from 'tilemarch/battle';
import type { News } from '../game/rules';
import { groupBy } from '../group';
import { t } from '../text/language';
import { newChanges, showChanges } from './ledger';
import { battleReport } from './reports';
import { objectIn, type Told, wordsOf } from './told';

/** A line of the journal. It is worded when it is shown, so that it follows the language. */
export type Entry = () => string;

const ofBattle = (told: Told, { event }: Extract<News, { type: 'battle' }>): string | null => {
  const [words, battle] = [wordsOf(told), told.after.battle ?? told.before.battle];
  if (battle === null) return null;

  const name = (id: string) => {
    const stack = stackOf(battle, id);
    return t.stack(stack ? words.name('creature', stack.creature) : t.troop, stack?.side === battle.side);
  };
  switch (event.type) {
    case 'hit':
      return t.hit(
        event.manner,
        name(event.stack),
        name(event.target),
        event.damage,
        event.kills,
        event.lucky,
      );
    case 'hurt':
      return t.hurt(name(event.stack), event.damage, event.kills);
    case 'healed':
      return t.healed(name(event.stack), event.health, event.revived);
    case 'morale':
      return t.morale(name(event.stack), event.good);
    case 'summoned':
      // War machines and towers are set up as the battle begins, which is no news.
      return told.before.battle && t.summoned(name(event.stack));
    case 'spell-cast':
      return t.cast(
        event.stack ? name(event.stack) : words.player(battle.config[event.side].seat ?? ''),
        words.name('spell', event.spell),
      );
    case 'spell-resisted':
      return t.resisted(name(event.stack), words.name('spell', event.spell));
    case 'wall-hit':
      return t.wallHit(words.name('part', event.part), event.damage, event.left);
    default:
      return null;
  }
};

const lineFor = (told: Told, news: News): string | null => {
  const words = wordsOf(told);
  const name = (id: string) => words.side(objectIn(told, id));
  switch (news.type) {
    case 'day-started':
      return t.dawn(news.day);
    case 'message':
      return words.say(news);
    case 'eliminated':
      return words.elimination(news);
    case 'captured': {
      const prize = objectIn(told, news.object);
      return prize && news.owner ? t.captured(words.object(prize), words.player(news.owner)) : null;
    }
    case 'battle-started':
      return t.attacks(name(news.attacker), name(news.defender));
    case 'battle':
      return ofBattle(told, news);
    case 'battle-ended':
      return battleReport(told, news).join(' ');
    default:
      return null;
  }
};

/** Some notices as lines of the journal, oldest first. */
export const entriesFor = (told: Told): Entry[] => [
  ...told.notices.filter((news) => lineFor(told, news)).map((news) => () => lineFor(told, news) ?? ''),
  ...groupBy(newChanges(told), ({ object }) => object).map((changes) => () => {
    const [words, holder] = [wordsOf(told), objectIn(told, changes[0].object)];
    const line = showChanges(words, changes, holder?.kind === 'town' ? holder.props.faction : undefined);
    return holder && holder.kind !== 'player' ? `${words.object(holder)}: ${line}` : line;
  }),
];
