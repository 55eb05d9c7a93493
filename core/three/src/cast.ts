// The characters and blockers of one view, and what is found out about them in each frame.
import { BackSide, type BufferGeometry, type Camera, type Material, type Object3D } from "three";
import { addBounds } from "./bounds.js";
import { empty, isEmpty } from "./box.js";
import { Character } from "./character.js";
import { subjectRecord as record } from "./exchange.js";
import { type Drawable, isDrawable, materialAt, materialCount } from "./kinds.js";
import { kindWithoutTwin, Role, roleOf } from "./roles.js";
import type { Runtime } from "./runtime.js";

/** A character or a blocker. */
export class Subject {
  readonly character: Character;
  /** The first `partCount` are this frame's. Shortening the array would free its memory. */
  readonly parts: Drawable[] = [];
  partCount = 0;
  /** Marks the geometries whose fronts it draws in this frame. */
  visit = 0;

  constructor(
    object: Object3D,
    readonly id: number,
    readonly blocks: boolean,
  ) {
    this.character = new Character(object);
  }
}

export interface Inspector {
  movesVertices(material: Material): boolean;
  skipped(kind: string): void;
}

export function isShownIn(object: Object3D, scene: Object3D): boolean {
  let step: Object3D | null = object;
  while (step?.visible && step !== scene) step = step.parent;
  return step === scene && scene.visible;
}

export class Cast {
  /** Characters, then blockers. */
  readonly list: Subject[] = [];
  characterCount = 0;

  readonly #runtime: Runtime;
  readonly #inspector: Inspector;
  readonly #byObject = new Map<Object3D, Subject>();
  readonly #byId = new Map<number, Subject>();
  /** Each group's name in the runtime's memory. */
  readonly #groups = new Map<string, number>();
  readonly #fronts = new WeakMap<BufferGeometry, number>();
  readonly #bounds = empty();
  #bounded = true;
  #lastId = 0;
  #visits = 0;

  constructor(runtime: Runtime, inspector: Inspector) {
    this.#runtime = runtime;
    this.#inspector = inspector;
  }

  find(object: Object3D): Subject | undefined {
    return this.#byObject.get(object);
  }

  withId(id: number): Subject | undefined {
    return this.#byId.get(id);
  }

  add(object: Object3D, blocks: boolean): Subject {
    const known = this.find(object);
    if (known?.blocks === blocks) return known;
    this.remove(object);
    const subject = new Subject(object, ++this.#lastId, blocks);
    this.list.splice(blocks ? this.list.length : this.characterCount++, 0, subject);
    this.#byObject.set(object, subject);
    this.#byId.set(subject.id, subject);
    return subject;
  }

  remove(object: Object3D): void {
    const subject = this.find(object);
    if (!subject) return;
    this.list.splice(this.list.indexOf(subject), 1);
    if (!subject.blocks) --this.characterCount;
    this.#byObject.delete(object);
    this.#byId.delete(subject.id);
  }

  dispose(): void {
    for (const object of this.#byObject.keys()) this.remove(object);
    for (const name of this.#groups.values()) this.#runtime._free(name);
    this.#groups.clear();
  }

  roleOf(subject: Subject, part: Drawable, material: Material | undefined): Role {
    return roleOf(part, material, this.#fronts.get(part.geometry) === subject.visit);
  }

  /** Finds each subject's parts and bounds, and writes its record. */
  write(view: number, scene: Object3D, camera: Camera): void {
    const first = this.#runtime._subjectsAddress(view, this.list.length) / 4;
    for (let index = 0; index < this.list.length; ++index) {
      const subject = this.list[index];
      subject.partCount = 0;
      subject.visit = this.#visits = (this.#visits + 1) & 0x3fffffff;
      empty(this.#bounds);
      this.#bounded = true;
      if (isShownIn(subject.character.object, scene)) this.#gather(subject, subject.character.object, camera);
      this.#writeRecord(subject, first + index * record.size);
    }
  }

  #gather(subject: Subject, object: Object3D, camera: Camera): void {
    if (isDrawable(object) && this.#inspect(subject, object)) {
      subject.parts[subject.partCount++] = object;
      if (!addBounds(this.#bounds, object, camera)) this.#bounded = false;
    }
    for (let index = 0; index < object.children.length; ++index) {
      const child = object.children[index];
      // A rider is no part of the horse.
      if (child.visible && !this.#byObject.has(child)) this.#gather(subject, child, camera);
    }
  }

  /** Returns whether any of it goes into the mask. */
  #inspect(subject: Subject, part: Drawable): boolean {
    let drawn = false;
    for (let index = 0; index < materialCount(part); ++index) {
      const material = materialAt(part, index);
      if (!material?.visible) continue;
      const kind = kindWithoutTwin(part, material);
      if (kind !== undefined) this.#inspector.skipped(kind);
      if (roleOf(part, material, false) === Role.None) continue;
      drawn = true;
      if (material.side !== BackSide) this.#fronts.set(part.geometry, subject.visit);
      if (subject.character.margin === undefined && this.#inspector.movesVertices(material)) this.#bounded = false;
    }
    return drawn;
  }

  #nameOf(group: string): number {
    let name = this.#groups.get(group);
    if (name === undefined) this.#groups.set(group, (name = this.#runtime.allocateUTF8(group)));
    return name;
  }

  #writeRecord({ character, id }: Subject, at: number): void {
    const group = character.group ? this.#nameOf(character.group) : 0;
    const { HEAP32: words, HEAPF32: floats } = this.#runtime;
    const bounds = this.#bounds;
    if (isEmpty(bounds)) bounds.fill(0);
    const { margin } = character;
    for (let side = 0; margin !== undefined && side < 6; ++side) bounds[side] += side < 3 ? -margin : margin;
    floats.set(bounds, at + record.bounds);
    character.tint.toArray(floats, at + record.tint);
    floats[at + record.opacity] = character.opacity;
    words[at + record.id] = id;
    words[at + record.group] = group;
    words[at + record.bounded] = Number(this.#bounded);
    words[at + record.occluder] = Number(character.occluder);
    words[at + record.watched] = Number(character.watched);
    words[at + record.silhouette] = Number(character.silhouette ?? -1);
  }
}
