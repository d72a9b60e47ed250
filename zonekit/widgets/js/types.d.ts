// What the kernel sends, and what the modules keep on the page's own objects. Only the type check reads this file.

import type { AnyModel } from "@anywidget/types";
import type { MapView } from "./map_view.js";

// zonekit/draw/shapes.py, without the fields that have their defaults.

export type Box = [x: number, y: number, width: number, height: number];
export type Point = { x: number; y: number };
export type Palette = Record<string, string>;
export type Shape = PathShape | TextShape | ImageShape;

export interface PathShape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  opacity?: number;
  place?: [x: number, y: number, scale: number];
}

export interface TextShape extends Point {
  text: string;
  size: number;
  width: number;
  fill?: string;
  bold?: boolean;
  serif?: boolean;
  anchor?: "start" | "middle" | "end";
  opacity?: number;
}

export interface ImageShape {
  /** A key of `_portraits`. */
  href: string;
  box: Box;
  round?: boolean;
  opacity?: number;
}

// live_map.py

export type Tip = [heading: string, words: string][];

export interface Token {
  name: string;
  box: Box;
  tip: Tip;
  shapes: Shape[];
}

export interface Zone extends Point {
  id: string;
  card: { size: [number, number]; outline: string; label: Box; shapes: Shape[]; tip: Tip; tokens: Token[] };
}

export interface Link {
  from: string;
  to: string;
  implied: boolean;
  road: { points: [number, number][]; strokes: PathShape[]; signs: Shape[]; tip: Tip };
}

export interface Drawing {
  title: string;
  nodes: Zone[];
  edges: Link[];
  options: import("vis-network").Options;
  under: Shape[];
  over: Shape[];
  box: Box;
  /** The band of the box that the zones stand in. */
  field: Box;
  style: "painted" | "cards";
  /** Why it cannot be painted, if it cannot. */
  whyCards: string;
  typeSize: number;
}

export interface Library {
  /** vis-network, packed. */
  source: string;
  /** As CSS. */
  fonts: string;
}

export interface MapTraits {
  height: number;
  selected: string;
  theme: string;
  _drawing: string;
  _redrawn: string;
  _landscape: string;
  _portraits: string;
  _clocks: string;
  _palettes: string;
  _acting: string;
  _fallback: string;
}

export type MapModel = AnyModel<MapTraits>;
export type Vis = typeof import("vis-network/standalone");

// nodes.py and panel.py

export interface Attributes {
  on?: string;
  key?: string;
  live?: boolean;
  class?: string;
  [name: string]: string | number | boolean | undefined;
}

export type TreeElement = [tag: string, attributes: Attributes, ...children: Tree[]];
export type Tree = TreeElement | string;

export interface PanelTraits {
  _tree: string;
  _players: string;
  _players_landscape: string;
  _players_css: string;
}

declare global {
  var zonekitLibrary: Library | undefined;
  var zonekitVis: Promise<{ default: Vis }> | undefined;

  interface Window {
    /** In the players' window: follow the panel that has this number. */
    follow?: (panel: number) => void;
  }

  interface Node {
    /** What patch.js knows it by. */
    zkId?: string;
  }

  interface Element {
    /** The attributes that the kernel last gave it. */
    zk?: Attributes;
    /** It has had the cursor that it asked for. */
    zkSeen?: boolean;
    /** On a live map's root, for the browser tests. */
    map?: MapView;
  }
}
