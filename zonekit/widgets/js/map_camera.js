// How much of the live map is in view.

/** @import { Box } from "./types.js" */
/** @import { MapView } from "./map_view.js" */
import { idOf, middle } from "./places.js";

// Filling a frame, a map is never drawn smaller than can be read: it shows the part where the action is.
// These are sizes of a unit's name on the screen, in pixels.
const SIZES = {
  cards: { legible: 6.5, close: 7.28, largest: 16.9 },
  painted: { legible: 7, close: 10, largest: 16.9 },
};

/** @type {(wish: number, centre: number, slack: number) => number} */
const near = (wish, centre, slack) => Math.max(centre - slack, Math.min(centre + slack, wish));

/**
 * @param {MapView} view
 * @param {keyof typeof SIZES.cards} size
 */
export function scaleFor(view, size) {
  return SIZES[view.drawing.style][size] / view.drawing.typeSize;
}

/** @param {MapView} view */
export function resize(view) {
  const [, , width, height] = view.drawing.box;
  const wide = view.root.clientWidth;
  if (!wide) return;
  // A frame makes room for the whole map, if only its height is lacking.
  const least = scaleFor(view, "legible");
  const legible = wide >= width * least ? Math.ceil(view.drawing.field[3] * least) + 3 : 0;
  view.root.parentElement?.style.setProperty("--zk-legible", `${legible}px`);
  const natural = Math.max(220, Math.min(520, height * Math.min(1, wide / width)));
  const asked = view.model.get("height");
  const high = asked < 0 ? view.root.clientHeight : asked || Math.round(natural);
  const before = { position: view.network.getViewPosition(), scale: view.network.getScale() };
  view.pane.style.height = `${high}px`;
  view.network.setSize(`${wide}px`, `${high}px`);
  if (view.steered) view.network.moveTo(before);
  else fit(view, view.overview);
  view.network.redraw();
}

/**
 * vis-network's own fit() does not know how large a custom shape is.
 * @param {MapView} view
 * @param {boolean} overview
 */
export function fit(view, overview) {
  const { box, field } = view.drawing;
  const { clientWidth: wide, clientHeight: high } = view.pane;
  /** @type {(part: Box, most: number) => number} */
  const scaleOf = (part, most) => Math.min(wide / part[2], high / part[3], most);
  // The sky and the foreground give way before the names get small.
  const scale = Math.max(scaleOf(box, scaleFor(view, "largest")), scaleOf(field, scaleFor(view, "close")));
  if (!scale) return;
  const [whole, zones] = [box, field].map((part) => middle(part, { x: 0, y: 0 }));
  const centre = { x: whole.x, y: near(whole.y, zones.y, Math.max(0, (high / scale - field[3]) / 2)) };
  view.tooLarge = scale < scaleFor(view, "legible") && view.model.get("height") < 0;
  const following = view.tooLarge && !overview;
  const position = following && view.following ? view.network.getViewPosition() : centre;
  view.overview = overview;
  view.following = following;
  view.steered = false;
  view.network.moveTo({ position, scale: following ? scaleFor(view, "close") : scale });
  follow(view);
  view.label();
}

/**
 * The unit whose turn it is stands in the middle, among its neighbours. A card that is clicked only comes into view.
 * @param {MapView} view
 */
export function follow(view) {
  if (!view.following) return;
  const selected = view.cards.get(idOf(view.model.get("selected")));
  const acting = view.cards.get(idOf(view.model.get("_acting")));
  const now = view.network.getViewPosition();
  /** @type {(axis: "x" | "y", index: number, room: number) => number} */
  const along = (axis, index, room) => {
    const [start, length, half] = [view.drawing.box[index], view.drawing.box[index + 2], room / scaleFor(view, "close") / 2];
    const wish = selected ? near(now[axis], selected[axis], half - selected.card.size[index] / 2 - 20) : (acting ?? now)[axis];
    return near(wish, start + length / 2, Math.max(0, length / 2 - half));
  };
  view.network.moveTo({ position: { x: along("x", 0, view.pane.clientWidth), y: along("y", 1, view.pane.clientHeight) } });
}

/** @param {MapView} view */
export function steer(view) {
  view.steered = true;
  view.following = false;
  view.label();
}

/**
 * @param {MapView} view
 * @param {number} by
 */
export function zoom(view, by) {
  steer(view);
  view.network.moveTo({ scale: view.network.getScale() * by });
}
