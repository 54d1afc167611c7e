import { built } from '../harness.js';

const bot = (await built('classic')).classicBot();
(await built('colyseus')).serveBot(({ game }, memory) => bot(game, memory));
