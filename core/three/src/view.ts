// One view of the runtime in one renderer's context: who has the context when, and what a frame does.
import type { Camera, Object3D, Texture, WebGLRenderer, WebGLRenderTarget } from "three";
import { Cast, isShownIn } from "./cast.js";
import type { Diagnosis } from "./character.js";
import { frameRecord, twinRecord } from "./exchange.js";
import { FrameWriter } from "./frame.js";
import { GlState } from "./gl_state.js";
import { deliver, type Problem, problemOf, type Reporting } from "./problem.js";
import type { Runtime } from "./runtime.js";
import { SpareDepth } from "./spare_depth.js";
import { TwinPainter } from "./twin_painter.js";

export const debugViews = ["none", "owner", "hidden", "depth", "luma", "layers"] as const;

/** What the game sets between frames. */
export interface Settings {
  readonly viewTarget: Object3D | null;
  readonly strength: number;
  readonly pixelRatio: number | null;
  readonly debugView: (typeof debugViews)[number];
}

/** What a composer's pass says of a frame. Its scene is in the renderer's current target. */
export interface Composition {
  /** The scene's depth, if that target may not hold it. */
  depth: Texture | null;
  /** With post-processing, where the picture goes; null is the canvas. */
  output?: WebGLRenderTarget | null;
  /** Whether a render target takes that picture sRGB-encoded. */
  encodesTargets: boolean;
}

export class View {
  readonly address: number;
  readonly cast: Cast;
  /** Each is answered by the next frame. */
  readonly questions: { object: Object3D; answer(diagnosis: Diagnosis): void }[] = [];

  readonly #gl: WebGL2RenderingContext;
  readonly #context: number;
  readonly #state: GlState;
  readonly #frame: FrameWriter;
  readonly #painter: TwinPainter;
  readonly #reported = new Set<string>();
  #spareDepth: SpareDepth | undefined;
  #connected = false;
  #readsCanvasDepth: boolean | undefined;
  #camera: Camera | undefined;
  /** What the game's own code threw while twins were drawn. It must not unwind the runtime. */
  #thrown: { error: unknown } | undefined;

  constructor(
    readonly runtime: Runtime,
    readonly renderer: WebGLRenderer,
    readonly options: Reporting & { capacity?: number },
  ) {
    const gl = (this.#gl = renderer.getContext() as WebGL2RenderingContext);
    this.address = runtime._createView();
    this.#context = runtime.GL.registerContext(gl, { majorVersion: 2 });
    this.#state = new GlState(renderer, gl);
    this.#frame = new FrameWriter(runtime, renderer, gl);
    this.#painter = new TwinPainter(renderer, runtime.UTF8ToString(runtime._twinSnippet()), runtime._codeOfCover());
    this.cast = new Cast(runtime, {
      movesVertices: (material) => this.#painter.materials.movesVertices(material),
      skipped: (kind) => {
        this.#report("warning", "no-twin", kind);
      },
    });
    gl.canvas.addEventListener("webglcontextlost", this.#disconnect);
  }

  readonly #disconnect = (): void => {
    this.#connected = false;
    this.#frame.changed = true;
    this.#painter.materials.dispose();
    this.#spareDepth?.dispose();
  };

  dispose(): void {
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#disconnect);
    const destroy = (): void => {
      this.runtime._destroyView(this.address);
    };
    // Objects of a lost context may not be deleted in the one that replaced it, so it is connected first.
    if (!this.withContext(destroy)) destroy();
    this.#disconnect();
    this.cast.dispose();
    this.#frame.dispose();
    this.runtime.drawTwins = () => undefined;
    this.runtime.GL.deleteContext(this.#context);
  }

  /** Returns false while the context is lost. */
  makeCurrent(): boolean {
    this.runtime.GL.makeContextCurrent(this.#context);
    if (this.#gl.isContextLost()) return false;
    if (this.#connected) return true;
    this.#connected = true;
    // The runtime takes an extension that the context offers to be switched on.
    this.renderer.extensions.has("EXT_clip_control");
    this.withContext(this.#connect);
    return true;
  }

  readonly #connect = (): void => {
    this.runtime._connect(this.address, this.options.capacity ?? 0);
    this.#readsCanvasDepth ??= this.runtime._canReadCanvasDepth() !== 0;
  };

  /** Runs `work` in the runtime, unless the context is lost, and leaves the renderer as it was. */
  withContext(work: () => void): boolean {
    if (!this.makeCurrent()) return false;
    this.#state.save();
    this.#state.lend();
    try {
      work();
    } finally {
      this.#state.reclaim();
      this.#state.restore();
    }
    return true;
  }

  deliverProblems(): void {
    if (this.runtime.problems.length > 0) deliver(this.runtime.problems.splice(0), this.options);
  }

  draw(scene: Object3D, camera: Camera, settings: Settings, deltaSeconds?: number, composition?: Composition): void {
    if ("isArrayCamera" in camera || this.renderer.xr.isPresenting) {
      this.#report("error", "bad-frame", "An ArrayCamera or WebXR cannot be used. Make a Scrim for each camera.");
    } else if (this.makeCurrent()) {
      this.#camera = camera;
      this.#state.save();
      try {
        this.#describe(scene, camera, composition);
        this.#writeSettings(settings, deltaSeconds, composition);
        this.#run(scene, camera, composition);
      } finally {
        this.#state.restore();
      }
    }
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
    this.deliverProblems();
  }

  #describe(scene: Object3D, camera: Camera, composition: Composition | undefined): void {
    let depth = composition?.depth ?? null;
    if (!this.#readsCanvasDepth && this.renderer.getRenderTarget() === null && this.cast.characterCount > 0) {
      const why = "This browser cannot read the canvas's depth, so the scene is drawn twice.";
      if (!this.#spareDepth)
        this.#report("warning", "slow-depth", `${why} Create the renderer with \`stencil: true\`.`);
      depth = (this.#spareDepth ??= new SpareDepth()).draw(this.renderer, scene, camera);
      this.#state.restore();
    }
    this.cast.write(this.address, scene, camera);
    this.#frame.writeScene(camera, depth);
  }

  #writeSettings(settings: Settings, deltaSeconds: number | undefined, composition: Composition | undefined): void {
    const { HEAP32: words, HEAPF32: floats } = this.runtime;
    const { cast, renderer } = this;
    const at = this.runtime._frameAddress() / 4;
    // A composer's buffers may have a scale of their own.
    const height = composition ? renderer.getRenderTarget()?.height : undefined;
    const scale = height === undefined ? 1 : height / this.#gl.drawingBufferHeight;
    floats[at + frameRecord.pixelRatio] = settings.pixelRatio ?? renderer.getPixelRatio() * scale;
    floats[at + frameRecord.strength] = settings.strength;
    floats[at + frameRecord.deltaSeconds] = deltaSeconds ?? NaN;
    if (deltaSeconds !== undefined && Number.isNaN(deltaSeconds)) floats[at + frameRecord.deltaSeconds] = 0;
    words[at + frameRecord.viewTarget] = (settings.viewTarget && cast.find(settings.viewTarget)?.id) ?? 0;
    words[at + frameRecord.debugView] = Math.max(debugViews.indexOf(settings.debugView), 0);
    words[at + frameRecord.characterCount] = cast.characterCount;
    words[at + frameRecord.blockerCount] = cast.list.length - cast.characterCount;
  }

  #run(scene: Object3D, camera: Camera, composition: Composition | undefined): void {
    const { runtime, renderer } = this;
    const output = composition?.output;
    const result = output === undefined ? renderer.getRenderTarget() : output;
    if (composition && output !== undefined) {
      renderer.setRenderTarget(output);
      this.#frame.writeOutput(composition.encodesTargets);
    }
    runtime.drawTwins = this.#drawTwins;
    this.#state.lend();
    try {
      if (output === undefined) runtime._draw(this.address);
      else runtime._drawPost(this.address);
      if (this.questions.length > 0) this.#answer(scene);
    } finally {
      this.#state.reclaim();
    }
    if (!result?.samples) return;
    renderer.setRenderTarget(result);
    this.#painter.resolve(camera);
  }

  readonly #drawTwins = (address: number, count: number): void => {
    const { cast, runtime } = this;
    const painter = this.#painter;
    const mask = this.#gl.getParameter(this.#gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer;
    // The runtime asks about the targets only in a frame that has twins.
    this.#frame.changed = false;
    painter.viewport.copy(this.#frame.viewport);
    painter.scissor.fromArray(runtime.HEAP32, runtime._frameAddress() / 4 + frameRecord.scissor);
    this.#state.reclaim();
    try {
      const words = runtime.HEAP32;
      for (let at = address / 4; at < address / 4 + count * twinRecord.size; at += twinRecord.size) {
        const subject = cast.list[words[at + twinRecord.subject]];
        painter.borrow(cast, subject, words[at + twinRecord.code], words[at + twinRecord.wants]);
      }
      if (this.#camera) painter.paint(mask, this.#camera);
    } catch (error) {
      this.#thrown ??= { error };
    }
    painter.release();
    this.#state.lend();
  };

  #answer(scene: Object3D): void {
    for (const question of this.questions.splice(0)) {
      const subject = this.cast.find(question.object);
      if (!subject || subject.blocks) {
        question.answer({ failed: "selection", message: "It is no character. Add it, or make it the view target." });
      } else if (!isShownIn(question.object, scene)) {
        question.answer({ failed: "twin", message: "It is not in the scene, or it or a parent is invisible." });
      } else {
        const text = this.runtime.UTF8ToString(this.runtime._diagnose(this.address, subject.id));
        const space = text.indexOf(" ");
        question.answer({ failed: text.slice(0, space) as Diagnosis["failed"], message: text.slice(space + 1) });
      }
    }
  }

  /** Once for each message. */
  #report(severity: Problem["severity"], code: string, message: string): void {
    if (this.#reported.has(message)) return;
    this.#reported.add(message);
    this.runtime.problems.push(problemOf(severity, code, message));
  }
}
