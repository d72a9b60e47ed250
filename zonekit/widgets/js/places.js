// Small sums with boxes and points, and the id of a zone.

/** @import { Box, Point } from "./types.js" */

/**
 * @param {Box} box
 * @param {Point} at
 */
export function inside([x, y, width, height], at) {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

/** @type {(box: Box, origin: Point) => Point} */
export const middle = ([x, y, width, height], origin) => ({ x: origin.x + x + width / 2, y: origin.y + y + height / 2 });

/**
 * vis-network keys plain objects by id, where a zone called "constructor" would not do.
 * @param {string} name
 */
export const idOf = (name) => `zone:${name}`;
