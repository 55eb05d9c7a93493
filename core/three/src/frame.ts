// Describes the renderer's current target and a camera to the runtime.
import {
  type Camera,
  ColorManagement,
  Matrix4,
  SRGBTransfer,
  type Texture,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { frameRecord as record } from "./exchange.js";
import { isPerspective } from "./kinds.js";
import type { NameTable, Runtime } from "./runtime.js";

const whole = new Vector4();
const limit = new Vector4();
const projection = new Matrix4();

function cutTo(area: Vector4, other: Vector4): void {
  const left = Math.max(area.x, other.x);
  const bottom = Math.max(area.y, other.y);
  const right = Math.min(area.x + area.z, other.x + other.z);
  const top = Math.min(area.y + area.w, other.y + other.w);
  area.set(left, bottom, Math.max(right - left, 0), Math.max(top - bottom, 0));
}

export class FrameWriter {
  /** The part of the viewport that may be drawn to. It is all that the runtime knows of. */
  readonly area = new Vector4();
  /** The whole viewport, from that part's corner. */
  readonly viewport = new Vector4();
  /** Whether a target has changed since the runtime last asked the context about it. */
  changed = true;

  readonly #runtime: Runtime;
  readonly #renderer: WebGLRenderer;
  readonly #gl: WebGL2RenderingContext;
  readonly #at: number;
  readonly #names: Record<"color" | "output" | "colorTexture" | "depth", number>;
  readonly #facts: unknown[] = [];
  #fact = 0;

  constructor(runtime: Runtime, renderer: WebGLRenderer, gl: WebGL2RenderingContext) {
    this.#runtime = runtime;
    this.#renderer = renderer;
    this.#gl = gl;
    this.#at = runtime._frameAddress() / 4;
    const { getNewId, framebuffers, textures } = runtime.GL;
    const [color, output] = [getNewId(framebuffers), getNewId(framebuffers)];
    this.#names = { color, output, colorTexture: getNewId(textures), depth: getNewId(textures) };
  }

  dispose(): void {
    const { framebuffers, textures } = this.#runtime.GL;
    const { color, output, colorTexture, depth } = this.#names;
    framebuffers[color] = framebuffers[output] = textures[colorTexture] = textures[depth] = null;
  }

  /** The scene is in the current target. `depth` holds its depth, if that target does not. */
  writeScene(camera: Camera, depth: Texture | null): void {
    const renderer = this.#renderer;
    const target = renderer.getRenderTarget();
    const { HEAP32: words, HEAPF32: floats, GL } = this.#runtime;
    const at = this.#at;
    const sampled = target !== null && target.samples > 0;
    const flat = target !== null && !("isWebGLCubeRenderTarget" in target) && target.depth === 1;
    if (flat && (!sampled || target.resolveDepthBuffer)) depth ??= target.depthTexture;

    this.#fact = 0;
    this.#noteTarget(target);
    this.#noteTexture(depth);
    words[at + record.color] = this.#nameCurrentFramebuffer(this.#names.color);
    words[at + record.depth] = this.#name(GL.textures, this.#names.depth, this.#objectOf(depth));
    const colorTexture = this.#objectOf(flat && !sampled ? target.texture : null);
    words[at + record.colorTexture] = this.#name(GL.textures, this.#names.colorTexture, colorTexture);
    words[at + record.gamma] = Number(target === null && this.#canvasIsGamma());
    words[at + record.resolved] = Number(sampled && depth !== null);
    words[at + record.reversed] = Number(renderer.state.buffers.depth.getReversed());
    words[at + record.targetsUnchanged] = Number(!this.changed);
    const logarithmic = renderer.capabilities.logarithmicDepthBuffer && isPerspective(camera);
    floats[at + record.logarithmicFar] = logarithmic ? camera.far : 0;

    this.#findArea(target);
    this.area.toArray(words, at + record.viewport);
    camera.matrixWorldInverse.toArray(floats, at + record.view);
    this.#projectionOfArea(camera).toArray(floats, at + record.projection);
  }

  /** After writeScene(): the post-processed picture goes to the current target. */
  writeOutput(encodesTargets: boolean): void {
    const target = this.#renderer.getRenderTarget();
    const words = this.#runtime.HEAP32;
    this.#noteTarget(target);
    words[this.#at + record.output] = this.#nameCurrentFramebuffer(this.#names.output);
    words[this.#at + record.outputGamma] = Number((target === null || encodesTargets) && this.#canvasIsGamma());
    words[this.#at + record.targetsUnchanged] = Number(!this.changed);
    this.#renderer.getCurrentViewport(whole).toArray(words, this.#at + record.outputViewport);
  }

  #canvasIsGamma(): boolean {
    return ColorManagement.getTransfer(this.#renderer.outputColorSpace) === SRGBTransfer;
  }

  #findArea(target: WebGLRenderTarget | null): void {
    const renderer = this.#renderer;
    const { area } = this;
    area.copy(renderer.getCurrentViewport(whole));
    const gl = this.#gl;
    cutTo(area, limit.set(0, 0, target?.width ?? gl.drawingBufferWidth, target?.height ?? gl.drawingBufferHeight));
    if (gl.isEnabled(gl.SCISSOR_TEST)) {
      if (target?.scissorTest) limit.copy(target.scissor);
      else renderer.getScissor(limit).multiplyScalar(renderer.getPixelRatio()).round();
      cutTo(area, limit);
    }
    area.floor();
    this.viewport.set(whole.x - area.x, whole.y - area.y, whole.z, whole.w).floor();
  }

  #projectionOfArea(camera: Camera): Matrix4 {
    const { area, viewport } = this;
    if (area.z === 0 || area.w === 0) return camera.projectionMatrix;
    const m = projection.identity().elements;
    m[0] = viewport.z / area.z;
    m[5] = viewport.w / area.w;
    m[12] = (2 * viewport.x + viewport.z) / area.z - 1;
    m[13] = (2 * viewport.y + viewport.w) / area.w - 1;
    return projection.multiply(camera.projectionMatrix);
  }

  #objectOf(texture: Texture | null): WebGLTexture | undefined {
    if (texture === null) return undefined;
    return (this.#renderer.properties.get(texture) as { __webglTexture?: WebGLTexture }).__webglTexture;
  }

  #nameCurrentFramebuffer(name: number): number {
    const framebuffer = this.#gl.getParameter(this.#gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    return this.#name(this.#runtime.GL.framebuffers, name, framebuffer);
  }

  #name(table: NameTable, name: number, object: { name?: number } | null | undefined): number {
    table[name] = object;
    return object ? (object.name = name) : 0;
  }

  // A composer's two buffers take turns under one name, so it is their formats that are compared.
  #noteTarget(target: WebGLRenderTarget | null): void {
    this.#note(target?.width);
    this.#note(target?.height);
    this.#note(target?.samples);
    this.#note(target?.depthBuffer);
    this.#note(target?.stencilBuffer);
    this.#noteTexture(target?.texture);
    this.#noteTexture(target?.depthTexture);
  }

  #noteTexture(texture: Texture | null | undefined): void {
    this.#note(texture?.type);
    this.#note(texture?.format);
    this.#note(texture?.internalFormat);
    this.#note(texture?.colorSpace);
  }

  #note(fact: unknown): void {
    this.changed ||= this.#facts[this.#fact] !== fact;
    this.#facts[this.#fact++] = fact;
  }
}
