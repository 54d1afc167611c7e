export { classicBot } from './bot';
