// The controls around a map: what a person does goes to the kernel, and the kernel sends back the whole tree.

function valueOf(form, name) {
  const fields = [...form.elements].filter((field) => field.name === name);
  const ticked = fields.filter((field) => field.checked).map((field) => field.value);
  if (fields[0].type !== "checkbox") return fields[0].value;
  return "flag" in fields[0].dataset ? ticked.length > 0 : ticked;
}

function valuesOf(form) {
  const names = [...form.elements].filter((field) => field.name && !field.disabled).map((field) => field.name);
  return Object.fromEntries(names.map((name) => [name, valueOf(form, name)]));
}

// A click on the map ticks that name, or else puts it in the first list that is empty, or else in the last.
function pick(el, name) {
  const form = el.querySelector("form[data-picks]");
  const tick = [...(form?.querySelectorAll("[type=checkbox]") ?? [])].findLast((box) => box.value === name);
  const lists = [...(form?.querySelectorAll("select") ?? [])].filter((list) => [...list].some((each) => each.value === name));
  const list = lists.find((each) => !each.value) ?? lists.at(-1);
  if (tick) tick.click();
  else if (list) list.value = name;
  (tick ?? list)?.focus({ preventScroll: true });
}

// There is one players' window, and it follows whichever battle asked for it last.
function openPlayers(panel) {
  const view = window.open("", "zonekit-players", "popup,width=1280,height=720");
  if (!view) return false;
  view.opener = null;
  const page = view.document;
  page.title = "Players' view";
  if (!view.follow) {
    for (const [tag, textContent] of Object.entries(PLAYERS)) page.head.append(Object.assign(page.createElement(tag), { textContent }));
  }
  view.follow(panel);
  view.focus();
  return true;
}

// What stands round the map grows with its words but does not shrink again, so the map stays still from step to step.
function steady(el, afresh) {
  for (const part of el.querySelectorAll(":is(.zk-above, .zk-below):not(:has(.zk-findings))")) {
    if (afresh) part.style.minHeight = "";
    part.style.minHeight = `${part.offsetHeight}px`;
  }
}

function initialize({ model }) {
  model.on("msg:custom", (message, buffers) => {
    if (message.do !== "download") return;
    const href = URL.createObjectURL(new Blob(buffers));
    Object.assign(document.createElement("a"), { href, download: message.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

function render({ model, el }) {
  el.classList.add("zk-panel");
  const panel = Math.random();
  const channel = new BroadcastChannel("zonekit-players");
  const ended = new AbortController();
  const listen = (target, event, handler) => target.addEventListener(event, handler, { signal: ended.signal, capture: true });
  let engaged = false;
  let queued = null;
  let timer;

  const send = (element, ...values) => {
    el.classList.add("zk-busy");
    model.send({ id: element.zk.on, values });
  };
  const rest = () => el.querySelector(".zk-side").focus({ preventScroll: true });
  const draw = () => {
    el.classList.remove("zk-busy");
    const focused = el.contains(document.activeElement);
    patch(el, JSON.parse(model.get("_tree")).slice(1));
    steady(el, false);
    // The cursor stays in the widget when its control has gone, and goes to a field that has just been asked for.
    const asked = el.querySelector("[data-focus]");
    if (asked && !asked.zkSeen && (engaged || focused)) {
      asked.focus({ preventScroll: true });
      asked.select?.();
    } else if (focused && !el.contains(document.activeElement)) rest();
    if (asked) asked.zkSeen = true;
    clearTimeout(timer);
    const clock = el.querySelector("[data-after]");
    if (clock) timer = setTimeout(() => send(clock), clock.dataset.after);
    if (queued) send(...queued);
    queued = null;
  };

  listen(document, "pointerdown", ({ target }) => (engaged = el.parentElement?.contains(target)));
  // Or JupyterLab would take a key that is pressed on a button, a list or the map for a command, and delete a cell.
  listen(document, "focusin", ({ target }) => {
    if (el.parentElement?.contains(target)) target.dataset.lmSuppressShortcuts = "true";
  });
  // And it would scroll the notebook, and take the cursor, whenever the cursor left a field.
  for (const event of ["focusin", "focusout"]) listen(el, event, (moved) => moved.stopPropagation());
  listen(el, "click", ({ target }) => {
    const button = target.closest("button");
    const does = button?.dataset.does;
    if (button) el.parentElement.scrollIntoView({ block: "nearest" }); // a widget in use is wholly in view
    if (does === "enlarge") {
      if (document.fullscreenElement) document.exitFullscreen();
      else el.parentElement.requestFullscreen();
    } else if (does === "players") send(button, openPlayers(panel));
    else if (button?.zk.on) send(button);
  });
  // Enter sends a form from any of its fields, a list or a tick too.
  listen(el, "keydown", (event) => {
    const { key, target, isComposing, ctrlKey } = event;
    if (key !== "Enter" || isComposing || !target.form || !target.matches(ctrlKey ? "[name]" : "input, select")) return;
    event.preventDefault();
    if (!target.form.zk.live) return target.form.requestSubmit();
    target.blur(); // which reports a change, if there is one
    target.focus({ preventScroll: true });
  });
  listen(el, "submit", (event) => {
    event.preventDefault();
    if (!event.target.zk.live) send(event.target, valuesOf(event.target));
  });
  listen(el, "change", ({ target }) => {
    if (target.type === "range") return;
    if (target.zk.on) send(target, target.value);
    else if (target.form?.zk.live) send(target.form, { [target.name]: valueOf(target.form, target.name) });
  });
  // A slider that is dragged waits for each answer, and so never leaves the kernel a queue of steps to draw.
  listen(el, "input", ({ target }) => {
    if (target.type !== "range") return;
    if (el.classList.contains("zk-busy")) queued = [target, target.value];
    else send(target, target.value);
  });

  const players = () => el.querySelector("[data-does=players]");
  const showPlayers = () => channel.postMessage({ panel, battle: players()?.dataset.battle, shown: model.get("_players") });
  listen(channel, "message", ({ data: { calling, battle, cutOff } }) => {
    const wanted = calling === panel || (cutOff && battle === players()?.dataset.battle);
    if (wanted && model.get("_players")) showPlayers();
    else if (wanted && cutOff && !el.classList.contains("zk-busy")) send(players(), true); // its cell was run anew
  });
  // The top bar is as wide as the frame, whatever it holds.
  const widths = new ResizeObserver(() => requestAnimationFrame(() => steady(el, true)));

  model.on("change:_tree", draw);
  model.on("change:_players", showPlayers);
  model.on("msg:custom", (message) => message.do === "pick" && pick(el, message.name));
  draw();
  widths.observe(el.querySelector(".zk-top") ?? el);
  return () => (ended.abort(), clearTimeout(timer), channel.close(), widths.disconnect());
}

export default { initialize, render };
