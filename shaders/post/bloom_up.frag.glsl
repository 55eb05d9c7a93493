// Bloom: spreads a level over the next larger one. Blend with (ONE, ONE_MINUS_SRC_ALPHA).

in vec2 screenUv;

uniform sampler2D source;
uniform float share;  // How much of the result comes from the wider levels.

out vec4 result;

void main() {
    vec2 reach = 0.75 / vec2(textureSize(source, 0));
    vec3 sum = textureLod(source, screenUv - reach, 0.0).rgb + textureLod(source, screenUv + reach, 0.0).rgb;
    reach.x = -reach.x;
    sum += textureLod(source, screenUv - reach, 0.0).rgb + textureLod(source, screenUv + reach, 0.0).rgb;
    result = vec4(sum * 0.25, 1.0) * share;
}
