// What the passes of both composers do.
import {
  type Camera,
  Mesh,
  type Object3D,
  OrthographicCamera,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { Scrim } from "./scrim.js";
import type { Composition } from "./view.js";

export interface Subjects {
  readonly scrim: Scrim;
  readonly scene: Object3D;
  readonly camera: Camera;
}

function screenQuad(): Mesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: { picture: { value: null } },
    vertexShader: "varying vec2 place; void main() { place = uv; gl_Position = vec4(position.xy, 0.5, 1.0); }",
    fragmentShader: `
      uniform sampler2D picture;
      varying vec2 place;
      void main() {
        gl_FragColor = texture2D(picture, place);
        #include <tonemapping_fragment>
        #include <colorspace_fragment>
      }`,
    depthTest: false,
    depthWrite: false,
  });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false });
}

export class Composing implements Composition {
  depth: Texture | null = null;
  output: WebGLRenderTarget | null | undefined = undefined;
  #quad: ReturnType<typeof screenQuad> | undefined;
  readonly #camera = new OrthographicCamera();

  constructor(readonly encodesTargets: boolean) {}

  /** Draws the silhouettes into `input`, or post-processes from there into `output`. */
  draw(renderer: WebGLRenderer, of: Subjects, input: WebGLRenderTarget, deltaSeconds: number | undefined): void {
    renderer.setRenderTarget(input);
    of.scrim.compose(of.scene, of.camera, deltaSeconds, this);
    // As after any pass, what the game draws next goes where the picture did.
    if (this.output !== undefined) renderer.setRenderTarget(this.output);
  }

  /** For a pass that works in place, when it is the composer's last. */
  show(renderer: WebGLRenderer, picture: WebGLRenderTarget): void {
    this.#quad ??= screenQuad();
    this.#quad.material.uniforms.picture.value = picture.texture;
    renderer.setRenderTarget(null);
    renderer.render(this.#quad, this.#camera);
  }

  dispose(): void {
    this.#quad?.geometry.dispose();
    this.#quad?.material.dispose();
  }
}
