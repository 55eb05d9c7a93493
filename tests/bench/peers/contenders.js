// Each draws the scene into a half-float target, adds its effect at its default settings, and tone maps.
// It gives its composer, the pass to time, and a switch for the effect.
import * as THREE from "three";
import * as POST from "postprocessing";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutlinePass } from "three/addons/postprocessing/OutlinePass.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { Scrim } from "scrim-three";
import { SilhouettePass } from "scrim-three/addons";

function composeAround(pass, renderer, { scene, camera }) {
  const { width, height } = renderer.getSize(new THREE.Vector2());
  const options = { type: THREE.HalfFloatType, depthTexture: new THREE.DepthTexture(width, height) };
  const composer = new EffectComposer(renderer, new THREE.WebGLRenderTarget(width, height, options));
  const passes = [new RenderPass(scene, camera), pass, new OutputPass()];
  passes[2].needsSwap = false;
  passes.forEach((each) => composer.addPass(each));
  return { composer, timed: [pass], setEffect: (on) => (pass.enabled = on) };
}

export const contenders = {
  async Scrim(renderer, world) {
    const scrim = await Scrim.create(renderer, { characterSilhouette: { characters: "All", holdSeconds: 0 } });
    for (const character of world.characters) scrim.add(character);
    return composeAround(new SilhouettePass(scrim, world.scene, world.camera), renderer, world);
  },

  OutlinePass(renderer, world) {
    const size = renderer.getSize(new THREE.Vector2());
    return composeAround(new OutlinePass(size, world.scene, world.camera, world.characters), renderer, world);
  },

  // It merges into the tone mapping pass, so it is charged only what it adds to that pass.
  OutlineEffect(renderer, { scene, camera, characters }) {
    const composer = new POST.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType });
    const outline = new POST.OutlineEffect(scene, camera);
    outline.selection.set(characters);
    const plain = new POST.EffectPass(camera, new POST.ToneMappingEffect());
    const outlined = new POST.EffectPass(camera, outline, new POST.ToneMappingEffect());
    [new POST.RenderPass(scene, camera), plain, outlined].forEach((each) => composer.addPass(each));
    plain.renderToScreen = true;
    return { composer, timed: [plain, outlined], setEffect: (on) => (plain.enabled = !(outlined.enabled = on)) };
  },
};
