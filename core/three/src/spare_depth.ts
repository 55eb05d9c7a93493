// The scene's depth drawn a second time, for a canvas whose own cannot be read.
import {
  type Camera,
  DepthTexture,
  type Object3D,
  RedFormat,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";

export class SpareDepth {
  readonly #target = new WebGLRenderTarget(1, 1, { format: RedFormat, depthTexture: new DepthTexture(1, 1) });

  /** It leaves its own target current. */
  draw(renderer: WebGLRenderer, scene: Object3D, camera: Camera): Texture | null {
    const target = this.#target;
    const { shadowMap, info } = renderer;
    const { autoUpdate } = shadowMap;
    const { autoReset } = info;
    target.setSize(renderer.getContext().drawingBufferWidth, renderer.getContext().drawingBufferHeight);
    renderer.getCurrentViewport(target.viewport);
    renderer.setRenderTarget(target);
    shadowMap.autoUpdate = info.autoReset = false;
    try {
      renderer.clearDepth();
      renderer.render(scene, camera);
    } finally {
      shadowMap.autoUpdate = autoUpdate;
      info.autoReset = autoReset;
    }
    return target.depthTexture;
  }

  dispose(): void {
    this.#target.dispose();
  }
}
