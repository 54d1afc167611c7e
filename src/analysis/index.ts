/** @module tilemarch/analysis */
export {};
