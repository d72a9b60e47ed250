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
// On a phone the whole map would be too small to read, so it starts closer and follows the action.
let scale = innerWidth <= 760 ? 12.35 / typeSize : 0;
let steered = false;
function follow() {
  /** @type {NodeListOf<SVGGElement>} */
  const all = map.querySelectorAll(".card");
  const cards = steps[now].focus.map((number) => all[number]);
  closeUp.replaceChildren();
  if (!cards.length) return;
  const [boxes, whole] = [cards.map((card) => card.getBoundingClientRect()), map.getBoundingClientRect()];
  const [left, right] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  if (steered || !cards[1] || (right - left <= view.clientWidth && bottom - top <= view.clientHeight)) {
    return centre([((left + right) / 2 - whole.left) / whole.width, ((top + bottom) / 2 - whole.top) / whole.height]);
  }
  // Two cards that do not fit on the screen together are shown one above the other, in the map's place.
  const wide = Math.max(...cards.map((card) => card.getBBox().width)) + 24;
  let down = 0;
  for (const card of cards) {
    const { x, y, width, height } = card.getBBox();
    const { e: across, f: below } = card.transform.baseVal[0].matrix;
    const pane = closeUp.appendChild(document.createElementNS(map.namespaceURI, "svg"));
    const viewBox = [across + x + (width - wide) / 2, below + y - 4, wide, height + 8].join(" ");
    for (const [name, value] of Object.entries({ y: down, width: wide, height: height + 8, viewBox })) {
      pane.setAttribute(name, String(value));
    }
    pane.innerHTML = '<use href="#land"/>';
    pane.append(...[...map.querySelectorAll("#drawing > .under"), card].map((each) => each.cloneNode(true)));
    down += height + 12;
  }
  closeUp.setAttribute("viewBox", `0 0 ${wide} ${down}`);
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
}
/** @param {number} to */
function steer(to) {
  steered = true;
  closeUp.replaceChildren();
  zoom(to);
}
$("closer").addEventListener("click", () => steer((scale || fitting()) * 1.35));
$("further").addEventListener("click", () => steer(scale / 1.35));
$("fit").addEventListener("click", () => steer(0));
addEventListener("resize", () => zoom(scale));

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
zoom(scale);
go(0);
