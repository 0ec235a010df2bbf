// The table beside the cards. Only the rows in view are drawn.
import { pastedRows, renumber, textOf, whyLocked, write } from "./cells.js";
import { button, counted, languageName, needsOwnFolder, question } from "./controls.js";
import { h } from "./dom.js";
import { tellView } from "./gallery.js";
import { matches, selected } from "./pieces.js";
import { ask, edit } from "./server.js";
import { choose, redraw, redrawNow, say, state, update } from "./state.js";

const ROW = 32; // pixels, as the style sheet has it
const active = { number: 0, column: 0 };
/** A cell that is being typed in, and the table as it was when that began. @type {{table: Table, row: Row, column: number, text: string} | null} */
let typing = null;
/** @type {{key: string, column?: string | null} | null} */
let toReveal = null;
/** A row that is edited stays in view, even if it then no longer matches the search. */
let visited = { about: "", numbers: new Set() };
let hadFocus = false; // before a click, which then starts an edit
const grid = () => document.querySelector(".grid");

/** Once its table is here. @param {string} key @param {string | null} [column] */
export function revealRow(key, column) {
  toReveal = { key, column };
}

export function currentTable() {
  const section = selected()?.section;
  const { answer, isAboutThis } =
    section && section.kind !== "rules" ? ask("table", { component: section.id }) : {};
  return isAboutThis ? answer : undefined;
}

/** @param {Table} table */
function rowsOf(table) {
  const about = [table.component, state.view.search, state.view.column].join();
  if (visited.about !== about) visited = { about, numbers: new Set() };
  const named = (/** @type {Row} */ row) =>
    Object.fromEntries(table.columns.map((name, at) => [name, row.cells[at] ?? ""]));
  const isFiltered = state.view.search && (!state.view.column || table.columns.includes(state.view.column));
  return isFiltered
    ? table.rows.filter(
        (row) =>
          visited.numbers.has(row.number) || matches(named(row), Object.values(row.translations).join(" ")),
      )
    : table.rows;
}

/** @param {number} index */
function scrollTo(index) {
  const element = grid();
  if (!element) return;
  const lowest = (index + 2) * ROW - element.clientHeight;
  element.scrollTop = Math.min(Math.max(element.scrollTop, lowest), index * ROW);
  redrawNow();
  document.getElementById("active-cell")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Its card is chosen too. @param {Table} table @param {number} index @param {number} column */
function activate(table, index, column) {
  const rows = rowsOf(table);
  const at = Math.max(0, Math.min(index, rows.length - 1));
  const { number, piece } = rows[at];
  Object.assign(active, { number, column: Math.max(0, Math.min(column, table.columns.length - 1)) });
  if (piece) choose({ piece });
  tellView();
  scrollTo(at);
  document
    .querySelector(`.gallery [data-piece="${CSS.escape(piece ?? "")}"]`)
    ?.scrollIntoView({ block: "nearest" });
}

/** @param {Table} table @param {Row} row @param {string} [text] */
function begin(table, row, text = textOf(row, active.column)) {
  const why = whyLocked(table, row, active.column);
  if (why) return say(why, true);
  typing = { table, row, column: active.column, text };
  visited.numbers.add(row.number);
  redrawNow();
}

/** After a refusal, the message holds what was typed, so that it is not lost. @param {string | null} text */
function finish(text, keepsFocus = true) {
  if (!typing) return;
  const { table, row, column } = typing;
  typing = null;
  if (keepsFocus) /** @type {HTMLElement} */ (grid()).focus();
  const saving = text === null ? null : write(table, [row], column, [[text.trim()]]);
  saving?.then((isSaved) => isSaved || say(`${state.notice?.text} You typed: ${text}`, true));
  redraw();
}

/** @param {Table} table @param {number} index @param {string} text */
function editor(table, index, text) {
  return h("textarea", {
    "aria-label": table.columns[active.column],
    value: text,
    ref: (/** @type {HTMLTextAreaElement} */ input) => {
      input.focus();
      input.setSelectionRange(input.value.length, input.value.length);
    },
    onblur: (/** @type {FocusEvent & {target: HTMLTextAreaElement}} */ event) => {
      if (document.hasFocus()) finish(event.target.value, false);
    },
    onkeydown: (/** @type {KeyboardEvent & {target: HTMLTextAreaElement}} */ event) => {
      const { key, shiftKey, target, isComposing } = event;
      event.stopPropagation();
      if (isComposing || !(key === "Escape" || key === "Tab" || (key === "Enter" && !shiftKey))) return;
      event.preventDefault();
      finish(key === "Escape" ? null : target.value);
      if (key === "Tab") activate(table, index, active.column + (shiftKey ? -1 : 1));
      if (key === "Enter") activate(table, index + 1, active.column);
    },
  });
}

/** @param {KeyboardEvent} event @param {Table} table @param {Row[]} rows @param {number} index */
function pressed(event, table, rows, index) {
  if (!rows[index] || event.metaKey || event.ctrlKey !== event.altKey) return;
  const move =
    (down = 0, right = 0) =>
    () =>
      activate(table, index + down, active.column + right);
  const clear = () => {
    begin(table, rows[index]);
    finish("");
  };
  const open = () => begin(table, rows[index]);
  /** @type {Record<string, () => void>} */
  const actions = {
    ...{ ArrowDown: move(1), ArrowUp: move(-1), ArrowLeft: move(0, -1), ArrowRight: move(0, 1) },
    ...{ PageDown: move(15), PageUp: move(-15), Home: move(-rows.length), End: move(rows.length) },
    ...{ Enter: open, F2: open, Delete: clear, Backspace: clear },
  };
  const action =
    [...event.key].length === 1 ? () => begin(table, rows[index], event.key) : actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** @param {ClipboardEvent} event @param {Table} table @param {Row[]} rows from the active one on */
function pasted(event, table, rows) {
  if (typing || !event.clipboardData?.getData("text/plain")) return;
  event.preventDefault();
  const texts = pastedRows(event.clipboardData.getData("text/plain"));
  const room = table.columns.length - active.column;
  if (texts.some((row) => row.slice(room).some(Boolean))) {
    say(
      `Only ${counted(room, "column")} can be pasted from here. Start further left, or add a column.`,
      true,
    );
  } else {
    write(
      table,
      rows,
      active.column,
      texts.map((row) => row.slice(0, room)),
    );
  }
}

/** @param {Table} table @param {Row} row @param {number} index @param {Finding[]} findings */
function tableRow(table, row, index, findings) {
  const cells = table.columns.map((name, column) => {
    const isActive = row.number === active.number && column === active.column;
    const [text, isTranslation] = [textOf(row, column), column in row.translations];
    const problem = findings.find((one) => one.column === name);
    const props = {
      key: column,
      id: isActive ? "active-cell" : null,
      "aria-selected": isActive,
      class: [problem?.severity, isTranslation && !text && "untranslated"].filter(Boolean).join(" "),
      title: problem?.message ?? (isTranslation ? row.cells[column] : text.length > 20 ? text : null),
      onclick: () => (isActive && hadFocus ? typing || begin(table, row) : activate(table, index, column)),
    };
    return h(
      "td",
      props,
      text || (isTranslation && row.cells[column]),
      isActive && typing && editor(table, index, typing.text),
    );
  });
  const number = h(
    "th",
    { scope: "row", class: findings[0]?.severity, title: findings[0]?.message },
    row.number,
  );
  const look = [row.number === active.number && "current", !row.piece && "unprinted"]
    .filter(Boolean)
    .join(" ");
  return h("tr", { key: row.number, class: look, "aria-rowindex": index + 2 }, number, cells);
}

/** @param {Table} table @param {Row[]} rows @param {number} index of the active row */
function tableGrid(table, rows, index) {
  const first = Math.min(
    Math.max(0, Math.floor((grid()?.scrollTop ?? 0) / ROW) - 10),
    Math.max(0, rows.length - 60),
  );
  const last = first + 20 + Math.ceil(innerHeight / ROW) + 40;
  if (typing && (index < first || index >= last)) queueMicrotask(() => scrollTo(index));
  const own = (state.game?.findings ?? []).filter(
    (one) => one.file === table.file && one.severity !== "note",
  );
  const body = rows.slice(first, last).map((row, at) =>
    tableRow(
      table,
      row,
      first + at,
      own.filter((one) => one.line === row.line),
    ),
  );
  const widths = table.columns.map((name, at) => {
    const lengths = table.rows.slice(0, 50).map((row) => row.cells[at]?.length ?? 0);
    return 2 + Math.min(26, Math.max(2, name.length, 1 + 0.8 * Math.max(...lengths)));
  });
  const headings = table.columns.map((name, at) =>
    h("th", { scope: "col", key: at, style: { width: `${widths[at]}ch` } }, name),
  );
  const gap = (/** @type {number} */ count, /** @type {string} */ key) =>
    h("tr", { key, "aria-hidden": true, style: { height: `${Math.max(0, count) * ROW}px` } });
  const props = {
    role: "grid",
    tabindex: 0,
    "aria-label": table.file,
    "aria-rowcount": rows.length + 1,
    "aria-activedescendant": "active-cell",
    onscroll: redraw,
    onpointerdown: () => {
      hadFocus = Boolean(grid()?.matches(":focus-within"));
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => pressed(event, table, rows, index),
    onpaste: (/** @type {ClipboardEvent} */ event) => pasted(event, table, rows.slice(index)),
    oncopy: (/** @type {ClipboardEvent} */ event) => {
      if (typing || !rows[index]) return;
      event.preventDefault();
      event.clipboardData?.setData(
        "text/plain",
        textOf(rows[index], active.column).replace(/^.*\n.*$/s, (text) => `"${text.replaceAll('"', '""')}"`),
      );
    },
  };
  const head = h("thead", {}, h("tr", {}, h("th.corner", { scope: "col", "aria-label": "Row" }), headings));
  return h(
    "div.grid",
    props,
    h("table", {}, head, h("tbody", {}, gap(first, "above"), body, gap(rows.length - last, "below"))),
  );
}

/** @param {Table} table @param {Row | undefined} row */
function rowButtons(table, row) {
  const change =
    (/** @type {string} */ name, /** @type {Row} */ own, /** @type {Row | null} */ added) => () => {
      edit(name, { component: table.component, row: own.number }, table.stamps);
      const at = renumber(table, own, added);
      visited.numbers = new Set(added ? [added.number] : []);
      const rows = rowsOf(table);
      if (rows.length)
        activate(
          table,
          Math.max(
            0,
            rows.findIndex(({ number }) => number >= at),
          ),
          active.column,
        );
      /** @type {HTMLElement} */ (grid()).focus();
    };
  const blank = { number: 0, line: 0, cells: [], piece: null, translations: {} };
  return [
    row && [
      button("Add row", change("add_row", row, blank)),
      button("Copy row", change("copy_row", row, { ...blank, cells: [...row.cells] })),
      button("Delete row", change("delete_row", row, null), { disabled: table.rows.length < 2 }),
    ],
    button("Add column", () => update({ dialog: "column" })),
  ];
}

/** @param {Table} table */
export function columnDialog({ component }) {
  return question("A new column", "Its heading", (name) => edit("add_column", { component, name }));
}

/** @param {Game} game */
export function tablePanel(game) {
  const table = currentTable();
  if (!table)
    return h(
      "aside.table",
      {},
      selected()?.section.kind === "rules" && h("p.empty", {}, "The rules are edited under Files."),
    );
  const rows = rowsOf(table);
  const wanted = rows.findIndex((row) => row.piece === toReveal?.key);
  if (toReveal && wanted >= 0) {
    const column = table.columns.indexOf(toReveal.column ?? "");
    Object.assign(active, { number: rows[wanted].number }, column >= 0 && { column });
    queueMicrotask(() => scrollTo(wanted));
  }
  toReveal = null;
  const later = rows.findIndex((row) => row.number >= active.number);
  const index = later < 0 ? rows.length - 1 : later;
  if (!state.pendingEdits && later >= 0) active.number = rows[index].number;
  active.column = Math.min(active.column, table.columns.length - 1);
  const count = `${rows.length < table.rows.length ? `${rows.length} of ` : ""}${counted(table.rows.length, "row")}`;
  const isTranslating = table.rows.some((row) => Object.keys(row.translations).length) && !game.isOurs;
  return h(
    "aside.table",
    { "aria-label": "The table" },
    h(
      "header",
      {},
      h("h2", {}, table.file, " ", h("small", {}, count)),
      table.reading && button("How it was read", () => update({ dialog: "reading" })),
    ),
    game.isOurs
      ? needsOwnFolder()
      : table.locked
        ? h("p.locked", {}, table.locked)
        : h("div.buttons", {}, rowButtons(table, rows[index])),
    isTranslating &&
      h(
        "p.hint",
        {},
        `Type over the words to translate them into ${languageName(game.language)}. Those in grey are still to do.`,
      ),
    tableGrid(table, rows, index),
  );
}
