// three.js as it is really set up.
import * as POST from "postprocessing";
import * as THREE from "three";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { OutputPass } from "three/addons/postprocessing/OutputPass.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { Scrim } from "scrim-three";
import * as addons from "scrim-three/addons";
import * as pmndrs from "scrim-three/postprocessing";
import { at, basic, black, card, expect, fill, flat, grey, hiddenCard, outline, Rig, size } from "./rig.js";

export async function everyKindOfCanvas() {
  for (const options of [{ stencil: false }, { stencil: false, antialias: true, alpha: true }, { antialias: true }]) {
    const rig = await Rig.create(options);
    rig.hero();
    expect(rig.frame().frame().colors(), hiddenCard, JSON.stringify(options));
    expect(rig.problems, options.stencil === false && navigator.userAgent.includes("Firefox") ? ["slow-depth"] : []);
    rig.dispose();
  }
}

export async function pixelRatiosAndResizing() {
  const rig = await Rig.shared();
  rig.hero();
  rig.scrim.look = flat({ outlineWidth: 1 });
  rig.renderer.setPixelRatio(2);
  rig.renderer.setSize(32, 32);
  expect(rig.frame().colors(), hiddenCard);
  rig.renderer.setSize(64, 64);
  const colors = rig.frame().colors();
  expect([colors[fill], colors[outline]], [2048, 388]);
}

export async function viewportsAndScissors() {
  const rig = await Rig.shared();
  const { renderer } = rig;
  rig.hero();
  const whole = rig.frame().pixels();
  renderer.setSize(2 * size, size);
  for (const [left, from, width] of [
    [64, 64, 64],
    [64, 90, 20],
    [-30, 0, 34],
    [100, 100, 64],
  ]) {
    renderer.setScissorTest(false);
    renderer.clear();
    renderer.setViewport(left, 0, size, size);
    renderer.setScissor(from, 0, width, size);
    renderer.setScissorTest(true);
    const wrong = rig
      .frame()
      .pixels()
      .filter((color, i) => {
        const [x, y] = [i % 128, i >> 7];
        return color !== (x >= from && x < from + width ? whole[y * size + x - left] : black);
      });
    expect(wrong.length, 0, `scissor from ${from}:`);
    expect(
      [...rig.gl.getParameter(rig.gl.VIEWPORT), ...rig.gl.getParameter(rig.gl.SCISSOR_BOX)],
      [left, 0, 64, 64, from, 0, width, 64],
    );
  }
}

export async function logarithmicAndReversedDepth() {
  for (const options of [{ logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }]) {
    const rig = await Rig.create(options);
    expect(rig.renderer.state.buffers.depth.getReversed(), !!options.reversedDepthBuffer);
    rig.hero();
    for (const perspective of [false, true]) {
      if (perspective) rig.usePerspective();
      rig.wall.position.z = 0.27;
      expect(rig.frame().frame().colors(), hiddenCard, JSON.stringify([options, perspective]));
      rig.wall.position.z = 0.23;
      expect(rig.frame().colors(), { [grey]: 4096 });
    }
    rig.dispose();
  }
}

export async function threesComposer() {
  const rig = await Rig.shared();
  const { renderer, scene, camera, scrim } = rig;
  rig.hero();
  const half = { type: THREE.HalfFloatType };
  const depth = () => ({ depthTexture: new THREE.DepthTexture(size, size) });
  const [Silhouette, Post] = [addons.SilhouettePass, addons.PostPass];
  for (const options of [half, { ...half, ...depth() }, { ...half, samples: 4 }, { ...half, ...depth(), samples: 4 }]) {
    for (const kinds of [[Silhouette, OutputPass], [Silhouette], [Post]]) {
      const composer = new EffectComposer(renderer, new THREE.WebGLRenderTarget(size, size, options));
      for (const pass of [new RenderPass(scene, camera), ...kinds.map((Kind) => new Kind(scrim, scene, camera))])
        composer.addPass(pass);
      for (let frame = 0; frame < 3; ++frame) composer.render();
      expect(rig.colors(), hiddenCard, `${Object.keys(options)} ${kinds.map((kind) => kind.name)}`);
      composer.dispose();
    }
  }
}

export async function thePostPassGradesAndBlurs() {
  const rig = await Rig.shared();
  const composer = new EffectComposer(rig.renderer);
  composer.addPass(new RenderPass(rig.scene, rig.camera));
  composer.addPass(new addons.PostPass(rig.scrim, rig.scene, rig.camera));
  rig.hero();
  rig.scene.add(at(card(basic(), 0.25, 4), 1.5, 0, 5));
  rig.scrim.look = { ...flat(), grade: { exposure: -1 }, depthOfField: { focusRange: 1, focusFalloff: 1 } };
  composer.render();
  const colors = rig.colors();
  expect([colors.bc00bc, colors["00bc00"], Object.keys(colors).length > 6], [512, 196, true], JSON.stringify(colors));
}

export async function pmndrsComposer() {
  const rig = await Rig.shared();
  const { renderer, scene, camera, scrim } = rig;
  rig.hero();
  const copy = () => new POST.EffectPass(camera, new POST.ToneMappingEffect({ mode: POST.ToneMappingMode.LINEAR }));
  const [silhouette, post] = [pmndrs.SilhouettePass, pmndrs.PostPass].map(
    (Kind) => () => new Kind(scrim, scene, camera),
  );
  for (const options of [{ frameBufferType: THREE.HalfFloatType }, { multisampling: 4 }]) {
    for (const [index, makers] of [[silhouette], [copy, silhouette, copy], [post], [post, copy]].entries()) {
      const composer = new POST.EffectComposer(renderer, options);
      for (const pass of [new POST.RenderPass(scene, camera), ...makers.map((make) => make())]) composer.addPass(pass);
      for (let frame = 0; frame < 3; ++frame) composer.render();
      expect(rig.colors(), hiddenCard, `${Object.keys(options)} ${index}`);
      composer.dispose();
    }
  }
}

export async function theRenderersOwnEffects() {
  const rig = await Rig.create({ outputBufferType: THREE.HalfFloatType, antialias: true });
  rig.hero();
  rig.renderer.setEffects([new addons.SilhouettePass(rig.scrim, rig.scene, rig.camera)]);
  for (let frame = 0; frame < 2; ++frame) rig.renderer.render(rig.scene, rig.camera);
  expect(rig.colors(), hiddenCard);
  rig.dispose();
}

export async function theCachedStateStaysTrue() {
  const rig = await Rig.shared();
  const block = new THREE.UniformsGroup().setName("Paint").add(new THREE.Uniform(new THREE.Vector4(0, 0, 1, 1)));
  const fragmentShader = "uniform Paint { vec4 paint; }; void main() { gl_FragColor = paint; }";
  const map = Object.assign(new THREE.DataTexture(new Uint8Array([255, 0, 0, 255])), { needsUpdate: true });
  const materials = [
    basic({ map }),
    basic({ map, transparent: true, blending: THREE.AdditiveBlending, depthWrite: false }),
    new THREE.ShaderMaterial({ fragmentShader, uniformsGroups: [block] }),
  ];
  const hero = rig.hero();
  // Alone in its scene, a mesh finds every cache as it left it, and so sets nothing again.
  for (const material of materials) {
    const alone = card(material, 3, 3);
    const draw = () => (rig.renderer.render(alone, rig.camera), rig.colors());
    const before = draw();
    for (hero.position.x of [0, 100]) {
      rig.scrim.render(rig.scene, rig.camera);
      expect(draw(), before);
    }
  }
}

export async function aLostContextComesBack() {
  const rig = await Rig.create();
  const event = (name) => new Promise((resume) => rig.gl.canvas.addEventListener(name, () => setTimeout(resume)));
  const hero = rig.hero();
  rig.frame().scrim.recentRail(hero);
  const [lost, restored] = [event("webglcontextlost"), event("webglcontextrestored")];
  rig.renderer.forceContextLoss();
  await lost;
  expect([rig.frame().scrim.readRails().size, rig.scrim.recentRail(hero)], [0, undefined]);
  rig.renderer.forceContextRestore();
  await restored;
  expect(rig.frame().colors(), hiddenCard);
  expect(rig.problems, []);
  rig.dispose();
}

export async function disposeLeavesNothing() {
  const rig = await Rig.shared();
  const { renderer, gl, scene, camera } = rig;
  const hero = card(basic({ vertexColors: true, side: THREE.DoubleSide }));
  const composer = new EffectComposer(renderer);
  composer.addPass(new RenderPass(scene.add(hero), camera));
  composer.render();
  let objects = 0;
  const kinds = ["Buffer", "Texture", "Framebuffer", "Program", "Sampler"];
  const play = async () => {
    const scrim = await Scrim.create(renderer, { ...flat(), bloom: {} });
    scrim.add(hero, { silhouette: true });
    composer.addPass(new addons.PostPass(scrim, scene, camera));
    for (let frame = 0; frame < 2; ++frame) composer.render();
    composer.passes.pop().dispose();
    scrim.dispose();
    return [{ ...renderer.info.memory }, renderer.info.programs.length, rig.scrim.memory.heap];
  };
  const programs = () => renderer.info.programs.filter(({ cacheKey }) => cacheKey.includes(" twin ")).length;
  const twinPrograms = programs();
  const first = await play();
  for (const kind of kinds) {
    for (const [verb, change] of [
      ["create", 1],
      ["delete", -1],
    ]) {
      gl[verb + kind] = (...all) => ((objects += change), WebGL2RenderingContext.prototype[verb + kind].apply(gl, all));
    }
  }
  expect([await play(), objects, programs()], [first, 0, twinPrograms]);
  for (const kind of kinds) for (const verb of ["create", "delete"]) delete gl[verb + kind];
}
