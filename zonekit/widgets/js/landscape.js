// A painted map's landscape. Its SVG is slow to draw, so it is drawn once for each zoom, and copied at each painting.

/** @import { Box } from "./types.js" */
import { unpacked } from "./unpack.js";

/** @typedef {{ canvas: HTMLCanvasElement, box: Box, scale: number }} Raster `scale` is in the screen's own pixels */

const MOST_PIXELS = 6e6; // of a raster of the whole; any closer, and only the part in view is drawn sharp
const REST = 120; // milliseconds without zooming or panning, before it is drawn again

/** @param {string} packed by ../landscape.py */
export async function imageOf(packed) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([await unpacked(packed)], { type: "image/svg+xml" }));
  try {
    await image.decode();
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}

/** @type {(one: Box, other: Box) => Box} */
function overlap(one, other) {
  const [x, y] = [0, 1].map((axis) => Math.max(one[axis], other[axis]));
  const [right, bottom] = [0, 1].map((axis) => Math.min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]));
  return [x, y, Math.max(0, right - x), Math.max(0, bottom - y)];
}

/** @type {(raster: Raster, scale: number) => boolean} */
const hasScale = (raster, scale) => Math.abs(raster.scale / scale - 1) < 1e-4;

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Raster} raster
 */
function copy(ctx, raster) {
  const { canvas, box, scale } = raster;
  const view = ctx.getTransform();
  if (!hasScale(raster, view.a)) return ctx.drawImage(canvas, box[0], box[1], canvas.width / scale, canvas.height / scale);
  // Pixel for pixel, which is both sharper and quicker.
  const { x, y } = view.transformPoint({ x: box[0], y: box[1] });
  ctx.resetTransform();
  ctx.drawImage(canvas, Math.round(x), Math.round(y));
  ctx.setTransform(view);
}

export class Landscape {
  /** @type {Raster | null} */
  whole = null;
  /** @type {Raster | null} */
  part = null;
  rasters = 0; // how often the SVG has been drawn
  timer = 0;

  /**
   * @param {HTMLImageElement} image
   * @param {Box} box
   * @param {() => void} repaint
   */
  constructor(image, box, repaint) {
    this.image = image;
    this.box = box;
    this.repaint = repaint;
  }

  /** @param {CanvasRenderingContext2D} ctx */
  paint(ctx) {
    const { a: scale, e: left, f: top } = ctx.getTransform();
    const [wide, high] = [ctx.canvas.width / scale, ctx.canvas.height / scale];
    const [x, y] = [-left / scale, -top / scale];
    const seen = overlap(this.box, [x, y, wide, high]);
    const around = overlap(this.box, [x - wide / 4, y - high / 4, wide * 1.5, high * 1.5]);
    this.rest();
    if (!seen[2] || !seen[3]) return;
    if (!this.whole) this.sharpen(scale, around);
    /** @param {Raster | null} raster */
    const serves = (raster) => raster && hasScale(raster, scale) && overlap(raster.box, seen).every((n, i) => Math.abs(n - seen[i]) < 1);
    const sharp = [this.whole, this.part].find(serves);
    for (const raster of sharp ? [sharp] : [this.whole, this.part]) if (raster) copy(ctx, raster);
    if (sharp) return;
    this.timer = setTimeout(() => {
      this.sharpen(scale, around);
      this.repaint();
    }, REST);
  }

  rest() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /**
   * @param {number} scale
   * @param {Box} around what is in view, and some way beyond
   */
  sharpen(scale, around) {
    const fits = scale * scale * this.box[2] * this.box[3] <= MOST_PIXELS;
    if (fits) this.whole = this.raster(this.box, scale);
    this.whole ??= this.raster(this.box, Math.sqrt(MOST_PIXELS / 4 / (this.box[2] * this.box[3])));
    this.part = fits ? null : this.raster(around, scale);
  }

  /**
   * @param {Box} box
   * @param {number} scale
   * @returns {Raster}
   */
  raster(box, scale) {
    const [width, height] = [box[2], box[3]].map((length) => Math.ceil(length * scale));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    ctx.scale(scale, scale);
    ctx.translate(-box[0], -box[1]);
    ctx.drawImage(this.image, ...this.box);
    this.rasters += 1;
    return { canvas, box, scale };
  }
}
