#include "game/sim/monsters/signals.hpp"

#include <tuple>
#include <utility>

namespace sim {
namespace {

auto name_and_group(const Signals::Sent& sent) { return std::pair{sent.name, sent.group}; }

std::span<const Signals::Sent> at_most_enough(std::span<const Signals::Sent> all) {
    return all.first(std::min<std::size_t>(all.size(), Signals::most_senders));
}

}  // namespace

void Signals::sort() {
    const auto order = [](const Sent& sent) { return std::tuple{sent.name, sent.group, sent.sender.serial}; };
    std::ranges::stable_sort(sent_, {}, order);
    sent_.erase(std::ranges::unique(sent_, {}, order).begin(), sent_.end());
}

std::span<const Signals::Sent> Signals::among(std::string_view name, std::string_view group) const {
    if (group.empty()) return at_most_enough(std::ranges::equal_range(sent_, name, {}, &Sent::name));
    return at_most_enough(std::ranges::equal_range(sent_, std::pair{name, group}, {}, name_and_group));
}

std::span<const Signals::Sent> Signals::with_no_group(std::string_view name) const {
    return at_most_enough(
        std::ranges::equal_range(sent_, std::pair{name, std::string_view{}}, {}, name_and_group));
}

}  // namespace sim
