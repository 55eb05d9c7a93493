// Point and spot lights. core/render/local_lights.cpp fills all that this reads.
//
// A software rasteriser runs both sides of a branch, and the whole of a loop's body before it leaves. So lights with
// shadows have a loop of their own, and loops test at their end, which saves a turn.
#ifdef LOCAL_LIGHTS

layout(std140) uniform LocalLights {
    vec3 cellScale;
    float firstSlice;
    ivec3 gridSize;
    int casterCount;    // The first lights are those that cast a shadow.
    vec4 shadowLayout;  // A face's zoom, near plane and side in texels, and the map's rows.
    vec4 latticePlace;  // FarLight's origin, and its points for each metre.
    vec4 latticeSize;
};

// For each light: its position and 1 / reach^2; its colour, and its shadow's row plus half its strength; its cone.
uniform samplerBuffer lightData;
uniform usamplerBuffer lightCells;  // LightGrid::table().
uniform sampler2DShadow localShadowMap;
uniform sampler3D farLightMap;

int lightTable(int index) {
    return int(texelFetch(lightCells, index).r);
}

// The part of the table that lists this fragment's lights.
ivec2 lightsAt(float distance) {
    float key = eye.w > 0.0 ? log2(max(distance, 0.0) + 2.0) : distance;
    vec3 place = vec3(gl_FragCoord.xy, key) * cellScale - vec3(0.0, 0.0, firstSlice);
    ivec3 cell = ivec3(clamp(place, vec3(0.0), vec3(gridSize - 1)));
    int index = (cell.z * gridSize.y + cell.y) * gridSize.x + cell.x;
    return ivec2(lightTable(index), lightTable(index + 1));
}

struct Arrival {
    vec3 light;  // On a surface that faces it.
    vec3 toLight;
    float distance;
    float shadow;
};

Arrival arrivalOf(int light) {
    vec4 place = texelFetch(lightData, 3 * light);
    vec4 color = texelFetch(lightData, 3 * light + 1);
    vec3 offset = place.xyz - worldPosition;
    float square = max(dot(offset, offset), 1e-12);
    float inverse = inversesqrt(square);
    // glTF's inverse square and its fade to the range, from a bulb of 10 cm rather than a point.
    float spent = square * place.w;
    float share = max(1.0 - spent * spent, 0.0) * min(inverse * inverse, 100.0);
#ifdef SPOT_LIGHTS
    float cone = clamp(dot(texelFetch(lightData, 3 * light + 2), vec4(offset * inverse, 1.0)), 0.0, 1.0);
    share *= cone * cone;
#endif
    return Arrival(color.rgb * share, offset * inverse, square * inverse, color.a);
}

// How much of a light that casts a shadow reaches this fragment, 0..1.
float localVisibility(Arrival arrival, vec3 normal) {
    float texel = 1.0 / shadowLayout.z;
    vec3 ray = (normal * 4.0 * texel - arrival.toLight) * arrival.distance;
    vec3 size = abs(ray);
    float axis = size.x >= max(size.y, size.z) ? 0.0 : size.y >= size.z ? 1.0 : 2.0;
    ray = axis == 0.0 ? ray : axis == 1.0 ? ray.yzx : ray.zxy;
    float ahead = max(abs(ray.x), shadowLayout.y);
    vec2 inFace = vec2(ray.x < 0.0 ? ray.y : -ray.y, ray.z) * (0.5 * shadowLayout.x / ahead) + 0.5;
    vec2 place = inFace + vec2(2.0 * axis + (ray.x < 0.0 ? 1.0 : 0.0), floor(arrival.shadow));
    vec2 toMap = 1.0 / vec2(6.0, shadowLayout.w);
    float depth = 1.0 - shadowLayout.y / ahead;

    float visible = textureLod(localShadowMap, vec3((place + vec2(0.8, 0.2) * texel) * toMap, depth), 0.0) +
                    textureLod(localShadowMap, vec3((place + vec2(-0.6, 0.6) * texel) * toMap, depth), 0.0) +
                    textureLod(localShadowMap, vec3((place + vec2(-0.2, -0.8) * texel) * toMap, depth), 0.0);
    return mix(1.0, visible / 3.0, 2.0 * fract(arrival.shadow));
}

// What a matt surface receives from lights that are beyond their reach.
vec3 farLight(vec3 normal) {
#ifdef FAR_LIGHT
    vec3 place = (worldPosition - latticePlace.xyz) * latticePlace.w;
    vec3 within = clamp(place, vec3(0.0), latticeSize.xyz - 1.0);
    vec3 uvw = (within + 0.5) / latticeSize.xyz;
    vec3 slabs = (uvw.z + vec3(0.0, 2.0, 4.0) + step(normal, vec3(0.0))) / 6.0;
    vec3 shares = normal * normal / (1.0 + 0.1 * dot(place - within, place - within));
    return textureLod(farLightMap, vec3(uvw.xy, slabs.x), 0.0).rgb * shares.x +
           textureLod(farLightMap, vec3(uvw.xy, slabs.y), 0.0).rgb * shares.y +
           textureLod(farLightMap, vec3(uvw.xy, slabs.z), 0.0).rgb * shares.z;
#else
    return vec3(0.0);
#endif
}

// What a matt surface receives from them all, without shadows.
vec3 mattLocalLight(vec3 normal, float distance) {
    vec3 sum = farLight(normal);
    ivec2 entries = lightsAt(distance);
    if (entries.x < entries.y) do {
        Arrival arrival = arrivalOf(lightTable(entries.x));
        sum += arrival.light * max(dot(normal, arrival.toLight), 0.0);
    } while (++entries.x < entries.y);
    return sum;
}

#endif
