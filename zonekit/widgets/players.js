// The players' window. It runs by itself, so that it outlives the GM's page, and keeps calling the Stepper that it follows.

const channel = new BroadcastChannel("zonekit-players");
const MISSED = 3; // calls without an answer, before it says that it is cut off
const CUT_OFF = "Cut off from the GM's screen, so this may be out of date. It picks up again when the battle is back there.";
let [panel, battle, shown, missed] = [null, null, "", 0];

function draw() {
  const [svg = "", ...nodes] = JSON.parse(shown || "[]");
  const warning = missed > MISSED ? [["div", { class: "zk-cut-off", role: "alert" }, CUT_OFF]] : [];
  patch(document.body, [["figure", {}], ...warning, ...nodes]);
  document.querySelector("figure").innerHTML = svg;
  // Nobody can scroll a TV, so the words get smaller until they all fit.
  for (const part of document.querySelectorAll(".zk-top, .zk-side, .zk-told")) {
    for (let size = 1; size > 0.3; size -= 0.05) {
      part.style.setProperty("--size", size);
      if (part.scrollHeight <= part.clientHeight && part.scrollWidth <= part.clientWidth) break;
    }
  }
}

const call = () => channel.postMessage({ calling: panel, battle, cutOff: missed > MISSED });
window.follow = (id) => ((panel = id), call());
setInterval(() => (++missed === MISSED + 1 && draw(), call()), 600);

channel.onmessage = ({ data }) => {
  const lost = missed > MISSED;
  if (!data.panel || !(data.panel === panel || (lost && data.battle === battle))) return;
  const changed = lost || data.shown !== shown;
  ({ panel, battle, shown } = data);
  missed = 0;
  if (changed) draw();
};
onresize = draw;
ondblclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
