#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

#include "engine/formats/aseprite/reading.hpp"
#include "engine/formats/words.hpp"

namespace formats::aseprite {
namespace {

using Ranks = std::map<std::string, int, std::less<>>;

/// What a frame's name says of where it belongs.
struct FramePlace {
    std::optional<int> layer;  ///< From the bottom up. None if the sheet does not list it.
    std::optional<int> tag;    ///< Tags are ranked by their first frames.
    std::optional<int> number;
};

std::optional<int> rank_in(const Ranks& ranks, std::string_view name) {
    const auto found = ranks.find(name);
    return found == ranks.end() ? std::nullopt : std::optional{found->second};
}

Ranks ranks_of(std::span<const Node> named) {
    Ranks ranks;
    for (const Node& node : named)
        ranks.emplace(trimmed(node.text_or("name")), static_cast<int>(ranks.size()));
    return ranks;
}

/// The tag that a title such as `hero_run_` ends with, the longest first.
std::optional<int> tag_in_title(std::string_view title, const Ranks& tags) {
    constexpr std::string_view separators = " _-./";
    title = title.substr(0, title.find_last_not_of(separators) + 1);
    for (;;) {
        if (const std::optional<int> tag = rank_in(tags, title)) return tag;
        const std::size_t gap = title.find_first_of(separators);
        if (gap == std::string_view::npos) return std::nullopt;
        title.remove_prefix(gap + 1);
    }
}

std::vector<FramePlace> places_of(const Node& frames, const std::vector<FrameName>& names, const Node& meta) {
    std::vector<Node> by_start(meta.list("frameTags").begin(), meta.list("frameTags").end());
    std::ranges::stable_sort(by_start, {},
                             [](const Node& tag) { return parse_number<int>(tag.text_or("from")); });
    const Ranks tags = ranks_of(by_start);
    const Ranks layers = ranks_of(meta.list("layers"));
    std::vector<FramePlace> places;
    places.reserve(names.size());
    for (const FrameName& name : names) {
        // A font's frames may be named for their tags, which are numbers.
        const std::optional<int> own_tag = rank_in(tags, frames.children[places.size()].name);
        places.push_back({rank_in(layers, name.layer),
                          own_tag            ? own_tag
                          : name.tag.empty() ? tag_in_title(name.title, tags)
                                             : rank_in(tags, name.tag),
                          own_tag ? std::nullopt : name.number});
    }
    return places;
}

/// A sprite that was opened from pictures has frames such as `hero 10.png`.
std::vector<FrameName> names_without_picture_endings(const Node& frames, const Node& meta) {
    Node keys;
    for (const Node& frame : frames.children) {
        const bool is_picture = frame.name.ends_with(".png") || frame.name.ends_with(".gif");
        keys.children.push_back(
            {.name = is_picture ? frame.name.substr(0, frame.name.rfind('.')) : frame.name});
    }
    return read_frame_names(keys, meta);
}

bool has_one(const std::vector<FrameName>& names, std::string FrameName::*part) {
    return std::ranges::all_of(names,
                               [&](const FrameName& name) { return name.*part == names.front().*part; });
}

/// Whether each frame has a number that no other in its layer has.
bool counts_straight_through(const std::vector<FrameName>& names, const std::vector<FramePlace>& places) {
    std::set<std::pair<std::string_view, int>> seen;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!places[index].number || !seen.emplace(names[index].layer, *places[index].number).second)
            return false;
    }
    return true;
}

bool is_alphabetical(const Node& record) {
    return std::ranges::is_sorted(record.children, {}, &Node::name) ||
           std::ranges::is_sorted(record.children, {},
                                  [](const Node& child) { return lower_case(child.name); });
}

/// Keys may be in alphabetical order by chance. But no exporter writes 10 before 2, or a duration first.
bool was_sorted(const Node& frames, const std::vector<FrameName>& names) {
    const auto counts_back = [](const FrameName& one, const FrameName& next) {
        return std::tie(one.title, one.layer, one.tag) == std::tie(next.title, next.layer, next.tag) &&
               one.number > next.number;
    };
    const Node& first = frames.children.front();
    return is_alphabetical(frames) && (std::ranges::adjacent_find(names, counts_back) != names.end() ||
                                       (first.find("duration") != nullptr && is_alphabetical(first)));
}

/// Whether the frames lie in the picture in the order of their keys, by rows or by columns.
bool follows_the_picture(const Node& frames) {
    const auto runs_along = [&](std::string_view major, std::string_view minor) {
        return std::ranges::is_sorted(frames.children, {}, [&](const Node& frame) {
            return std::pair{frame["frame"].real_or(major, 0), frame["frame"].real_or(minor, 0)};
        });
    };
    return runs_along("y", "x") || runs_along("x", "y");
}

void sort_frames(Node& frames, const auto& key_of) {
    std::vector<std::size_t> order(frames.children.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, key_of);
    std::vector<Node> sorted;
    sorted.reserve(order.size());
    for (const std::size_t index : order) sorted.push_back(std::move(frames.children[index]));
    frames.children = std::move(sorted);
}

}  // namespace

void restore_frame_order(Node& frames, const Node& meta) {
    if (frames.kind != Node::Kind::record) return;
    const std::vector<FrameName> names = names_without_picture_endings(frames, meta);
    const std::vector<FramePlace> places = places_of(frames, names, meta);
    const auto all_have = [&](std::optional<int> FramePlace::*part) {
        return std::ranges::all_of(places,
                                   [&](const FramePlace& place) { return (place.*part).has_value(); });
    };
    const bool knows_layers = has_one(names, &FrameName::layer) || all_have(&FramePlace::layer);
    // Frames with several titles may come from several files, in an order that only the keys hold.
    const bool may_move = knows_layers && (has_one(names, &FrameName::title) || is_alphabetical(frames));
    const bool is_by_number = counts_straight_through(names, places);

    if (may_move && (is_by_number || all_have(&FramePlace::tag))) {
        sort_frames(frames, [&](std::size_t index) {
            const auto [layer, tag, number] = places[index];
            return std::tuple{layer, is_by_number ? std::nullopt : tag, number};
        });
    } else if (was_sorted(frames, names) && !follows_the_picture(frames)) {
        frames.fail(
            "the keys of the frames have been sorted, and their names do not tell their first order; export "
            "as Array and not Hash, or keep the keys in the order of export");
    }
}

}  // namespace formats::aseprite
