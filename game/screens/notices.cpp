#include "game/screens/notices.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>
#include <fsm/names.hpp>

#include "game/view/picture/canvas.hpp"

namespace screens {

namespace colors = view::colors;

namespace {

/// A long message loses its middle, since a path begins it and the cause ends it.
void add_notice_lines(std::vector<std::string_view>& lines, const gfx::Font& font, std::string_view text,
                      int width, std::ptrdiff_t most_lines) {
    std::vector<std::string_view> own = font.wrap(text, width);
    if (std::ssize(own) > most_lines)
        *own.erase(own.begin() + most_lines / 2, own.end() - (most_lines + 1) / 2) = "…";
    lines.insert(lines.end(), own.begin(), own.end());
}

}  // namespace

void log_fault(const std::string& text) { std::cerr << text + '\n'; }

void Notices::tell(std::string text) {
    constexpr std::size_t most_at_once = 3;
    const int reading_ticks = 90 + static_cast<int>(std::min<std::size_t>(text.size(), 200)) * 3;
    std::erase_if(messages_, [&](const Message& notice) { return notice.text == text; });
    if (messages_.size() == most_at_once) messages_.erase(messages_.begin());
    messages_.push_back({std::move(text), reading_ticks});
}

void Notices::warn(std::string text) {
    if (std::ranges::count(messages_, text, &Message::text) == 0) log_fault(text);
    tell(std::move(text));
}

void Notices::warn_once(std::string text) {
    if (warned_.insert(text).second) warn(std::move(text));
}

void Notices::warn(const formats::InputError& error) { warn(with_advice(error)); }

std::string Notices::explain(const formats::InputError& error) {
    std::string text =
        catalogue_.text(fmt::format("fault.{}", fsm::name_of(error.trouble())),
                        {{"file", error.file()}, {"line", error.line()}, {"cause", error.cause()}});
    if (text.find(error.cause()) == std::string::npos && logged_causes_.insert(error.what()).second)
        log_fault(error.what());
    return text;
}

std::string Notices::with_advice(const formats::InputError& error) {
    // For the other troubles, the advice is the same whatever the file.
    if (error.trouble() != formats::Trouble::wrong_line && error.trouble() != formats::Trouble::wrong_file)
        return explain(error);
    return about(error.file().ends_with(".tick") ? "notice.broken_recording" : "notice.broken_asset", error);
}

void Notices::set_file_fault(const formats::InputError& error) { set_file_fault(with_advice(error)); }

void Notices::set_file_fault(std::string text) {
    if (!text.empty() && text != file_fault_) log_fault(text);
    file_fault_ = std::move(text);
}

void Notices::update() {
    for (Message& notice : messages_) --notice.ticks_left;
    std::erase_if(messages_, [](const Message& notice) { return notice.ticks_left <= 0; });
}

void Notices::draw(const view::Widgets& widgets) const {
    if (messages_.empty() && file_fault_.empty()) return;
    constexpr int most_width = 520;
    std::vector<std::string_view> lines;
    constexpr std::ptrdiff_t lines_on_screen = 16;
    const std::ptrdiff_t share = lines_on_screen / (std::ssize(messages_) + (file_fault_.empty() ? 0 : 1));
    add_notice_lines(lines, widgets.font, file_fault_, most_width, share);
    for (const Message& notice : messages_)
        add_notice_lines(lines, widgets.font, notice.text, most_width, share);
    int width = 0;
    for (const std::string_view line : lines) width = std::max(width, widgets.font.width(line));
    const int pitch = widgets.font.line_height(text()) + 1;
    const int height = static_cast<int>(lines.size()) * pitch + 12;
    constexpr int top = 50;
    widgets.panel("panel_plain", {(view::canvas_width - width) / 2 - 10, top, width + 20, height});
    for (int y = top + 7; const std::string_view line : lines) {
        widgets.text(line, {view::canvas_width / 2, y},
                     file_fault_.empty() ? colors::text : colors::blood[0]);
        y += pitch;
    }
}

std::string Notices::text() const {
    std::string all = file_fault_;
    for (const Message& notice : messages_) all += (all.empty() ? "" : "\n") + notice.text;
    return all;
}

}  // namespace screens
