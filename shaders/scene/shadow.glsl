// The sun's shadow. SHADOW_TAPS is 1 for the hardware's filter alone.
#ifdef SHADOW_TAPS

uniform sampler2DArrayShadow shadowMap;

// Where to look a point up in a cascade, far enough off its surface that one tap does not find that.
vec3 shadowPlace(vec3 point, vec3 normal, vec4 scale, vec3 offset) {
    return (mat3(worldToSun) * (point + normal * scale.w * 1.5)) * scale.xyz + offset;
}

// Falls from 1 to 0 over the last fifth of the shadows' reach. Clamp it.
float shadowFade(float distance) {
    return 5.0 - 5.0 * distance / shadowReach;
}

// How much of the sun reaches a point, 0..1.
float sunVisibility(vec3 point, vec3 normal, float distance) {
    // Choosing by comparison is far faster on a software rasteriser than indexing the arrays.
    vec4 scale = cascadeScales[0];
    vec3 offset = cascadeOffsets[0].xyz;
    float layer = 0.0;
    for (int cascade = 1; cascade < MAX_CASCADES; ++cascade) {
        bool beyond = distance >= cascadeStarts[cascade];
        scale = beyond ? cascadeScales[cascade] : scale;
        offset = beyond ? cascadeOffsets[cascade].xyz : offset;
        layer = beyond ? float(cascade) : layer;
    }

#if SHADOW_TAPS == 1
    vec3 place = shadowPlace(point, normal, scale, offset);
    float visible = texture(shadowMap, vec4(place.xy, layer, place.z));
#else
    float radius = clamp(shadowRadius, scale.w, scale.w * float(SHADOW_TAPS) * 0.3);
    vec3 center = mat3(worldToSun) * (point + normal * (scale.w * 1.2 + radius * 0.25));
    // The taps lie in the surface's own plane, or a wide filter would find the surface shadowing itself.
    vec3 tilt = mat3(worldToSun) * normal;
    vec2 slope = -tilt.xy / max(tilt.z, 0.15);
    float visible = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; ++tap) {
        float angle = float(tap) * goldenAngle;
        vec2 aside = vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(SHADOW_TAPS)) * radius;
        vec3 place = (center + vec3(aside, dot(aside, slope))) * scale.xyz + offset;
        visible += texture(shadowMap, vec4(place.xy, layer, place.z));
    }
    visible = smoothstep(0.0, 1.0, visible / float(SHADOW_TAPS));
#endif
    return mix(1.0, visible, shadowStrength * clamp(shadowFade(distance), 0.0, 1.0));
}

#else

float sunVisibility(vec3 point, vec3 normal, float distance) {
    return 1.0;
}

#endif
