// The players' window. It runs by itself, so that it outlives the GM's page, and keeps calling the Stepper that it follows.

/** @import { Tree } from "./types.js" */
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

function draw() {
  /** @type {[string?, ...Tree[]]} */
  const [svg = "", ...nodes] = JSON.parse(shown || "[]");
  if (missed > MISSED) nodes.unshift(["div", { class: "zk-cut-off", role: "alert" }, CUT_OFF]);
  patch(document.body, [["figure", {}], ...nodes]);
  document.getElementsByTagName("figure")[0].innerHTML = svg;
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

const call = () => channel.postMessage({ calling: panel, battle, cutOff: missed > MISSED });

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
  const changed = lost || data.shown !== shown;
  ({ panel, battle, shown } = data);
  missed = 0;
  if (changed) draw();
});
addEventListener("resize", draw);
addEventListener("dblclick", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
