// Tokens on their way from where they stood to where they stand.

/** @import { Point } from "./types.js" */

const DURATION = 250;

export class Glides {
  /** @type {Map<string, Point>} how far each token started from its place */
  offsets = new Map();
  start = 0;

  /**
   * A token that is still on its way turns from where it has got to.
   * @param {Map<string, Point>} before
   * @param {Map<string, Point>} after
   */
  begin(before, after) {
    const offsets = new Map();
    let moved = false;
    for (const [name, to] of after) {
      const [from, lag] = [before.get(name), this.lag(name)];
      if (!from) continue;
      moved ||= from.x !== to.x || from.y !== to.y;
      offsets.set(name, { x: from.x + lag.x - to.x, y: from.y + lag.y - to.y });
    }
    if (!moved || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.offsets = offsets;
    this.start = performance.now();
  }

  /** The share of the way that is still to go. */
  get left() {
    const time = Math.min(1, (performance.now() - this.start) / DURATION);
    return (1 + Math.cos(Math.PI * time)) / 2;
  }

  /**
   * How far from its place a token is to be drawn now.
   * @param {string} name
   */
  lag(name, left = this.left) {
    const { x, y } = this.offsets.get(name) ?? { x: 0, y: 0 };
    return { x: x * left, y: y * left };
  }
}
