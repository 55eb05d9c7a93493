// Has three.js draw twins into the runtime's mask. For the length of one render() the parts themselves stand in a scene
// of ours, wearing their twins' materials, so that three.js skins, morphs, instances and clips them as it always does.
import { type Camera, Material, Object3D, Scene, type Vector4, type WebGLRenderer, WebGLRenderTarget } from "three";
import type { Cast, Subject } from "./cast.js";
import { type Drawable, materialAt, materialCount } from "./kinds.js";
import { Role } from "./roles.js";
import { TwinMaterials } from "./twin_materials.js";

/** What a part leaves behind while it stands in. */
interface Loan {
  material: Material | Material[];
  children: Object3D[];
  layers: number;
  frustumCulled: boolean;
  code: number;
  readonly twins: Material[];
}

const noChildren: Object3D[] = [];

export class TwinPainter {
  readonly materials: TwinMaterials;
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #mask = new WebGLRenderTarget();
  readonly #loans = new WeakMap<Object3D, Loan>();
  /** Fills the places in the scene that are not in use. */
  readonly #nobody = Object.assign(new Object3D(), { visible: false });
  readonly #nothing = Object.assign(new Material(), { visible: false });
  #count = 0;

  constructor(renderer: WebGLRenderer, snippet: string, coverCode: number) {
    this.#renderer = renderer;
    this.materials = new TwinMaterials(
      renderer,
      snippet,
      coverCode,
      (part) => this.#loans.get(part)?.code ?? coverCode,
    );
    this.#scene.matrixWorldAutoUpdate = false;
    this.#mask.scissorTest = true;
  }

  /** Within the mask. */
  get viewport(): Vector4 {
    return this.#mask.viewport;
  }

  get scissor(): Vector4 {
    return this.#mask.scissor;
  }

  /** Queues a subject's parts. They are not themselves again until release(). */
  borrow(cast: Cast, subject: Subject, code: number, wants: number): void {
    for (let index = 0; index < subject.partCount; ++index) {
      const part = subject.parts[index];
      const loan = this.#loanOf(part);
      loan.twins.length = materialCount(part);
      for (let slot = 0; slot < loan.twins.length; ++slot) {
        const material = materialAt(part, slot);
        const role = cast.roleOf(subject, part, material);
        loan.twins[slot] = material && role !== Role.None ? this.materials.get(material, role, wants) : this.#nothing;
      }
      loan.code = code;
      loan.material = part.material;
      loan.children = part.children;
      loan.layers = part.layers.mask;
      loan.frustumCulled = part.frustumCulled;
      part.material = Array.isArray(part.material) ? loan.twins : loan.twins[0];
      part.children = noChildren;
      part.layers.enableAll();
      part.frustumCulled = false;
      this.#scene.children[this.#count++] = part;
    }
  }

  paint(mask: WebGLFramebuffer, camera: Camera): void {
    // It is public, but missing from the types.
    const renderer = this.#renderer as WebGLRenderer & {
      setRenderTargetFramebuffer(target: WebGLRenderTarget, framebuffer: WebGLFramebuffer): void;
    };
    renderer.setRenderTargetFramebuffer(this.#mask, mask);
    renderer.setRenderTarget(this.#mask);
    this.#render(camera);
  }

  release(): void {
    while (this.#count > 0) {
      const part = this.#scene.children[--this.#count] as Drawable;
      const loan = this.#loanOf(part);
      part.material = loan.material;
      part.children = loan.children;
      part.layers.mask = loan.layers;
      part.frustumCulled = loan.frustumCulled;
      this.#scene.children[this.#count] = this.#nobody;
    }
  }

  /** three.js resolves the current target's samples after it renders, even nothing. */
  resolve(camera: Camera): void {
    if (this.#renderer.getRenderTarget()?.samples) this.#render(camera);
  }

  #render(camera: Camera): void {
    const renderer = this.#renderer;
    const { autoClear, sortObjects, info } = renderer;
    const { autoReset } = info;
    renderer.autoClear = renderer.sortObjects = info.autoReset = false;
    try {
      renderer.render(this.#scene, camera);
    } finally {
      renderer.autoClear = autoClear;
      renderer.sortObjects = sortObjects;
      info.autoReset = autoReset;
    }
  }

  #loanOf(part: Drawable): Loan {
    let loan = this.#loans.get(part);
    if (!loan) {
      loan = { material: part.material, children: noChildren, layers: 0, frustumCulled: false, code: 0, twins: [] };
      this.#loans.set(part, loan);
    }
    return loan;
  }
}
