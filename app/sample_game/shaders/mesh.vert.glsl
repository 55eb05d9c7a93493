// Follows a deform(): walk.glsl's or sway.glsl's.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in float stride;
// An Instance.
layout(location = 4) in vec3 place;
layout(location = 5) in vec2 gait;
layout(location = 6) in uint instanceCode;

uniform mat4 viewProjection;

out vec3 worldPosition;
out vec3 worldNormal;
out vec3 baseColor;
flat out uint code;

void main() {
    mat3 turn = mat3(cos(place.z), 0.0, -sin(place.z), 0.0, 1.0, 0.0, sin(place.z), 0.0, cos(place.z));
    worldPosition = turn * deform(position, stride, gait.x, gait.y) + vec3(place.x, 0.0, place.y);
    worldNormal = turn * normal;
    baseColor = color;
    code = instanceCode;
    gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
