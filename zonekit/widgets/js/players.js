// The players' window. It runs by itself, so that it outlives the GM's page, and keeps calling the Stepper that it follows.

/** @import { Point, Tree } from "./types.js" */
import { add } from "./elements.js";
import { Glides } from "./glide.js";
import { imageOf } from "./landscape.js";
import { patch } from "./patch.js";

const channel = new BroadcastChannel("zonekit-players");
const MISSED = 3; // calls without an answer, before it says that it is cut off
const CUT_OFF = "Cut off from the GM's screen, so this may be out of date. It picks up again when the battle is back there.";
/** @type {number | null} */
let panel = null;
/** @type {string | null} */
let battle = null;
let shown = "";
let missed = 0;
let land = ""; // the checksum of the landscape
/** @type {HTMLImageElement | void} */
let landscape;
let unpacking = false;
const glides = new Glides();
let frame = 0;
const figure = add(document.body, "figure");
const words = add(document.body, "main");

function tokens() {
  /** @type {NodeListOf<SVGGElement>} */
  const groups = document.querySelectorAll("[data-token]");
  return new Map([...groups].map((group) => [group.dataset.token ?? "", group]));
}

/** @returns {Map<string, Point>} */
function places() {
  return new Map(
    [...tokens()].map(([name, group]) => {
      const { e: x, f: y } = group.transform.baseVal[0].matrix;
      return [name, { x, y }];
    }),
  );
}

function glide() {
  const { left } = glides;
  for (const [name, group] of tokens()) {
    const { x, y } = glides.lag(name, left);
    group.firstElementChild?.setAttribute("transform", `translate(${x} ${y})`);
  }
  cancelAnimationFrame(frame);
  if (left) frame = requestAnimationFrame(glide);
}

/** @param {string} svg */
function drawMap(svg) {
  const before = places();
  // The landscape is left where it is, or the browser would draw it again.
  for (const child of [...figure.children]) if (child !== landscape) child.remove();
  if (landscape && !landscape.isConnected) figure.append(Object.assign(landscape, { alt: "" }));
  figure.insertAdjacentHTML("beforeend", svg);
  glides.begin(before, places());
  glide();
}

/**
 * The map as it was stays in sight until the new one is whole.
 * @param {string} packed
 * @param {string} checksum
 */
async function takeLandscape(packed, checksum) {
  land = checksum;
  unpacking = true;
  const image = packed ? await imageOf(packed).catch(reportError) : undefined;
  if (land !== checksum) return;
  landscape = image;
  unpacking = false;
  draw();
}

function draw() {
  if (unpacking) return;
  /** @type {[string?, ...Tree[]]} */
  const [svg = "", ...nodes] = JSON.parse(shown || "[]");
  if (missed > MISSED) nodes.unshift(["div", { class: "zk-cut-off", role: "alert" }, CUT_OFF]);
  patch(words, nodes);
  drawMap(svg);
  // Nobody can scroll a TV, so the words get smaller until they all fit.
  /** @type {NodeListOf<HTMLElement>} */
  const parts = document.querySelectorAll(".zk-top, .zk-side, .zk-told");
  for (const part of parts) {
    for (let size = 1; size > 0.3; size -= 0.05) {
      part.style.setProperty("--size", String(size));
      if (part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth) break;
    }
  }
}

const call = () => channel.postMessage({ calling: panel, battle, land, cutOff: missed > MISSED });

window.follow = (id) => {
  panel = id;
  call();
};

setInterval(() => {
  missed += 1;
  if (missed === MISSED + 1) draw();
  call();
}, 600);

channel.addEventListener("message", ({ data }) => {
  const lost = missed > MISSED;
  const isMine = data.panel === panel || (lost && data.battle === battle);
  if (!data.panel || !isMine) return;
  if (data.land !== land && data.landscape === undefined) return call(); // which says what it lacks
  const changed = lost || data.shown !== shown;
  ({ panel, battle, shown } = data);
  missed = 0;
  if (data.land !== land) takeLandscape(data.landscape, data.land);
  else if (changed) draw();
});
addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
