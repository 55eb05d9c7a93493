// three.js marks its classes with flags, which hold where two copies of it would defeat `instanceof`.
import type {
  BatchedMesh,
  BufferGeometry,
  InstancedMesh,
  Material,
  Mesh,
  Object3D,
  PerspectiveCamera,
  ShaderMaterial,
  SkinnedMesh,
  Sprite,
} from "three";

/** A mesh, a sprite, points or a line. */
export interface Drawable extends Object3D {
  geometry: BufferGeometry;
  material: Material | Material[];
  morphTargetInfluences?: number[];
}

export const isMesh = (object: Object3D): object is Mesh => "isMesh" in object;
export const isSprite = (object: Object3D): object is Sprite => "isSprite" in object;
export const isSkinned = (object: Object3D): object is SkinnedMesh => "isSkinnedMesh" in object;
export const isInstanced = (object: Object3D): object is InstancedMesh => "isInstancedMesh" in object;
export const isBatched = (object: Object3D): object is BatchedMesh => "isBatchedMesh" in object;
export const isDrawable = (object: Object3D): object is Drawable =>
  isMesh(object) || isSprite(object) || "isLine" in object || "isPoints" in object;

export const isPerspective = (camera: Object3D): camera is PerspectiveCamera => "isPerspectiveCamera" in camera;
export const isShaderMaterial = (material: Material): material is ShaderMaterial => "isShaderMaterial" in material;

export const materialCount = (object: Drawable): number =>
  Array.isArray(object.material) ? object.material.length : 1;
export const materialAt = (object: Drawable, index: number): Material | undefined =>
  Array.isArray(object.material) ? object.material[index] : object.material;
