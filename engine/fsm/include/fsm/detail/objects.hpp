#pragma once

#include <type_traits>
#include <utility>

#include <fsm/callbacks.hpp>

// States written as objects: finds and calls an object's hooks, be they plain, static, overloaded or
// templates.

namespace fsm::detail {

struct HookNames {
    int enter;
    int update;
    int physics_update;
    int exit;
};

/// In this class, the name of a hook is ambiguous if the object has any member of that name.
template <class Object>
struct WithHookNames : Object, HookNames {};

template <Slot Which>
struct ObjectHook;

// C++ cannot pass a member's name to a template, so a macro writes the four cases.
#define FSM_OBJECT_HOOK(name)                                                               \
    template <>                                                                             \
    struct ObjectHook<Slot::name> {                                                         \
        template <class Object>                                                             \
        static constexpr bool is_named_in() {                                               \
            if constexpr (std::is_final_v<Object>) {                                        \
                return requires { &Object::name; };                                         \
            } else {                                                                        \
                return !requires { &WithHookNames<Object>::name; };                         \
            }                                                                               \
        }                                                                                   \
        static auto call(auto& object, auto&... given) -> decltype(object.name(given...)) { \
            return object.name(given...);                                                   \
        }                                                                                   \
    }
FSM_OBJECT_HOOK(enter);
FSM_OBJECT_HOOK(update);
FSM_OBJECT_HOOK(physics_update);
FSM_OBJECT_HOOK(exit);
#undef FSM_OBJECT_HOOK

template <Slot Which, class Object, class... Argument>
concept HasHook = requires(Object& object, Argument&... argument) {
    ObjectHook<Which>::call(object, argument...);
};

/// `Event` is nothing, or the pointer that an enter takes.
template <Slot Which, class Object, class Actor, class Self, class... Event>
decltype(auto) call_hook(Actor& actor, Self& self, Event... event) {
    if constexpr (HasHook<Which, Object, Actor, Event...>) {
        return ObjectHook<Which>::call(self.template object<Object>(), actor, event...);
    } else {
        return ObjectHook<Which>::call(self.template object<Object>(), actor, self, event...);
    }
}

/// Can be called with whatever the object's enter can.
template <class Object>
struct EnterOf {
    auto operator()(auto&... given) const -> decltype(std::declval<Object&>().enter(given...));
};

}  // namespace fsm::detail
