#include "model/gltf/image_queue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>

#include "model/gltf/uri.hpp"
#include "model/limits.hpp"

namespace scrim::model::gltf {
namespace {

constexpr std::size_t mostDecodingThreads = 4;

}  // namespace

int ImageQueue::add(int texture) {
    const tinygltf::Texture& input = source_.file().textures[texture];
    const auto sourceIn = [&](const char* name) {
        return integerOr(member(extension(input.extensions, name), "source"), none);
    };
    std::vector images{sourceIn("EXT_texture_webp"), input.source, sourceIn("KHR_texture_basisu"),
                       sourceIn("EXT_texture_avif")};
    std::erase(images, none);
    for (auto image = images.begin(); image != images.end(); ++image) {
        const int place = open(*image).place;
        if (place == none) continue;
        if (entries_[place].fallbacks.empty()) entries_[place].fallbacks.assign(image + 1, images.end());
        return place;
    }
    if (!images.empty()) {
        warn(images.front(), open(images.front()).failure);
    } else {
        source_.context().warn("texture-missing", itemPath("textures", texture),
                               fmt::format("Texture {} names no image. A neutral stand-in takes its place.", texture));
    }
    return none;
}

const ImageQueue::Opened& ImageQueue::open(int image) {
    const auto [known, fresh] = opened_.try_emplace(image);
    Opened& opened = known->second;
    if (!fresh) return opened;
    source_.context().progress(0, 1);
    Entry entry{.image = image};
    try {
        entry.bytes = source_.imageBytes(image);
        if (const auto same = places_.find({entry.bytes.data(), entry.bytes.size()}); same != places_.end()) {
            opened.place = same->second;
            return opened;
        }
        entry.size = measureImage(entry.bytes, {});
    } catch (const Error& error) {
        opened.failure = error.problems().front();
        if (opened.failure.code == "image-too-large") {
            source_.context().fail("model-too-large", itemPath("images", image), opened.failure.message);
        }
        // A bad range or a missing buffer is the model's fault, not the picture's.
        if (!opened.failure.path.empty() && !opened.failure.path.starts_with("images")) throw;
        return opened;
    }
    reserveBytes(std::uint64_t{4} * entry.size.width * entry.size.height);
    opened.place = static_cast<int>(entries_.size());
    places_[{entry.bytes.data(), entry.bytes.size()}] = opened.place;
    entries_.push_back(std::move(entry));
    return opened;
}

void ImageQueue::reserveBytes(std::uint64_t bytes) {
    bytes_ += bytes;
    source_.context().limitBytes(bytes_, limits::imageBytes, "decoded images");
}

void ImageQueue::warn(int image, const Problem& failure) {
    const Resource& resource = source_.image(image);
    const bool isFile = resource.uri && !isDataUri(*resource.uri);
    const std::string name = isFile ? printable(*resource.uri) : resource.name;
    // A failure to fetch a file names it already.
    const std::string label = isFile && !failure.path.empty() ? ""
                              : name.empty()                  ? fmt::format("Image {}: ", image)
                                                              : fmt::format("\"{}\": ", name);
    source_.context().warn(failure.code == "file-not-found" ? "texture-missing" : "texture-unreadable",
                           itemPath("images", image),
                           fmt::format("{}{} A neutral stand-in takes its place.", label, failure.message));
}

std::vector<SharedImage> ImageQueue::decode() {
    std::vector<SharedImage> images(entries_.size());
    std::vector<std::exception_ptr> failures(entries_.size());
    std::atomic<std::size_t> next = 0;
    const auto decodeNext = [&] {
        const std::size_t place = next++;
        if (place >= entries_.size()) return false;
        try {
            images[place] = decodeSharedImage(entries_[place].bytes, {});
        } catch (...) {
            failures[place] = std::current_exception();
        }
        return true;
    };
    {
        // Leaving this scope, on a cancel too, stops the helpers after the image that each is on.
        std::vector<std::jthread> helpers;
        const std::size_t threads =
            std::min({entries_.size(), mostDecodingThreads, std::size_t{std::thread::hardware_concurrency()}});
        while (helpers.size() + 1 < threads) {
            helpers.emplace_back([&](const std::stop_token& stop) {
                while (!stop.stop_requested() && decodeNext()) continue;
            });
        }
        while (decodeNext()) source_.context().progress(std::min(next.load(), entries_.size()), entries_.size());
    }
    for (std::size_t place = 0; place < images.size(); ++place) {
        try {
            if (failures[place]) std::rethrow_exception(failures[place]);
        } catch (const Error& error) {
            const std::vector<int> fallbacks = entries_[place].fallbacks;  // Opening them moves the entries.
            images[place] = decodeFirstOf(fallbacks);
            if (!images[place]) warn(entries_[place].image, error.problems().front());
        }
    }
    return images;
}

SharedImage ImageQueue::decodeFirstOf(const std::vector<int>& images) {
    for (const int image : images) {
        const int place = open(image).place;
        if (place == none) continue;
        reserveBytes(std::uint64_t{4} * entries_[place].size.width * entries_[place].size.height);
        try {
            return decodeSharedImage(entries_[place].bytes, {});
        } catch (const Error&) {
            continue;  // The warning is about the image that the texture prefers.
        }
    }
    return {};
}

}  // namespace scrim::model::gltf
