// three.js skips any GL call that its cache says is needless, and the runtime calls GL behind its back. resetState()
// would mend that, but it allocates, forgets the render target and turns reversed depth off.
import {
  AdditiveBlending,
  LessDepth,
  LessEqualDepth,
  NoBlending,
  NormalBlending,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";

/** As in core/gl/state_guard.hpp. */
const textureUnits = 7;
const blockBindings = 2;

const nowhere = new Vector4();
const rectangle = new Vector4();

export class GlState {
  readonly #renderer: WebGLRenderer;
  readonly #gl: WebGL2RenderingContext;
  readonly #switches: number[];
  readonly #blocks = new Array<WebGLBuffer | null>(blockBindings).fill(null);
  readonly #viewport = new Vector4();
  #vertexArray: WebGLVertexArrayObject | null = null;
  #target: WebGLRenderTarget | null = null;
  #face = 0;
  #level = 0;
  #stencilTest = false;

  constructor(renderer: WebGLRenderer, gl: WebGL2RenderingContext) {
    this.#renderer = renderer;
    this.#gl = gl;
    this.#switches = [
      gl.BLEND,
      gl.CULL_FACE,
      gl.DEPTH_TEST,
      gl.POLYGON_OFFSET_FILL,
      gl.SAMPLE_ALPHA_TO_COVERAGE,
      gl.SCISSOR_TEST,
      gl.STENCIL_TEST,
    ];
  }

  /** Notes where the game was drawing. */
  save(): void {
    const renderer = this.#renderer;
    this.#target = renderer.getRenderTarget();
    this.#face = renderer.getActiveCubeFace();
    this.#level = renderer.getActiveMipmapLevel();
    this.#stencilTest = this.#gl.isEnabled(this.#gl.STENCIL_TEST);
    renderer.getCurrentViewport(this.#viewport);
  }

  restore(): void {
    const renderer = this.#renderer;
    renderer.setRenderTarget(this.#target, this.#face, this.#level);
    // These two round otherwise than that does, and may have been called since it was.
    if (!renderer.getCurrentViewport(rectangle).equals(this.#viewport)) {
      renderer.setViewport(renderer.getViewport(rectangle));
      renderer.setScissor(renderer.getScissor(rectangle));
      renderer.setScissorTest(renderer.getScissorTest());
    }
    if (this.#stencilTest) renderer.state.enable(this.#gl.STENCIL_TEST);
    this.#target = null;
  }

  /** Before the runtime has the context: notes the bindings whose caches cannot be reached. */
  lend(): void {
    const gl = this.#gl;
    this.#renderer.state.activeTexture(gl.TEXTURE0);
    this.#vertexArray = gl.getParameter(gl.VERTEX_ARRAY_BINDING) as WebGLVertexArrayObject | null;
    for (let index = 0; index < blockBindings; ++index) {
      this.#blocks[index] = gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, index) as WebGLBuffer | null;
    }
  }

  /** After it: gives the cache and the context the same value for all that the runtime may have changed. */
  reclaim(): void {
    const gl = this.#gl;
    const { state } = this.#renderer;
    gl.bindVertexArray(this.#vertexArray);
    for (let index = 0; index < blockBindings; ++index)
      gl.bindBufferBase(gl.UNIFORM_BUFFER, index, this.#blocks[index]);

    // Of two values in a row, the second is sure to reach the context.
    state.setBlending(AdditiveBlending);
    state.setBlending(NormalBlending);
    state.setBlending(NoBlending);
    state.buffers.depth.setFunc(LessDepth);
    state.buffers.depth.setFunc(LessEqualDepth);
    state.buffers.depth.setMask(true);
    state.buffers.color.setMask(true);
    gl.depthMask(true);
    gl.colorMask(true, true, true, true);
    for (let index = 0; index < this.#switches.length; ++index) {
      state.disable(this.#switches[index]);
      gl.disable(this.#switches[index]);
    }
    state.viewport(nowhere);
    state.scissor(nowhere);
    gl.viewport(0, 0, 0, 0);
    gl.scissor(0, 0, 0, 0);
    state.useProgram(null as unknown as WebGLProgram);
    gl.useProgram(null);
    state.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    state.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    for (let unit = gl.TEXTURE0 + textureUnits - 1; unit >= gl.TEXTURE0; --unit) {
      state.activeTexture(unit);
      gl.activeTexture(unit);
      state.unbindTexture();
      gl.bindTexture(gl.TEXTURE_2D, null);
    }
  }
}
