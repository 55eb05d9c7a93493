// A stage, played as a game would play it: through the package's public names alone.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { EffectComposer } from "three/addons/postprocessing/EffectComposer.js";
import { RenderPass } from "three/addons/postprocessing/RenderPass.js";
import { applyLook, loadLook, Scrim } from "scrim-three";
import { PostPass } from "scrim-three/addons";

const itemKeys = ["name", "model", "position", "path", "group", "silhouette", "opacity", "blocksSilhouette"];

// They last from one stage to the next, as a game's do from level to level, and so do their shaders.
const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
const composer = new EffectComposer(renderer);
const scrim = await Scrim.create(renderer);
const scene = new THREE.Scene();
const passes = [new RenderPass(scene), new PostPass(scrim, scene)];
passes.forEach((pass) => composer.addPass(pass));
let cast = [];

async function loadItem(item, stageUrl) {
  const unknown = Object.keys(item).find((key) => !itemKeys.includes(key));
  if (unknown) throw new Error(`This host does not read an item's "${unknown}".`);
  const { scene: object } = await new GLTFLoader().loadAsync(new URL(item.model, stageUrl).href);
  object.traverse(({ material }) => {
    if (material) material.depthWrite = material.userData.depthWrite ?? material.depthWrite;
  });
  object.position.fromArray(item.position ?? [0, 0, 0]);
  return { ...item, object };
}

function cameraOf({ projection, fov, height, near, far, position, target }, aspect) {
  const camera =
    projection === "orthographic"
      ? new THREE.OrthographicCamera((-height * aspect) / 2, (height * aspect) / 2, height / 2, -height / 2, near, far)
      : new THREE.PerspectiveCamera(fov, aspect, near, far);
  camera.position.fromArray(position);
  camera.lookAt(...target);
  return camera;
}

function follow({ object, path }, time) {
  if (!path) return;
  const from = path.findLast((key) => key.time <= time) ?? path[0];
  const to = path.find((key) => key.time > time) ?? from;
  const share = to === from ? 0 : (time - from.time) / (to.time - from.time);
  object.position.fromArray(from.position).lerp(new THREE.Vector3(...to.position), share);
}

export async function render({ stage: stagePath, look, width, height, time, fps, pixelRatio }) {
  const stageUrl = new URL(stagePath, location.href);
  const stage = await (await fetch(stageUrl)).json();
  const load = (items = []) => Promise.all(items.map((item) => loadItem(item, stageUrl)));
  const [level, characters] = await Promise.all([load(stage.level), load(stage.characters)]);

  for (const { object } of cast) scrim.remove(object.removeFromParent());
  cast = [...level, ...characters];
  for (const { object } of cast) scene.add(object);
  for (const item of level) if (item.blocksSilhouette) scrim.addBlocker(item.object);
  for (const item of characters) scrim.add(item.object, item);
  scrim.viewTarget = characters.find(({ name }) => name === stage.viewTarget)?.object ?? null;
  scrim.look = await loadLook(look);
  scrim.pixelRatio = pixelRatio;
  applyLook(scrim.look, scene, renderer);
  renderer.setSize(width, height);
  composer.setSize(width, height);
  const camera = cameraOf(stage.camera, width / height);
  for (const pass of passes) pass.camera = camera;

  const frames = [];
  for (let frame = 0; frame <= Math.round(time * fps); ++frame) {
    for (const item of cast) follow(item, frame / fps);
    composer.render(1 / fps);
    const rails = scrim.readRails();
    const selected = characters.filter(({ object }) => rails.has(object));
    frames.push({
      time: frame / fps,
      characters: selected.map(({ name, object }) => ({ name, ...rails.get(object) })),
    });
  }
  return { frames, picture: renderer.domElement.toDataURL() };
}
