// The workbench. The page is a function of its state, and is drawn again whenever that changes.
import { balanceTab } from "./js/balance.js";
import { changesTab } from "./js/changes.js";
import { notice } from "./js/controls.js";
import { h, patch } from "./js/dom.js";
import { filesTab } from "./js/files.js";
import { banner, findingsDialog } from "./js/findings.js";
import { gallery } from "./js/gallery.js";
import { layoutTab } from "./js/layout.js";
import { selected } from "./js/pieces.js";
import { printTab } from "./js/print.js";
import { readingDialog } from "./js/reading.js";
import { edit, follow } from "./js/server.js";
import { header, languageDialog, toolbar } from "./js/shell.js";
import { loadShelf, startPage } from "./js/start.js";
import { choose, drawWith, hasStart, say, state } from "./js/state.js";
import { columnDialog, currentTable, tablePanel } from "./js/table.js";
import { viewer } from "./js/viewer.js";

/** @type {Record<string, (game: Game) => View>} */
const TABS = {
  layout: layoutTab,
  balance: balanceTab,
  changes: changesTab,
  files: filesTab,
  print: printTab,
};
const isAtStart = hasStart && !state.view.game;
/** The cards stay in the page behind the other tabs, so that they keep their place. @type {View | undefined} */
let cards;
/** @type {View[]} */
let shown = [];

/** @param {Game} game */
function openDialog(game) {
  const [one, table] = [
    selected(),
    ["reading", "column"].includes(state.dialog) ? currentTable() : undefined,
  ];
  return {
    "": () => false,
    findings: () => findingsDialog(game),
    viewer: () => one && viewer(one),
    reading: () => table?.reading && readingDialog(table, table.reading),
    column: () => table && columnDialog(table),
    language: languageDialog,
  }[state.dialog]();
}

/** @param {Game} game */
function workbench(game) {
  const tab = Object.hasOwn(TABS, state.view.tab) && TABS[state.view.tab](game);
  if (!tab) cards = h("div.cards", {}, toolbar(game), gallery(game), state.view.table && tablePanel(game));
  return [
    header(game),
    banner(game),
    h("main", { class: tab ? "covered" : "", key: "main" }, cards, tab),
    openDialog(game),
  ];
}

function draw() {
  const page = isAtStart
    ? startPage()
    : state.game
      ? workbench(state.game)
      : h("p.empty", {}, state.isConnected ? "Drawing…" : "pnp has no such game open.");
  const { children } = h("div", {}, /** @type {Child} */ (page), !state.dialog && notice());
  patch(/** @type {Element} */ (document.getElementById("app")), shown, children);
  shown = children;
  document.title = state.game ? `${state.game.title} · pnp` : "pnp";
  document.body.dataset.vision = state.view.vision;
}

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("textarea, input:not([type=checkbox], [type=range])");
  const name = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
  if (!name || !(event.ctrlKey || event.metaKey) || isTyping || isAtStart) return;
  event.preventDefault();
  edit(name, {});
});
// A file that misses its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
addEventListener("pageshow", () => (isAtStart ? loadShelf() : follow()));

if (location.hash === "#reading") {
  state.dialog = "reading";
  choose({});
}
const said = sessionStorage.getItem("said");
sessionStorage.removeItem("said");
if (said) say(said);
drawWith(draw);
