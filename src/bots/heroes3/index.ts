export { heroes3Bot } from './bot';
export { type Solution, solve, type SolveOptions } from './solve';
