// What each of three.js's kinds of surface is, in the terms of "Twins" in docs/silhouette.md.
import { AdditiveBlending, BackSide, type Material } from "three";
import { type Drawable, isMesh, isSprite } from "./kinds.js";

export const enum Role {
  /** It is not drawn into the mask. */
  None,
  /** It belongs to nobody, but keeps the character from hiding another. */
  Cover,
  Solid,
  /** A twin where its alpha is 0.5 or more. */
  Blended,
  /** The same, and a cover elsewhere, since all of it writes depth. */
  BlendedOverCover,
}

/** glTF's extras arrive as `userData`, and `scrim` is ours. */
interface Marks {
  depthWrite?: unknown;
  scrim?: unknown;
}

/** What to call a surface that is meant to be seen, yet can take no twin. */
export function kindWithoutTwin(object: Drawable, material: Material): string | undefined {
  if ("isNodeMaterial" in material) return "A node material takes no twin.";
  const blendedSprite = isSprite(object) && material.transparent && material.alphaTest === 0;
  if (!blendedSprite || !material.depthWrite || !material.depthTest) return undefined;
  return "A blended sprite takes no twin. If it is a character's body, give its material an alphaTest.";
}

/** `hasBody`: whether another part draws the front of this one's geometry, which makes its back a toon outline. */
export function roleOf(object: Drawable, material: Material | undefined, hasBody: boolean): Role {
  if (!material?.visible || "isNodeMaterial" in material) return Role.None;
  const marks = material.userData as Marks;
  const stated = (object.userData as Marks).scrim ?? marks.scrim;
  if (stated === "none" || marks.depthWrite === false || !material.depthTest) return Role.None;

  const isHull = (material.side === BackSide && hasBody) || ("isOutline" in material && material.isOutline === true);
  const isSurface = isSprite(object)
    ? !material.transparent || material.alphaTest > 0
    : isMesh(object) && !("isLineSegments2" in object);
  if (stated === "cover" || isHull || !isSurface || !material.colorWrite || material.blending === AdditiveBlending) {
    return material.depthWrite ? Role.Cover : Role.None;
  }
  // GLTFLoader turns off depthWrite for every BLEND material, so there it does not mark a label.
  if (material.transparent && !isSprite(object)) return material.depthWrite ? Role.BlendedOverCover : Role.Blended;
  return material.depthWrite ? Role.Solid : Role.None;
}
