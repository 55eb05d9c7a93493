// A quad for each run of tiles, in whichever target holds something for them.
layout(location = 0) in ivec4 run;  // Left, bottom, right, top, in tiles.

uniform vec2 toClip;

void main() {
    ivec2 corner = ivec2((gl_VertexID & 1) == 0 ? run.x : run.z, (gl_VertexID & 2) == 0 ? run.y : run.w);
    gl_Position = vec4(vec2(corner) * toClip - 1.0, 0.5, 1.0);
}
