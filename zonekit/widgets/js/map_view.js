// One view of the live map. vis-network pans and zooms; the zones, links and tokens are painted by painter.js.

/** @import { Drawing, MapModel, Palette, Point, Vis, Zone } from "./types.js" */
import { add } from "./elements.js";
import { Glides } from "./glide.js";
import { imageOf, Landscape } from "./landscape.js";
import { fit, resize, steer, zoom } from "./map_camera.js";
import { paintCover, paintLinks, paintOutlines, paintTokens } from "./map_layers.js";
import { drop, find, grab, hover, locate, onMap } from "./map_pointer.js";
import { paint } from "./painter.js";
import { idOf, middle } from "./places.js";

/** @typedef {{ ctx: CanvasRenderingContext2D, id: string, x: number, y: number }} Placing */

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
    this.closer = button("Follow", "Come close enough to read, and follow the action", () => fit(this, false));
    this.styler = button("", "", () => model.send({ did: "switch style" }));
    button("+", "Zoom in (or Ctrl and the wheel)", () => zoom(this, 1.3));
    button("−", "Zoom out", () => zoom(this, 1 / 1.3));
    button("Fit", "Show the whole map", () => fit(this, true));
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
    if (String([before.box, before.field]) !== String([this.drawing.box, this.drawing.field])) resize(this);
    this.label();
    this.network.redraw();
    if (this.pointer) hover(this, this.pointer);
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

  listen() {
    const { network, model, pane } = this;
    network.on("beforeDrawing", (ctx) => {
      this.landscape?.paint(ctx);
      paintLinks(this, ctx);
      paintOutlines(this, ctx);
    });
    network.on("afterDrawing", (ctx) => {
      if (this.cover) return paintCover(this, ctx, this.cover);
      if (this.painted) paintTokens(this, ctx);
      paint(ctx, this.drawing.over, this.palette);
      this.root.dataset.paints = String(++this.paints);
    });
    network.on("click", ({ pointer: { canvas } }) => {
      const { kind, name = "", zones = [] } = find(this, canvas);
      model.send({ did: "click", kind, name, zones, at: [canvas.x, canvas.y] });
    });
    network.on("dragStart", () => grab(this));
    network.on("dragEnd", () => drop(this));
    network.on("zoom", () => steer(this));
    // The wheel alone scrolls the notebook, until the map has been clicked.
    /** @param {WheelEvent} event */
    const wheel = (event) => {
      if (!event.ctrlKey && !event.metaKey && !this.engaged) event.stopPropagation();
    };
    pane.addEventListener("wheel", wheel, { capture: true, passive: true });
    /** @param {PointerEvent} event */
    const press = (event) => {
      this.engaged = true;
      this.pressed = onMap(this, event);
    };
    pane.addEventListener("pointerdown", press, { capture: true });
    pane.addEventListener("pointermove", (event) => event.buttons || hover(this, { x: event.offsetX, y: event.offsetY }));
    pane.addEventListener("pointerleave", () => {
      this.tip.hidden = true;
      this.pointer = null;
      this.engaged = false;
    });
  }

  label() {
    this.partly.hidden = !this.following;
    this.closer.hidden = this.following || !this.tooLarge;
    const { whyCards } = this.drawing;
    const [textContent, title] = this.painted ? ["Cards", "Draw the map as a diagram of cards"] : ["Painted", "Paint the map as a landscape"];
    Object.assign(this.styler, whyCards ? { textContent: whyCards, title: "" } : { textContent, title }, { disabled: Boolean(whyCards) });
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
    // The clocks stand on the page, and not on the map's paper.
    const ofThePage = JSON.parse(this.model.get("_palettes"))[pageTheme];
    for (const name of ["clock", "secret"]) this.root.parentElement?.style.setProperty(`--zk-${name}`, ofThePage[name]);
    resize(this);
  }

  /** @type {(kind: "zone" | "token" | "link", name: string, other: string) => Point | null} for the browser tests */
  locate = (kind, name, other) => locate(this, kind, name, other);
}
