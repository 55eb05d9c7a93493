// The parts of a look that are three.js's own to draw.
import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  Color,
  DataTexture,
  DirectionalLight,
  EquirectangularReflectionMapping,
  Fog,
  HemisphereLight,
  LinearFilter,
  LinearToneMapping,
  MathUtils,
  NeutralToneMapping,
  type Scene,
  SRGBColorSpace,
  type WebGLRenderer,
} from "three";
import type { Look } from "./look.js";

const toneMappings = {
  none: LinearToneMapping, // NoToneMapping would leave out the exposure.
  pbrNeutral: NeutralToneMapping,
  aces: ACESFilmicToneMapping,
  agx: AgXToneMapping,
};

/** What applyLook() put into a scene. */
export interface Lighting {
  /** It casts no shadow until you say so, and fit its shadow's camera to your level. */
  readonly sun: DirectionalLight;
  readonly sky: HemisphereLight;
  /** Takes the lights, the backdrop and the fog out of the scene again. */
  dispose(): void;
}

const sunDistance = 50;
const backdropRows = 64;
const applied = new WeakMap<Scene, Lighting & { backdrop: DataTexture }>();

function addLighting(scene: Scene): Lighting & { backdrop: DataTexture } {
  const [sun, sky] = [new DirectionalLight(), new HemisphereLight()];
  const backdrop = new DataTexture(new Uint8Array(4 * backdropRows), 1, backdropRows);
  backdrop.mapping = EquirectangularReflectionMapping;
  backdrop.colorSpace = SRGBColorSpace;
  backdrop.magFilter = backdrop.minFilter = LinearFilter;
  sun.position.y = sunDistance;
  scene.add(sun, sun.target, sky);
  const dispose = (): void => {
    scene.remove(sun, sun.target, sky);
    if (scene.background === backdrop) scene.background = null;
    scene.fog = null;
    for (const part of [sun, sky, backdrop]) part.dispose();
    applied.delete(scene);
  };
  const lighting = { sun, sky, backdrop, dispose };
  applied.set(scene, lighting);
  return lighting;
}

function paintBackdrop(backdrop: DataTexture, { horizonColor, zenithColor }: Look["lighting"]): void {
  const key = horizonColor + zenithColor;
  if (backdrop.name === key) return;
  backdrop.name = key;
  const horizon = new Color(horizonColor);
  for (let row = 0; row < backdropRows; ++row) {
    const up = Math.sin(((row + 0.5) / backdropRows - 0.5) * Math.PI);
    const nearHorizon = up > 0 ? Math.max(1 - 2.2 * up, 0) ** 2 : Math.max(1 + 1.1 * up, 0);
    const hex = new Color(zenithColor).lerp(horizon, nearHorizon).getHex();
    backdrop.image.data?.set([hex >> 16, (hex >> 8) & 255, hex & 255, 255], 4 * row);
  }
  backdrop.dispose(); // With it goes the cube that three.js made of it.
  backdrop.needsUpdate = true;
}

/** three.js's fog is a smooth step. This one starts with the look's, and agrees where that has half its opacity. */
function fitFog(scene: Scene, fog: Look["fog"]): void {
  if (!fog || fog.density * fog.opacity === 0) {
    scene.fog = null;
    return;
  }
  const shareOfStep = 0.5 - Math.sin(Math.asin(1 - fog.opacity) / 3);
  const far = fog.start + Math.LN2 / fog.density / shareOfStep;
  // Another Fog object would have every material look for its program again.
  const fitted = scene.fog instanceof Fog ? scene.fog : new Fog(fog.color);
  fitted.color.set(fog.color);
  scene.fog = Object.assign(fitted, { near: fog.start, far });
}

/** Sets the sun, sky, backdrop, fog, tone mapping and exposure. Another call for the scene changes the same lights. */
export function applyLook(look: Look, scene: Scene, renderer: WebGLRenderer): Lighting {
  const lighting = applied.get(scene) ?? addLighting(scene);
  const { sun, sky, backdrop } = lighting;
  const values = look.lighting;
  const distance = sun.position.distanceTo(sun.target.position);
  const [polar, azimuth] = [90 - values.sunElevation, values.sunAzimuth].map(MathUtils.degToRad);
  sun.position.setFromSphericalCoords(distance, polar, azimuth).add(sun.target.position);
  sun.color.set(values.sunColor);
  // In a look, 1 takes a white, matt surface to white.
  sun.intensity = values.sunIntensity * Math.PI;
  sun.shadow.intensity = values.shadowStrength;
  sky.color.set(values.skyColor);
  sky.groundColor.set(values.groundColor);
  sky.intensity = values.skyIntensity * Math.PI;
  paintBackdrop(backdrop, values);
  scene.background = backdrop;
  fitFog(scene, look.fog);
  renderer.toneMapping = toneMappings[look.toneMapping];
  renderer.toneMappingExposure = 2 ** look.grade.exposure;
  return lighting;
}
