#pragma once

#include <string>
#include <vector>

#include "game/screens/editor/editor_keys.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace screens {

/// Charts as monster files and as C++, a page for each.
class CodePage {
public:
    struct Listing {
        std::string name;  ///< Of its file.
        std::string text;
        std::string unedited;  ///< The lines that this lacks are marked.
    };

    /// There must be at least one.
    CodePage(std::vector<Listing> listings, const gfx::Font& font);

    [[nodiscard]] const Listing& listing() const { return listings_.at(page_); }

    /// Left and right turn the page, and up and down scroll it. False if nothing changed.
    bool press(EditorKey way);
    /// Down to that y.
    void draw(const view::Widgets& widgets, int bottom) const;

private:
    struct Line {
        std::string words;
        gfx::Color color;
        bool is_edited = false;
    };

    void wrap_lines();

    const gfx::Font& font_;
    std::vector<Listing> listings_;
    int page_ = 0;
    std::vector<Line> lines_;
    int first_line_ = 0;
};

}  // namespace screens
