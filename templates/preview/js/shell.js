// What is round every tab: the title, the tabs, undo, the status, and the choices of view.
import { button, labelled, languageName, question, select, tick } from "./controls.js";
import { h } from "./dom.js";
import { status } from "./findings.js";
import { keepingPlace, tellView } from "./gallery.js";
import { selected } from "./pieces.js";
import { edit, follow } from "./server.js";
import { choose, hasStart, redrawNow, state, update } from "./state.js";

const TABS = ["Cards", "Layout", "Balance", "Changes", "Files", "Print"];
const VISIONS = [
  ["", "Colour"],
  ["grey", "Grey"],
  ["deuteranopia", "Green-blind"],
  ["protanopia", "Red-blind"],
  ["tritanopia", "Blue-blind"],
];
const ARROW = "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8";

/** @param {string} lang */
function speak(lang) {
  choose({ lang });
  follow();
}

export function languageDialog() {
  return question("A new language", "Its code, such as fr, de or pt_BR", async (code) => {
    const answer = await edit("add_language", { code });
    if (answer) speak(code);
    return answer;
  });
}

/** @param {"undo" | "redo"} name @param {string | null} label */
function historyButton(name, label) {
  const words = [name === "undo" ? "Undo" : "Redo", label].filter(Boolean).join(" ");
  const icon = h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d: ARROW }));
  return button(icon, () => label && edit(name, {}), {
    class: `icon ${name}`,
    "aria-label": words,
    title: words,
    "aria-disabled": !label,
  });
}

/** @param {Game} game */
export function header(game) {
  const show = (/** @type {string} */ tab) => () => {
    if (tab !== state.view.tab) history.pushState(null, "");
    choose({ tab });
    tellView();
  };
  const tabs = TABS.map((name) =>
    button(name, show(name.toLowerCase()), {
      key: name,
      "aria-current": state.view.tab === name.toLowerCase(),
    }),
  );
  const languages = [
    ...game.languages.map((code) => [code, languageName(code)]),
    ...(game.isOurs || game.isBare ? [] : [["+", "Add a language…"]]),
  ];
  const onLanguage = (/** @type {string} */ code) =>
    code === "+" ? update({ dialog: "language" }) : speak(code);
  return h(
    "header.top",
    {},
    h(
      "h1",
      {},
      hasStart && h("a", { href: "/", title: "All games" }, "pnp"),
      h("span", { id: "title" }, game.title),
    ),
    h("nav", { "aria-label": "Tabs" }, tabs),
    h(
      "div.standing",
      {},
      languages.length > 1 &&
        select(languages, game.language, onLanguage, { id: "language", "aria-label": "Language" }),
      !game.isOurs && [historyButton("undo", game.undo), historyButton("redo", game.redo)],
      status(game),
    ),
  );
}

/** @param {Game} game */
export function toolbar(game) {
  const { view } = state;
  const set = (/** @type {keyof typeof view} */ key) => (/** @type {string | boolean} */ value) =>
    keepingPlace(() => choose({ [key]: value === true ? "yes" : value || "" }));
  const typed =
    (/** @type {(text: string) => void} */ take) =>
    (/** @type {Event & {target: HTMLInputElement}} */ event) =>
      take(event.target.value);
  const columns = new Set([...game.sections.flatMap(({ pieces }) => Object.keys(pieces[0].cells)), "Copies"]);
  const jump = (/** @type {string} */ id) => {
    choose({ piece: `${id}:${game.sections.find((one) => one.id === id)?.pieces[0].id}` });
    redrawNow();
    document.getElementById(`in-${id}`)?.scrollIntoView();
  };
  const turnAll = (/** @type {boolean} */ on) => {
    state.turns.clear();
    set("backs")(on);
  };
  return h(
    "div.toolbar",
    {},
    game.sections.length > 1 &&
      select(
        game.sections.map(({ id, title }) => [id, title]),
        selected()?.section.id ?? "",
        jump,
        { "aria-label": "Go to", key: "go" },
      ),
    h(
      "search",
      {},
      h("input", {
        type: "search",
        placeholder: "Search",
        "aria-label": "Search",
        value: view.search,
        oninput: typed((search) => choose({ search })),
      }),
      select([["", "Any column"], ...columns], view.column, (column) => choose({ column }), {
        "aria-label": "Column to search",
      }),
    ),
    state.ticked.size > 0 && button(`Untick ${state.ticked.size}`, () => update({ ticked: new Set() })),
    button("View", () => {}, { class: "opens-view", popovertarget: "view" }),
    h(
      "div.view",
      { id: "view", popover: "" },
      labelled(
        "Size",
        h("input", {
          type: "range",
          id: "zoom",
          min: 1.2,
          max: 9,
          step: 0.1,
          value: view.size,
          oninput: typed(set("size")),
        }),
      ),
      select(VISIONS, view.vision, set("vision"), { id: "vision", "aria-label": "Colour vision" }),
      tick("Guides", Boolean(view.guides), set("guides"), { id: "guides" }),
      tick("Backs", Boolean(view.backs), turnAll, { id: "backs" }),
      tick("Table", Boolean(view.table), set("table")),
    ),
  );
}
