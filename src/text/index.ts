/** @module tilemarch/text */
export {};
