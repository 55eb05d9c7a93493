// Turns a material's own shaders into its twin's, so that whatever moves or cuts the surface carries over.
import { GLSL3, type WebGLProgramParametersWithUniforms as Shaders } from "three";

export interface TwinFeatures {
  color: boolean;
  normal: boolean;
  /** What becomes of a pixel whose alpha is under 0.5. */
  faint: "twin" | "cover" | "nothing";
}

const beforeLastBrace = (source: string, code: string): string => source.replace(/}(?=[^}]*$)/, `${code}\n}`);

/** Lighting is left out where nothing after the base colour can discard. */
function surfaceOf(fragment: string): string {
  const cut = "#include <alphahash_fragment>";
  const at = fragment.indexOf(cut);
  if (at >= 0) {
    const [head, tail] = [fragment.slice(0, at + cut.length), fragment.slice(at + cut.length)];
    const keep = "\nscrimBase = diffuseColor;\n";
    return /\bdiscard\b/.test(tail) ? head + beforeLastBrace(tail, keep) : `${head}${keep}}`;
  }
  // Any other shader's base colour is its first output.
  const output = /(?:layout\s*\([^)]*\)\s*)?\bout\s+((?:\w+p\s+)?vec4\s+(\w+)\s*;)/g;
  const name = Array.from(fragment.matchAll(output))[0]?.[2] as string | undefined;
  const plain = fragment.replace(output, "$1");
  return `${plain}\n#define SCRIM_BASE ${name ?? "scrimOutput"}`;
}

function addNormal(shaders: Shaders): boolean {
  const vertex = shaders.vertexShader.replace("#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )", "#if 1");
  const builtIn = vertex.includes("#include <defaultnormal_vertex>") && /mvPosition|<project_vertex>/.test(vertex);
  if (shaders.isRawShaderMaterial || shaders.shaderType === "SpriteMaterial") return false;
  const varyings = "out vec3 scrimNormal;\nout vec3 scrimPosition;\nflat out float scrimPerspective;\n";
  const projection = "scrimPerspective = projectionMatrix[2][3];";
  shaders.vertexShader = builtIn
    ? varyings +
      beforeLastBrace(vertex, `scrimNormal = transformedNormal; scrimPosition = mvPosition.xyz; ${projection}`)
    : `${varyings}#define main scrimVertex\n${vertex}\n#undef main
      void main() {
        scrimVertex();
        scrimNormal = normalMatrix * normal;
        scrimPosition = (modelViewMatrix * vec4(position, 1.0)).xyz;
        ${projection}
      }`;
  return true;
}

const facing = `
  in vec3 scrimNormal;
  in vec3 scrimPosition;
  flat in float scrimPerspective;
  float scrimFacing() {
    #ifdef FLAT_SHADED
      vec3 normal = cross(dFdx(scrimPosition), dFdy(scrimPosition));
    #else
      vec3 normal = scrimNormal;
    #endif
    return dot(normalize(normal), scrimPerspective != 0.0 ? normalize(-scrimPosition) : vec3(0.0, 0.0, 1.0));
  }`;

/** The mask holds whole numbers, which GLSL 1 cannot write. */
function modernise(shaders: Shaders): void {
  const samplers = "#define texture2D texture\n#define textureCube texture\n";
  shaders.vertexShader = `#define attribute in\n#define varying out\n${samplers}${shaders.vertexShader}`;
  shaders.fragmentShader = `#define varying in\n${samplers}${shaders.fragmentShader}`;
}

/** `snippet` is the runtime's, and declares scrimWriteTwin(). */
export function makeTwinShaders(shaders: Shaders, features: TwinFeatures, snippet: string, coverCode: number): void {
  if (shaders.isRawShaderMaterial && shaders.glslVersion !== GLSL3) modernise(shaders);
  shaders.glslVersion = GLSL3;
  // three.js declares `worldPosition` for shadows and reflections, which a twin lacks, or on this sign.
  if (!/vec[34]\s+worldPosition\b/.test(shaders.vertexShader)) {
    shaders.vertexShader = `#define DISTANCE\n${shaders.vertexShader}`;
  }
  const hasNormal = features.normal && addNormal(shaders);
  const faint = { twin: "", cover: `code = ${String(coverCode)}u`, nothing: "discard" }[features.faint];
  shaders.fragmentShader = `
    highp vec4 scrimOutput = vec4(1.0);
    highp vec4 scrimBase = vec4(1.0);
    #define gl_FragColor scrimOutput
    #define pc_fragColor scrimOutput
    #define main scrimSurface
    ${surfaceOf(shaders.fragmentShader)}
    #undef main
    ${snippet}
    ${hasNormal ? facing : ""}
    uniform highp uint scrimCode;
    void main() {
      highp float facing = ${hasNormal ? "scrimFacing()" : "1.0"};
      scrimSurface();
      #ifdef SCRIM_BASE
        scrimBase = SCRIM_BASE;
      #endif
      highp uint code = scrimCode;
      ${faint && `if (scrimBase.a < 0.5) ${faint};`}
      scrimWriteTwin(code, ${features.color ? "scrimBase.rgb" : "vec3(1.0)"}, facing);
    }`;
}
