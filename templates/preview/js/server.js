// Follows the game, asks about it, and sends edits one at a time.
import { redraw, say, state, update } from "./state.js";

const SECRET = document.documentElement.dataset.secret ?? "";

/** @param {string} path @param {string[][]} [more] */
export function address(path, more = []) {
  const { game, lang } = state.view;
  return `${path}?${new URLSearchParams([["game", game || "0"], ["lang", lang], ...more])}`;
}

/** It throws the server's own sentence. @param {string} path @param {object} [body] */
export async function request(path, body) {
  const sending = { method: "POST", headers: { "X-Pnp-Secret": SECRET }, body: JSON.stringify(body) };
  const response = await fetch(path, body && sending).catch(() => null);
  if (response?.ok) return response.json();
  if (response?.status === 409) throw new Error((await response.json()).refusal);
  if (response?.status === 403) throw new Error("pnp has been started again, so reload this page.");
  if (response?.status === 413) throw new Error("That is past the limit of 200 MB at a time.");
  throw new Error(response ? "pnp could not do that." : "pnp preview has stopped, so nothing was saved.");
}

/** @param {unknown} error */
export function sayRefusal(error) {
  say(error instanceof Error ? error.message : String(error), true);
}

let following = new AbortController();

export async function follow() {
  following.abort();
  following = new AbortController();
  const { signal } = following;
  for (let after = 0; !signal.aborted; ) {
    try {
      const news = await (await fetch(address("/news", [["after", `${after}`]]), { signal })).json();
      after = news?.version ?? after;
      update({ game: news ? withKnownPieces(news) : state.game, isConnected: true });
    } catch {
      if (signal.aborted) return;
      update({ isConnected: false, awaited: 0 });
      after = 0;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

/** A piece that has not changed comes as its id. @param {Game} news */
function withKnownPieces(news) {
  for (const section of news.sections) {
    const before = state.game?.sections.find(({ id }) => id === section.id)?.pieces ?? [];
    const known = new Map(before.map((piece) => [piece.id, piece]));
    section.pieces = section.pieces.map((piece) => known.get(String(piece)) ?? piece);
  }
  return news;
}

/** @type {Map<string, {asked: string, about: string, isWaiting: boolean, answer?: unknown, refusal?: string}>} */
const questions = new Map();
/** The stamp that each file got from our own edit, by the one that it had. @type {Map<string, string>} */
const succession = new Map();

/**
 * The latest answer. If the files or the question have changed, it is asked again, and the page is redrawn.
 * @template {keyof Answers} Q
 * @param {Q} question @param {object} [details]
 * @returns {{answer?: Answers[Q], refusal?: string, isAboutThis: boolean}}
 */
export function ask(question, details = {}) {
  const known = questions.get(question) ?? { asked: "", about: "", isWaiting: false };
  const about = JSON.stringify(details);
  const asked = `${about} ${state.game?.revision} ${state.game?.language}`;
  questions.set(question, known);
  if (known.asked !== asked && !known.isWaiting && !(state.pendingEdits && known.about === about)) {
    Object.assign(known, { asked, isWaiting: true });
    const earlier = state.pendingEdits ? null : queue;
    new Promise((resume) => setTimeout(resume, known.about === about ? 40 : 0)) // the pictures go first
      .then(() => request(address(`/ask/${question}`, [["about", about]])))
      .then((answer) => ({ answer, refusal: undefined }))
      .catch((error) => ({ answer: undefined, refusal: error.message }))
      .then((result) => {
        // An answer that an edit has overtaken may have other numbers for its rows than the file now has.
        const isCurrent = earlier === queue;
        Object.assign(known, isCurrent ? { ...result, about } : { asked: "" }, { isWaiting: false });
        for (const pair of isCurrent ? Object.entries(result.answer?.stamps ?? {}) : [])
          succession.delete(`${pair}`);
        redraw();
      });
  }
  const answer = /** @type {Answers[Q]} */ (known.answer);
  return { answer, refusal: known.refusal, isAboutThis: known.about === about };
}

export function askAfresh() {
  for (const known of questions.values()) known.asked = "";
}

// After these, a row or an element may have another number than the page knows it by.
const RENUMBERING = ["undo", "redo", "save_source", "delete_element", "reorder_element"];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Its answer; or null, if it was refused, which the page then says.
 * @param {string} name
 * @param {object | (() => object)} details a function is called when the edit's turn comes
 * @param {Stamps} [seen] the files as they were when the user began this edit
 * @returns {Promise<Edited | null>}
 */
export function edit(name, details, seen = {}) {
  const path = address(`/edit/${name}`);
  const sent = queue.then(async () => {
    const stamps = Object.fromEntries(
      Object.entries(seen).map(([file, stamp]) => [file, latest(file, stamp)]),
    );
    try {
      const answer = await request(path, { ...(details instanceof Function ? details() : details), stamps });
      for (const [file, stamp] of Object.entries(answer.stamps ?? {})) {
        succession.set(`${[file, stamps[file]]}`, stamp);
        succession.delete(`${[file, stamp]}`);
      }
      if (RENUMBERING.includes(name)) succession.clear();
      if (state.game) Object.assign(state.game, { undo: answer.undo, redo: answer.redo });
      state.awaited = answer.revision;
      if (answer.said) say(answer.said);
      return answer;
    } catch (error) {
      sayRefusal(error);
      askAfresh();
      return null;
    } finally {
      update({ pendingEdits: state.pendingEdits - 1 });
    }
  });
  queue = sent;
  update({ pendingEdits: state.pendingEdits + 1, notice: null }); // last, so that the request goes first
  return sent;
}

/** @param {string} file @param {string} stamp @returns {string} */
function latest(file, stamp) {
  const next = succession.get(`${[file, stamp]}`);
  return next ? latest(file, next) : stamp;
}

/** @param {File} file @returns {Promise<{name: string, data: string}>} */
export function uploaded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).replace(/^[^,]*,?/, "") });
    reader.onerror = () =>
      reject(new Error(`${file.name} cannot be read. If it is a folder, drop its files.`));
    reader.readAsDataURL(file);
  });
}

/** Makes a game's folder, and opens it. @param {object} origin */
export async function create(origin, more = "") {
  try {
    const { game, said } = await request("/create", origin);
    sessionStorage.setItem("said", said);
    location.href = `?game=${game}${more}`;
  } catch (error) {
    sayRefusal(error);
  }
}

/** @param {"build" | "compare"} name @param {object} choices @param {(job: Job) => void} show */
export async function runJob(name, choices, show) {
  try {
    await queue;
    let job = await request(address(`/jobs/${name}`), choices);
    for (show(job); !job.outcome; show(job)) {
      await new Promise((resume) => setTimeout(resume, 150));
      job = await request(address(`/jobs/${name}`));
    }
  } catch (error) {
    show({ steps: [], outcome: { refusal: error instanceof Error ? error.message : "" } });
  }
}
