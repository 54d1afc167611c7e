/** @module tilemarch/storage */
export {};
