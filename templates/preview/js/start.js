// The first page, in a folder that holds no game.
import { button, dropping, filePicker } from "./controls.js";
import { h } from "./dom.js";
import { create, request, sayRefusal, uploaded } from "./server.js";
import { redraw, say } from "./state.js";

/** @type {Shelf | null} */
let shelf = null;

export async function loadShelf() {
  shelf = await request("/shelf");
  redraw();
}

/** @param {File[]} files */
async function take(files) {
  say("pnp is reading that…");
  try {
    await create({ uploads: await Promise.all(files.map(uploaded)) }, "#reading");
  } catch (error) {
    sayRefusal(error);
  }
}

/** @param {string} query @param {string} title */
function likeness(query, title) {
  return [h("span.sheet", {}, h("img", { src: `/likeness?${query}`, alt: "" })), h("b", {}, title)];
}

/** @param {string} title @param {string} words @param {Child[]} items */
function row(title, words, items) {
  return (
    items.length > 0 &&
    h(
      "section",
      {},
      h("h2", {}, title, " ", h("small", {}, words)),
      h(
        "ul.files",
        {},
        items.map((item) => h("li", {}, item)),
      ),
    )
  );
}

export function startPage() {
  const games = (shelf?.games ?? []).map(({ title, isOurs }, at) => ({
    isOurs,
    link: h("a", { href: `?game=${at}` }, likeness(`game=${at}`, title)),
  }));
  const links = (/** @type {boolean} */ ours) =>
    games.filter(({ isOurs }) => isOurs === ours).map(({ link }) => link);
  const origins = (shelf?.origins ?? []).map(({ name, title }) =>
    button(
      [
        likeness(`origin=${name}`, title),
        h("small", {}, name === "starter" ? "A whole small game" : name.replace("-", " ")),
      ],
      () => create({ origin: name }),
    ),
  );
  return h(
    "main.page.start",
    {},
    h("h1", {}, "pnp ", h("small", {}, "turns a spreadsheet into cards to print.")),
    h(
      "div.drop",
      dropping(take),
      h("h2", {}, "Drop a spreadsheet here, or pictures of finished cards"),
      filePicker("Choose files", take, { multiple: true }),
      h(
        "p.hint",
        {},
        `It may be CSV, XLSX or ODS, with a row for each card. pnp makes a folder for the game in ${shelf?.home ?? "…"}, and leaves your file as it is.`,
      ),
    ),
    row("Your games", "", links(false)),
    row("Start from an example", "You get a copy to change.", origins),
    row("Print a game tonight", "These come with pnp.", links(true)),
  );
}
