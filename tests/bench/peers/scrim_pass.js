// Scrim as a pass of three.js's composer. The composer's target needs a depth texture.
import * as THREE from "three";
import { Pass } from "three/addons/postprocessing/Pass.js";

const twinVertexShader = `
layout(location = 0) in vec3 position;
uniform mat4 transform;
void main() { gl_Position = transform * vec4(position, 1.0); }`;
const twinFragmentShader = `
uniform uint code;
void main() { scrimWriteTwin(code, vec3(1.0), 1.0); }`;

function link(gl, vertex, fragment) {
  const program = gl.createProgram();
  for (const [stage, source] of [[gl.VERTEX_SHADER, vertex], [gl.FRAGMENT_SHADER, fragment]]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, `#version 300 es\nprecision highp float;\nprecision highp int;\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function upload(gl, geometry) {
  const vertexArray = gl.createVertexArray();
  gl.bindVertexArray(vertexArray);
  for (const [target, data] of [[gl.ARRAY_BUFFER, geometry.attributes.position], [gl.ELEMENT_ARRAY_BUFFER, geometry.index]]) {
    gl.bindBuffer(target, gl.createBuffer());
    gl.bufferData(target, data.array, gl.STATIC_DRAW);
  }
  gl.enableVertexAttribArray(0);
  gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
  return vertexArray;
}

export class ScrimPass extends Pass {
  needsSwap = false;

  // `scrim` is the loaded WebAssembly module. The characters share one geometry.
  constructor(scrim, renderer, camera, characters) {
    super();
    Object.assign(this, { scrim, camera, characters });
    const gl = renderer.getContext();
    scrim.GL.makeContextCurrent(scrim.GL.registerContext(gl, { majorVersion: 2, enableExtensionsByDefault: true }));
    this.inputs = scrim._createPass() / Float32Array.BYTES_PER_ELEMENT;

    const program = link(gl, twinVertexShader, scrim.UTF8ToString(scrim._twinSnippet()) + twinFragmentShader);
    const uniforms = { transform: gl.getUniformLocation(program, "transform"), code: gl.getUniformLocation(program, "code") };
    const geometry = characters[0].geometry;
    const vertexArray = upload(gl, geometry);
    const transform = new THREE.Matrix4();
    scrim.drawTwin = (index, code) => {
      transform.multiplyMatrices(camera.projectionMatrix, characters[index].modelViewMatrix);
      gl.enable(gl.CULL_FACE);
      gl.useProgram(program);
      gl.uniformMatrix4fv(uniforms.transform, false, transform.elements);
      gl.uniform1ui(uniforms.code, code);
      gl.bindVertexArray(vertexArray);
      gl.drawElements(gl.TRIANGLES, geometry.index.count, gl.UNSIGNED_SHORT, 0);
    };
    renderer.resetState();
  }

  render(renderer, writeBuffer, target) {
    const { scrim, camera, characters } = this;
    const box = new THREE.Box3();
    const bounds = characters.flatMap((mesh) => [...box.setFromObject(mesh).min, ...box.max]);
    scrim.HEAPF32.set([...camera.matrixWorldInverse.elements, ...camera.projectionMatrix.elements, ...bounds], this.inputs);

    // Emscripten knows a WebGL object by its place in a table.
    const nameIn = (table, object) => (object.name ??= scrim.GL.getNewId(table), table[object.name] = object, object.name);
    const framebuffer = nameIn(scrim.GL.framebuffers, renderer.properties.get(target).__webglFramebuffer);
    const depth = nameIn(scrim.GL.textures, renderer.properties.get(target.depthTexture).__webglTexture);
    scrim._drawPass(framebuffer, depth, target.width, target.height, characters.length);
    renderer.resetState();
  }
}
