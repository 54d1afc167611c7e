import { Client } from 'colyseus.js';
import { followTable, randomBot, seedDice } from 'tilemarch';
import { type Skirmish, skirmish } from '../skirmish/skirmish';

// A whole client. It sits down to a skirmish against the server's bot, and plays at random.
const client = new Client(process.argv[2] ?? 'ws://127.0.0.1:2567');
client.auth.token = crypto.randomUUID();

const room = await client.joinOrCreate('skirmish', { table: crypto.randomUUID(), size: 5 });
const table = await followTable<Skirmish>(room);
table.subscribe(({ notices }) => notices.forEach((notice) => console.log(JSON.stringify(notice))));

await table.tableAct({ type: 'join', seat: 'south', name: 'Ada' });
await table.tableAct({ type: 'add-bot', seat: 'north' });
await table.tableAct({ type: 'start' });

const nextSnapshot = (): Promise<void> =>
  new Promise((resolve) => {
    const stop = table.subscribe(() => {
      stop();
      resolve();
    });
  });

const bot = randomBot(skirmish.board);
while (table.getSnapshot().connected && table.getSnapshot().view.phase === 'playing') {
  const { view } = table.getSnapshot();
  if (view.mayAct) {
    const refusal = await table.dispatch(
      bot(view.board, { dice: seedDice(crypto.randomUUID(), 'bot') }).action,
    );
    if (refusal !== null) await new Promise((resolve) => setTimeout(resolve, 100));
  } else await nextSnapshot();
}

console.log(table.getSnapshot().view.outcome?.reason ?? 'The connection was lost.');
if (room.connection.isOpen) await room.leave();
