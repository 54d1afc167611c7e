/** @module tilemarch/generate */
export {};
