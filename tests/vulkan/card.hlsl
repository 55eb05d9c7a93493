// card.frag's twin, for cards of the form Box.
#include "twin.hlsl"

[[vk::push_constant]] cbuffer Card {
    float4 corners[4];
    int3 shape;
    uint code;
    float3 color;
};

uint main([[vk::location(0)]] float2 along : ALONG, [[vk::location(1)]] float clipW : CLIP_W) : SV_Target {
    clip(clipW);  // The layers want every output of the vertex shader read.
    int column = clamp(int(along.x * shape.x), 0, shape.x - 1);
    return scrimWriteInstancedTwin(code, color, float(2 * column + 1) / shape.x - 1.0);
}
