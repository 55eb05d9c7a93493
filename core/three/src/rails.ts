import type { Rail } from "./character.js";
import { railRecord as record } from "./exchange.js";
import type { Runtime } from "./runtime.js";

export const newRail = (): Rail => ({
  drawnPixels: 0,
  hiddenPixels: 0,
  hiddenShare: 0,
  shown: false,
  heldSeconds: NaN,
  fade: 0,
});

/** `at` is the record's first word. */
export function readRail({ HEAP32: words, HEAPF32: floats }: Runtime, at: number, rail: Rail): Rail {
  rail.drawnPixels = words[at + record.drawnPixels];
  rail.hiddenPixels = words[at + record.hiddenPixels];
  rail.hiddenShare = floats[at + record.hiddenShare];
  rail.shown = words[at + record.shown] !== 0;
  rail.heldSeconds = floats[at + record.heldSeconds];
  rail.fade = floats[at + record.fade];
  return rail;
}

export function writeRail({ HEAP32: words, HEAPF32: floats }: Runtime, at: number, id: number, rail: Rail): void {
  words[at + record.id] = id;
  words[at + record.drawnPixels] = rail.drawnPixels;
  words[at + record.hiddenPixels] = rail.hiddenPixels;
  words[at + record.shown] = Number(rail.shown);
  floats[at + record.heldSeconds] = rail.heldSeconds;
  floats[at + record.fade] = rail.fade;
}
