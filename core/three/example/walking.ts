import { type Camera, type Object3D, Raycaster, Vector3 } from "three";

const speed = 2.2;
const highestStep = 0.45;
const up = new Vector3(0, 1, 0);
const down = new Vector3(0, -1, 0);

const held = new Set<string>();
addEventListener("keydown", (event) => held.add(event.code));
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => {
  held.clear();
});
const pressed = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

const ray = new Raycaster();

function hit(level: Object3D, from: Vector3, direction: Vector3, far: number): Vector3 | undefined {
  ray.set(from.clone().addScaledVector(up, highestStep), direction);
  ray.far = far;
  return ray.intersectObject(level).at(0)?.point;
}

/** Moves the hero by the keys that are held, over the ground and along walls. Returns whether any is. */
export function walk(hero: Object3D, level: Object3D, camera: Camera, seconds: number): boolean {
  const right = pressed("KeyD", "ArrowRight") - pressed("KeyA", "ArrowLeft");
  const back = pressed("KeyS", "ArrowDown") - pressed("KeyW", "ArrowUp");
  if (right === 0 && back === 0) return false;
  const heading = Math.atan2(right, back) + Math.atan2(camera.position.x, camera.position.z);
  hero.rotation.y = heading;
  for (const swerve of [0, 0.8, -0.8]) {
    const direction = new Vector3(0, 0, 1).applyAxisAngle(up, heading + swerve);
    if (hit(level, hero.position, direction, 0.25 + speed * seconds)) continue;
    const ground = hit(level, hero.position.clone().addScaledVector(direction, speed * seconds), down, 3 * highestStep);
    if (!ground) continue;
    hero.position.copy(ground);
    break;
  }
  return true;
}
