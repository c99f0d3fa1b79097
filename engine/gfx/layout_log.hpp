#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/gfx/image.hpp"

namespace gfx {

/// Notes where text and the boxes round it are drawn, so that a test can find what does not fit.
class LayoutLog {
public:
    enum class Part : std::uint8_t {
        text,  ///< Its area is that of its ink.
        box,
        veil,  ///< All that came before is now background.
    };

    struct Entry {
        Part part;
        Rect area;
        std::string text;
    };

    /// What `draw` draws, in order. At other times nothing is noted.
    [[nodiscard]] std::vector<Entry> record(const auto& draw) {
        entries_.emplace();
        draw();
        return *std::exchange(entries_, std::nullopt);
    }

    [[nodiscard]] bool is_recording() const { return entries_.has_value(); }

    void note(Part part, Rect area, std::string_view text = {}) {
        if (entries_) entries_->push_back({part, area, std::string{text}});
    }

private:
    std::optional<std::vector<Entry>> entries_;
};

}  // namespace gfx
