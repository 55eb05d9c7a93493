// The demo village, with a hero to walk.
import { applyLook, loadLook, type Look, type Reporting, Scrim } from "scrim-three";
import { PostPass } from "scrim-three/addons";
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { Figure } from "./figure.js";
import { addPreset, attempt, showProblem, showStatus, takeFiles } from "./page.js";
import { walk } from "./walking.js";

type Triple = [number, number, number];

interface Stage {
  characters: { model: string; position?: Triple; rotation?: Triple }[];
  camera: { fov: number; near: number; far: number; position: Triple; target: Triple };
}

const presets = ["diorama", "default", "selection", "stealth", "teams", "curtain", "noon", "dusk", "night", "neutral"];
const heroHeight = 1.7;
const start = new THREE.Vector3(-2.1, 0, 0);
const panelWidth = 256;
const reporting: Reporting = {
  log: (problem) => {
    showProblem(problem.text);
  },
};

async function play(): Promise<void> {
  const renderer = new THREE.WebGLRenderer();
  renderer.shadowMap.enabled = true;
  document.body.prepend(renderer.domElement);
  const loader = new GLTFLoader();
  const load = async (url: string): Promise<Figure> => new Figure(await loader.loadAsync(url));
  const stage = (await (await fetch("demo.json")).json()) as Stage;
  const [village, first, ...villagers] = await Promise.all(
    ["village.glb", ...stage.characters.map(({ model }) => model)].map(load),
  );
  const scene = new THREE.Scene().add(village.object);
  const camera = new THREE.PerspectiveCamera(stage.camera.fov, 1, stage.camera.near, stage.camera.far);
  camera.position.fromArray(stage.camera.position);
  camera.lookAt(...stage.camera.target);

  const scrim = await Scrim.create(renderer, "diorama", reporting);
  const composer = new EffectComposer(
    renderer,
    new THREE.WebGLRenderTarget(1, 1, { type: THREE.HalfFloatType, samples: 4 }),
  );
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new PostPass(scrim, scene, camera));

  for (const [index, { object }] of villagers.entries()) {
    const { position = [0, 0, 0], rotation = [0, 0, 0] } = stage.characters[index + 1];
    object.position.fromArray(position);
    object.rotation.y = THREE.MathUtils.degToRad(rotation[1]);
    scene.add(object);
    scrim.add(object);
  }

  let hero = first;
  const cast = (figure: Figure, place: THREE.Vector3): void => {
    figure.object.position.copy(place);
    scene.add(figure.object);
    scrim.viewTarget = figure.object;
    scrim.add(figure.object).watched = true;
    hero = figure;
  };
  cast(first, start);

  const wear = (look: Look): void => {
    scrim.look = look;
    const { sun } = applyLook(look, scene, renderer);
    sun.castShadow = true;
    Object.assign(sun.shadow, { normalBias: 0.04, radius: 2 }).mapSize.setScalar(2048);
    Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14, far: 100 });
  };
  const [chooseFirst] = presets.map((name) =>
    addPreset(name, async () => {
      wear(await loadLook(`presets/${name}.json`, reporting));
    }),
  );
  await chooseFirst();

  takeFiles(async (file) => {
    if (/\.(glb|gltf|vrm)$/i.test(file.name)) {
      try {
        const figure = new Figure(await loader.parseAsync(await file.arrayBuffer(), "")).fitTo(heroHeight);
        scrim.remove(hero.object);
        hero.dispose();
        cast(figure, hero.object.position);
      } catch (cause) {
        const why = cause instanceof SyntaxError ? "It is not glTF." : (cause as Error).message;
        throw new Error(`${file.name}: error: ${why}`, { cause });
      }
      return;
    }
    const look = await loadLook(file, reporting);
    await addPreset(file.name, () => {
      wear(look);
    })();
  });

  const fit = (): void => {
    renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
    composer.setPixelRatio(devicePixelRatio);
    composer.setSize(innerWidth, innerHeight);
    // The village stands in what the panel leaves free.
    const taken = innerWidth > 3 * panelWidth ? panelWidth : 0;
    camera.zoom = Math.min((innerWidth - taken) / innerHeight / 1.6, 1);
    camera.setViewOffset(innerWidth, innerHeight, -taken / 2, 0, innerWidth, innerHeight);
  };
  addEventListener("resize", fit);
  fit();

  const timer = new THREE.Timer();
  renderer.setAnimationLoop(() => {
    const seconds = Math.min(timer.update().getDelta(), 0.1);
    hero.play(walk(hero.object, village.object, camera, seconds) ? /walk|run/i : /idle/i, seconds);
    for (const figure of [village, ...villagers]) figure.play(/idle/i, seconds);
    composer.render(seconds);
    const rail = scrim.recentRail(hero.object);
    if (!rail) return;
    const note = scrim.look.characterSilhouette ? "" : " This look has no silhouette.";
    showStatus(`The hero is ${(100 * rail.hiddenShare).toFixed(0)}% hidden.${note}`);
  });
}

await attempt(play);
