// Frames of moving characters of several kinds, small enough to draw by the thousand.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { at, basic, card, flat, Rig } from "/tests/three/rig.js";

const rig = await Rig.create();
const model = await new GLTFLoader().loadAsync("/three/hero.glb");
const mixer = new THREE.AnimationMixer(model.scene);
mixer.clipAction(model.animations[0]).play();
rig.scrim.look = flat({ groups: { foe: {} } });
rig.hero(model.scene);
rig.add(at(card(), 1.3, 0.1, 0), { group: "foe", opacity: 0.5 });
rig.add(at(new THREE.InstancedMesh(new THREE.BoxGeometry(), basic(), 3), -1.3, 0.1, 0));

export function play(frames) {
  for (let frame = 0; frame < frames; ++frame) {
    mixer.update(1 / 60);
    model.scene.position.x = Math.sin(frame / 50);
    rig.frame();
  }
  rig.pixels();
}
