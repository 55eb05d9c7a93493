// One triangle over the whole target, on the far plane. Draw three vertices with no attributes.

out vec2 screenUv;

void main() {
    screenUv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
    gl_Position = vec4(screenUv * 2.0 - 1.0, 1.0, 1.0);
}
