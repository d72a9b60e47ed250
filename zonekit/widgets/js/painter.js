// Paints the shapes of zonekit/draw/shapes.py on a canvas.

/** @import { Palette, PathShape, Shape, TextShape } from "./types.js" */

const FAMILIES = '"Noto Sans", "Segoe UI", Helvetica, Arial, sans-serif';
const ALIGNMENTS = /** @type {const} */ ({ start: "left", middle: "center", end: "right" });
/** @type {WeakMap<PathShape, Path2D>} */
const outlines = new WeakMap();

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
  ctx.font = `${shape.bold ? 700 : 400} ${shape.size}px ${FAMILIES}`;
  ctx.textAlign = ALIGNMENTS[shape.anchor ?? "start"];
  ctx.textBaseline = "alphabetic";
  ctx.fillStyle = palette[shape.fill ?? "ink"];
  ctx.fillText(shape.text, shape.x, shape.y, shape.width + 1);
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

