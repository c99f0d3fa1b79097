#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <utility>

namespace fsm {

enum class Slot : std::uint8_t { enter, update, physics_update, exit };

/// Names a bound callback or an observer, so that it can be taken off again.
enum class CallbackId : std::uint32_t {};

namespace detail {

/// Callbacks in the order added. One may add or remove any, itself included, while it runs.
template <class... Argument>
class CallbackList {
public:
    CallbackId add(int key, std::function<void(Argument...)> callback) {
        entries_.push_back({CallbackId{next_id_++}, key, std::move(callback)});
        return entries_.back().id;
    }

    void remove(CallbackId id) {
        for (Entry& entry : entries_) {
            if (entry.id == id) entry.key = removed;
        }
        untidy_ = true;
    }

    /// Runs those added under this key before now.
    void run(int key, Argument... argument) {
        if (std::exchange(untidy_, false)) {
            entries_.remove_if([](const Entry& entry) { return entry.key == removed; });
        }
        const CallbackId first_new{next_id_};
        for (const Entry& entry : entries_) {
            if (entry.key == key && entry.id < first_new) entry.callback(argument...);
        }
    }

private:
    static constexpr int removed = -1;

    struct Entry {
        CallbackId id;
        int key;
        std::function<void(Argument...)> callback;
    };

    std::list<Entry> entries_;   // A list, so that adding never moves the callback that is running.
    std::uint32_t next_id_ = 1;  // From 1, so that `CallbackId{}` names none.
    bool untidy_ = false;
};

}  // namespace detail
}  // namespace fsm
