// Paints the shapes of zonekit/draw/shapes.py on a canvas.

/** @import { ImageShape, Palette, PathShape, Point, Shape, TextShape } from "./types.js" */

const FAMILIES = '"Noto Sans", "Segoe UI", Helvetica, Arial, sans-serif';
const SERIFS = '"Libertinus Serif", Palatino, Georgia, serif';
const ALIGNMENTS = /** @type {const} */ ({ start: "left", middle: "center", end: "right" });
/** @type {WeakMap<PathShape, Path2D>} */
const outlines = new WeakMap();
/** @type {Map<string, HTMLImageElement>} by key, which is a checksum, so all maps can share them */
const images = new Map();
/** It has a "load" event whenever a picture that could not be painted yet has become ready. */
export const pictures = new EventTarget();
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.lineWidth = 16;

/** @param {Record<string, string>} uris by the keys that shapes name them by */
export function loadPictures(uris) {
  for (const [key, src] of Object.entries(uris)) {
    if (!images.has(key)) images.set(key, Object.assign(new Image(), { src, onload: () => pictures.dispatchEvent(new Event("load")) }));
  }
}

/**
 * Inside a path, or close to its edge.
 * @param {string} d
 * @param {Point} at
 */
export function encloses(d, { x, y }) {
  const outline = new Path2D(d);
  return ruler.isPointInPath(outline, x, y) || ruler.isPointInStroke(outline, x, y);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {Shape[]} shapes
 * @param {Palette} palette
 */
export function paint(ctx, shapes, palette, x = 0, y = 0) {
  for (const shape of shapes) {
    ctx.save();
    ctx.translate(x, y);
    ctx.globalAlpha = shape.opacity ?? 1;
    if ("d" in shape) paintPath(ctx, shape, palette);
    else if ("href" in shape) paintImage(ctx, shape);
    else paintText(ctx, shape, palette);
    ctx.restore();
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {TextShape} shape
 * @param {Palette} palette
 */
function paintText(ctx, shape, palette) {
  ctx.font = `${shape.bold || shape.serif ? 700 : 400} ${shape.size}px ${shape.serif ? SERIFS : FAMILIES}`;
  ctx.textAlign = ALIGNMENTS[shape.anchor ?? "start"];
  ctx.textBaseline = "alphabetic";
  ctx.fillStyle = palette[shape.fill ?? "ink"];
  ctx.fillText(shape.text, shape.x, shape.y, shape.width + 1);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {ImageShape} shape
 */
function paintImage(ctx, { href, box, round }) {
  const image = images.get(href);
  if (!image?.complete || !image.naturalWidth) return;
  if (round) {
    const [x, y, width, height] = box;
    ctx.beginPath();
    ctx.ellipse(x + width / 2, y + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    ctx.clip();
  }
  ctx.imageSmoothingQuality = "high";
  ctx.drawImage(image, ...box);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {PathShape} shape
 * @param {Palette} palette
 */
function paintPath(ctx, shape, palette) {
  let outline = outlines.get(shape);
  if (!outline) {
    outline = new Path2D(shape.d);
    outlines.set(shape, outline);
  }
  if (shape.place) {
    const [x, y, scale] = shape.place;
    ctx.transform(scale, 0, 0, scale, x, y);
  }
  if (shape.fill) {
    ctx.fillStyle = palette[shape.fill];
    ctx.fill(outline);
  }
  if (shape.stroke) {
    ctx.strokeStyle = palette[shape.stroke];
    ctx.lineWidth = shape.width ?? 1;
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.setLineDash(shape.dash ?? []);
    ctx.stroke(outline);
  }
}

