// Passes for three.js's own EffectComposer, and for WebGLRenderer.setEffects().
import type { Camera, Object3D, WebGLRenderer, WebGLRenderTarget } from "three";
import { Pass } from "three/addons/postprocessing/Pass.js";
import { Composing } from "./composing.js";
import type { Scrim } from "./scrim.js";

abstract class ScrimPass extends Pass {
  /** For setEffects(). */
  readonly needsDepthTexture = true;
  /** @internal */
  protected readonly composing = new Composing(true);

  constructor(
    readonly scrim: Scrim,
    public scene: Object3D,
    public camera: Camera,
  ) {
    super();
  }

  /** The Scrim is not the pass's to dispose of. */
  override dispose(): void {
    this.composing.dispose();
  }
}

/** The silhouettes. It goes straight after the RenderPass, while the composer's buffer still has the scene's depth. */
export class SilhouettePass extends ScrimPass {
  override needsSwap = false;

  override render(renderer: WebGLRenderer, _: WebGLRenderTarget, input: WebGLRenderTarget, seconds?: number): void {
    this.composing.draw(renderer, this, input, seconds);
    if (this.renderToScreen) this.composing.show(renderer, input);
  }
}

/** Depth of field, silhouettes, bloom, tone mapping and grade. It follows the RenderPass, in place of an OutputPass. */
export class PostPass extends ScrimPass {
  override render(
    renderer: WebGLRenderer,
    output: WebGLRenderTarget,
    input: WebGLRenderTarget,
    seconds?: number,
  ): void {
    this.composing.output = this.renderToScreen ? null : output;
    this.composing.draw(renderer, this, input, seconds);
  }
}
