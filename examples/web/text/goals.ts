import { isLeft, type Message, type Seat } from 'tilemarch';
import { conditionCodec, describe } from 'tilemarch/conditions';
import { type Chart, fieldsOf } from '../game/rules';
import { t } from './language';
import { nameIn, nameOfObject } from './names';

/**
 * A goal is written to the player who has it: "you own 3 towns". This words it for anyone else: "Blue owns 3 towns".
 * `said` has the goal in English, and its condition as an argument.
 */
export const goalOf = (chart: Chart, whose: Seat, said: Pick<Message, 'text'> & Partial<Message>): string => {
  const { seat, players } = chart.view;
  const [player, written] = [nameIn(chart, 'player', whose), said.args?.condition];
  const { kind, owner } = fieldsOf(fieldsOf(written).of);
  if (kind === 'player' && owner === 'enemy' && fieldsOf(written).atMost === 0)
    return t.noRivalLeft(whose === seat ? null : player);
  const [pattern, translation = ''] = t.labels.find(([label]) => label.test(said.text)) ?? [];
  if (pattern) return said.text.replace(pattern, translation);
  if (whose === seat || written === undefined) return said.text;

  const team = players.filter(({ team }) => team === players.find(({ name }) => name === whose)?.team);
  const theirs = JSON.stringify(written, (key, value: unknown) => {
    if (key !== 'owner' && key !== 'by') return value;
    if (value === 'self' || (value === 'team' && team.length === 1)) return { player };
    return value === 'team' ? { team: team[0]?.team } : value;
  });
  const condition = conditionCodec.decode(JSON.parse(theirs));
  const object = (id: string) => {
    const named = chart.object(id);
    return named && nameOfObject(chart, named);
  };
  return isLeft(condition) || theirs === JSON.stringify(written)
    ? said.text
    : describe(condition.right, { object });
};
