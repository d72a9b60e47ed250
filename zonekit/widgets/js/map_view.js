// One view of the live map. vis-network pans and zooms; the zones, links and tokens are painted by painter.js.

/** @import { Box, Drawing, MapModel, Palette, Point, Tip, Vis, Zone } from "./types.js" */
import { add } from "./elements.js";
import { Glides } from "./glide.js";
import { imageOf, Landscape } from "./landscape.js";
import { encloses, paint } from "./painter.js";

/** @typedef {{ ctx: CanvasRenderingContext2D, id: string, x: number, y: number }} Placing */

// Filling a frame, a map is never drawn smaller than can be read: it shows the part where the action is.
// These are sizes of a unit's name on the screen, in pixels.
const SIZES = {
  cards: { legible: 6.5, close: 7.28, largest: 16.9 },
  painted: { legible: 7, close: 10, largest: 16.9 },
};

/**
 * @param {Box} box
 * @param {Point} at
 */
function inside([x, y, width, height], at) {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

/** @type {(box: Box, origin: Point) => Point} */
const middle = ([x, y, width, height], origin) => ({ x: origin.x + x + width / 2, y: origin.y + y + height / 2 });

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

/** @type {(wish: number, centre: number, slack: number) => number} */
const near = (wish, centre, slack) => Math.max(centre - slack, Math.min(centre + slack, wish));

/**
 * vis-network keys plain objects by id, where a zone called "constructor" would not do.
 * @param {string} name
 */
const idOf = (name) => `zone:${name}`;

/** @param {HTMLCanvasElement} canvas */
function copyOf(canvas) {
  const copy = Object.assign(document.createElement("canvas"), { width: canvas.width || 1, height: canvas.height || 1 });
  if (canvas.width && canvas.height) copy.getContext("2d")?.drawImage(canvas, 0, 0);
  return copy;
}

/**
 * The centre of each token that has shapes of its own.
 * @param {Zone[]} zones
 */
function tokenPlaces(zones) {
  /** @type {Map<string, Point>} */
  const places = new Map();
  for (const { x, y, card } of zones) {
    for (const { name, box, shapes } of card.tokens) if (shapes.length) places.set(name, middle(box, { x, y }));
  }
  return places;
}

export class MapView {
  /** @type {{ id: string, ended: AbortController } | null} the zone that is being dragged */
  held = null;
  /** @type {Point} where the pointer last went down, on the map */
  pressed = { x: 0, y: 0 };
  /** @type {Point | null} */
  pointer = null;
  /** @type {Map<string, Zone>} */
  cards = new Map();
  /** @type {Landscape | null} */
  landscape = null;
  /** @type {HTMLCanvasElement | null} the map as it was, which stays in sight until a new landscape is ready */
  cover = null;
  glides = new Glides();
  frame = 0;
  /** @type {Palette} */
  palette = {};
  sent = { whole: "", redrawn: "", landscape: "" };
  paints = 0;
  engaged = false; // it has been clicked, and so takes the wheel
  steered = false; // someone has panned or zoomed it
  overview = false; // Fit was pressed
  tooLarge = false;
  following = false;

  /**
   * @param {Vis} vis
   * @param {MapModel} model
   * @param {HTMLElement} root
   */
  constructor(vis, model, root) {
    this.model = model;
    this.root = root;
    this.pane = add(root, "div", "zk-map-pane");
    this.tip = add(root, "div", "zk-map-tip");
    this.tip.hidden = true;
    /** @type {import("vis-network/standalone").DataSet<import("vis-network/standalone").Node>} */
    this.nodes = new vis.DataSet();
    /** @type {Drawing} */
    this.drawing = this.read();
    this.placeCards();
    const interaction = { keyboard: false, dragNodes: false, selectConnectedEdges: false, zoomSpeed: 0.7 };
    const options = { ...this.drawing.options, interaction, autoResize: false };
    this.network = new vis.Network(this.pane, { nodes: this.nodes, edges: [] }, options);
    this.listen();
    const buttons = add(root, "div", "zk-map-buttons");
    this.partly = add(buttons, "span", "", "Part of the map");
    /** @type {(label: string, title: string, onclick: () => void) => HTMLButtonElement} */
    const button = (label, title, onclick) => Object.assign(add(buttons, "button", "", label), { title, onclick });
    this.closer = button("Follow", "Come close enough to read, and follow the action", () => this.fit(false));
    this.styler = button("", "", () => model.send({ did: "switch style" }));
    button("+", "Zoom in (or Ctrl and the wheel)", () => this.zoom(1.3));
    button("−", "Zoom out", () => this.zoom(1 / 1.3));
    button("Fit", "Show the whole map", () => this.fit(true));
    this.takeLandscape();
    this.recolour();
  }

  destroy() {
    this.sent.landscape = ""; // one that is being unpacked is no longer wanted
    this.landscape?.rest();
    this.held?.ended.abort();
    cancelAnimationFrame(this.frame);
    this.network.destroy();
  }

  get painted() {
    return this.drawing.style === "painted";
  }

  /** @param {keyof typeof SIZES.cards} size */
  scaleFor(size) {
    return SIZES[this.drawing.style][size] / this.drawing.typeSize;
  }

  async takeLandscape() {
    const [packed, { box }] = [this.model.get("_landscape"), this.drawing];
    if (packed === this.sent.landscape) return;
    this.sent.landscape = packed;
    this.landscape?.rest();
    this.landscape = null;
    this.cover = packed ? (this.cover ?? copyOf(this.pane.getElementsByTagName("canvas")[0])) : null;
    if (!packed) return;
    const image = await imageOf(packed).catch(reportError);
    if (packed !== this.sent.landscape) return;
    this.cover = null;
    if (image) this.landscape = new Landscape(image, box, () => this.network.redraw());
    this.network.redraw();
  }

  /** @returns {Drawing} */
  read() {
    // The cards that have not changed stay the same objects, so the painter keeps their outlines.
    const [whole, redrawn] = [this.model.get("_drawing"), this.model.get("_redrawn")];
    if (whole !== this.sent.whole) this.whole = JSON.parse(whole);
    Object.assign(this.sent, { whole, redrawn });
    return { ...this.whole, nodes: Object.assign([...this.whole.nodes], JSON.parse(redrawn)) };
  }

  placeCards() {
    this.cards = new Map(this.drawing.nodes.map((node) => [idOf(node.id), node]));
    this.root.setAttribute("aria-label", `Map of ${this.drawing.title}`);
    this.nodes.remove(this.nodes.getIds().filter((id) => !this.cards.has(String(id))));
    const moved = [...this.cards].filter(([id]) => id !== this.held?.id && (!this.nodes.get(id) || this.isAdrift(id)));
    /** @param {Placing} where */
    const ctxRenderer = (where) => this.renderCard(where);
    // vis-network leaves out a node that is further than its size from the view.
    const nodes = moved.map(([id, { x, y, card }]) => ({ id, x, y, size: 0.7 * Math.max(...card.size), shape: "custom", ctxRenderer }));
    if (nodes.length) this.nodes.update(nodes);
    if (this.network) for (const [id, { x, y }] of moved) this.network.moveNode(id, x, y);
  }

  update() {
    const { model, sent } = this;
    if (sent.whole === model.get("_drawing") && sent.redrawn === model.get("_redrawn") && sent.landscape === model.get("_landscape")) return;
    const before = this.drawing;
    this.drawing = this.read();
    this.takeLandscape();
    // A token glides only from a zone that is still there, and does not cross the map after one that was dragged.
    const stayed = before.nodes.filter(({ id, x, y }) => this.drawing.nodes.some((now) => now.id === id && now.x === x && now.y === y));
    if (this.painted) this.glides.begin(tokenPlaces(stayed), tokenPlaces(this.drawing.nodes));
    this.placeCards();
    if (String([before.box, before.field]) !== String([this.drawing.box, this.drawing.field])) this.resize();
    this.label();
    this.network.redraw();
    if (this.pointer) this.hover(this.pointer);
  }

  /** @param {Placing} where */
  renderCard({ ctx, id, x, y }) {
    const node = this.cards.get(id);
    const [width, height] = node?.card.size ?? [0, 0];
    const drawNode = () => node && paint(ctx, node.card.shapes, this.palette, x, y);
    return { drawNode, nodeDimensions: { width, height } };
  }

  /**
   * vis-network repaints in the middle of a change, when it may not have a new card yet. It also rounds.
   * @param {string} id
   */
  centre(id) {
    const { x, y } = /** @type {Zone} */ (this.cards.get(id));
    const now = this.network.getPositions([id])[id];
    return now && Math.hypot(now.x - x, now.y - y) > 1 ? now : { x, y };
  }

  /**
   * It has been dragged, and the kernel has yet to draw it in its new place.
   * @param {string} id
   */
  isAdrift(id) {
    const [card, now] = [this.cards.get(id), this.centre(id)];
    return card?.x !== now.x || card.y !== now.y;
  }

  /** @param {CanvasRenderingContext2D} ctx */
  paintLinks(ctx) {
    const signs = [];
    for (const { from, to, implied, road } of this.drawing.edges) {
      const ends = [from, to].map(idOf);
      if (!ends.some((id) => this.isAdrift(id))) {
        paint(ctx, road.strokes, this.palette);
        signs.push(...road.signs);
        continue;
      }
      // A dragged zone's links run straight until the kernel has routed them again.
      const d = `M${ends.map((id) => `${this.centre(id).x} ${this.centre(id).y}`).join("L")}`;
      if (!this.painted) paint(ctx, road.strokes.map((shape) => ({ ...shape, d })), this.palette);
      else if (!implied) signs.push({ d, stroke: "ink", width: 5, dash: [4, 14] });
    }
    paint(ctx, [...this.drawing.under, ...signs], this.palette);
  }

  /**
   * The ring of selection, and the shape of a dragged zone whose ground stays behind in the landscape.
   * @param {CanvasRenderingContext2D} ctx
   */
  paintOutlines(ctx) {
    const selected = idOf(this.model.get("selected"));
    for (const [id, { card }] of this.cards) {
      const [d, { x, y }] = [card.outline, this.centre(id)];
      if (this.painted && this.isAdrift(id)) paint(ctx, [{ d, fill: "card", opacity: 0.7 }, { d, stroke: "ink", width: 5 }], this.palette, x, y);
      if (id !== selected) continue;
      // A card covers the inner half of its ring.
      const ring = this.painted
        ? [{ d, stroke: "card", width: 20, opacity: 0.85 }, { d, stroke: "turn", width: 11 }]
        : [{ d, stroke: "turn", width: 20 }, { d, stroke: "turn-tint", width: 12 }];
      paint(ctx, ring, this.palette, x, y);
    }
  }

  /** @param {CanvasRenderingContext2D} ctx */
  paintTokens(ctx) {
    const { left } = this.glides;
    for (const [id, { card }] of this.cards) {
      for (const { name, box, shapes } of card.tokens) {
        const [{ x, y }, lag] = [middle(box, this.centre(id)), this.glides.lag(name, left)];
        paint(ctx, shapes, this.palette, x + lag.x, y + lag.y);
      }
    }
    cancelAnimationFrame(this.frame);
    if (left) this.frame = requestAnimationFrame(() => this.network.redraw());
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {HTMLCanvasElement} cover
   */
  paintCover(ctx, cover) {
    ctx.save();
    ctx.resetTransform();
    ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    ctx.drawImage(cover, 0, 0);
    ctx.restore();
  }

  /** @param {{ clientX: number, clientY: number }} event */
  onMap({ clientX, clientY }) {
    const { left, top } = this.pane.getBoundingClientRect();
    return this.network.DOMtoCanvas({ x: clientX - left, y: clientY - top });
  }

  // vis-network would take hold of a node anywhere in a box round it, and not by its outline.
  grab() {
    const { network, pressed } = this;
    const { kind, zones = [] } = this.find(pressed);
    this.tip.hidden = true;
    if (kind !== "zone" && kind !== "token") return this.steer();
    const id = idOf(zones[0]);
    const from = this.centre(id);
    this.held = { id, ended: new AbortController() };
    network.setOptions({ interaction: { dragView: false } });
    /** @param {PointerEvent} event */
    const move = (event) => {
      const { x, y } = this.onMap(event);
      if (this.cards.has(id)) network.moveNode(id, from.x + x - pressed.x, from.y + y - pressed.y);
    };
    for (const name of /** @type {const} */ (["pointermove", "pointerup"])) {
      addEventListener(name, move, { signal: this.held.ended.signal, capture: true });
    }
  }

  drop() {
    const { held, network } = this;
    network.unselectAll();
    if (!held) return;
    this.held = null;
    held.ended.abort();
    network.setOptions({ interaction: { dragView: true } });
    const card = this.cards.get(held.id);
    if (!card) return;
    const { x, y } = this.centre(held.id);
    this.model.send({ did: "drag", name: card.id, at: [x, y] });
  }

  listen() {
    const { network, model, pane } = this;
    network.on("beforeDrawing", (ctx) => {
      this.landscape?.paint(ctx);
      this.paintLinks(ctx);
      this.paintOutlines(ctx);
    });
    network.on("afterDrawing", (ctx) => {
      if (this.cover) return this.paintCover(ctx, this.cover);
      if (this.painted) this.paintTokens(ctx);
      paint(ctx, this.drawing.over, this.palette);
      this.root.dataset.paints = String(++this.paints);
    });
    network.on("click", ({ pointer: { canvas } }) => {
      const { kind, name = "", zones = [] } = this.find(canvas);
      model.send({ did: "click", kind, name, zones, at: [canvas.x, canvas.y] });
    });
    network.on("dragStart", () => this.grab());
    network.on("dragEnd", () => this.drop());
    network.on("zoom", () => this.steer());
    // The wheel alone scrolls the notebook, until the map has been clicked.
    /** @param {WheelEvent} event */
    const wheel = (event) => {
      if (!event.ctrlKey && !event.metaKey && !this.engaged) event.stopPropagation();
    };
    pane.addEventListener("wheel", wheel, { capture: true, passive: true });
    /** @param {PointerEvent} event */
    const press = (event) => {
      this.engaged = true;
      this.pressed = this.onMap(event);
    };
    pane.addEventListener("pointerdown", press, { capture: true });
    pane.addEventListener("pointermove", (event) => event.buttons || this.hover({ x: event.offsetX, y: event.offsetY }));
    pane.addEventListener("pointerleave", () => {
      this.tip.hidden = true;
      this.pointer = null;
      this.engaged = false;
    });
  }

  /**
   * @param {Point} at
   * @returns {{ kind: string, name?: string, zones?: string[], tip?: Tip, span?: number[] }}
   */
  find(at) {
    const zones = [...this.cards].map(([id, { id: zone, card }]) => {
      const { x, y } = this.centre(id);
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
    const reach = this.painted ? 1.6 : 1; // its roads and signs are broader
    const edge = this.drawing.edges.find(
      ({ implied, road }) => !implied && nearCourse(road.points, at, reach * (road.signs.length ? 26 : 12)),
    );
    return edge ? { kind: "link", zones: [edge.from, edge.to], tip: edge.road.tip } : { kind: "ground" };
  }

  /** @param {Point} pointer */
  hover(pointer) {
    this.pointer = pointer;
    const { tip, pane } = this;
    const at = this.network.DOMtoCanvas(pointer);
    const { tip: rows, span = [at.x - 10, at.x + 10] } = this.find(at);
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
    const [before, after] = span.map((x) => this.network.canvasToDOM({ x, y: 0 }).x);
    const left = pane.clientWidth - after > Math.min(before, tip.offsetWidth + 12) ? after + 8 : before - 8 - tip.offsetWidth;
    tip.style.left = `${Math.max(4, Math.min(left, pane.clientWidth - tip.offsetWidth - 4))}px`;
    tip.style.top = `${Math.max(4, Math.min(pointer.y + 14, pane.clientHeight - tip.offsetHeight - 4))}px`;
  }

  resize() {
    const [, , width, height] = this.drawing.box;
    const wide = this.root.clientWidth;
    if (!wide) return;
    // A frame makes room for the whole map, if only its height is lacking.
    const least = this.scaleFor("legible");
    const legible = wide >= width * least ? Math.ceil(this.drawing.field[3] * least) + 3 : 0;
    this.root.parentElement?.style.setProperty("--zk-legible", `${legible}px`);
    const natural = Math.max(220, Math.min(520, height * Math.min(1, wide / width)));
    const asked = this.model.get("height");
    const high = asked < 0 ? this.root.clientHeight : asked || Math.round(natural);
    const view = { position: this.network.getViewPosition(), scale: this.network.getScale() };
    this.pane.style.height = `${high}px`;
    this.network.setSize(`${wide}px`, `${high}px`);
    if (this.steered) this.network.moveTo(view);
    else this.fit(this.overview);
    this.network.redraw();
  }

  /**
   * vis-network's own fit() does not know how large a custom shape is.
   * @param {boolean} overview
   */
  fit(overview) {
    const { box, field } = this.drawing;
    const { clientWidth: wide, clientHeight: high } = this.pane;
    /** @type {(part: Box, most: number) => number} */
    const scaleOf = (part, most) => Math.min(wide / part[2], high / part[3], most);
    // The sky and the foreground give way before the names get small.
    const scale = Math.max(scaleOf(box, this.scaleFor("largest")), scaleOf(field, this.scaleFor("close")));
    if (!scale) return;
    const [whole, zones] = [box, field].map((part) => middle(part, { x: 0, y: 0 }));
    const centre = { x: whole.x, y: near(whole.y, zones.y, Math.max(0, (high / scale - field[3]) / 2)) };
    this.tooLarge = scale < this.scaleFor("legible") && this.model.get("height") < 0;
    const following = this.tooLarge && !overview;
    const position = following && this.following ? this.network.getViewPosition() : centre;
    this.overview = overview;
    this.following = following;
    this.steered = false;
    this.network.moveTo({ position, scale: following ? this.scaleFor("close") : scale });
    this.follow();
    this.label();
  }

  // The unit whose turn it is stands in the middle, among its neighbours. A card that is clicked only comes into view.
  follow() {
    if (!this.following) return;
    const selected = this.cards.get(idOf(this.model.get("selected")));
    const acting = this.cards.get(idOf(this.model.get("_acting")));
    const now = this.network.getViewPosition();
    /** @type {(axis: "x" | "y", index: number, room: number) => number} */
    const along = (axis, index, room) => {
      const [start, length, half] = [this.drawing.box[index], this.drawing.box[index + 2], room / this.scaleFor("close") / 2];
      const wish = selected ? near(now[axis], selected[axis], half - selected.card.size[index] / 2 - 20) : (acting ?? now)[axis];
      return near(wish, start + length / 2, Math.max(0, length / 2 - half));
    };
    this.network.moveTo({ position: { x: along("x", 0, this.pane.clientWidth), y: along("y", 1, this.pane.clientHeight) } });
  }

  steer() {
    this.steered = true;
    this.following = false;
    this.label();
  }

  label() {
    this.partly.hidden = !this.following;
    this.closer.hidden = this.following || !this.tooLarge;
    const { whyCards } = this.drawing;
    const [textContent, title] = this.painted ? ["Cards", "Draw the map as a diagram of cards"] : ["Painted", "Paint the map as a landscape"];
    Object.assign(this.styler, whyCards ? { textContent: whyCards, title: "" } : { textContent, title }, { disabled: Boolean(whyCards) });
  }

  /** @param {number} by */
  zoom(by) {
    this.steer();
    this.network.moveTo({ scale: this.network.getScale() * by });
  }

  recolour() {
    const { dataset, classList } = this.root.ownerDocument.body;
    const dark = dataset.jpThemeLight === "false" || classList.contains("vscode-dark");
    const theme = this.model.get("theme");
    const pageTheme = dark ? "dark" : "colour";
    this.root.dataset.theme = theme === "auto" ? pageTheme : theme;
    this.palette = JSON.parse(this.model.get("_palettes"))[this.root.dataset.theme];
    for (const name of ["paper", "card", "ink", "soft", "faint"]) {
      this.root.style.setProperty(`--zk-map-${name}`, this.palette[name]);
    }
    this.resize();
  }

  /**
   * Where a zone's name, a token or a link is in the window: a canvas has no elements to point at.
   * @param {"zone" | "token" | "link"} kind
   * @param {string} name
   * @param {string} other a link's other end
   */
  locate(kind, name, other) {
    let at;
    for (const [id, { id: zone, card }] of this.cards) {
      const box = card.tokens.find((token) => token.name === name)?.box;
      if (kind === "zone" && zone === name) at = middle(card.label, this.centre(id));
      if (kind === "token" && box) at = middle(box, this.centre(id));
    }
    for (const { from, to, road } of kind === "link" ? this.drawing.edges : []) {
      const [[x1, y1], [x2, y2]] = road.points.slice((road.points.length - 1) >> 1);
      if ([from, to].includes(name) && [from, to].includes(other)) at = { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
    }
    if (!at) return null;
    const [{ x, y }, corner] = [this.network.canvasToDOM(at), this.pane.getBoundingClientRect()];
    return { x: x + corner.left, y: y + corner.top };
  }
}
