#version 450
#extension GL_GOOGLE_include_directive : require
#include "head.glsl"
#include "../lit.glsl"
#if SEARCH
#include "../outline.glsl"
#endif
#include "../paint.frag.glsl"
