// docs/three.md is the guide.
export type { BlockerOptions, Character, CharacterOptions, Diagnosis, Rail } from "./character.js";
export { applyLook, type Lighting } from "./lighting.js";
export { loadLook, type Look, type LookSource, type Preset } from "./look.js";
export { type Problem, type Reporting, ScrimError } from "./problem.js";
export { Scrim, type ScrimOptions } from "./scrim.js";
