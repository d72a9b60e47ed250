// One view of the live map. vis-network pans, zooms and drags; the cards and links are painted by painter.js.

/** @import { Box, Drawing, MapModel, Palette, Point, Tip, Vis, Zone } from "./types.js" */
import { add } from "./elements.js";
import { paint } from "./painter.js";

/** @typedef {{ ctx: CanvasRenderingContext2D, id: string, x: number, y: number }} Placing */

// Filling a frame, a map is never drawn smaller than can be read: it shows the part where the action is.
const [LEGIBLE, CLOSE] = [0.5, 0.56];

/**
 * @param {Box} box
 * @param {Point} at
 */
function inside([x, y, width, height], at) {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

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

export class MapView {
  /** @type {string | null} the card that is being dragged */
  held = null;
  /** @type {Point | null} */
  pointer = null;
  /** @type {Map<string, Zone>} */
  cards = new Map();
  /** @type {string[]} the cards whose size vis-network has yet to take up */
  unmeasured = [];
  /** @type {Palette} */
  palette = {};
  sent = { whole: "", redrawn: "" };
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
    const interaction = { keyboard: false, selectConnectedEdges: false, zoomSpeed: 0.7 };
    const options = { ...this.drawing.options, interaction, autoResize: false };
    this.network = new vis.Network(this.pane, { nodes: this.nodes, edges: [] }, options);
    this.listen();
    const buttons = add(root, "div", "zk-map-buttons");
    this.partly = add(buttons, "span", "", "Part of the map");
    /** @type {(label: string, title: string, onclick: () => void) => HTMLButtonElement} */
    const button = (label, title, onclick) => Object.assign(add(buttons, "button", "", label), { title, onclick });
    this.closer = button("Follow", "Come close enough to read, and follow the action", () => this.fit(false));
    button("+", "Zoom in (or Ctrl and the wheel)", () => this.zoom(1.3));
    button("−", "Zoom out", () => this.zoom(1 / 1.3));
    button("Fit", "Show the whole map", () => this.fit(true));
    this.recolour();
  }

  /** @returns {Drawing} */
  read() {
    // The cards that have not changed stay the same objects, so the painter keeps their outlines.
    const [whole, redrawn] = [this.model.get("_drawing"), this.model.get("_redrawn")];
    if (whole !== this.sent.whole) this.whole = JSON.parse(whole);
    this.sent = { whole, redrawn };
    return { ...this.whole, nodes: Object.assign([...this.whole.nodes], JSON.parse(redrawn)) };
  }

  placeCards() {
    this.cards = new Map(this.drawing.nodes.map((node) => [idOf(node.id), node]));
    this.root.setAttribute("aria-label", `Map of ${this.drawing.title}`);
    this.nodes.remove(this.nodes.getIds().filter((id) => !this.cards.has(String(id))));
    const moved = [...this.cards].filter(([id, { x, y }]) => {
      const now = this.nodes.get(id) && this.network.getPosition(id);
      return id !== this.held && (now?.x !== x || now?.y !== y);
    });
    /** @param {Placing} where */
    const ctxRenderer = (where) => this.renderCard(where);
    if (moved.length) this.nodes.update(moved.map(([id, { x, y }]) => ({ id, x, y, shape: "custom", ctxRenderer })));
    this.unmeasured.push(...moved.map(([id]) => id));
    if (this.network) for (const [id, { x, y }] of moved) this.network.moveNode(id, x, y);
  }

  update() {
    if (this.sent.whole === this.model.get("_drawing") && this.sent.redrawn === this.model.get("_redrawn")) return;
    const box = String(this.drawing.box);
    this.drawing = this.read();
    this.placeCards();
    if (box !== String(this.drawing.box)) this.resize();
    this.network.redraw();
    if (this.pointer) this.hover(this.pointer);
  }

  /** @param {Placing} where */
  renderCard({ ctx, id, x, y }) {
    const node = this.cards.get(id);
    const [width, height] = node?.card.size ?? [0, 0];
    const drawNode = () => {
      if (!node) return;
      if (node.id === this.model.get("selected")) {
        const d = `M${-width / 2 - 8} ${-height / 2 - 8}h${width + 16}v${height + 16}h${-width - 16}z`;
        paint(ctx, [{ d, fill: "turn-tint", stroke: "turn", width: 4 }], this.palette, x, y);
      }
      paint(ctx, node.card.shapes, this.palette, x, y);
    };
    return { drawNode, nodeDimensions: { width, height } };
  }

  /**
   * vis-network repaints in the middle of a change, when it may not have a new card yet.
   * @param {string} id
   */
  centre(id) {
    return this.network.getPositions([id])[id] ?? this.cards.get(id);
  }

  /** @param {CanvasRenderingContext2D} ctx */
  paintLinks(ctx) {
    const still = [];
    for (const edge of this.drawing.edges) {
      const ends = [edge.from, edge.to].map((name) => ({ card: this.cards.get(idOf(name)), now: this.centre(idOf(name)) }));
      // A dragged card's links run straight until the kernel has routed them again.
      const dragged = ends.some(({ card, now }) => card?.x !== now.x || card.y !== now.y);
      const d = `M${ends.map(({ now }) => `${now.x} ${now.y}`).join("L")}`;
      paint(ctx, dragged ? edge.road.strokes.map((shape) => ({ ...shape, d })) : edge.road.strokes, this.palette);
      if (!dragged) still.push(...edge.road.signs);
    }
    paint(ctx, [...this.drawing.under, ...still], this.palette);
  }

  listen() {
    const { network, model, pane } = this;
    network.on("beforeDrawing", (ctx) => this.paintLinks(ctx));
    network.on("afterDrawing", (ctx) => {
      paint(ctx, this.drawing.over, this.palette);
      // vis-network takes up a custom shape's size, and so lets it be dragged, only when it is updated after a painting.
      const fresh = this.unmeasured.splice(0);
      if (fresh.length) queueMicrotask(() => this.nodes.update(fresh.filter((id) => this.cards.has(id)).map((id) => ({ id }))));
      this.root.dataset.paints = String(++this.paints);
    });
    network.on("click", ({ pointer: { canvas } }) => {
      const { kind, name = "", zones = [] } = this.find(canvas);
      model.send({ did: "click", kind, name, zones, at: [canvas.x, canvas.y] });
    });
    network.on("dragStart", ({ nodes }) => {
      this.held = nodes[0] ?? null;
      if (!this.held) this.steer();
      this.tip.hidden = true;
    });
    network.on("dragEnd", () => {
      const id = this.held;
      this.held = null;
      network.unselectAll();
      const card = id && this.cards.get(id);
      if (!card) return;
      const { x, y } = network.getPosition(id);
      model.send({ did: "drag", name: card.id, at: [x, y] });
    });
    network.on("zoom", () => this.steer());
    // The wheel alone scrolls the notebook, until the map has been clicked.
    /** @param {WheelEvent} event */
    const wheel = (event) => {
      if (!event.ctrlKey && !event.metaKey && !this.engaged) event.stopPropagation();
    };
    pane.addEventListener("wheel", wheel, { capture: true, passive: true });
    pane.addEventListener("pointerdown", () => (this.engaged = true), { capture: true });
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
    for (const [id, { id: zone, card }] of this.cards) {
      const centre = this.network.getPosition(id);
      const local = { x: at.x - centre.x, y: at.y - centre.y };
      const [width, height] = card.size;
      if (!inside([-width / 2 - 2, -height / 2 - 8, width + 4, height + 22], local)) continue;
      const token = card.tokens.find(({ box }) => inside(box, local));
      const span = [centre.x - width / 2, centre.x + width / 2];
      return { kind: token ? "token" : "zone", name: token?.name ?? zone, zones: [zone], tip: (token ?? card).tip, span };
    }
    const edge = this.drawing.edges.find(
      ({ implied, road }) => !implied && nearCourse(road.points, at, road.signs.length ? 26 : 12),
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
    const legible = wide >= width * LEGIBLE ? Math.ceil(height * LEGIBLE) + 3 : 0;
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
    const [x, y, width, height] = this.drawing.box;
    const scale = Math.min(this.pane.clientWidth / width, this.pane.clientHeight / height, 1.3);
    if (!scale) return;
    this.tooLarge = scale < LEGIBLE && this.model.get("height") < 0;
    const following = this.tooLarge && !overview;
    const position = following && this.following ? this.network.getViewPosition() : { x: x + width / 2, y: y + height / 2 };
    this.overview = overview;
    this.following = following;
    this.steered = false;
    this.network.moveTo({ position, scale: following ? CLOSE : scale });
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
      const [start, length, half] = [this.drawing.box[index], this.drawing.box[index + 2], room / CLOSE / 2];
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
   * Where a zone's header, a token or a link is in the window: a canvas has no elements to point at.
   * @param {"zone" | "token" | "link"} kind
   * @param {string} name
   * @param {string} other a link's other end
   */
  locate(kind, name, other) {
    let at;
    for (const [id, { id: zone, card }] of this.cards) {
      const { x, y } = this.network.getPosition(id);
      const box = card.tokens.find((token) => token.name === name)?.box;
      if (kind === "zone" && zone === name) at = { x, y: y - card.size[1] / 2 + 20 };
      if (kind === "token" && box) at = { x: x + box[0] + box[2] / 2, y: y + box[1] + box[3] / 2 };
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
