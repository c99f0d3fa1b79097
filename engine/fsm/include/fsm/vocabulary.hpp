#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include <fsm/description.hpp>
#include <fsm/detail/adapt.hpp>
#include <fsm/detail/batch.hpp>
#include <fsm/detail/poll.hpp>
#include <fsm/listing.hpp>
#include <fsm/names.hpp>

namespace fsm {
namespace detail {

template <class Chart>
class Binder;

/// A `Hook` whose callback may have captures. All the charts that name it share them.
template <class Result, class Actor, class Self>
struct Closure {
    Result (*call)(Actor&, Self&, const void* event, const void* stored) = nullptr;
    std::shared_ptr<const void> stored;
    bool present = false;

    template <class Event, class Callback>
    static Result call_stored(Actor& actor, Self& self, const void* event, const void* callback) {
        return call_as<Result, Event>(*static_cast<const Callback*>(callback), actor, self, event);
    }

    template <class Event, class Callback>
    static Closure of(Callback callback) {
        return {call_stored<Event, Callback>, std::make_shared<const Callback>(std::move(callback)), true};
    }

    Result operator()(Actor& actor, Self& self, const void* event = nullptr) const {
        return call(actor, self, event, stored.get());
    }
};

}  // namespace detail

/// The callbacks that run-time charts may name. They have the shapes that a compiled chart's have, and
/// lambdas may capture. A name that is given again takes its new meaning. The calls can be chained.
template <class Chart>
class Vocabulary {
    using Actor = typename Chart::Actor;
    using Self = typename Chart::Self;
    using Code = detail::Code<detail::Closure, Actor, Self>;
    using NoEvent = detail::NoEvent;
    using Poll = detail::Poll<Actor, Self>;
    using Batch = detail::Batch<Actor, Self>;

public:
    Vocabulary() = default;

    // Copies share their words until one of them changes, so there is no need to move one.
    Vocabulary(const Vocabulary&) = default;
    Vocabulary& operator=(const Vocabulary&) = default;
    ~Vocabulary() = default;

    /// For `when` and `unless`. One that takes an event names its type: `guard<Hit>("heavy", lambda)`.
    template <class Event = NoEvent, class Callback>
    Vocabulary& guard(std::string name, Callback callback) {
        [[maybe_unused]] auto& word = add<Event>(own().words[std::move(name)].guard, std::move(callback));
        if constexpr (std::is_same_v<Event, NoEvent>) {
            constexpr auto call = Code::Guard::template call_stored<Event, Callback>;
            word.searches = {Poll::template ask<call, false>, Poll::template ask<call, true>};
            // A crowd counts the tick after these loops, so a guard that can read the clock has none.
            if constexpr (Chart::Features::crowds && std::is_invocable_v<const Callback&, const Actor&>)
                word.loops = {Batch::template sift<call, false>, Batch::template sift<call, true>};
        }
        return *this;
    }

    /// For `enter`, `update`, `physics_update`, `exit` and a row's `action`.
    template <class Event = NoEvent, class Callback>
    Vocabulary& action(std::string name, Callback callback) {
        if constexpr (!std::is_same_v<Event, NoEvent> && detail::Takes<const Callback&, Actor, Self, Event>) {
            add<Event>(own().words[std::move(name)].action, std::move(callback));
        } else {
            using Taken = detail::EventOfEnter<const Callback&, Actor, Self>;
            [[maybe_unused]] auto& word =
                add<Taken>(own().words[std::move(name)].action, std::move(callback));
            if constexpr (Chart::Features::crowds && std::is_same_v<Taken, NoEvent>)
                word.loops[0] = Batch::template update<Code::Action::template call_stored<NoEvent, Callback>>;
        }
        return *this;
    }

    /// For `after`, `every` and `weight`. It returns a whole number or a `std::chrono` duration.
    template <class Event = NoEvent, class Callback>
    Vocabulary& quantity(std::string name, Callback callback) {
        add<Event>(own().words[std::move(name)].quantity, std::move(callback)).in_seconds =
            detail::is_duration<detail::ResultOf<const Callback, const Actor, const Self, Event>>;
        return *this;
    }

    Vocabulary& coroutine(std::string name, auto callback) {
        static_assert(Chart::Features::coroutines, "fsm: this needs fsm::Coroutines in the chart's type");
        add<NoEvent>(own().words[std::move(name)].coroutine, std::move(callback));
        return *this;
    }

    /// A named function or member in angle brackets saves a call: `guard<&Orc::is_near>("is_near")`.
    template <auto Function, class Event = NoEvent>
    Vocabulary& guard(std::string name) {
        return guard<Event>(std::move(name), detail::Direct<Function>{});
    }

    template <auto Function, class Event = NoEvent>
    Vocabulary& action(std::string name) {
        return action<Event>(std::move(name), detail::Direct<Function>{});
    }

    /// States may have this enum's enumerators as tags.
    template <class Tag>
    Vocabulary& tags() {
        own().tags = names<Tag>;
        return *this;
    }

    // As on a `Chart`, for every chart that is built with this vocabulary.

    Vocabulary& observe(auto callback) { return set<Transition>(own().code.observer, std::move(callback)); }
    Vocabulary& unhandled(auto callback) { return set<AnyEvent>(own().code.unhandled, std::move(callback)); }
    Vocabulary& chance(auto callback) { return set<int>(own().code.chance, std::move(callback)); }

    /// So that a state or a row of a description can have words of its own.
    operator Closures() const { return {tables_, &detail::type_key<Vocabulary>}; }

private:
    friend class detail::Binder<Chart>;

    template <class AnyClosure>
    struct Word {
        AnyClosure closure;
        int event = none;  ///< The type that it takes.
        bool only_for_enter = false;
        bool in_seconds = false;
        std::array<typename Poll::Search, 2> searches{};  ///< A guard's: as it is, and negated.
        std::array<typename Batch::Loop, 2> loops{};
    };

    /// What one name means, as each kind of word.
    struct Meanings {
        Word<typename Code::Guard> guard;
        Word<typename Code::Action> action;
        Word<typename Code::Measure> quantity;
        Word<typename Code::Coroutine> coroutine;
    };

    struct Tables {
        std::map<std::string, Meanings, std::less<>> words;
        std::span<const std::string_view> tags;
        typename Code::OfChart code;
    };

    Tables& own() {
        if (tables_.use_count() > 1) tables_ = std::make_shared<Tables>(*tables_);
        return *tables_;
    }

    template <class Event, class AnyClosure>
    Vocabulary& set(AnyClosure& hook, auto callback) {
        hook = AnyClosure::template of<Event>(std::move(callback));
        return *this;
    }

    template <class Event, class AnyClosure>
    static Word<AnyClosure>& add(Word<AnyClosure>& word, auto callback) {
        word = {AnyClosure::template of<Event>(std::move(callback))};
        if constexpr (std::is_same_v<Event, detail::Arrival>) {
            word.only_for_enter = true;
        } else if constexpr (!std::is_same_v<Event, NoEvent>) {
            word.event = Chart::Features::template event_number<Event>();
        }
        return word;
    }

    std::shared_ptr<Tables> tables_ = std::make_shared<Tables>();
};

}  // namespace fsm
