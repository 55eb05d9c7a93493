// Where things are in the records of ../binding/exchange.hpp, in words of four bytes.

export const frameRecord = {
  view: 0,
  projection: 16,
  viewport: 32,
  color: 36,
  colorTexture: 37,
  depth: 38,
  output: 39,
  gamma: 40,
  outputGamma: 41,
  reversed: 42,
  resolved: 43,
  targetsUnchanged: 44,
  viewTarget: 45,
  debugView: 46,
  characterCount: 47,
  blockerCount: 48,
  logarithmicFar: 49,
  pixelRatio: 50,
  strength: 51,
  deltaSeconds: 52,
  outputViewport: 53,
  scissor: 57,
} as const;

export const subjectRecord = {
  bounds: 0,
  tint: 6,
  opacity: 9,
  id: 10,
  group: 11,
  bounded: 12,
  occluder: 13,
  watched: 14,
  silhouette: 15,
  size: 16,
} as const;

export const twinRecord = { subject: 0, code: 1, wants: 2, size: 3 } as const;

export const railRecord = {
  id: 0,
  drawnPixels: 1,
  hiddenPixels: 2,
  shown: 3,
  heldSeconds: 4,
  fade: 5,
  hiddenShare: 6,
  size: 7,
} as const;
