#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include <fsm/duration.hpp>
#include <fsm/listing.hpp>

// A chart in names and numbers, as a game reads it from a file of any format. Each field means what the word
// of the same name does in a compiled chart. An empty name stands for none.

namespace fsm {

/// Words of one state or row alone, which come before the chart's own. Make it from a `Chart::Vocabulary`.
struct Closures {
    std::shared_ptr<const void> words{};
    const void* type = nullptr;  ///< Of that vocabulary.
};

struct StateDescription {
    std::string name{};
    std::vector<std::string> children{};
    std::vector<std::string> regions{};
    std::string enter{};
    std::string update{};
    std::string physics_update{};
    std::string exit{};
    std::string coroutine{};
    std::vector<std::string> tags{};
    std::vector<std::string> defer{};
    std::vector<std::string> suspends{};
    bool final = false;
    bool ends_parent = false;
    bool pass_through = false;
    Closures closures{};
};

/// Nothing, a whole number, a duration, or the name of a function that gives one of the two.
using Quantity = std::variant<std::monostate, int, Duration, std::string>;

struct RowDescription {
    std::vector<std::string> from{};  ///< Empty for any state.
    std::vector<std::string> except{};
    std::string to{};
    History history = History::forget;
    bool reenter = false;
    std::string on{};  ///< An event's name or type, "request" or "done".
    Quantity after{};
    Quantity every{};
    std::string when{};  ///< Names, with `and`, `or`, `not` and brackets.
    std::string unless{};
    Quantity weight{};
    std::string action{};
    Closures closures{};
};

/// A name that is no event's type adds an `fsm::NamedEvent`.
struct EventDescription {
    std::string name{};
    Quantity expire{};  ///< A number of ticks or a duration.
};

/// A name that guards may use for several conditions. Labels show the name, and `explain` its parts too.
struct GuardDescription {
    std::string name{};
    std::string when{};
};

struct Description {
    std::string name{};
    std::vector<StateDescription> states{};
    std::vector<RowDescription> rows{};
    std::string initial{};  ///< Otherwise the first state.
    std::vector<EventDescription> events{};
    std::vector<GuardDescription> guards{};
};

/// What is wrong with a description, and where, so that a game can give the line of its file.
struct Mistake {
    std::string message;
    int state = none;  ///< An index into `Description::states`.
    int row = none;    ///< An index into `Description::rows`.
};

}  // namespace fsm
