// One triangle over the whole viewport.
uniform float deviceDepth;

void main() {
    gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, deviceDepth, 1.0);
}
