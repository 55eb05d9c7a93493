#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "model/gltf/source.hpp"
#include "model/image.hpp"

namespace scrim::model::gltf {

/// The images that a model's materials use. All are measured against the limits before any is decoded.
class ImageQueue {
public:
    explicit ImageQueue(Source& source) : source_(source) {}

    /// The place in decode()'s result of a texture's best readable image. With none, a warning has been given.
    int add(int texture);

    ImageSize size(int place) const { return entries_[place].size; }

    /// Counts images that are to be made from these against the limit.
    void reserveBytes(std::uint64_t bytes);

    /// Decodes on several threads. One that fails, and has no fallback, is left null, with a warning.
    std::vector<SharedImage> decode();

private:
    struct Entry {
        int image = 0;  ///< In the file.
        std::string_view bytes;
        ImageSize size;
        std::vector<int> fallbacks;  ///< Its texture's other images, for when only its header is sound.
    };

    /// Its place, or why it has none.
    struct Opened {
        int place = none;
        Problem failure;
    };

    const Opened& open(int image);
    SharedImage decodeFirstOf(const std::vector<int>& images);
    void warn(int image, const Problem& failure);

    Source& source_;
    std::vector<Entry> entries_;
    std::map<int, Opened> opened_;
    std::map<std::pair<const void*, std::size_t>, int> places_;  ///< By bytes, which several images may share.
    std::uint64_t bytes_ = 0;
};

}  // namespace scrim::model::gltf
