import fc from 'fast-check';

// Every run tries the same cases. `SEED=123 npm test` explores others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1999) });
