// Empties the mask's tiles in use: the depth range puts them on the far plane. The colour is masked off.
layout(location = 0) out uint nobody;

void main() {
    nobody = 0u;
}
