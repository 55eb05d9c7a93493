// The box in world space that holds a part, as it is posed now.
import {
  type BatchedMesh,
  type Camera,
  type InstancedMesh,
  Matrix4,
  type MeshStandardMaterial,
  type SkinnedMesh,
  type Sprite,
} from "three";
import { addPlaced, type Box, empty } from "./box.js";
import {
  type Drawable,
  isBatched,
  isInstanced,
  isPerspective,
  isSkinned,
  isSprite,
  materialAt,
  materialCount,
} from "./kinds.js";
import { type Shape, shapeOf } from "./shape.js";

const reach = empty();
const local = empty();
const matrix = new Matrix4();
const fromBones = new Matrix4();

/** Sets `reach` to how far morphs and displacement maps move any vertex. */
function findReach(object: Drawable, shape: Shape): void {
  reach.fill(0);
  const weights = object.morphTargetInfluences;
  for (let target = 0; weights && target < shape.morphs.length && target < weights.length; ++target) {
    const weight = weights[target];
    if (weight === 0) continue;
    for (let side = 0; side < 6; ++side)
      reach[side] += weight * shape.morphs[target][weight > 0 ? side : (side + 3) % 6];
  }
  for (let index = 0; index < materialCount(object); ++index) {
    const material = materialAt(object, index) as MeshStandardMaterial | undefined;
    if (!material?.displacementMap) continue;
    const most = Math.abs(material.displacementScale) + Math.abs(material.displacementBias);
    for (let side = 0; side < 6; ++side) reach[side] += side < 3 ? -most : most;
  }
}

function withReach(box: Box): Box {
  for (let side = 0; side < 6; ++side) local[side] = box[side] + reach[side];
  return local;
}

function addSkinned(bounds: Box, mesh: SkinnedMesh, shape: Shape): boolean {
  const { bones, boneInverses } = mesh.skeleton;
  fromBones.multiplyMatrices(mesh.matrixWorld, mesh.bindMatrixInverse);
  for (let index = 0; index < shape.limbs.length; ++index) {
    const { bone, box } = shape.limbs[index];
    if (!bones[bone]) return false;
    matrix.multiplyMatrices(fromBones, bones[bone].matrixWorld).multiply(boneInverses[bone]).multiply(mesh.bindMatrix);
    addPlaced(bounds, withReach(box), matrix);
  }
  return shape.averages && shape.limbs.length > 0;
}

const crowds = new WeakMap<object, { version: number; count: number; one: Box; all: Box }>();

function boxOfInstances(mesh: InstancedMesh, one: Box): Box {
  const { instanceMatrix, count } = mesh;
  let crowd = crowds.get(instanceMatrix);
  if (!crowd) crowds.set(instanceMatrix, (crowd = { version: -1, count, one: empty(), all: empty() }));
  let same = crowd.version === instanceMatrix.version && crowd.count === count;
  for (let side = 0; side < 6; ++side) same &&= crowd.one[side] === one[side];
  if (same) return crowd.all;
  crowd.version = instanceMatrix.version;
  crowd.count = count;
  crowd.one.set(one);
  empty(crowd.all);
  for (let index = 0; index < count; ++index)
    addPlaced(crowd.all, one, matrix.fromArray(instanceMatrix.array, index * 16));
  return crowd.all;
}

function addBatched(bounds: Box, mesh: BatchedMesh): void {
  mesh.computeBoundingBox(); // It keeps a box for each geometry.
  mesh.boundingBox?.min.toArray(local, 0);
  mesh.boundingBox?.max.toArray(local, 3);
  addPlaced(bounds, local, mesh.matrixWorld);
}

/** It may be turned any way round its anchor. */
function addSprite(bounds: Box, sprite: Sprite, camera: Camera): void {
  const m = sprite.matrixWorld.elements;
  const across = (0.5 + Math.abs(sprite.center.x - 0.5)) ** 2 * (m[0] ** 2 + m[1] ** 2 + m[2] ** 2);
  const up = (0.5 + Math.abs(sprite.center.y - 0.5)) ** 2 * (m[4] ** 2 + m[5] ** 2 + m[6] ** 2);
  let radius = Math.sqrt(across + up);
  if (!sprite.material.sizeAttenuation && isPerspective(camera)) {
    radius *= Math.abs(matrix.multiplyMatrices(camera.matrixWorldInverse, sprite.matrixWorld).elements[14]);
  }
  for (let side = 0; side < 6; ++side) local[side] = side < 3 ? -radius : radius;
  addPlaced(bounds, local, matrix.identity().copyPosition(sprite.matrixWorld));
}

/** Grows `bounds` to hold the object, less what its own vertex code does. Returns false if there is no telling. */
export function addBounds(bounds: Box, object: Drawable, camera: Camera): boolean {
  if (isSprite(object)) {
    addSprite(bounds, object, camera);
    return true;
  }
  if (isBatched(object)) {
    addBatched(bounds, object);
    return true;
  }
  const shape = shapeOf(object.geometry);
  if (!shape) return false;
  findReach(object, shape);
  if (isSkinned(object)) return addSkinned(bounds, object, shape);
  const box = withReach(shape.box);
  addPlaced(bounds, isInstanced(object) ? boxOfInstances(object, box) : box, object.matrixWorld);
  return !(isInstanced(object) && object.morphTexture);
}
