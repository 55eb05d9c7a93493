// The register of the images that are in use.
#include <functional>
#include <map>
#include <mutex>
#include <tuple>

#include "model/image.hpp"

namespace scrim::model {
namespace {

struct ImageSlot {
    std::mutex filling;
    Image image;
};

/// `width` is that of an image whose pixels are the `bytes`, or 0 if they are a file's.
std::shared_ptr<ImageSlot> slotFor(std::string_view bytes, int width) {
    static std::mutex mutex;
    static std::map<std::tuple<std::size_t, std::size_t, int>, std::weak_ptr<ImageSlot>> slots;
    static std::size_t sweepAt = 0;
    const std::tuple key(std::hash<std::string_view>()(bytes), bytes.size(), width);

    const std::scoped_lock lock(mutex);
    if (slots.size() > sweepAt) {
        std::erase_if(slots, [](const auto& entry) { return entry.second.expired(); });
        sweepAt = 2 * slots.size();
    }
    std::shared_ptr<ImageSlot> slot = slots[key].lock();
    if (!slot) slots[key] = slot = std::make_shared<ImageSlot>();
    return slot;
}

template <class Make>
SharedImage filled(const std::shared_ptr<ImageSlot>& slot, Make make) {
    const std::scoped_lock lock(slot->filling);
    if (slot->image.pixels.empty()) slot->image = make();
    return {slot, &slot->image};
}

}  // namespace

SharedImage decodeSharedImage(std::string_view bytes, const std::string& file) {
    return filled(slotFor(bytes, 0), [&] { return decodeImage(bytes, file); });
}

SharedImage shareImage(Image image) {
    const std::string_view pixels(reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size());
    return filled(slotFor(pixels, image.width), [&] { return std::move(image); });
}

}  // namespace scrim::model
