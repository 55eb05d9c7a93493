import { Color, type ColorRepresentation, type Object3D } from "three";

export interface BlockerOptions {
  /**
   * The farthest, in metres, that your own vertex code moves a vertex. Without it, an object with such code costs as if
   * it filled the viewport.
   */
  margin?: number;
}

export interface CharacterOptions extends BlockerOptions {
  /** A key of the look's `groups`. */
  group?: string;
  /** Selects or deselects it whatever the look says; null follows the look. */
  silhouette?: boolean | null;
  /** 0..1; scales its fill and outline. */
  opacity?: number;
  /** Each part 0..16; multiplies its fill, rim and outline. */
  tint?: ColorRepresentation;
  /** A house or a cart rather than a person: it goes on hiding the characters behind it. */
  occluder?: boolean;
  /** Gives it a rail even while it is not selected, for a game that asks who is hidden. */
  watched?: boolean;
}

/** Change any of these at any time. */
export class Character implements CharacterOptions {
  margin: number | undefined = undefined;
  group = "";
  silhouette: boolean | null = null;
  opacity = 1;
  readonly tint = new Color(1, 1, 1);
  occluder = false;
  watched = false;

  constructor(readonly object: Object3D) {}

  set(options: CharacterOptions): this {
    if (options.tint !== undefined) this.tint.set(options.tint);
    if (options.silhouette !== undefined) this.silhouette = options.silhouette;
    this.margin = options.margin ?? this.margin;
    this.group = options.group ?? this.group;
    this.opacity = options.opacity ?? this.opacity;
    this.occluder = options.occluder ?? this.occluder;
    this.watched = options.watched ?? this.watched;
    return this;
  }
}

/** The counts and the state of a character that is selected or watched. */
export interface Rail {
  drawnPixels: number;
  hiddenPixels: number;
  /** 0..1; 0 off screen. */
  hiddenShare: number;
  shown: boolean;
  /** How long the condition for a flip has held; NaN while it does not hold. */
  heldSeconds: number;
  /** 0..1; follows `shown` over the look's `fadeSeconds`. */
  fade: number;
}

/** Why a character shows no silhouette. */
export interface Diagnosis {
  /** The first step that failed, in the order in which they are tried; "none" if it does show one. */
  failed: "frame" | "look" | "selection" | "bounds" | "twin" | "depth" | "share" | "hold" | "none";
  /** For people, with the numbers and the cure. */
  message: string;
}
