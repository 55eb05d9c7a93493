// Boxes as six plain numbers. A JavaScript engine may allocate for each fraction stored in a Vector3, but not here.
import type { Matrix4 } from "three";

/** The least x, y and z, then the greatest. */
export type Box = Float64Array;

export const empty = (box: Box = new Float64Array(6)): Box => box.fill(Infinity, 0, 3).fill(-Infinity, 3);
export const isEmpty = (box: Box): boolean => box[0] > box[3];

export function addPoint(box: Box, point: ArrayLike<number>): Box {
  for (let axis = 0; axis < 3; ++axis) {
    box[axis] = Math.min(box[axis], point[axis]);
    box[axis + 3] = Math.max(box[axis + 3], point[axis]);
  }
  return box;
}

/** Grows `bounds` to hold `box` as `transform` places it. */
export function addPlaced(bounds: Box, box: Box, transform: Matrix4): void {
  if (isEmpty(box)) return;
  const m = transform.elements;
  for (let row = 0; row < 3; ++row) {
    let least = m[12 + row];
    let greatest = least;
    for (let axis = 0; axis < 3; ++axis) {
      const low = m[4 * axis + row] * box[axis];
      const high = m[4 * axis + row] * box[axis + 3];
      least += Math.min(low, high);
      greatest += Math.max(low, high);
    }
    bounds[row] = Math.min(bounds[row], least);
    bounds[row + 3] = Math.max(bounds[row + 3], greatest);
  }
}
