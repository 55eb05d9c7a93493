// A first silhouette, in a project that has only installed the tarball.
import { Scrim } from "scrim-three";
import * as THREE from "three";

const renderer = new THREE.WebGLRenderer();
renderer.setSize(64, 64);
const hero = new THREE.Mesh(new THREE.PlaneGeometry(1, 2));
const wall = new THREE.Mesh(
  new THREE.PlaneGeometry(4, 4).translate(0, 0, 1),
  new THREE.MeshBasicMaterial({ color: 0 }),
);
const scene = new THREE.Scene().add(hero, wall);
const camera = new THREE.OrthographicCamera(-2, 2, 2, -2, -5, 5);

const scrim = await Scrim.create(renderer, new URL("flat.json", import.meta.url));
scrim.viewTarget = hero;
for (let frame = 0; frame < 3; ++frame) {
  renderer.render(scene, camera);
  scrim.render(scene, camera, 0.1);
}
Object.assign(window, { picture: renderer.domElement.toDataURL() });
