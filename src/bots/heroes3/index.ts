export { heroes3Bot } from './bot';
