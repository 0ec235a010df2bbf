// Writing cells, whether typed or pasted. In another language, what is typed over words is their translation.
import { languageName } from "./controls.js";
import { edit } from "./server.js";
import { state } from "./state.js";

/** The rows of what a spreadsheet puts on the clipboard. @param {string} text */
export function pastedRows(text) {
  const cell = /(?:"((?:[^"]|"")*)"(?=\t|\n|$)|([^\t\n]*))(\t|\n|$)/gy;
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, plain, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(cell)) {
    rows[rows.length - 1].push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end === "\n") rows.push([]);
    if (!end) break;
  }
  return rows;
}

/** @param {Row} row @param {number} column */
export function textOf(row, column) {
  return row.translations[column] ?? row.cells[column] ?? "";
}

/** Why a cell cannot be typed in, if it cannot. @param {Table} table @param {Row} row @param {number} column */
export function whyLocked(table, row, column) {
  if (column in row.translations) return state.game?.isOurs ? table.locked : null;
  const isTranslated = table.rows.some((other) => column in other.translations);
  const source = languageName(state.game?.source ?? "");
  return (
    table.locked ?? (isTranslated ? `This cell has nothing to translate. Write it in ${source} first.` : null)
  );
}

/**
 * Adds a row below one, or takes that one out, as the server is about to: so typing can go on at once.
 * Gives the number of the row that is then in its place.
 * @param {Table} table @param {Row} row @param {Row | null} added
 */
export function renumber(table, row, added) {
  const at = table.rows.indexOf(row);
  for (const later of table.rows.slice(at + 1)) later.number += added ? 1 : -1;
  table.rows.splice(at, 1, ...(added ? [row, Object.assign(added, { number: row.number + 1 })] : []));
  return (added ?? row).number;
}

/**
 * Whether all was saved. Texts past the last of the rows become new rows.
 * @param {Table} table @param {Row[]} rows @param {number} first the first column @param {string[][]} texts
 */
export async function write(table, rows, first, texts) {
  /** @type {Record<number, Record<number, string>>} */
  const cells = {};
  /** @type {object[]} */
  const translated = [];
  /** @type {(() => void)[]} */
  const restorers = [];
  rows.slice(0, texts.length).forEach((row, at) => {
    texts[at].forEach((text, offset) => {
      const [column, before] = [first + offset, textOf(row, first + offset)];
      if (text === before) return;
      const shown = column in row.translations ? row.translations : row.cells;
      if (shown === row.cells) cells[row.number] = { ...cells[row.number], [column]: text };
      else translated.push({ piece: row.piece, column: table.columns[column], text });
      shown[column] = text;
      restorers.push(() => Reflect.set(shown, column, before));
    });
  });
  const added = texts
    .slice(rows.length)
    .map((row) => Object.fromEntries(row.map((text, at) => [first + at, text])));
  const edits = [
    translated.length > 0 && edit("translate_cells", { cells: translated }, table.stamps),
    Object.keys(cells).length + added.length > 0 &&
      edit("set_cells", { component: table.component, cells, added }, table.stamps),
  ];
  const isSaved = !(await Promise.all(edits)).includes(null);
  for (const restore of isSaved ? [] : restorers) restore();
  return isSaved;
}
