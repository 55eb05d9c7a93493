import * as THREE from "three";
import { contenders } from "./contenders.js";
import { profileDraws } from "./profile.js";
import { buildScene } from "./scene.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// The milliseconds that an effect adds to a frame, the pixels that it changes, and its picture.
export async function measure(contender, setting) {
  const { width, height, frames } = setting;
  const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
  renderer.setSize(width, height);
  const gl = renderer.getContext();
  const { composer, timed, setEffect } = await contenders[contender](renderer, buildScene(setting));

  // A browser's finish() does not wait for the GPU; reading a pixel of the pass's target does.
  const waitFor = (target) => {
    renderer.setRenderTarget(target);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, target ? gl.FLOAT : gl.UNSIGNED_BYTE, new (target ? Float32Array : Uint8Array)(4));
    return performance.now();
  };
  let elapsed = 0;
  let profiling = false;
  const profiles = [];
  for (const pass of timed) {
    const render = pass.render.bind(pass);
    pass.render = (...parameters) => {
      const sceneTarget = composer.inputBuffer ?? composer.readBuffer;
      if (profiling) return profiles.push(profileDraws(gl, () => render(...parameters)));
      const start = waitFor(sceneTarget);
      render(...parameters);
      elapsed = waitFor(pass.renderToScreen ? null : sceneTarget) - start;
    };
  }
  const draw = (withEffect) => {
    elapsed = 0;
    setEffect(withEffect);
    composer.render(1 / 60);
    return elapsed;
  };
  const pictureOf = (withEffect) => {
    draw(withEffect);
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  };

  const [plain, outlined] = [pictureOf(false), pictureOf(true)];
  let changedPixels = 0;
  for (let i = 0; i < plain.length; i += 4) changedPixels += [0, 1, 2].some((c) => Math.abs(plain[i + c] - outlined[i + c]) > 8);
  const picture = renderer.domElement.toDataURL();
  const sample = (withEffect) => median(Array.from({ length: frames }, () => draw(withEffect)));
  const milliseconds = sample(true) - (timed.length > 1 ? sample(false) : 0);
  profiling = setting.profile;
  if (profiling) sample(true);
  const profile = profiles[0]?.map((_, stage) => median(profiles.map((times) => times[stage])));
  const device = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
  return { milliseconds, profile, changedPixels, picture, device };
}
