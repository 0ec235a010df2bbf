// All that the page shows. The choices of view are kept in its address, so Back and Reload restore them.
const USUAL = {
  game: "",
  lang: "",
  tab: "cards",
  piece: "",
  vision: "",
  guides: "",
  backs: "",
  table: "yes",
  size: "3.2",
  search: "",
  column: "",
};

export const state = {
  view: { ...USUAL, ...Object.fromEntries(new URLSearchParams(location.search)) },
  /** @type {Game | null} */
  game: null,
  isConnected: true,
  pendingEdits: 0,
  /** The revision of the files that our last edit made. */
  awaited: 0,
  /** @type {{text: string, isRefusal: boolean} | null} */
  notice: null,
  /** @type {"" | "findings" | "viewer" | "reading" | "language" | "column"} */
  dialog: "",
  /** How many times each piece has been turned over. @type {Map<string, number>} */
  turns: new Map(),
  /** The pieces that are ticked for printing. @type {Set<string>} */
  ticked: new Set(),
};

addEventListener("popstate", () =>
  choose({ tab: new URLSearchParams(location.search).get("tab") ?? USUAL.tab }),
);

export const hasStart = Boolean(document.documentElement.dataset.start);
let draw = () => {};
let isDue = false;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
  draw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => isDue && redrawNow());
}

export function redrawNow() {
  isDue = false;
  draw();
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  redraw();
}

/** @param {Partial<typeof USUAL>} choices */
export function choose(choices) {
  Object.assign(state.view, choices);
  const unusual = Object.entries(state.view).filter(([key, value]) => value !== Reflect.get(USUAL, key));
  history.replaceState(null, "", `?${new URLSearchParams(unusual)}`);
  redraw();
}

/** A refusal stays until it is dismissed. @param {string} text */
export function say(text, isRefusal = false) {
  const notice = { text, isRefusal };
  update({ notice });
  if (!isRefusal) setTimeout(() => state.notice === notice && update({ notice: null }), 7000);
}
