/** @typedef {{ land?: number, drawing: number, status: number, standing: number, reference: number, log: number, round: number, focus: number[] }} Step */

/** @param {string} id */
const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{ pieces: (string | number[])[], steps: Step[], typeSize: number }} */
const { pieces, steps, typeSize } = JSON.parse($("data").textContent);
const [view, tip, log] = ["view", "tip", "log"].map($);
const [map, closeUp] = /** @type {NodeListOf<SVGSVGElement>} */ (view.querySelectorAll("#map, #close-up"));
const slider = /** @type {HTMLInputElement} */ ($("slider"));
const last = steps.length - 1;
const { width: wide, height: high } = map.viewBox.baseVal;
let now = 0;
// In another page's frame it fills the frame, so that the reader's wheel and finger still scroll that page.
const isEmbedded = last > 0 && self !== top;
document.body.classList.toggle("embedded", isEmbedded);
$("details").addEventListener("click", () => {
  const isReading = document.body.classList.toggle("reading");
  $("details").textContent = isReading ? "Back to the map" : "Details";
});

/**
 * A piece is markup that was escaped when the page was made, or a list of other pieces.
 * @param {number} number
 * @returns {string}
 */
function markup(number) {
  const piece = pieces[number];
  return Array.isArray(piece) ? piece.map(markup).join("") : piece;
}

/** @param {number} to */
function go(to) {
  const before = steps[now];
  now = Math.max(0, Math.min(last, to));
  for (const part of /** @type {const} */ (["land", "drawing", "status", "standing", "reference"])) {
    const piece = steps[now][part];
    if (piece !== undefined && piece !== before[part]) $(part).innerHTML = markup(piece);
  }
  while (log.children.length > now + 1) log.lastChild?.remove();
  for (let step = log.children.length; step <= now; step++) {
    log.insertAdjacentHTML("beforeend", `<div data-step="${step}">${markup(steps[step].log)}</div>`);
  }
  log.scrollTop = Math.min(log.scrollHeight, /** @type {HTMLElement} */ (log.lastChild).offsetTop);
  slider.value = String(now);
  $("count").textContent = `${now} of ${last}`;
  for (const id of ["back", "last-round"]) $(id).setAttribute("aria-disabled", String(now === 0));
  for (const id of ["next", "next-round"]) $(id).setAttribute("aria-disabled", String(now === last));
  tip.hidden = true;
  follow();
}

/** @type {Record<string, () => number>} */
const moves = {
  back: () => now - 1,
  next: () => now + 1,
  "last-round": () => steps.findIndex(({ round }) => round === steps[Math.max(0, now - 1)].round),
  "next-round": () => steps.findIndex(({ round }, step) => round > steps[now].round || step === last),
  start: () => 0,
  end: () => last,
};
/** @type {Record<string, string>} */
const keys = { ArrowLeft: "back", ArrowRight: "next", ArrowUp: "last-round", ArrowDown: "next-round", Home: "start", End: "end" };
for (const [id, move] of Object.entries(moves)) document.getElementById(id)?.addEventListener("click", () => go(move()));
addEventListener("keydown", (event) => {
  if (document.body.matches(".reading")) return;
  if (!last || !keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(moves[keys[event.key]]());
});
slider.max = String(last);
slider.addEventListener("input", () => go(slider.valueAsNumber));
log.addEventListener("toggle", ({ target }) => /** @type {Element} */ (target).scrollIntoView({ block: "nearest" }), true);
log.addEventListener("click", ({ target }) => {
  if (!getSelection()?.isCollapsed || /** @type {Element} */ (target).closest("details")) return;
  const entry = /** @type {Element} */ (target).closest("[data-step]");
  go(Number(entry?.getAttribute("data-step") ?? now));
});

const fitting = () => Math.min(view.offsetWidth / wide, view.offsetHeight / high, 1.5) * 0.995;
let scale = 0;
let steered = false;
/** Where the whole map would be too small to read, as on a phone, it comes closer and follows the action. */
const isTooSmall = () => innerWidth <= 480 || (last > 0 && fitting() * typeSize < 9);
function arrange() {
  if (!steered) scale = isTooSmall() ? 12.35 / typeSize : 0;
  zoom(scale);
  go(now);
}
function follow() {
  /** @type {NodeListOf<SVGGElement>} */
  const all = map.querySelectorAll(".card");
  const cards = steps[now].focus.map((number) => all[number]);
  closeUp.replaceChildren();
  if (!cards.length || !view.offsetWidth) return;
  const [boxes, whole] = [cards.map((card) => card.getBoundingClientRect()), map.getBoundingClientRect()];
  const [left, right] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  if (steered || !cards[1] || (right - left <= view.clientWidth && bottom - top <= view.clientHeight)) {
    return centre([((left + right) / 2 - whole.left) / whole.width, ((top + bottom) / 2 - whole.top) / whole.height]);
  }
  // Two cards that do not fit on the screen together are shown in the map's place, whichever way leaves them larger.
  const width = Math.max(...cards.map((card) => card.getBBox().width)) + 24;
  const height = Math.max(...cards.map((card) => card.getBBox().height)) + 8;
  const [across, down] = [view.clientWidth / width, view.clientHeight / height];
  const [x, y] = Math.min(across / 2, down) > Math.min(across, down / 2) ? [width + 4, 0] : [0, height + 4];
  const panes = cards.map((card, number) => {
    const box = card.getBBox();
    const { e: left, f: top } = card.transform.baseVal[0].matrix;
    const pane = document.createElementNS(map.namespaceURI, "svg");
    const viewBox = [left + box.x + (box.width - width) / 2, top + box.y + (box.height - height) / 2, width, height].join(" ");
    for (const [name, value] of Object.entries({ x: x * number, y: y * number, width, height, viewBox })) {
      pane.setAttribute(name, String(value));
    }
    pane.innerHTML = '<use href="#land"/>';
    pane.append(...[...map.querySelectorAll("#drawing > .under"), card].map((each) => each.cloneNode(true)));
    return pane;
  });
  closeUp.append(...panes);
  closeUp.setAttribute("viewBox", `0 0 ${width + x} ${height + y}`);
}
/** @param {[number, number]} shares of the map's width and height */
function centre([x, y]) {
  view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
}
/** @param {number} to */
function zoom(to) {
  const x = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
  const y = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
  scale = to > fitting() ? Math.min(to, 3) : 0;
  Object.assign(map.style, { width: `${wide * (scale || fitting())}px`, height: `${high * (scale || fitting())}px` });
  centre([x, y]);
  $("fit").textContent = canFollow() ? "Follow" : "Fit";
}
const canFollow = () => steered && !scale && isTooSmall();
/** @param {number} to */
function steer(to) {
  steered = true;
  closeUp.replaceChildren();
  zoom(to);
}
$("closer").addEventListener("click", () => steer((scale || fitting()) * 1.35));
$("further").addEventListener("click", () => steer(scale / 1.35));
$("fit").addEventListener("click", () => {
  if (!canFollow()) return steer(0);
  steered = false;
  arrange();
});
// Not the window's size: a notebook may make its outputs while they are out of sight.
new ResizeObserver(() => requestAnimationFrame(arrange)).observe(view, { box: "border-box" });

/** @param {MouseEvent} event */
function point(event) {
  const number = /** @type {Partial<SVGElement>} */ (event.target).dataset?.tip;
  tip.hidden = number === undefined;
  if (tip.hidden) return;
  tip.innerHTML = markup(Number(number));
  const below = event.clientY + 18;
  const top = below + tip.offsetHeight < innerHeight ? below : event.clientY - 18 - tip.offsetHeight;
  tip.style.left = `${Math.max(4, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${Math.max(4, top)}px`;
}
view.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse") return;
  if (event.buttons) view.scrollBy(-event.movementX, -event.movementY);
  else point(event);
});
view.addEventListener("mouseleave", () => (tip.hidden = true));
addEventListener("click", point);
addEventListener("scroll", () => (tip.hidden = true), true);

log.replaceChildren();
arrange();
