// What the pointer does on the live map: it points, clicks and drags.

/** @import { Point, Shape, Tip } from "./types.js" */
/** @import { MapView } from "./map_view.js" */
import { add } from "./elements.js";
import { steer } from "./map_camera.js";
import { encloses } from "./painter.js";
import { idOf, inside, middle } from "./places.js";

/**
 * @param {[number, number][]} points
 * @param {Point} at
 * @param {number} reach
 */
function nearCourse(points, at, reach) {
  return points.slice(1).some(([x2, y2], index) => {
    const [x1, y1] = points[index];
    const [dx, dy] = [x2 - x1, y2 - y1];
    const share = Math.max(0, Math.min(1, ((at.x - x1) * dx + (at.y - y1) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x1 + share * dx - at.x, y1 + share * dy - at.y) <= reach;
  });
}

/**
 * @param {MapView} view
 * @param {{ clientX: number, clientY: number }} event
 */
export function onMap(view, { clientX, clientY }) {
  const { left, top } = view.pane.getBoundingClientRect();
  return view.network.DOMtoCanvas({ x: clientX - left, y: clientY - top });
}

/**
 * vis-network would take hold of a node anywhere in a box round it, and not by its outline.
 * @param {MapView} view
 */
export function grab(view) {
  const { network, pressed } = view;
  const { kind, zones = [] } = find(view, pressed);
  view.tip.hidden = true;
  if (kind !== "zone" && kind !== "token") return steer(view);
  const id = idOf(zones[0]);
  const from = view.centre(id);
  view.held = { id, ended: new AbortController() };
  network.setOptions({ interaction: { dragView: false } });
  /** @param {PointerEvent} event */
  const move = (event) => {
    const { x, y } = onMap(view, event);
    if (view.cards.has(id)) network.moveNode(id, from.x + x - pressed.x, from.y + y - pressed.y);
  };
  for (const name of /** @type {const} */ (["pointermove", "pointerup"])) {
    addEventListener(name, move, { signal: view.held.ended.signal, capture: true });
  }
}

/** @param {MapView} view */
export function drop(view) {
  const { held, network } = view;
  network.unselectAll();
  if (!held) return;
  view.held = null;
  held.ended.abort();
  network.setOptions({ interaction: { dragView: true } });
  const card = view.cards.get(held.id);
  if (!card) return;
  const { x, y } = view.centre(held.id);
  view.model.send({ did: "drag", name: card.id, at: [x, y] });
}

/**
 * @param {MapView} view
 * @param {Point} at
 * @returns {{ kind: string, name?: string, zones?: string[], tip?: Tip, span?: number[] }}
 */
export function find(view, at) {
  const zones = [...view.cards].map(([id, { id: zone, card }]) => {
    const { x, y } = view.centre(id);
    const local = { x: at.x - x, y: at.y - y };
    const token = card.tokens.find(({ box }) => inside(box, local));
    return { zone, card, local, token, span: [x - card.size[0] / 2, x + card.size[0] / 2] };
  });
  // From the top down: a token or a plate may reach over a neighbour's ground.
  const hit =
    zones.find(({ token }) => token) ??
    zones.find(({ card, local }) => inside(card.label, local)) ??
    zones.find(({ card, local }) => encloses(card.outline, local));
  if (hit) {
    const { zone, card, token, span } = hit;
    return { kind: token ? "token" : "zone", name: token?.name ?? zone, zones: [zone], tip: (token ?? card).tip, span };
  }
  const reach = view.painted ? 1.6 : 1; // its roads and signs are broader
  /** @param {Shape} sign one may stand well off its road, as a gate's does */
  const isPointedAt = (sign) => "d" in sign && !sign.place && encloses(sign.d, at);
  const edge = view.drawing.edges.find(
    ({ implied, road }) => !implied && (nearCourse(road.points, at, reach * (road.signs.length ? 26 : 12)) || road.signs.some(isPointedAt)),
  );
  return edge ? { kind: "link", zones: [edge.from, edge.to], tip: edge.road.tip } : { kind: "ground" };
}

/**
 * @param {MapView} view
 * @param {Point} pointer
 */
export function hover(view, pointer) {
  view.pointer = pointer;
  const { tip, pane } = view;
  const at = view.network.DOMtoCanvas(pointer);
  const { tip: rows, span = [at.x - 10, at.x + 10] } = find(view, at);
  tip.hidden = !rows;
  pane.style.cursor = rows ? "pointer" : "grab";
  if (!rows) return;
  tip.replaceChildren();
  for (const [heading, words] of rows) {
    const row = add(tip, "div");
    if (heading) add(row, "b", "", heading);
    add(row, "span", "", words);
  }
  // A long tip goes wide before it would run off the pane.
  tip.style.maxWidth = "";
  if (tip.offsetHeight > pane.clientHeight - 8) tip.style.maxWidth = "60%";
  // Beside the card, so that its tokens stay in sight.
  const [before, after] = span.map((x) => view.network.canvasToDOM({ x, y: 0 }).x);
  const left = pane.clientWidth - after > Math.min(before, tip.offsetWidth + 12) ? after + 8 : before - 8 - tip.offsetWidth;
  tip.style.left = `${Math.max(4, Math.min(left, pane.clientWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${Math.max(4, Math.min(pointer.y + 14, pane.clientHeight - tip.offsetHeight - 4))}px`;
}

/**
 * Where a zone's name, a token or a link is in the window: a canvas has no elements to point at.
 * @param {MapView} view
 * @param {"zone" | "token" | "link"} kind
 * @param {string} name
 * @param {string} other a link's other end
 */
export function locate(view, kind, name, other) {
  let at;
  for (const [id, { id: zone, card }] of view.cards) {
    const box = card.tokens.find((token) => token.name === name)?.box;
    if (kind === "zone" && zone === name) at = middle(card.label, view.centre(id));
    if (kind === "token" && box) at = middle(box, view.centre(id));
  }
  for (const { from, to, road } of kind === "link" ? view.drawing.edges : []) {
    const [[x1, y1], [x2, y2]] = road.points.slice((road.points.length - 1) >> 1);
    if ([from, to].includes(name) && [from, to].includes(other)) at = { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
  }
  if (!at) return null;
  const [{ x, y }, corner] = [view.network.canvasToDOM(at), view.pane.getBoundingClientRect()];
  return { x: x + corner.left, y: y + corner.top };
}
