// Passes for the EffectComposer of pmndrs' postprocessing.
import { Pass } from "postprocessing";
import type { Camera, Object3D, Scene, Texture, WebGLRenderer, WebGLRenderTarget } from "three";
import { Composing } from "./composing.js";
import type { Scrim } from "./scrim.js";

abstract class ScrimPass extends Pass {
  /** @internal */
  protected readonly composing = new Composing(false);
  /** @internal */
  protected readonly subjects: { scrim: Scrim; scene: Object3D; camera: Camera };

  constructor(scrim: Scrim, scene: Object3D, camera: Camera) {
    super("Scrim");
    this.subjects = { scrim, scene, camera };
    this.needsDepthTexture = true;
  }

  override set mainScene(scene: Scene) {
    this.subjects.scene = scene;
  }

  override set mainCamera(camera: Camera) {
    this.subjects.camera = camera;
  }

  override setDepthTexture(depth: Texture | null): void {
    this.composing.depth = depth;
  }

  /** The Scrim is not the pass's to dispose of. */
  override dispose(): void {
    this.composing.dispose();
  }
}

/** The silhouettes. It goes after the RenderPass and any depth of field, and before bloom and tone mapping. */
export class SilhouettePass extends ScrimPass {
  override needsSwap = false;

  override render(renderer: WebGLRenderer, input: WebGLRenderTarget, _: WebGLRenderTarget, seconds?: number): void {
    this.composing.draw(renderer, this.subjects, input, seconds);
    if (this.renderToScreen) this.composing.show(renderer, input);
  }
}

/** Depth of field, silhouettes, bloom, tone mapping and grade. */
export class PostPass extends ScrimPass {
  override render(
    renderer: WebGLRenderer,
    input: WebGLRenderTarget,
    output: WebGLRenderTarget,
    seconds?: number,
  ): void {
    this.composing.output = this.renderToScreen ? null : output;
    this.composing.draw(renderer, this.subjects, input, seconds);
  }
}
