// What the server sends. Lengths are in millimetres.
type Box = [x: number, y: number, width: number, height: number];
type Stamps = Record<string, string>;
type Severity = "error" | "warning" | "note";
type Steps = (string | number)[];

interface Piece {
  id: string;
  label: string;
  qty: number;
  size: [number, number];
  bleed: number;
  pictures: string[];
  cells: Record<string, string>;
}

interface Section {
  id: string;
  title: string;
  kind: string;
  stale: boolean;
  guides: [trim: string, safe: string][];
  pieces: Piece[];
}

interface Finding {
  code: string;
  severity: Severity;
  message: string;
  hint: string;
  file: string;
  line: number;
  column: string | null;
  owners?: [section: string, piece: string | null][];
}

interface Game {
  version: number;
  revision: number;
  title: string;
  language: string;
  source: string;
  languages: string[];
  done: boolean;
  counts: Record<Severity, number>;
  findings: Finding[];
  sections: Section[];
  isOurs: boolean;
  isBare: boolean;
  undo: string | null;
  redo: string | null;
}

interface Row {
  number: number;
  line: number;
  cells: string[];
  piece: string | null;
  translations: Record<number, string>;
}

interface Reading {
  total: number;
  isCounted: boolean;
  size: string;
  sizes: string[];
  sheet: string | null;
  sheetsLeftOut: string[];
  header: number | null;
  roles: [column: string, role: string][];
}

interface Table {
  component: string;
  file: string;
  locked: string | null;
  columns: string[];
  rows: Row[];
  reading: Reading | null;
  stamps: Stamps;
}

interface Frame {
  box: Box;
  given: Box;
  settled: "" | "width" | "height";
  isRound: boolean;
  angle: number;
  matrix: number[];
}

interface LayoutElement {
  key: string;
  file: string;
  steps: Steps;
  line: number;
  depth: number;
  isLast: boolean;
  kind: string;
  options: Record<string, string>;
  frames: Frame[];
}

interface Outline {
  piece: string;
  side: number;
  root: { file: string; steps: Steps };
  isStandard: boolean;
  safe: number;
  elements: LayoutElement[];
  keys: Record<string, string[]>;
  defaults: Record<string, Record<string, string | null>>;
  columns: [heading: string, variable: string][];
  fonts: string[];
  palette: Record<string, string>;
  stamps: Stamps;
}

interface Spread {
  name: string;
  mean: number | null;
  counts: [value: string, copies: number][];
  by: [value: string, copies: number[], mean: number | null][];
}

interface Kit {
  language: string;
  language_name: string;
  paper: string;
  variant: string;
  archive: string | null;
  files: Record<"title" | "sheets" | "how" | "stock" | "address" | "thumbnail", string>[];
}

interface Job {
  steps: string[];
  outcome: { refusal?: string; findings?: Finding[]; kits?: Kit[]; folder?: string } | null;
}

interface Shelf {
  games: { title: string; isOurs: boolean }[];
  origins: { name: string; title: string }[];
  home: string;
}

/** The answer to each question. */
interface Answers {
  table: Table;
  outline: Outline;
  sources: { names: string[] };
  source: { name: string; text: string; stamps: Stamps };
  balance: { total: number; columns: Spread[] };
  printing: { papers: string[]; players: number[]; earlier: string[] };
}

/** What the server says after an edit. */
interface Edited {
  said?: string;
  file?: string;
  steps?: Steps;
  game?: number;
  stamps?: Stamps;
}

// The page's own description of its elements.
// biome-ignore lint/suspicious/noExplicitAny: a property may be any attribute, style or listener
type Props = Record<string, any>;
type Child = View | string | number | false | null | undefined | Child[];

interface View {
  tag: string;
  props: Props;
  children: View[];
  node?: Node;
}
