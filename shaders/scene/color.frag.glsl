// glTF's metallic-roughness and unlit materials under the sun, the sky and local lights, in linear light, with fog.

in vec4 worldTangent;
in vec2 surfaceUv;
in vec2 normalUv;
in vec2 occlusionUv;
in vec2 emissiveUv;

uniform sampler2D surfaceMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;
uniform sampler2D screenOcclusion;
uniform vec4 surfaceFactors;  // Metallic, roughness, normal scale, occlusion strength.
uniform vec3 emissiveFactor;
uniform float opacity;  // Of the whole body, as a camera fades it.

out vec4 result;  // Premultiplied.

vec3 bumped(vec3 normal) {
#ifdef NORMAL_MAP
    vec3 bump = texture(normalMap, normalUv).xyz * 2.0 - 1.0;
    float side = gl_FrontFacing ? 1.0 : -1.0;
#ifdef TANGENTS
    vec3 across = worldTangent.xyz * side;
    vec3 upward = cross(normal, worldTangent.xyz) * worldTangent.w;
#else
    vec3 stepX = dFdx(worldPosition);
    vec3 stepY = dFdy(worldPosition);
    vec2 uvStepX = dFdx(normalUv);
    vec2 uvStepY = dFdy(normalUv);
    side *= sign(uvStepX.x * uvStepY.y - uvStepY.x * uvStepX.y);
    vec3 across = (stepX * uvStepY.y - stepY * uvStepX.y) * side;
    vec3 upward = (stepX * uvStepY.x - stepY * uvStepX.x) * side;  // glTF's v runs down the image.
#endif
    across = unit(across - normal * dot(normal, across));
    upward = unit(upward - normal * dot(normal, upward));
    return unit((across * bump.x + upward * bump.y) * surfaceFactors.z + normal * bump.z);
#else
    return normal;
#endif
}

// GGX with Hammon's height-correlated visibility, times pi, since a sun of 1 takes matt white to 1.
vec3 highlight(vec3 toLight, vec3 normal, vec3 toEye, float facingEye, float roughness, vec3 reflectance) {
    vec3 halfway = unit(toEye + toLight);
    float facingLight = max(dot(normal, toLight), 0.0);
    float alpha = roughness * roughness;
    float alignment = max(dot(normal, halfway), 0.0);
    float spread = alignment * alignment * (alpha * alpha - 1.0) + 1.0;
    float visibility = 2.0 * mix(2.0 * facingLight * facingEye, facingLight + facingEye, alpha);
    float grazing = 1.0 - max(dot(halfway, toEye), 0.0);
    float grazing2 = grazing * grazing;
    vec3 fresnel = mix(reflectance, vec3(1.0), grazing2 * grazing2 * grazing);
    // Unbounded, a glint narrower than a pixel would flicker through the bloom.
    return fresnel * min(alpha * alpha / max(spread * spread * visibility, 1e-9), 160.0);
}

// The share of its surroundings that a surface mirrors: Karis's fit of the split-sum table.
vec3 skyReflectance(float facingEye, float roughness, vec3 reflectance) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(fit.x * fit.x, exp2(-9.28 * facingEye)) * fit.x + fit.y;
    return max(reflectance * (fit.z - 1.04 * edge) + (fit.w + 1.04 * edge), 0.0);
}

// Premultiplied by `base.a`.
vec4 shade(vec4 base, float distance) {
    vec3 flatNormal = surfaceNormal();
    vec3 normal = bumped(flatNormal);
    vec3 toEye = directionToEye();

    vec2 surface = surfaceFactors.xy;
#ifdef SURFACE_MAP
    surface *= texture(surfaceMap, surfaceUv).bg;
#endif
#ifdef TRANSMISSIVE
    base.a = mix(base.a, 1.0, surface.x);
#endif
    float roughness = clamp(surface.y, 0.08, 1.0);
    vec3 albedo = base.rgb * (1.0 - surface.x);
    vec3 reflectance = mix(vec3(0.04), base.rgb, surface.x);

    float openness = 1.0;
#ifdef OCCLUSION_MAP
    openness = mix(1.0, texture(occlusionMap, occlusionUv).r, surfaceFactors.w);
#endif
    float facingEye = max(abs(dot(normal, toEye)), 1e-3);
    float facingSun = max(dot(normal, toSun), 0.0);
    vec3 sun = sunLight * (facingSun * sunVisibility(worldPosition, flatNormal, distance));
#ifdef SCREEN_OCCLUSION
    float nearby = texelFetch(screenOcclusion, ivec2(gl_FragCoord.xy), 0).r;
    openness = min(openness, nearby);
    sun *= 0.7 + 0.3 * nearby;  // Stands in for the contact shadows that the map is too coarse for.
#endif

    vec3 diffuse = albedo * (sun + ambientLight(normal) * openness);
    vec3 emitted = emissiveFactor * emissiveScale;
#ifdef EMISSIVE_MAP
    if (present.z) emitted *= texture(emissiveMap, emissiveUv).rgb;
#endif
    diffuse += emitted;

    vec3 mirrored = reflect(-toEye, normal);
    float gloss = (1.0 - roughness) * (1.0 - roughness);
    vec3 surroundings = mix(ambientLight(mirrored), backdrop(mirrored), gloss * smoothstep(-0.25, 0.05, mirrored.y));
    vec3 mirroring = skyReflectance(facingEye, roughness, reflectance);
    vec3 specular = surroundings * mirroring * openness +
                    sun * highlight(toSun, normal, toEye, facingEye, roughness, reflectance);

#ifdef LOCAL_LIGHTS
    ivec2 entries = lightsAt(distance);
    vec3 received = farLight(normal);
    specular += received * mirroring;
#ifdef LOCAL_SHADOWS
    int light = lightTable(entries.x);
    if (entries.x < entries.y && light < casterCount) do {
        Arrival arrival = arrivalOf(light);
        vec3 share = arrival.light * (max(dot(normal, arrival.toLight), 0.0) * localVisibility(arrival, flatNormal));
        received += share;
        specular += share * highlight(arrival.toLight, normal, toEye, facingEye, roughness, reflectance);
        light = lightTable(++entries.x);
    } while (entries.x < entries.y && light < casterCount);
#endif
    if (entries.x < entries.y) do {
        Arrival arrival = arrivalOf(lightTable(entries.x));
        vec3 share = arrival.light * max(dot(normal, arrival.toLight), 0.0);
        received += share;
        specular += share * highlight(arrival.toLight, normal, toEye, facingEye, roughness, reflectance);
    } while (++entries.x < entries.y);
#ifdef SCREEN_OCCLUSION
    received *= 0.5 + 0.5 * nearby;
#endif
    diffuse += albedo * received;
#endif

#ifdef BLENDED
    // Glass and water reflect in full however clear they are, and what they reflect does not pass through.
    float presence = mix(base.a, min(base.a * 5.0, 1.0), gloss * (1.0 - surface.x));
    return vec4(diffuse * base.a + specular * presence, base.a + (presence - base.a) * mirroring.g);
#else
    return vec4(diffuse + specular, 1.0);
#endif
}

void main() {
    vec4 base = baseColor();
    float alpha = base.a;
#if defined(TRANSMISSIVE)
    base.a = baseColorFactor.a;
#elif !defined(BLENDED)
    base.a = 1.0;
#endif
    float distance = viewDistance();
#if defined(VERTEX_LIT) && defined(LOCAL_LIGHTS)
    result = shadeFromVertices(base, mattLocalLight(surfaceNormal(), distance));
#elif defined(VERTEX_LIT)
    result = shadeFromVertices(base, vec3(0.0));
#elif defined(LIT)
    result = shade(base, distance);
#else
    result = vec4(base.rgb * base.a, base.a);
#endif

#ifdef ADDITIVE
    result.a = 0.0;
#endif
#ifdef FOG
    float rise = mix(eye.y, (eye.y - worldPosition.y) / distance, eye.w);
    result.rgb = mix(result.rgb, fogColor * result.a, fogCover(distance, worldPosition.y, rise));
#endif
    result = min(result * opacity, 6e4);  // A half float ends at 65504.

#ifdef COVERAGE
    // Alpha to coverage, sharpened to a ramp one pixel wide across the cut.
    result.a = clamp((alpha - cutoff) / max(max(abs(dFdx(alpha)), abs(dFdy(alpha))), 1e-4) + 0.5, 0.0, 1.0);
    if (result.a == 0.0) discard;
#else
    cutOut(alpha);
#endif
}
