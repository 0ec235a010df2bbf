// The Print tab: what to build, its progress, and the files to download.
import { forgetComparison } from "./changes.js";
import { button, counted, labelled, languageName, select, tick } from "./controls.js";
import { h } from "./dom.js";
import { findingList } from "./findings.js";
import { found, matching } from "./pieces.js";
import { address, ask, askAfresh, runJob } from "./server.js";
import { redraw, state } from "./state.js";

const isLetterCountry = /-(US|CA|MX|PH)$/.test(navigator.language);
const choices = {
  lang: "",
  paper: isLetterCountry ? "letter" : "a4",
  ink: "colour",
  backs: "",
  players: "",
  pieces: "",
  draft: false,
  zip: false,
};
const INKS = [
  ["colour", "Colour"],
  ["low", "Low ink: line art on white"],
];
const BACKS = [
  ["", "As the game suggests"],
  ["duplex", "On the other side of the sheet"],
  ["fold", "Beside their fronts, to fold and glue"],
  ["separate", "On sheets of their own"],
  ["none", "No backs"],
];
const STAGES = ["reading", "drawing", "writing"];
/** @type {Job | null} */
let job = null;

/** Each choice of pieces, with what it adds to the build. @param {Game} game @param {string[]} earlier */
function selections(game, earlier) {
  const pieces = game.sections.filter(({ kind }) => kind !== "rules" && kind !== "board");
  const keys = (/** @type {(section: Section) => Piece[]} */ some) =>
    pieces.flatMap((one) => some(one).map((piece) => found(one, piece).key));
  const ticked = keys((one) => one.pieces).filter((key) => state.ticked.has(key));
  const searched = state.view.search ? keys(matching) : [];
  return [
    { id: "", label: "The whole kit", adds: {} },
    { id: "ticked", label: `The ticked pieces (${ticked.length})`, adds: { only: ticked } },
    { id: "search", label: `Those that the search shows (${searched.length})`, adds: { only: searched } },
    ...game.sections
      .filter(({ kind }) => kind !== "rules")
      .map(({ id, title }) => ({ id: `only ${id}`, label: `Only ${title}`, adds: { only: [id] } })),
    ...earlier.map((since) => ({
      id: `since ${since}`,
      label: `What differs from: ${since}`,
      adds: { since },
    })),
  ].filter(({ adds }) => !("only" in adds) || adds.only?.length);
}

/** @param {Kit} kit */
function kitFiles({ files, archive, language, language_name, paper, variant }) {
  const link = (/** @type {string} */ path) => address(`/kits/${path}`);
  const items = files.map((file) => {
    const words = [
      h("b", {}, file.title),
      h("small", {}, `${file.sheets} · ${file.stock}`),
      h("small", {}, file.how),
    ];
    return h(
      "li",
      {},
      h(
        "a",
        { href: link(file.address), download: "" },
        h("span.sheet", {}, h("img", { src: link(file.thumbnail), alt: "" })),
        words,
      ),
    );
  });
  return [
    h("h2", {}, [language_name, paper, variant].filter(Boolean).join(" · ")),
    h(
      "p.hint",
      {},
      "Click a file to download it. Start with the guide, and print at actual size, never “fit to page”.",
    ),
    h("ul.files", { lang: language }, items),
    archive &&
      h("p", {}, h("a", { href: link(archive), download: "" }, "Download everything as one ZIP file")),
  ];
}

function result() {
  if (!job) return h("p.empty", {}, "The PDFs will appear here.");
  if (!job.outcome) {
    const step = job.steps.at(-1) ?? "starting";
    const value = STAGES.findIndex((stage) => step.startsWith(stage)) + 1;
    return [
      h("progress", { value, max: STAGES.length + 1, "aria-label": "Building" }),
      h("p", { role: "status" }, `pnp is ${step.split(" ")[0]}…`),
    ];
  }
  const { refusal, kits = [], findings = [], folder } = job.outcome;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return [
    refusal && h("p.locked", { role: "alert" }, refusal),
    !refusal &&
      !kits.length &&
      h(
        "p",
        { role: "alert" },
        `Nothing was printed, because of ${counted(errors, "error")}. Mend what is listed here, or build a draft.`,
      ),
    kits.map(kitFiles),
    kits.length > 0 && h("p.hint", {}, `The files are also in ${folder}.`),
    findingList(findings, false, 20),
  ];
}

/** @param {Game} game */
export function printTab(game) {
  const { papers = [choices.paper], players = [], earlier = [] } = ask("printing").answer ?? {};
  const offered = selections(game, earlier);
  const selection = offered.find(({ id }) => id === choices.pieces) ?? offered[0];
  const lang = game.languages.includes(choices.lang) ? choices.lang : game.language;
  const set = (/** @type {keyof typeof choices} */ key) => (/** @type {string | boolean} */ value) => {
    Object.assign(choices, { [key]: value });
    redraw();
  };
  const build = () => {
    if (job && !job.outcome) return;
    job = { steps: [], outcome: null };
    runJob("build", { ...choices, lang, players: Number(choices.players), ...selection.adds }, (news) => {
      job = news;
      if (news.outcome) askAfresh();
      forgetComparison();
      redraw();
    });
    redraw();
  };
  const form = h(
    "div.form",
    {},
    labelled(
      "Language",
      select(
        game.languages.map((code) => [code, languageName(code)]),
        lang,
        set("lang"),
      ),
    ),
    labelled(
      "Paper",
      select(
        papers.map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
        choices.paper,
        set("paper"),
      ),
    ),
    labelled("Ink", select(INKS, choices.ink, set("ink"))),
    labelled("Backs", select(BACKS, choices.backs, set("backs"))),
    players.length > 1 &&
      labelled(
        "Players",
        select([["", "Any number"], ...players.map(String)], choices.players, set("players")),
      ),
    labelled(
      "Pieces",
      select(
        offered.map(({ id, label }) => [id, label]),
        selection.id,
        set("pieces"),
      ),
    ),
    h("p.hint", {}, "To print a few cards, tick them or search for them under Cards."),
    tick("Also make one ZIP file", choices.zip, set("zip")),
    tick("Build a draft, in spite of errors", choices.draft, set("draft")),
    button("Build the PDFs", build, { class: "primary", "aria-disabled": job !== null && !job.outcome }),
  );
  return h("div.page.print", {}, form, h("div.result", {}, result()));
}
