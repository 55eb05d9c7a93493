// The box in world space that holds a part, as it is posed now.
import {
  Box3,
  type Camera,
  type InstancedMesh,
  Matrix4,
  type MeshStandardMaterial,
  type SkinnedMesh,
  type Sprite,
  Vector3,
} from "three";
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

const reach = new Box3();
const local = new Box3();
const matrix = new Matrix4();
const fromBones = new Matrix4();
const point = new Vector3();

/** Grows `bounds` to hold `box` as `transform` places it. Unlike Box3.applyMatrix4, it takes no corner apart. */
function addPlaced(bounds: Box3, box: Box3, transform: Matrix4): void {
  if (box.isEmpty()) return;
  const m = transform.elements;
  const x = (box.max.x - box.min.x) / 2;
  const y = (box.max.y - box.min.y) / 2;
  const z = (box.max.z - box.min.z) / 2;
  box.getCenter(point).applyMatrix4(transform);
  const alongX = Math.abs(m[0] * x) + Math.abs(m[4] * y) + Math.abs(m[8] * z);
  const alongY = Math.abs(m[1] * x) + Math.abs(m[5] * y) + Math.abs(m[9] * z);
  const alongZ = Math.abs(m[2] * x) + Math.abs(m[6] * y) + Math.abs(m[10] * z);
  const { min, max } = bounds;
  min.x = Math.min(min.x, point.x - alongX);
  min.y = Math.min(min.y, point.y - alongY);
  min.z = Math.min(min.z, point.z - alongZ);
  max.x = Math.max(max.x, point.x + alongX);
  max.y = Math.max(max.y, point.y + alongY);
  max.z = Math.max(max.z, point.z + alongZ);
}

/** Sets `reach` to how far morphs and displacement maps move any vertex. */
function findReach(object: Drawable, shape: Shape): void {
  reach.min.setScalar(0);
  reach.max.setScalar(0);
  const weights = object.morphTargetInfluences;
  for (let target = 0; weights && target < shape.morphs.length && target < weights.length; ++target) {
    const moves = shape.morphs[target];
    if (weights[target] === 0) continue;
    reach.min.addScaledVector(weights[target] > 0 ? moves.min : moves.max, weights[target]);
    reach.max.addScaledVector(weights[target] > 0 ? moves.max : moves.min, weights[target]);
  }
  for (let index = 0; index < materialCount(object); ++index) {
    const material = materialAt(object, index) as MeshStandardMaterial | undefined;
    if (!material?.displacementMap) continue;
    reach.expandByScalar(Math.abs(material.displacementScale) + Math.abs(material.displacementBias));
  }
}

function withReach(box: Box3): Box3 {
  local.min.addVectors(box.min, reach.min);
  local.max.addVectors(box.max, reach.max);
  return local;
}

function addSkinned(bounds: Box3, mesh: SkinnedMesh, shape: Shape): boolean {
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

const crowds = new WeakMap<object, { version: number; count: number; one: Box3; all: Box3 }>();

function boxOfInstances(mesh: InstancedMesh, one: Box3): Box3 {
  const { instanceMatrix, count } = mesh;
  let crowd = crowds.get(instanceMatrix);
  if (!crowd) crowds.set(instanceMatrix, (crowd = { version: -1, count, one: new Box3(), all: new Box3() }));
  if (crowd.version === instanceMatrix.version && crowd.count === count && crowd.one.equals(one)) return crowd.all;
  crowd.version = instanceMatrix.version;
  crowd.count = count;
  crowd.one.copy(one);
  crowd.all.makeEmpty();
  for (let index = 0; index < count; ++index)
    addPlaced(crowd.all, one, matrix.fromArray(instanceMatrix.array, index * 16));
  return crowd.all;
}

function addSprite(bounds: Box3, sprite: Sprite, camera: Camera): void {
  point.setFromMatrixScale(sprite.matrixWorld);
  const x = point.x * (0.5 + Math.abs(sprite.center.x - 0.5));
  const y = point.y * (0.5 + Math.abs(sprite.center.y - 0.5));
  let radius = Math.sqrt(x * x + y * y);
  if (!sprite.material.sizeAttenuation && isPerspective(camera)) {
    radius *= Math.abs(point.setFromMatrixPosition(sprite.matrixWorld).applyMatrix4(camera.matrixWorldInverse).z);
  }
  point.setFromMatrixPosition(sprite.matrixWorld);
  bounds.union(local.set(point, point).expandByScalar(radius));
}

/** Grows `bounds` to hold the object, less what its own vertex code does. Returns false if there is no telling. */
export function addBounds(bounds: Box3, object: Drawable, camera: Camera): boolean {
  if (isSprite(object)) {
    addSprite(bounds, object, camera);
    return true;
  }
  if (isBatched(object)) {
    object.computeBoundingBox(); // It keeps a box for each geometry.
    if (object.boundingBox) addPlaced(bounds, object.boundingBox, object.matrixWorld);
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
