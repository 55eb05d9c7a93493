uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 groundLight;
uniform vec4 fogColor;  // Alpha is the fog's opacity.
uniform vec2 fogRange;  // Start in metres, and density per metre.
uniform mat4 sunViewProjection;
uniform highp sampler2DShadow shadowMap;

in vec3 worldPosition;
in vec3 worldNormal;
in vec3 baseColor;
out vec4 result;

float sunShare(vec3 normal) {
    // Lifting the point off its surface keeps the surface from shadowing itself.
    vec3 point = (sunViewProjection * vec4(worldPosition + 0.06 * normal, 1.0)).xyz * 0.5 + 0.5;
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    float share = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 offset = (vec2(i & 1, i >> 1) - 0.5) * 1.5 * texel;
        share += 0.25 * texture(shadowMap, vec3(point.xy + offset, point.z - 0.0004));
    }
    return share;
}

void main() {
    vec3 normal = normalize(worldNormal);
    // Upright faces see less sky near the ground.
    float openness = mix(0.6, 1.0, max(smoothstep(0.0, 1.2, worldPosition.y), normal.y));
    vec3 light = mix(groundLight, skyLight, normal.y * 0.5 + 0.5) * openness +
                 sunLight * max(dot(normal, toSun), 0.0) * sunShare(normal);
    float fog = fogColor.a * (1.0 - exp(-fogRange.y * max(1.0 / gl_FragCoord.w - fogRange.x, 0.0)));
    result = vec4(mix(baseColor * light, fogColor.rgb, fog), 1.0);
}
