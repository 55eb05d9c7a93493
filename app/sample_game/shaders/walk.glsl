// Swings the limbs and bobs the body. With a pace of 0 nothing moves.
vec3 deform(vec3 position, float stride, float phase, float pace) {
    return position + pace * vec3(0.0, 0.05 * abs(cos(phase)), stride * sin(phase));
}
