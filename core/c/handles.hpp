// Handles are serial numbers in one table, so a stale one is found out and never followed.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "c/call.hpp"

namespace scrim::c {

/// Bits, so that a function can take several.
enum Kind : std::uint8_t { LookKind = 1, GlPassKind = 2, VulkanPassKind = 4, TargetKind = 8, PostKind = 16 };

/// What a handle names. A derived class says in `kinds` which objects may be cast to it.
class Object {
public:
    Object(Kind kind, GameLog log) : kind(kind), log(log) {}
    virtual ~Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;

    const Kind kind;
    const GameLog log;

private:
    friend class Table;
    int readers_ = 0;
    bool written_ = false;
};

enum class Access {
    Read,   ///< Shared with other readers.
    Write,  ///< Alone.
};

class Table {
public:
    static std::uintptr_t add(std::unique_ptr<Object> object);
    /// Refuses a handle that is bad or in use. `name` is the argument's.
    static Object& acquire(Call& call, const void* handle, unsigned kinds, Access access, std::string_view name);
    static void release(Object& object, Access access);
    /// While it is true, an object that was acquired to write lets readers in.
    static void share(Object& object, bool shared);
    static void destroy(Call& call, const void* handle, unsigned kinds, std::string_view name);
};

template <class Handle>
Handle handleOf(std::unique_ptr<Object> object) {
    return reinterpret_cast<Handle>(Table::add(std::move(object)));  // NOLINT(performance-no-int-to-ptr)
}

/// Keeps an object from being changed or destroyed. A const one is only read.
template <class Derived>
class Lease {
public:
    Lease(Call& call, const void* handle, std::string_view name)
        : object_(Table::acquire(call, handle, Derived::kinds, access, name)) {}
    ~Lease() { Table::release(object_, access); }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;

    Derived& operator*() const { return static_cast<Derived&>(object_); }
    Derived* operator->() const { return &**this; }

private:
    static constexpr Access access = std::is_const_v<Derived> ? Access::Read : Access::Write;
    Object& object_;
};

/// Lets readers at an object that is leased to write, for as long as the game's callback runs.
class Shared {
public:
    explicit Shared(Object& object) : object_(object) { Table::share(object_, true); }
    ~Shared() { Table::share(object_, false); }
    Shared(const Shared&) = delete;
    Shared& operator=(const Shared&) = delete;

private:
    Object& object_;
};

}  // namespace scrim::c
