#pragma once

#include <functional>
#include <type_traits>

#include <fsm/error.hpp>

// Callbacks come in many shapes. A chart stores them in one, as constants, so that machines inline them.

namespace fsm::detail {

/// A function or none. The flag is there because, under sanitizers, GCC cannot compare a function's
/// address with null at compile time.
template <class Signature>
struct Hook {
    Signature* call = nullptr;
    bool present = false;

    constexpr void set(Signature* function) {
        if (present) chart_error("fsm: this state or row already has such a callback");
        *this = {function, true};
    }
};

/// Calls a callback with the actor and whichever of the two further arguments it takes.
template <class Callback, class Actor, class Self, class Event>
decltype(auto) call(Callback&& callback, Actor& actor, Self& self, const Event& event) {
    if constexpr (std::is_invocable_v<Callback, Actor&>) {
        return std::invoke(callback, actor);
    } else if constexpr (std::is_invocable_v<Callback, Actor&, Self&>) {
        return std::invoke(callback, actor, self);
    } else if constexpr (std::is_invocable_v<Callback, Actor&, const Event&>) {
        return std::invoke(callback, actor, event);
    } else {
        static_assert(std::is_invocable_v<Callback, Actor&, Self&, const Event&>,
                      "fsm: a callback takes the actor, then Self&, the row's event or both if it wants "
                      "them; a guard takes them as const");
        return std::invoke(callback, actor, self, event);
    }
}

struct NoEvent {};

/// Makes a named function into a type, as a lambda already is, so that both inline alike.
template <auto Function>
struct Named {};

template <class Lambda>
constexpr Lambda callable(Lambda* /*type*/) {
    static_assert(std::is_empty_v<Lambda>,
                  "fsm: pass a lambda without captures, or a named function in angle brackets");
    return Lambda{};
}

template <auto Function>
constexpr auto callable(Named<Function>* /*type*/) {
    return Function;
}

/// Gives every kind of callback the one signature that a chart can store.
template <class Callback, class Result, class Event, class Actor, class Self>
Result adapt(Actor& actor, Self& self, const void* event) {
    constexpr auto callback = callable(static_cast<Callback*>(nullptr));
    if constexpr (std::is_same_v<Event, NoEvent>) {
        return static_cast<Result>(call(callback, actor, self, NoEvent{}));
    } else {
        return static_cast<Result>(call(callback, actor, self, *static_cast<const Event*>(event)));
    }
}

}  // namespace fsm::detail
