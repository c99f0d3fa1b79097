#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "engine/formats/aseprite/reading.hpp"
#include "engine/formats/limits.hpp"
#include "engine/formats/words.hpp"

namespace formats::aseprite {
namespace {

int tag_end(const Node& tag, std::string_view key) {
    return tag[key].integer(-static_cast<int>(limits::sheet_frames), limits::sheet_frames);
}

/// Several sprites in one sheet each number their tags from 0, and nothing says whose a tag is.
void refuse_several_sprites(const std::vector<FrameName>& names, const Node& meta) {
    std::map<std::string_view, int> frames_of_title;
    int most = 0;
    for (const FrameName& name : names) {
        if (!name.has_extension) return;
        most = std::max(most, ++frames_of_title[name.title]);
    }
    if (frames_of_title.size() > 1 && meta.list("frameTags").size() > 1 && tagged_frame_count(meta) <= most)
        meta["frameTags"].fail(
            "the sheet holds several sprites, so its tags are mixed up; export one sprite");
}

/// Ignore Empty leaves gaps in the frames' numbers. The empty frames' durations are lost, and some versions
/// of Aseprite renumber the tags while others do not.
void refuse_skipped_frames(const std::vector<FrameName>& names, const Node& meta) {
    std::set<std::string, std::less<>> tags;
    for (const Node& tag : meta.list("frameTags")) tags.insert(tag["name"].text());
    const auto is_in_sequence = [&](const FrameName& name) {
        // A font's frames may be named for their tags, which are numbers.
        return name.number && name.title == names.front().title && name.tag.empty() &&
               !(name.title.empty() && tags.contains(std::to_string(*name.number)));
    };
    if (!std::ranges::all_of(names, is_in_sequence) || !std::ranges::is_sorted(names, {}, &FrameName::number))
        return;
    const int tagged = std::min(tagged_frame_count(meta), static_cast<int>(names.size()));
    for (int index = 0; index < tagged; ++index) {
        // A name of the user's own form may count from anywhere.
        const int before = index > 0                ? *names[index - 1].number
                           : names[0].has_extension ? -1
                                                    : *names[0].number;
        if (*names[index].number - 1 > before) {
            meta["frameTags"].fail(fmt::format(
                "the sheet lacks frame {}, so its tags do not fit; export all frames, without Ignore Empty",
                before + 1));
        }
    }
}

/// The tag's frames in the order that Aseprite plays them.
std::vector<int> play_order(const Node& tag, std::vector<int> pass, const Reporter& reporter) {
    enum class Direction { forward, reverse, pingpong, pingpong_reverse };
    const auto direction =
        tag.enumerator<Direction>("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"});
    const bool turns = direction >= Direction::pingpong && pass.size() > 1;
    if (direction == Direction::reverse || direction == Direction::pingpong_reverse)
        std::ranges::reverse(pass);

    // Each way of a ping-pong is one repeat. 0 is for ever.
    const int repeat = tag.integer_or("repeat", 0, 0, limits::sheet_frames);
    if (repeat > 0) {
        reporter.warn(
            tag.error("a tag's Repeat is played in full, but if the game loops that clip, as it does "
                      "idle and move, it then starts again"));
    }
    const int passes = repeat > 0 ? repeat : turns ? 2 : 1;
    std::vector<int> order = pass;
    for (int done = 1; done < passes && order.size() <= limits::tagged_frames; ++done) {
        if (turns) std::ranges::reverse(pass);
        // The frame at a turn shows once, not twice in a row.
        order.insert(order.end(), pass.begin() + (turns ? 1 : 0), pass.end());
    }
    if (turns && repeat == 0) order.pop_back();
    return order;
}

class TagReader {
public:
    TagReader(SpriteSheet& sheet, const std::vector<FrameName>& names, const Reporter& reporter)
        : sheet_{sheet}, reporter_{reporter}, sprite_frames_(names.size()) {
        std::iota(sprite_frames_.begin(), sprite_frames_.end(), 0);
        // Split Tags counts from 0 in each tag. Names that count straight through only mention their tags.
        if (std::ranges::equal(names, sprite_frames_,
                               [](const FrameName& name, int index) { return name.number == index; }) &&
            !std::ranges::all_of(names, [&](const FrameName& name) { return name.tag == names.front().tag; }))
            return;
        for (int index = 0; index < std::ssize(names); ++index) {
            if (!names[index].tag.empty()) split_tags_[names[index].tag].push_back(index);
        }
    }

    void read(const Node& tag) {
        const std::string& written = tag["name"].text();
        const std::string name = lower_case(trimmed(written));
        // Of two tags with one name Aseprite takes the first. But an exact spelling wins over any other.
        const bool is_first_exact = written == name && exact_names_.insert(name).second;
        if (sheet_.tags.contains(name)) {
            reporter_.warn(tag.error(fmt::format("two tags are named {}; only the {} is used", excerpt(name),
                                                 is_first_exact ? "second" : "first")));
            if (!is_first_exact) return;
        }
        std::vector<int> order = play_order(tag, frames_of(tag), reporter_);
        total_ += order.size();
        if (total_ > limits::tagged_frames) {
            throw LimitError{
                *tag.file, tag.line,
                fmt::format("the tags hold more than the limit of {} frames", limits::tagged_frames)};
        }
        sheet_.tags[name] = std::move(order);
    }

    [[nodiscard]] const std::vector<int>& sprite_frames() const { return sprite_frames_; }

private:
    std::vector<int> frames_of(const Node& tag) {
        const std::string& name = tag["name"].text();
        const int from = tag_end(tag, "from");
        const int to = tag_end(tag, "to");
        if (const auto split = split_tags_.find(trimmed(name)); split != split_tags_.end()) {
            if (std::ssize(split->second) != to - from + 1) {
                tag.fail(
                    fmt::format("the tag {} spans {} frames, but {} are named for it; export without Split "
                                "Tags and Ignore Empty",
                                excerpt(name), to - from + 1, split->second.size()));
            }
            for (int step = 0; step <= to - from; ++step) sprite_frames_[split->second[step]] = from + step;
            return split->second;
        }
        if (from < 0 || from > to || to >= std::ssize(sprite_frames_)) {
            tag.fail(
                fmt::format("the tag {} runs from frame {} to {}, but the sheet has frames 0 to {}; export "
                            "all frames, without Ignore Empty or Split Tags",
                            excerpt(name), from, to, sprite_frames_.size() - 1));
        }
        std::vector<int> frames(to - from + 1);
        std::iota(frames.begin(), frames.end(), from);
        return frames;
    }

    SpriteSheet& sheet_;
    const Reporter& reporter_;
    std::vector<int> sprite_frames_;
    std::map<std::string, std::vector<int>, std::less<>> split_tags_;  ///< The frames named for each tag.
    std::set<std::string> exact_names_;
    std::size_t total_ = 0;
};

}  // namespace

int tagged_frame_count(const Node& meta) {
    int count = 0;
    for (const Node& tag : meta.list("frameTags")) {
        // A tag that cannot be read is reported in its turn.
        count = std::max(count, parse_number<std::uint16_t>(tag.text_or("to")).value_or(0) + 1);
    }
    return count;
}

std::vector<int> read_tags(SpriteSheet& sheet, const std::vector<FrameName>& names, const Node& meta,
                           const Reporter& reporter) {
    reporter.attempt([&] { refuse_several_sprites(names, meta); });
    reporter.attempt([&] { refuse_skipped_frames(names, meta); });
    TagReader reader{sheet, names, reporter};
    for (const Node& tag : meta.list("frameTags")) reporter.attempt([&] { reader.read(tag); });
    return reader.sprite_frames();
}

}  // namespace formats::aseprite
