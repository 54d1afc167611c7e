/** @module tilemarch/heroes3 */
export {};
