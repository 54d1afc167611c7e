import { defineConfig } from 'vitest/config';
import heart from './vitest.config';

/** What runs against each mutant of the modifiers and the battle: the engine's own tests, with none of `heroes3`. */
export default defineConfig({
  ...heart,
  test: { ...heart.test, include: ['test/{rules,battle}/*.test.ts'] },
});
