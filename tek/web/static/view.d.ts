// What passes between the page and tek/web/page.py. Any text may hold the private-use characters of `Boot.icons`.
// An icon is the name of a sprite, and a picture is the name of a file. A colour is a class in liveries.css.

export interface Boot {
  edition: string;
  languages: Record<string, Record<string, string>>;
  icons: Record<string, string>;
}

// ---- From the page. Its first frame is the invite's secret, as bare text. The rest are numbered from 1.

export type Outgoing =
  | { language: string; decision: string; trail: string[] } // the first, with the presses made before a break
  | { language: string }
  | { press: string; decision: string }
  | { name: string }
  | Record<string, never>; // a heartbeat

// ---- To the page

export type Incoming = Frame | { goodbye: Record<string, string>; passing: boolean };

export interface Frame {
  number: number; // from 1
  heard: number; // how many of the page's frames it answers
  view: Partial<View>; // the parts that have changed; null removes one
  chronicle?: { kept: number; lines: Line[] };
  seconds?: number | null; // on the turn timer
  notice: string;
}

export interface View {
  edition?: string;
  decision?: string;
  me?: { colour: string; name: string; longestName: number; besideScreen: boolean }; // a watcher has none
  menu?: Control[];
  dock?: Dock;
  standings?: { title: string; rows: { colour: string; name: string; wins: number; words: string }[] };
  chairs?: Chair[];
  draft?: Drafted[];
  kingdoms?: Kingdom[];
  lands?: Record<string, Land>; // by card
  factions?: Record<string, Faction>; // by card
  meeples?: Record<string, Crowd>; // by region
  trails?: { from: string; to: string; colour: string }[];
  lights?: Lights;
  actions?: { rows: Action[]; count: string; urgent: boolean };
  tower?: Tower;
  ribbons?: { kind: string; icon: string; words: string }[];
  war?: War;
  skirmish?: string; // somebody else's war
  result?: Result;
}

export interface Control {
  id: string;
  label: string;
  why?: string; // it does nothing, and a press says this
  warning?: string; // it is asked about first
  note?: string;
  icon?: string;
  tone?: string;
  on?: boolean;
}

export interface Action extends Control {
  hindrance?: string;
  marked?: boolean;
  followers?: string[];
  followersWords?: string;
}

export interface Stepper {
  icon: string;
  label: string;
  note?: string;
  value: string;
  less: Control;
  more: Control;
}

export interface Dock {
  title?: string;
  words?: string;
  icon?: string;
  asks?: boolean;
  choosing?: boolean; // the action card holds the answers
  regions?: (Control & { region: string; colour: string })[];
  strength?: Stepper;
  steppers?: Stepper[];
  tiles?: Control[];
  buttons?: Control[];
}

export interface Chair {
  colour: string;
  name: string;
  words: string;
  picture?: string;
  faction?: string;
  absent?: boolean;
}

export interface Faction {
  name: string;
  advice: string;
  crest: string;
  banner: string;
  abilities: { name: string; text: string; learnt: boolean }[];
}

export interface Drafted extends Faction {
  taken?: string;
  pick?: Control;
}

export interface Kingdom {
  card: string;
  colour: string;
  name: string;
  fullName: string;
  picture: string;
  footer: string;
  terms?: string; // of the Lost Kingdom, which has no seat
  seat?: Seat;
}

export interface Seat {
  town: Record<string, number>;
  score: number;
  parts: [string, number][];
  supply: string;
  supplyWords: string;
  tokens?: number;
  bot?: boolean;
  awaited?: boolean;
  away?: boolean;
  chooser?: string;
}

export interface Land {
  plan: string;
  painting: string;
  regions: Region[];
}

export interface Region {
  id: string;
  about: string;
  icon?: string;
  border?: boolean;
}

export type Point = [number, number];

export interface Plan {
  width: number;
  height: number;
  zoom: number;
  regions: Record<string, { outline: string; anchor: Point; tag: Point }>; // by letter
}

export interface Crowd {
  meeples: { colour: string; lying?: boolean }[];
  words: string;
  war?: boolean;
}

export interface Lights {
  regions?: Record<string, "source" | "target" | "war" | "here">;
  origin?: string;
  chosen?: string;
}

export interface Tower {
  about: string;
  storeys: { points: number; climbers: { colour: string; name: string }[] }[]; // from the ground
}

export interface War {
  id: string;
  title: string;
  sides: Side[];
  terms?: string;
  verdict?: string;
  aftermath?: string;
  allied?: boolean;
}

export interface Side {
  name: string;
  role: string;
  colour: string;
  crest: string;
  label: string;
  lines: [string, string][];
  hand?: string;
  total?: string;
  icon?: string;
  talk?: string;
  calls?: boolean;
  sealed?: string;
  revealed?: boolean;
  won?: boolean;
}

export interface Result {
  title: string;
  words: string;
  ranking: { card: string; place: number }[];
  text: string;
}

export interface Line {
  words: string;
  role: string;
  colour?: string;
  detail?: string;
}

export interface Chapter {
  title: string;
  icon: string;
  paragraphs: string[];
}
