// Each of the classic bots' threads runs this. `register` lets it import TypeScript, which tsx arranges only
// for the main thread. With tilemarch installed from npm, two plain imports do.
import { register } from 'tsx/esm/api';

register();
const { classicBot } = await import('tilemarch/classic');
const { serveBot } = await import('tilemarch/colyseus');

serveBot(classicBot());
