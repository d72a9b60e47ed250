// A widget that is never shown. It hands the page the one copy of vis-network and of the fonts that a notebook's maps share.

/** @param {import("@anywidget/types").InitializeProps<import("./types.js").Library>} props */
function initialize({ model }) {
  globalThis.zonekitLibrary = { source: model.get("source"), fonts: model.get("fonts") };
  dispatchEvent(new Event("zonekit-library"));
}

export default { initialize };
