// Paints the shapes of zonekit/draw/shapes.py on a canvas.

const FAMILIES = '"Noto Sans", "Segoe UI", Helvetica, Arial, sans-serif';
const outlines = new WeakMap();

function paint(ctx, shapes, palette, x = 0, y = 0) {
  for (const shape of shapes) {
    ctx.save();
    ctx.translate(x, y);
    ctx.globalAlpha = shape.opacity ?? 1;
    (shape.d === undefined ? paintText : paintPath)(ctx, shape, palette);
    ctx.restore();
  }
}

function paintText(ctx, shape, palette) {
  ctx.font = `${shape.bold ? 700 : 400} ${shape.size}px ${FAMILIES}`;
  ctx.textAlign = { middle: "center", end: "right" }[shape.anchor] ?? "left";
  ctx.textBaseline = "alphabetic";
  ctx.fillStyle = palette[shape.fill ?? "ink"];
  ctx.fillText(shape.text, shape.x, shape.y, shape.width + 1);
}

function paintPath(ctx, shape, palette) {
  if (!outlines.has(shape)) outlines.set(shape, new Path2D(shape.d));
  if (shape.place) {
    const [x, y, scale] = shape.place;
    ctx.transform(scale, 0, 0, scale, x, y);
  }
  if (shape.fill) {
    ctx.fillStyle = palette[shape.fill];
    ctx.fill(outlines.get(shape));
  }
  if (shape.stroke) {
    ctx.strokeStyle = palette[shape.stroke];
    ctx.lineWidth = shape.width ?? 1;
    ctx.lineCap = ctx.lineJoin = "round";
    ctx.setLineDash(shape.dash ?? []);
    ctx.stroke(outlines.get(shape));
  }
}

