// The live map as a widget: it gets vis-network, starts a MapView, and passes on what the kernel changes.

/** @import { Library, MapModel, MapTraits } from "./types.js" */
import { add } from "./elements.js";
import { fit, follow, resize } from "./map_camera.js";
import { MapView } from "./map_view.js";
import { loadPictures, pictures } from "./painter.js";
import { patch } from "./patch.js";
import { unpacked } from "./unpack.js";

/**
 * @param {MapModel} model
 * @returns {Promise<Library>}
 */
function librarySource(model) {
  return new Promise((resolve) => {
    const take = () => globalThis.zonekitLibrary && resolve(globalThis.zonekitLibrary);
    if (globalThis.zonekitLibrary) return take();
    addEventListener("zonekit-library", take, { once: true });
    // A host may never start a widget that is not shown, and then only the kernel can give it.
    model.on("msg:custom", (message) => message.do === "library" && resolve(message));
    setTimeout(() => globalThis.zonekitLibrary || model.send({ did: "need library" }), 1000);
  });
}

/** @param {Library} library */
async function install({ source, fonts }) {
  add(document.head, "style", "", fonts);
  // A canvas does not wait for a font, nor paint again when it comes.
  await Promise.allSettled(['700 1em "Libertinus Serif"', '1em "Noto Sans"'].map((font) => document.fonts.load(font)));
  const module = [`const exports = {}, module = {};\n`, await unpacked(source), `\nexport default exports;`];
  return import(URL.createObjectURL(new Blob(module, { type: "text/javascript" })));
}

/** @param {MapModel} model */
async function library(model) {
  if (!globalThis.zonekitVis) {
    globalThis.zonekitLibrary = await librarySource(model);
    globalThis.zonekitVis ??= install(globalThis.zonekitLibrary);
  }
  return (await globalThis.zonekitVis).default;
}

/**
 * The saved picture is for when there is no live map, so the rule that hides it lives and dies with the map.
 * @param {MapModel} model
 * @param {HTMLStyleElement} style
 */
function hideFallback(model, style) {
  const picture = `img[src*="${model.get("_fallback").replace(/[^\w+/]/g, "")}"]`;
  style.textContent = model.get("_fallback") && `${picture}, .jp-OutputArea-child:has(> * > ${picture}) { display: none }`;
}

/** @param {import("@anywidget/types").RenderProps<MapTraits>} props */
function render({ model, el }) {
  const root = add(el, "div", "zk-map");
  root.setAttribute("role", "group");
  el.classList.add("zk-map-host");
  const clocks = add(el, "div", "zk-map-clocks");
  const style = add(el, "style");
  /** @type {(() => void)[]} */
  const undo = [];
  /** @type {(event: string, handler: (message: { do: string }) => void) => void} */
  const on = (event, handler) => {
    model.on(event, handler);
    undo.push(() => model.off(event, handler));
  };
  let removed = false;
  library(model).then((vis) => {
    if (removed) return;
    const loadPortraits = () => loadPictures(JSON.parse(model.get("_portraits")));
    loadPortraits();
    on("change:_portraits", loadPortraits);
    const showClocks = () => patch(clocks, JSON.parse(model.get("_clocks")));
    showClocks();
    on("change:_clocks", showClocks);
    const view = new MapView(vis, model, root);
    root.map = view;
    hideFallback(model, style);
    on("change:_fallback", () => hideFallback(model, style));
    on("change:_drawing", () => view.update());
    on("change:_redrawn", () => view.update());
    on("change:_landscape", () => view.update());
    on("change:selected", () => {
      follow(view);
      view.network.redraw();
    });
    on("change:_acting", () => follow(view));
    on("change:height", () => resize(view));
    on("change:theme", () => view.recolour());
    on("msg:custom", (message) => message.do === "fit" && fit(view, false));
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => removed || resize(view)));
    // JupyterLab hides the page while it changes theme, and a hidden canvas cannot be painted.
    const themes = new MutationObserver(() => requestAnimationFrame(() => removed || view.recolour()));
    const repaint = () => view.network.redraw();
    pictures.addEventListener("load", repaint);
    sizes.observe(root);
    themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
    undo.push(() => {
      pictures.removeEventListener("load", repaint);
      sizes.disconnect();
      themes.disconnect();
      view.destroy();
    });
  });
  return () => {
    removed = true;
    undo.forEach((each) => each());
  };
}

export default { render };
