// A widget that is never shown. It hands the page the one copy of vis-network that a notebook's maps share.

/** @param {import("@anywidget/types").InitializeProps<{ source: string }>} props */
function initialize({ model }) {
  globalThis.zonekitVisSource = model.get("source");
  dispatchEvent(new Event("zonekit-vis"));
}

export default { initialize };
