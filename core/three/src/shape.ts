// What is measured once of a geometry, so that bounds can follow a pose without walking its vertices.
import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from "three";
import { addPoint, type Box, empty } from "./box.js";

type Attribute = BufferAttribute | InterleavedBufferAttribute;

export interface Shape {
  readonly box: Box;
  /** How far each morph target moves a vertex, at a weight of 1. */
  readonly morphs: Box[];
  /** The vertices that each bone in use moves. */
  readonly limbs: { bone: number; box: Box }[];
  /** Whether each vertex's skin weights make an average, which keeps it between its bones' boxes. */
  readonly averages: boolean;
  readonly position: Attribute;
  readonly targets: Attribute[] | undefined;
  readonly version: number;
}

const shapes = new WeakMap<BufferGeometry, Shape>();

function versionOf(attribute: Attribute | undefined): number {
  if (!attribute) return 0;
  return 1 + ("data" in attribute ? attribute.data.version : attribute.version);
}

function measure(geometry: BufferGeometry, position: Attribute, version: number): Shape {
  const { skinIndex, skinWeight } = geometry.attributes as Partial<Record<string, Attribute>>;
  const targets = geometry.morphAttributes.position;
  const box = empty();
  const morphs = (targets ?? []).map(() => empty());
  const limbs = new Map<number, Box>();
  let averages = true;
  const vertex = new Float64Array(3);
  const moved = new Float64Array(3);
  for (let index = 0; index < position.count; ++index) {
    for (let axis = 0; axis < 3; ++axis)
      vertex[axis] = axis < position.itemSize ? position.getComponent(index, axis) : 0;
    addPoint(box, vertex);
    for (let target = 0; targets && target < targets.length; ++target) {
      for (let axis = 0; axis < 3; ++axis) {
        moved[axis] = targets[target].getComponent(index, axis) - (geometry.morphTargetsRelative ? 0 : vertex[axis]);
      }
      addPoint(morphs[target], moved);
    }
    if (!skinIndex || !skinWeight) continue;
    let sum = 0;
    for (let slot = 0; slot < skinWeight.itemSize; ++slot) {
      const weight = skinWeight.getComponent(index, slot);
      if (weight === 0) continue;
      sum += weight > 0 ? weight : NaN;
      const bone = skinIndex.getComponent(index, slot);
      limbs.set(bone, addPoint(limbs.get(bone) ?? empty(), vertex));
    }
    averages &&= Math.abs(sum - 1) < 0.01;
  }
  const limbList = Array.from(limbs, ([bone, limb]) => ({ bone, box: limb }));
  return { box, morphs, limbs: limbList, averages, position, targets, version };
}

/** It is measured again when an attribute is replaced or marked as changed. Without positions there is none. */
export function shapeOf(geometry: BufferGeometry): Shape | undefined {
  const { position, skinIndex, skinWeight } = geometry.attributes as Partial<Record<string, Attribute>>;
  if (!position || "isGLBufferAttribute" in position) return undefined;
  const version = versionOf(position) + versionOf(skinIndex) + versionOf(skinWeight);
  let shape = shapes.get(geometry);
  if (
    shape?.position !== position ||
    shape.version !== version ||
    shape.targets !== geometry.morphAttributes.position
  ) {
    shape = measure(geometry, position, version);
    shapes.set(geometry, shape);
  }
  return shape;
}
