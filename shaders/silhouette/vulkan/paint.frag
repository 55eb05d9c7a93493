#version 450
#extension GL_GOOGLE_include_directive : require
#include "head.glsl"
#include "../lit.glsl"
#include "../outline.glsl"
#include "../paint.frag.glsl"
