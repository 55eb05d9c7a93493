// Ellipsoids of 4,512 triangles, 70% hidden behind slats, in a field of rocks.
import * as THREE from "three";

export function buildScene({ characterCount, rockCount, width, height }) {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color(0x8899aa);
  scene.add(new THREE.HemisphereLight(0xffffff, 0x334422, 2));
  const add = (geometry, material, x, y, z) => {
    const mesh = new THREE.Mesh(geometry, material);
    mesh.position.set(x, y, z);
    scene.add(mesh);
    return mesh;
  };
  const matt = (color) => new THREE.MeshLambertMaterial({ color });

  // At the characters' distance the frame is 16 x 9 metres.
  const camera = new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(2 * Math.atan(4.5 / 20)), width / height, 1, 100);
  camera.position.z = 20;

  // A quarter of the frame's height for one character, and an eighth for a crowd.
  const radius = characterCount === 1 ? 9 / 8 : 9 / 16;
  const body = new THREE.SphereGeometry(radius, 48, 48).scale(0.5, 1, 0.5);
  const skin = matt(0xcc6644);
  const characters = Array.from({ length: characterCount }, (_, i) =>
    characterCount === 1 ? add(body, skin, 0, 0, 0) : add(body, skin, (i % 8) * 1.9 - 6.65, (i >> 3) * 2 - 3, 0));

  const slat = new THREE.BoxGeometry(0.35, 9, 0.02);
  const wood = matt(0x77604a);
  for (let i = 0; i < 32; ++i) add(slat, wood, i * 0.5 - 7.75, 0, 2);

  const rock = new THREE.SphereGeometry(4 / Math.sqrt(rockCount), 16, 9);
  const stone = matt(0x557755);
  for (let i = 0; i < rockCount; ++i) add(rock, stone, ((i * 0.618034) % 1) * 20 - 10, (i / rockCount) * 11 - 5.5, -5);

  return { scene, camera, characters };
}
