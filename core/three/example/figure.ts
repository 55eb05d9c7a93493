import { type AnimationAction, AnimationMixer, Box3, Group, type Material, type Mesh, Vector3 } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";

/** GLTFLoader gives each mesh one material. */
function meshesOf(model: GLTF): Mesh<Mesh["geometry"], Material>[] {
  const objects = model.scene.getObjectsByProperty("isMesh", true);
  return objects.filter((object): object is Mesh<Mesh["geometry"], Material> => "material" in object);
}

/** A model that plays its clips by name. */
export class Figure {
  readonly object = new Group();
  readonly #model: GLTF;
  readonly #mixer: AnimationMixer;
  #action: AnimationAction | undefined;

  constructor(model: GLTF) {
    if (meshesOf(model).length === 0) throw new Error("It has nothing to draw.");
    for (const mesh of meshesOf(model)) {
      // Glass hides a character and water does not, but GLTFLoader has neither write depth.
      mesh.material.depthWrite = (mesh.material.userData.depthWrite as boolean | undefined) ?? mesh.material.depthWrite;
      mesh.castShadow = !mesh.material.transparent;
      mesh.receiveShadow = true;
    }
    this.#model = model;
    this.#mixer = new AnimationMixer(model.scene);
    this.object.add(model.scene);
  }

  /** Stands a model of any size on its feet. */
  fitTo(height: number): this {
    const { scene } = this.#model;
    const box = new Box3().setFromObject(this.object, true);
    const size = box.getSize(new Vector3());
    const scale = height / Math.max(size.x, size.y, size.z);
    scene.scale.multiplyScalar(scale);
    scene.position.sub(box.getCenter(size).setY(box.min.y)).multiplyScalar(scale);
    return this;
  }

  play(name: RegExp, seconds: number): void {
    const clip = this.#model.animations.find((each) => name.test(each.name)) ?? this.#model.animations.at(0);
    const action = clip && this.#mixer.clipAction(clip);
    if (action !== this.#action) {
      action?.reset().play();
      if (action) this.#action?.crossFadeTo(action, 0.15);
      this.#action = action;
    }
    this.#mixer.update(seconds);
  }

  dispose(): void {
    this.object.removeFromParent();
    for (const { geometry, material } of meshesOf(this.#model)) {
      const textures = Object.values(material).filter((value) => (value as { isTexture?: true } | null)?.isTexture);
      for (const part of [geometry, material, ...(textures as Material[])]) part.dispose();
    }
  }
}
