// The sky, behind everything.

in vec2 screenUv;

uniform mat3 screenToDirection;

out vec4 result;

void main() {
    vec3 direction = normalize(screenToDirection * vec3(screenUv * 2.0 - 1.0, 1.0));
    vec3 color = backdrop(direction);

    float sunward = max(dot(direction, toSun), 0.0);
    float halo = sunward * sunward;
    halo *= halo;
    halo *= halo;
    color += sunLight * (0.12 * halo * halo + 6.0 * smoothstep(0.9995, 0.9998, sunward));

    // Level ground ends in the fog, so the horizon does too.
    float haze = max(1.0 - 5.0 * abs(direction.y), 0.0);
    color = mix(color, fogColor, fogCover(1000.0, 0.0, 0.0) * haze * haze);

    // A gradient this gentle would show bands in eight bits.
    result = vec4(color * (0.994 + 0.012 * pixelNoise(gl_FragCoord.xy)), 1.0);
}
