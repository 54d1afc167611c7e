export { battleBot } from './bot';
