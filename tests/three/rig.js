// A stage of 4 x 4 metres at 16 pixels a metre, with a grey wall in front of all of it.
import * as THREE from "three";
import { Scrim } from "scrim-three";

export const size = 64;
export const [fill, outline, grey, white, black] = ["ff00ff", "00ff00", "808080", "ffffff", "000000"];
export const flat = (values) => ({
  characterSilhouette: { fillColor: "#ff00ff", outlineColor: "#00ff00", holdSeconds: 0, ...values },
});

export function expect(actual, expected, what = "") {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const [got, wanted] = [JSON.stringify(actual, sorted), JSON.stringify(expected, sorted)];
  if (got !== wanted) throw new Error(`${what} ${got}, expected ${wanted}`);
}

/** The codes of the problems that `action` throws. */
export async function refusal(action) {
  try {
    await action();
  } catch (error) {
    return error.problems?.map((problem) => problem.code) ?? error.message;
  }
  return "nothing thrown";
}

export const basic = (options) => new THREE.MeshBasicMaterial(options);
export const card = (material = basic(), width = 1, height = 2) =>
  new THREE.Mesh(new THREE.PlaneGeometry(width, height), material);
export const at = (object, ...position) => (object.position.set(...position), object);

/** What a card() at the middle gives: its fill, and an outline two deep with a pixel at each corner. */
export const hiddenCard = { [fill]: 512, [outline]: 196, [grey]: size * size - 708 };

export class Rig {
  problems = [];

  static async create(options = {}, scrimOptions = {}) {
    const rig = new Rig();
    rig.renderer = new THREE.WebGLRenderer({ stencil: true, ...options });
    rig.gl = rig.renderer.getContext();
    rig.scrim = await Scrim.create(rig.renderer, flat(), {
      log: (each) => rig.problems.push(each.code),
      ...scrimOptions,
    });
    return rig.reset();
  }

  /** Making a context and its shaders takes most of a test's time, so most tests share one. */
  static async shared() {
    return (Rig.one ??= await Rig.create()).reset();
  }

  reset() {
    for (const object of this.cast ?? []) this.scrim.remove(object);
    this.cast = [];
    this.problems.length = 0;
    Object.assign(this.scrim, { look: flat(), strength: 1 });
    this.renderer.setRenderTarget(null);
    Object.assign(this.renderer, { autoClear: true, toneMapping: THREE.NoToneMapping, toneMappingExposure: 1 });
    this.renderer.setPixelRatio(1);
    this.renderer.setSize(size, size);
    this.renderer.setScissorTest(false);
    this.wall = at(card(basic({ color: 0x808080 }), 40, 40), 0, 0, 4);
    this.scene = new THREE.Scene().add(this.wall);
    this.camera = at(new THREE.OrthographicCamera(-2, 2, 2, -2, 0.5, 50), 0, 0, 10);
    return this;
  }

  /** A square of the same size at the characters' distance. */
  usePerspective() {
    this.camera = at(new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(2 * Math.atan(0.2)), 1, 0.5, 50), 0, 0, 10);
  }

  add(object, options) {
    this.scene.add(object);
    this.cast.push(object);
    return this.scrim.add(object, options);
  }

  hero(object = card(), options) {
    this.add(object, options);
    return (this.scrim.viewTarget = object);
  }

  frame() {
    this.renderer.render(this.scene, this.camera);
    this.scrim.render(this.scene, this.camera, 1 / 60);
    return this;
  }

  /** The canvas, as "rrggbb" from the lower left. */
  pixels() {
    const { gl } = this;
    const bytes = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    expect(gl.getError(), 0, "GL error");
    const hex = (i) => ((bytes[i] << 16) | (bytes[i + 1] << 8) | bytes[i + 2]).toString(16).padStart(6, "0");
    return Array.from({ length: bytes.length / 4 }, (_, pixel) => hex(4 * pixel));
  }

  colors() {
    const counts = {};
    for (const color of this.pixels()) counts[color] = (counts[color] ?? 0) + 1;
    return counts;
  }

  /** The fill must be just what three.js itself draws of the scene when the wall is away. Returns its pixels. */
  expectFillOfScene() {
    const filled = this.frame().pixels();
    this.wall.visible = false;
    this.renderer.render(this.scene, this.camera);
    this.wall.visible = true;
    const seen = this.pixels();
    expect(seen.filter((color, i) => (color !== black) !== (filled[i] === fill)).length, 0, "wrong pixels:");
    const count = filled.filter((color) => color === fill).length;
    expect(count > 20, true, "something is drawn:");
    return count;
  }

  dispose() {
    this.scrim.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }
}
