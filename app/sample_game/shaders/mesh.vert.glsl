// Follows a deform(): walk.glsl's or sway.glsl's.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in float stride;

uniform mat4 viewProjection;
uniform mat4 model;
uniform vec2 gait;  // Phase and pace.

out vec3 worldPosition;
out vec3 worldNormal;
out vec3 baseColor;

void main() {
    worldPosition = (model * vec4(deform(position, stride, gait.x, gait.y), 1.0)).xyz;
    worldNormal = mat3(model) * normal;
    baseColor = color;
    gl_Position = viewProjection * vec4(worldPosition, 1.0);
}
