#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/screens/editor/editor_keys.hpp"
#include "game/view/picture/hud/widgets.hpp"

namespace screens {

struct Prompt {
    std::vector<EditorKey> keys;
    std::string words;
};

/// A line of keys and what they do. Each is also a button for the mouse.
class PromptBar {
public:
    /// In the middle of the screen's foot, or else from that corner on. A key that the device lacks is left
    /// out.
    void draw(const view::Widgets& widgets, const EditorKeyNames& keys, std::span<const Prompt> prompts,
              std::optional<gfx::Point> corner = {});
    /// By where they were last drawn.
    [[nodiscard]] std::optional<EditorKey> key_at(gfx::Point point) const;

private:
    struct Button {
        gfx::Rect area;
        EditorKey key;
    };

    std::vector<Button> buttons_;
};

}  // namespace screens
