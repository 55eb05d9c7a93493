#include "c/handles.hpp"

#include <map>
#include <mutex>

namespace scrim::c {
namespace {

struct Objects {
    std::mutex mutex;
    std::map<std::uintptr_t, std::unique_ptr<Object>> bySerial;
    std::uintptr_t lastSerial = 0;
};

/// Never destroyed: what a game leaves at its exit belongs to a context or a device that is gone by then.
Objects& objects() {
    static auto* const all = new Objects;
    return *all;
}

const char* describe(unsigned kinds) {
    if (kinds == LookKind) return "a look";
    if (kinds == GlPassKind) return "an OpenGL pass";
    if (kinds == VulkanPassKind) return "a Vulkan pass";
    if (kinds == TargetKind) return "a Vulkan target";
    return kinds == PostKind ? "a post-processor" : "a pass";
}

}  // namespace

std::uintptr_t Table::add(std::unique_ptr<Object> object) {
    Objects& all = objects();
    const std::lock_guard lock(all.mutex);
    // 32 bits can come round.
    while (++all.lastSerial == 0 || all.bySerial.contains(all.lastSerial)) continue;
    all.bySerial.emplace(all.lastSerial, std::move(object));
    return all.lastSerial;
}

Object& Table::acquire(Call& call, const void* handle, unsigned kinds, Access access, std::string_view name) {
    if (handle == nullptr) refuse(SCRIM_ERROR_HANDLE, {"`", name, "` is null."});
    Objects& all = objects();
    const std::lock_guard lock(all.mutex);
    const auto found = all.bySerial.find(reinterpret_cast<std::uintptr_t>(handle));
    if (found == all.bySerial.end()) refuse(SCRIM_ERROR_HANDLE, {"`", name, "` was destroyed, or is no handle."});
    Object& object = *found->second;
    call.offer(object.log);
    if ((object.kind & kinds) == 0)
        refuse(SCRIM_ERROR_HANDLE, {"`", name, "` is ", describe(object.kind), ", not ", describe(kinds), "."});
    if (object.written_ || (access == Access::Write && object.readers_ > 0)) {
        refuse(SCRIM_ERROR_IN_USE, {"`", name,
                                    "` is in use: by the call that this callback came from, by a frame that "
                                    "is not finished, or by another thread."});
    }
    ++object.readers_;
    object.written_ = access == Access::Write;
    return object;
}

void Table::release(Object& object, Access access) {
    const std::lock_guard lock(objects().mutex);
    --object.readers_;
    if (access == Access::Write) object.written_ = false;
}

void Table::share(Object& object, bool shared) {
    const std::lock_guard lock(objects().mutex);
    object.written_ = !shared;
}

void Table::destroy(Call& call, const void* handle, unsigned kinds, std::string_view name) {
    if (handle == nullptr) return;
    acquire(call, handle, kinds, Access::Write, name);
    // Its destructor may call the game, and so runs after the lock is gone.
    std::unique_ptr<Object> doomed;
    const std::lock_guard lock(objects().mutex);
    doomed = std::move(objects().bySerial.extract(reinterpret_cast<std::uintptr_t>(handle)).mapped());
}

}  // namespace scrim::c
