// What is painted under and over the zones of the live map.

/** @import { MapView } from "./map_view.js" */
import { paint } from "./painter.js";
import { idOf, middle } from "./places.js";

/**
 * @param {MapView} view
 * @param {CanvasRenderingContext2D} ctx
 */
export function paintLinks(view, ctx) {
  const signs = [];
  for (const { from, to, implied, road } of view.drawing.edges) {
    const ends = [from, to].map(idOf);
    if (!ends.some((id) => view.isAdrift(id))) {
      paint(ctx, road.strokes, view.palette);
      signs.push(...road.signs);
      continue;
    }
    // A dragged zone's links run straight until the kernel has routed them again.
    const d = `M${ends.map((id) => `${view.centre(id).x} ${view.centre(id).y}`).join("L")}`;
    if (!view.painted) paint(ctx, road.strokes.map((shape) => ({ ...shape, d })), view.palette);
    else if (!implied) signs.push({ d, stroke: "ink", width: 5, dash: [4, 14] });
  }
  paint(ctx, [...view.drawing.under, ...signs], view.palette);
}

/**
 * The ring of selection, and the shape of a dragged zone whose ground stays behind in the landscape.
 * @param {MapView} view
 * @param {CanvasRenderingContext2D} ctx
 */
export function paintOutlines(view, ctx) {
  const selected = idOf(view.model.get("selected"));
  for (const [id, { card }] of view.cards) {
    const [d, { x, y }] = [card.outline, view.centre(id)];
    if (view.painted && view.isAdrift(id)) paint(ctx, [{ d, fill: "card", opacity: 0.7 }, { d, stroke: "ink", width: 5 }], view.palette, x, y);
    if (id !== selected) continue;
    // A card covers the inner half of its ring.
    const ring = view.painted
      ? [{ d, stroke: "card", width: 20, opacity: 0.85 }, { d, stroke: "turn", width: 11 }]
      : [{ d, stroke: "turn", width: 20 }, { d, stroke: "turn-tint", width: 12 }];
    paint(ctx, ring, view.palette, x, y);
  }
}

/**
 * @param {MapView} view
 * @param {CanvasRenderingContext2D} ctx
 */
export function paintTokens(view, ctx) {
  const { left } = view.glides;
  for (const [id, { card }] of view.cards) {
    for (const { name, box, shapes } of card.tokens) {
      const [{ x, y }, lag] = [middle(box, view.centre(id)), view.glides.lag(name, left)];
      paint(ctx, shapes, view.palette, x + lag.x, y + lag.y);
    }
  }
  cancelAnimationFrame(view.frame);
  if (left) view.frame = requestAnimationFrame(() => view.network.redraw());
}

/**
 * @param {MapView} view
 * @param {CanvasRenderingContext2D} ctx
 * @param {HTMLCanvasElement} cover
 */
export function paintCover(view, ctx, cover) {
  ctx.save();
  ctx.resetTransform();
  ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  ctx.drawImage(cover, 0, 0);
  ctx.restore();
}
