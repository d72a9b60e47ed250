// The controls around a map: what a person does goes to the kernel, and the kernel sends back the whole tree.

/** @import { PanelTraits } from "./types.js" */
import { pick, valueOf, valuesOf } from "./forms.js";
import { patch } from "./patch.js";

/**
 * What tells one packed landscape from another: gzip ends with a checksum.
 * @param {string} packed
 */
const checksum = (packed) => packed.slice(-16);

/**
 * There is one players' window, and it follows whichever battle asked for it last.
 * @param {number} panel
 * @param {string} css
 */
function openPlayers(panel, css) {
  const view = window.open("", "zonekit-players", "popup,width=1280,height=720");
  if (!view) return false;
  view.opener = null;
  const page = view.document;
  page.title = "Players' view";
  const follow = () => view.follow?.(panel);
  if (view.follow) follow();
  else {
    const script = { type: "module", src: import.meta.resolve("./players.js"), onload: follow };
    page.head.append(Object.assign(page.createElement("style"), { textContent: css + (globalThis.zonekitLibrary?.fonts ?? "") }));
    page.head.append(Object.assign(page.createElement("script"), script));
  }
  view.focus();
  return true;
}

/**
 * What stands round the map grows with its words but does not shrink again, so the map stays still from step to step.
 * @param {HTMLElement} el
 * @param {boolean} afresh
 */
function steady(el, afresh) {
  /** @type {NodeListOf<HTMLElement>} */
  const parts = el.querySelectorAll(":is(.zk-above, .zk-below):not(:has(.zk-findings))");
  for (const part of parts) {
    if (afresh) part.style.minHeight = "";
    part.style.minHeight = `${part.offsetHeight}px`;
  }
}

/** @param {import("@anywidget/types").InitializeProps<PanelTraits>} props */
function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => {
    if (message.do !== "download") return;
    const href = URL.createObjectURL(new Blob(/** @type {DataView<ArrayBuffer>[]} */ (buffers)));
    Object.assign(document.createElement("a"), { href, download: message.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** @param {import("@anywidget/types").RenderProps<PanelTraits>} props */
function render({ model, el }) {
  el.classList.add("zk-panel");
  const panel = Math.random();
  const channel = new BroadcastChannel("zonekit-players");
  const ended = new AbortController();
  /**
   * @template {keyof HTMLElementEventMap} Name
   * @template {HTMLElement} [Target=HTMLInputElement]
   * @param {EventTarget} within
   * @param {Name} name
   * @param {(event: HTMLElementEventMap[Name] & { target: Target }) => void} handler
   */
  const listen = (within, name, handler) => {
    within.addEventListener(name, /** @type {EventListener} */ (handler), { signal: ended.signal, capture: true });
  };
  /** @type {(selector: string) => HTMLElement | null} */
  const find = (selector) => el.querySelector(selector);
  /** @param {Node} target */
  const inFrame = (target) => Boolean(el.parentElement?.contains(target));
  let engaged = false;
  /** @type {[slider: HTMLElement, value: string] | null} */
  let queued = null;
  let timer = 0;

  /** @type {(element: HTMLElement, ...values: unknown[]) => void} */
  const send = (element, ...values) => {
    el.classList.add("zk-busy");
    model.send({ id: element.zk?.on, values });
  };
  const rest = () => find(".zk-side")?.focus({ preventScroll: true });
  const draw = () => {
    el.classList.remove("zk-busy");
    const focused = el.contains(document.activeElement);
    patch(el, JSON.parse(model.get("_tree")).slice(1));
    steady(el, false);
    // The cursor stays in the widget when its control has gone, and goes to a field that has just been asked for.
    /** @type {HTMLInputElement | null} */
    const asked = el.querySelector("[data-focus]");
    if (asked && !asked.zkSeen && (engaged || focused)) {
      asked.focus({ preventScroll: true });
      asked.select?.();
    } else if (focused && !el.contains(document.activeElement)) rest();
    if (asked) asked.zkSeen = true;
    clearTimeout(timer);
    const clock = find("[data-after]");
    if (clock) timer = setTimeout(() => send(clock), Number(clock.dataset.after));
    if (queued) send(...queued);
    queued = null;
  };

  listen(document, "pointerdown", ({ target }) => (engaged = inFrame(target)));
  // Or JupyterLab would take a key that is pressed on a button, a list or the map for a command, and delete a cell.
  listen(document, "focusin", ({ target }) => {
    if (inFrame(target)) target.dataset.lmSuppressShortcuts = "true";
  });
  // And it would scroll the notebook, and take the cursor, whenever the cursor left a field.
  listen(el, "focusin", (event) => event.stopPropagation());
  listen(el, "focusout", (event) => event.stopPropagation());
  listen(el, "click", ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const { does } = button.dataset;
    el.parentElement?.scrollIntoView({ block: "nearest" }); // a widget in use is wholly in view
    if (does === "enlarge") {
      if (document.fullscreenElement) document.exitFullscreen();
      else el.parentElement?.requestFullscreen();
    } else if (does === "players") send(button, openPlayers(panel, model.get("_players_css")));
    else if (button.zk?.on) send(button);
  });
  // Enter sends a form from any of its fields, a list or a tick too.
  listen(el, "keydown", (event) => {
    const { key, target, isComposing, ctrlKey } = event;
    if (key !== "Enter" || isComposing || !target.form || !target.matches(ctrlKey ? "[name]" : "input, select")) return;
    event.preventDefault();
    if (!target.form.zk?.live) return target.form.requestSubmit();
    target.blur(); // which reports a change, if there is one
    target.focus({ preventScroll: true });
  });
  listen(el, "submit", (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    if (!event.target.zk?.live) send(event.target, valuesOf(event.target));
  });
  listen(el, "change", ({ target }) => {
    if (target.type === "range") return;
    if (target.zk?.on) send(target, target.value);
    else if (target.form?.zk?.live) send(target.form, { [target.name]: valueOf(target.form, target.name) });
  });
  // A slider that is dragged waits for each answer, and so never leaves the kernel a queue of steps to draw.
  listen(el, "input", ({ target }) => {
    if (target.type !== "range") return;
    if (el.classList.contains("zk-busy")) queued = [target, target.value];
    else send(target, target.value);
  });

  const players = () => find("[data-does=players]");
  let theirs = ""; // the checksum of the landscape that the players' window has
  const showPlayers = () => {
    const packed = model.get("_players_landscape");
    const landscape = checksum(packed) === theirs ? undefined : packed;
    theirs = checksum(packed);
    channel.postMessage({ panel, battle: players()?.dataset.battle, shown: model.get("_players"), land: theirs, landscape });
  };
  channel.onmessage = ({ data: { calling, battle, cutOff, land } }) => {
    const button = players();
    const wanted = calling === panel || (cutOff && battle === button?.dataset.battle);
    if (!wanted) return;
    theirs = land;
    if (model.get("_players")) showPlayers();
    else if (button && cutOff && !el.classList.contains("zk-busy")) send(button, true); // its cell was run anew
  };
  // The top bar is as wide as the frame, whatever it holds.
  const widths = new ResizeObserver(() => requestAnimationFrame(() => steady(el, true)));

  model.on("change:_tree", draw);
  model.on("change:_players", showPlayers);
  model.on("change:_players_landscape", showPlayers);
  model.on("msg:custom", (message) => message.do === "pick" && pick(el, message.name));
  draw();
  model.send({ id: "shown", values: [] });
  widths.observe(el.querySelector(".zk-top") ?? el);
  return () => {
    ended.abort();
    clearTimeout(timer);
    channel.close();
    widths.disconnect();
  };
}

export default { initialize, render };
