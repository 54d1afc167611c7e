/** @module tilemarch/campaign */
export {};
