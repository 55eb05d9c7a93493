import type { Camera, Object3D, WebGLRenderer } from "three";
import type { BlockerOptions, Character, CharacterOptions, Diagnosis, Rail } from "./character.js";
import { railRecord } from "./exchange.js";
import { loadLook, type Look, lookFromText, type LookSource, type Preset, textOf } from "./look.js";
import { problemOf, type Reporting, ScrimError } from "./problem.js";
import { newRail, readRail, writeRail } from "./rails.js";
import { loadRuntime, withTexts } from "./runtime.js";
import { type Composition, View } from "./view.js";

export interface ScrimOptions extends Reporting {
  /** The most selected characters to tell apart, 1..4096. Without it, the pass grows to what is selected. */
  capacity?: number;
}

/** How long diagnose() waits for a frame. */
const patienceMilliseconds = 2000;

/** The silhouettes of one view. A split screen takes one for each camera. */
export class Scrim {
  /** 0..1; scales everything drawn. */
  strength = 1;
  /** Buffer pixels per logical pixel, which outlines scale by. With null, the renderer's. */
  pixelRatio: number | null = null;
  /** Draws what the pass knows, in place of the silhouette. */
  debugView: "none" | "owner" | "hidden" | "depth" | "luma" | "layers" = "none";

  #liveView: View | undefined;
  #viewTarget: Object3D | null = null;
  #look: Look | undefined;
  #from: Preset | undefined;
  #to: Preset | undefined;
  readonly #recent = new WeakMap<Object3D, Rail>();
  /** How many recent rails are in the runtime's memory, in order of id; -1 until they are fetched for a frame. */
  #recentCount = -1;

  /** Without a look, it draws the default silhouette. */
  static async create(
    renderer: WebGLRenderer,
    look: LookSource = { characterSilhouette: {} },
    options: ScrimOptions = {},
  ): Promise<Scrim> {
    if (!("isWebGLRenderer" in renderer)) {
      const given = "isWebGPURenderer" in renderer ? "a WebGPURenderer, even over WebGL" : "this object";
      throw new ScrimError([
        problemOf("error", "bad-options", `Scrim needs a WebGLRenderer, and cannot use ${given}.`),
      ]);
    }
    const loaded = await loadLook(look, options);
    const view = new View(await loadRuntime(), renderer, options);
    const scrim = new Scrim(view);
    try {
      scrim.look = loaded;
      view.makeCurrent();
      view.deliverProblems();
    } catch (error) {
      scrim.dispose();
      throw error;
    }
    return scrim;
  }

  private constructor(view: View) {
    this.#liveView = view;
  }

  get #view(): View {
    if (this.#liveView) return this.#liveView;
    throw new ScrimError([problemOf("error", "bad-frame", "This Scrim has been disposed of.")]);
  }

  /** Set it to what loadLook() gave, or to a preset. If that throws, the last look stays. */
  get look(): Look {
    const { runtime, address } = this.#view;
    return (this.#look ??= lookFromText(runtime.UTF8ToString(runtime._currentLook(address))));
  }

  set look(preset: Preset) {
    this.#setLooks(preset, undefined);
  }

  /** Sets the look to `from` at 0 and `to` at 1. While those stay the same objects, it is cheap in every frame. */
  blendLooks(from: Preset, to: Preset, amount: number): void {
    if (from !== this.#from || to !== this.#to) this.#setLooks(from, to);
    this.#view.runtime._blend(this.#view.address, amount);
    this.#look = undefined;
  }

  #setLooks(from: Preset, to: Preset | undefined): void {
    const { runtime, address, options } = this.#view;
    withTexts(runtime, textOf(runtime, from, options), to && textOf(runtime, to, options), (first, second) => {
      runtime._setLooks(address, first, second);
    });
    this.#from = from;
    this.#to = to;
    this.#look = undefined;
  }

  /** The character whom the player views. Setting it adds it. */
  get viewTarget(): Object3D | null {
    return this.#viewTarget;
  }

  set viewTarget(object: Object3D | null) {
    if (object) this.add(object);
    this.#viewTarget = object;
  }

  /**
   * Makes an object, with all that is under it, a character; or changes one that is. Add every character, selected or
   * not, so that one never hides another.
   */
  add(object: Object3D, options?: CharacterOptions): Character {
    const { character } = this.#view.cast.add(object, false);
    return options ? character.set(options) : character;
  }

  /** Makes an object a part of the level that no silhouette shows through. */
  addBlocker(object: Object3D, options: BlockerOptions = {}): void {
    this.#view.cast.add(object, true).character.set(options);
  }

  /** Forgets a character, with its rail, or a blocker. */
  remove(object: Object3D): void {
    this.#view.cast.remove(object);
    if (this.#viewTarget === object) this.#viewTarget = null;
  }

  /**
   * Steps the rails and draws. Call it in every frame, just after `renderer.render(scene, camera)`. Without
   * `deltaSeconds` it reads the clock; 0 pauses.
   */
  render(scene: Object3D, camera: Camera, deltaSeconds?: number): void {
    this.compose(scene, camera, deltaSeconds, undefined);
  }

  /** @internal */
  compose(scene: Object3D, camera: Camera, deltaSeconds: number | undefined, composition?: Composition): void {
    this.#recentCount = -1;
    this.#view.draw(scene, camera, this, deltaSeconds, composition);
  }

  /**
   * How hidden a selected or watched character was, a few frames ago at most, without stalling the GPU. Answers begin a
   * few frames after the first call. Each call for a character fills in the same object.
   */
  recentRail(object: Object3D): Readonly<Rail> | undefined {
    const view = this.#view;
    const { runtime, address } = view;
    const id = view.cast.find(object)?.id;
    if (id === undefined || !view.makeCurrent()) return undefined;
    if (this.#recentCount < 0) this.#recentCount = runtime._recentRails(address);
    const first = runtime._railsAddress(address, this.#recentCount) / 4;
    for (let low = 0, high = this.#recentCount; low < high;) {
      const middle = (low + high) >> 1;
      const at = first + middle * railRecord.size;
      const found = runtime.HEAP32[at + railRecord.id];
      if (found < id) low = middle + 1;
      else if (found > id) high = middle;
      else return readRail(runtime, at, this.#recentRailOf(object));
    }
    return undefined;
  }

  #recentRailOf(object: Object3D): Rail {
    let rail = this.#recent.get(object);
    if (!rail) this.#recent.set(object, (rail = newRail()));
    return rail;
  }

  /** The exact rails of the last frame. It waits for the GPU: for tools and tests, not for a game's frame. */
  readRails(): Map<Object3D, Rail> {
    const { runtime, address, cast } = this.#view;
    const rails = new Map<Object3D, Rail>();
    this.#recentCount = -1;
    this.#view.withContext(() => {
      const count = runtime._readRails(address);
      const first = runtime._railsAddress(address, count) / 4;
      for (let at = first; at < first + count * railRecord.size; at += railRecord.size) {
        const subject = cast.withId(runtime.HEAP32[at + railRecord.id]);
        if (subject) rails.set(subject.character.object, readRail(runtime, at, newRail()));
      }
    });
    return rails;
  }

  /** Makes the next frame step on from these rails, and every other from off: for cuts, replays and scrubbing. */
  restoreRails(rails: ReadonlyMap<Object3D, Rail> = new Map()): void {
    const { runtime, address, cast } = this.#view;
    if (!this.#view.makeCurrent()) return;
    this.#recentCount = -1;
    const known = Array.from(rails).flatMap(([object, rail]) => {
      const subject = cast.find(object);
      return subject ? [{ id: subject.id, rail }] : [];
    });
    const first = runtime._railsAddress(address, known.length) / 4;
    for (const [index, { id, rail }] of known.entries()) writeRail(runtime, first + index * railRecord.size, id, rail);
    runtime._restoreRails(address);
  }

  /** Why is nothing showing? The next frame answers, and waits for the GPU to do so. */
  diagnose(object: Object3D): Promise<Diagnosis> {
    const { questions } = this.#view;
    return new Promise((answer) => {
      questions.push({ object, answer });
      setTimeout(() => {
        answer({ failed: "frame", message: "No frame was drawn. Call render(), or add a pass to the composer." });
      }, patienceMilliseconds);
    });
  }

  /** Bytes: what this view holds on the GPU, and what all views hold in WebAssembly's heap. */
  get memory(): { gpu: number; heap: number } {
    const { runtime, address } = this.#view;
    return { gpu: runtime._gpuBytes(address), heap: runtime._heapBytes() };
  }

  /** Frees all that it holds, but none of the scene's own objects. */
  dispose(): void {
    this.#liveView?.dispose();
    this.#liveView = undefined;
    this.#viewTarget = null;
  }
}
