#include <fmt/core.h>
#include <meshoptimizer.h>

#include "model/gltf/compression.hpp"

namespace scrim::model::gltf {
namespace {

// The library asserts these.
bool meshoptAccepts(const MeshoptView& view) {
    const bool filtered = !view.filter.empty() && view.filter != "NONE";
    if (view.mode != "ATTRIBUTES") {
        return (view.stride == 2 || view.stride == 4) && !filtered && (view.mode == "INDICES" || view.count % 3 == 0);
    }
    if (view.filter == "OCTAHEDRAL") return view.stride == 4 || view.stride == 8;
    if (view.filter == "QUATERNION") return view.stride == 8;
    return view.stride > 0 && view.stride <= 256 && view.stride % 4 == 0;
}

}  // namespace

std::string decodeMeshopt(const MeshoptView& view, const Context& context, const std::string& path) {
    if (!meshoptAccepts(view)) {
        context.invalid(path,
                        fmt::format("A byteStride of {} and a count of {} do not suit its meshopt mode and filter.",
                                    view.stride, view.count));
    }
    std::string result(view.count * view.stride, '\0');
    auto* decode = &meshopt_decodeVertexBuffer;
    if (view.mode == "TRIANGLES") decode = &meshopt_decodeIndexBuffer;
    if (view.mode == "INDICES") decode = &meshopt_decodeIndexSequence;
    const auto* packed = reinterpret_cast<const unsigned char*>(view.bytes.data());
    if (decode(result.data(), view.count, view.stride, packed, view.bytes.size()) != 0) {
        context.invalid(path, "Its meshopt data is damaged.");
    }
    if (view.filter == "OCTAHEDRAL") meshopt_decodeFilterOct(result.data(), view.count, view.stride);
    if (view.filter == "QUATERNION") meshopt_decodeFilterQuat(result.data(), view.count, view.stride);
    if (view.filter == "EXPONENTIAL") meshopt_decodeFilterExp(result.data(), view.count, view.stride);
    return result;
}

}  // namespace scrim::model::gltf
