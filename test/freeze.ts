/** Freezes a value and all that it holds, so that a function which changes it throws. */
export const deepFreeze = <A>(value: A): A => {
  // What is frozen is skipped, so freezing each state of a game costs only what changed.
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;

  Object.freeze(value);
  for (const inner of Object.values(value)) deepFreeze(inner);
  return value;
};
