// A twin's material inherits from the part's own, and so follows every change to it.
import {
  type IUniform,
  LessEqualDepth,
  Material,
  NoBlending,
  type Object3D,
  type WebGLProgramParametersWithUniforms as Shaders,
  type WebGLRenderer,
} from "three";
import { isShaderMaterial } from "./kinds.js";
import { Role } from "./roles.js";
import { makeTwinShaders, type TwinFeatures } from "./twin_shader.js";

type Uniforms = Partial<Record<string, IUniform>>;

/** What a twin does not inherit: it is opaque, unlit, and tested against the mask's depth alone. */
const twinState = {
  transparent: false,
  transmission: 0,
  blending: NoBlending,
  alphaToCoverage: false,
  colorWrite: true,
  depthWrite: true,
  depthFunc: LessEqualDepth,
  stencilWrite: false,
  lights: false,
  fog: false,
  envMap: null,
  dithering: false,
};

/**
 * A hook that ran for the twin has left the game holding the twin's uniforms, where it held the material's. So the two
 * share those that the hook made, from now on.
 */
function shareUniforms(twin: Uniforms, before: Uniforms, ofSource: () => Uniforms | undefined): void {
  for (const [name, made] of Object.entries(twin)) {
    if (!made || name in before) continue;
    let own = made;
    const source = ofSource();
    if (source?.[name] && source[name] !== made) made.value = source[name].value as unknown;
    const set = (uniform: IUniform): void => {
      own = uniform;
      const now = ofSource();
      if (now) now[name] = uniform;
    };
    set(made);
    Object.defineProperty(twin, name, { enumerable: true, get: () => ofSource()?.[name] ?? own, set });
  }
}

export class TwinMaterials {
  readonly #renderer: WebGLRenderer;
  readonly #snippet: string;
  readonly #coverCode: number;
  readonly #codeOf: (object: Object3D) => number;
  readonly #code = { value: 0 };
  readonly #twins = new Map<Material, (Material | undefined)[]>();
  readonly #hookMovesVertices = new WeakMap<Material, boolean>();
  #id = -2;

  constructor(renderer: WebGLRenderer, snippet: string, coverCode: number, codeOf: (object: Object3D) => number) {
    this.#renderer = renderer;
    this.#snippet = snippet;
    this.#coverCode = coverCode;
    this.#codeOf = codeOf;
  }

  /** Whether it has vertex code of the game's own. A hook is taken to until it has been seen at work. */
  movesVertices(material: Material): boolean {
    if (isShaderMaterial(material)) return true;
    const hooked = material.onBeforeCompile !== Material.prototype.onBeforeCompile;
    return hooked && (this.#hookMovesVertices.get(material) ?? true);
  }

  /** `wants` is as in a twin's record. */
  get(source: Material, role: Role, wants: number): Material {
    let variants = this.#twins.get(source);
    if (!variants) {
      this.#twins.set(source, (variants = []));
      source.addEventListener("dispose", this.#forget);
    }
    const needs = role === Role.Cover ? 0 : wants;
    return (variants[role * 4 + needs] ??= this.#make(source, role, needs));
  }

  dispose(): void {
    for (const target of this.#twins.keys()) this.#forget({ target });
  }

  readonly #forget = ({ target }: { target: Material }): void => {
    // A subclass's dispose() may free what the two share.
    for (const twin of this.#twins.get(target) ?? []) twin?.dispatchEvent({ type: "dispose" });
    target.removeEventListener("dispose", this.#forget);
    this.#twins.delete(target);
  };

  #make(source: Material, role: Role, wants: number): Material {
    const features: TwinFeatures = {
      color: (wants & 1) !== 0,
      normal: (wants & 2) !== 0,
      faint: role === Role.Blended ? "nothing" : role === Role.BlendedOverCover ? "cover" : "twin",
    };
    const twin = Object.create(source) as Material & { id: number };
    const onBeforeRender: Material["onBeforeRender"] = (renderer, scene, camera, geometry, object, group) => {
      source.onBeforeRender(renderer, scene, camera, geometry, object, group);
      this.#code.value = role === Role.Cover ? this.#coverCode : this.#codeOf(object);
      // three.js sends uniforms only when the id changes, and characters may share a material.
      twin.id = this.#id = this.#id === -2 ? -3 : -2;
    };
    const own = {
      ...twinState,
      id: -2,
      _listeners: {},
      onBeforeRender,
      onBeforeCompile: (shaders: Shaders) => {
        this.#compile(source, shaders, features);
      },
      customProgramCacheKey: () => `${source.customProgramCacheKey()} twin ${JSON.stringify(features)}`,
    };
    return Object.defineProperties(twin, Object.getOwnPropertyDescriptors(own));
  }

  #compile(source: Material, shaders: Shaders, features: TwinFeatures): void {
    const renderer = this.#renderer;
    // A ShaderMaterial's are the game's own object, which gets nothing of ours.
    const uniforms = shaders.uniforms;
    const before = { ...uniforms };
    const vertexShader = shaders.vertexShader;
    source.onBeforeCompile(shaders, renderer);
    this.#hookMovesVertices.set(source, shaders.vertexShader !== vertexShader);
    const ofSource = () => (renderer.properties.get(source) as { uniforms?: Uniforms }).uniforms;
    if (isShaderMaterial(source)) shaders.uniforms = Object.create(shaders.uniforms) as typeof uniforms;
    else shareUniforms(shaders.uniforms, before, ofSource);
    shaders.uniforms.scrimCode = this.#code;
    makeTwinShaders(shaders, features, this.#snippet, this.#coverCode);
  }
}
