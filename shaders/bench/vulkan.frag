// The scene's fragment shaders on Vulkan.
#version 450
#extension GL_GOOGLE_include_directive : require
precision highp float;
precision highp int;

#if defined(BODY)
#include "body.frag.glsl"
#elif defined(SLATS)
#include "slats.frag.glsl"
#else
#ifdef INSTANCED
layout(location = 0) flat in uint code;
#else
layout(push_constant) uniform Draw {
    layout(offset = 64) uint code;
};
#endif
#include "twin.glsl"
#include "twin.frag.glsl"
#endif
