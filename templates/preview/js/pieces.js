// Finding a piece, and showing one of its sides. A piece's key is `section:id`.
import { h } from "./dom.js";
import { address } from "./server.js";
import { state } from "./state.js";

/** @typedef {{section: Section, piece: Piece, key: string}} Found */

/** @param {Section} section @param {Piece} piece @returns {Found} */
export function found(section, piece) {
  return { section, piece, key: `${section.id}:${piece.id}` };
}

let lastPlace = 0;

/** The chosen piece. If it is renamed or deleted, the one in its place is. @returns {Found | undefined} */
export function selected() {
  const sections = state.game?.sections ?? [];
  const own = sections.find(({ id }) => state.view.piece.startsWith(`${id}:`));
  if (!own) return sections[0] && found(sections[0], sections[0].pieces[0]);
  const id = state.view.piece.slice(own.id.length + 1);
  const at = own.pieces.findIndex((piece) => piece.id === id);
  lastPlace = at < 0 ? Math.min(lastPlace, own.pieces.length - 1) : at;
  return found(own, own.pieces[lastPlace]);
}

/** @param {string} text */
function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * Whether a row's cells have what is searched for. In one column, a number must be the whole cell.
 * @param {Record<string, string>} cells @param {string} [label]
 */
export function matches(cells, label = "") {
  const { search, column } = state.view;
  if (!search.trim()) return true;
  const words = plain(search).split(/\s+/).filter(Boolean);
  const text = plain(column ? (cells[column] ?? "") : [label, ...Object.values(cells)].join(" "));
  return column && /^\d+$/.test(search.trim())
    ? text === words[0]
    : words.every((word) => text.includes(word));
}

/** @param {Section} section */
export function matching(section) {
  if (!state.view.search) return section.pieces;
  return section.pieces.filter(({ cells, label, qty }) => matches({ ...cells, Copies: `${qty}` }, label));
}

/** @param {Found} one */
export function sideOf({ key, piece }) {
  return ((state.turns.get(key) ?? 0) + (state.view.backs ? 1 : 0)) % piece.pictures.length;
}

/** @param {Found} one */
export function turn({ key }) {
  state.turns.set(key, (state.turns.get(key) ?? 0) + 1);
}

/** Its picture, cut at the trim; or with its bleed and its guides. @param {Found} one @param {Props} [props] */
export function face(one, hasGuides = Boolean(state.view.guides), props = { loading: "lazy" }) {
  const { size, bleed, pictures, label } = one.piece;
  const [side, shown] = [sideOf(one), hasGuides ? bleed : 0];
  const [width, height] = size.map((length) => length + 2 * shown);
  const trim = one.section.guides[side]?.[0];
  const shape = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size.join(" ")}"><path d="${trim}"/></svg>`;
  const style = {
    "aspect-ratio": `${width} / ${height}`,
    mask: trim && !hasGuides && one.section.kind !== "deck" ? `url('data:image/svg+xml,${shape}')` : "none",
    "--across": `${(100 * (size[0] + 2 * bleed)) / width}%`,
    "--down": `${(100 * (size[1] + 2 * bleed)) / height}%`,
  };
  const src = address(`/pictures/${pictures[side]}`).replace(/&lang=.*/, "");
  const picture = h("img", { ...props, src, alt: `${label}, side ${side + 1}`, draggable: "false" });
  const paths = (one.section.guides[side] ?? []).map((d) => h("path", { d }));
  const guides = hasGuides && h("svg.guides", { viewBox: `${-shown} ${-shown} ${width} ${height}` }, paths);
  return h("span.face", { style }, picture, guides);
}
