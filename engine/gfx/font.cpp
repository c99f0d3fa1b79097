#include "engine/gfx/font.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"

namespace gfx {

Font::Font(const Sheet& sheet) {
    constexpr char32_t last_code_point = 0x10ffff;
    const int replacement = sheet.clip("65533").front();
    replacement_ = cut_glyph(sheet, replacement);
    line_height_ = sheet.layout().frames[replacement].size.y;
    for (const auto& [tag, frames] : sheet.layout().tags) {
        if (const auto code = formats::parse_unsigned(tag); code && *code <= last_code_point)
            glyphs_[static_cast<char32_t>(*code)] = cut_glyph(sheet, frames.front());
    }
}

int Font::width(std::string_view text) const {
    int total = 0;
    while (!text.empty()) total += take_glyph(text).advance;
    return std::max(0, total - 1);  // The last advance ends with the gap before the next.
}

void Font::draw(Image& canvas, std::string_view text, Point at, TextStyle style) const {
    at.x -= width(text) * style.scale * static_cast<int>(style.align) / 2;
    const auto draw_all = [&](std::vector<Point> Glyph::*part, Color color) {
        Point pen = at;
        for (std::string_view rest = text; !rest.empty();) {
            const Glyph& glyph = take_glyph(rest);
            for (const Point dot : glyph.*part) {
                fill(canvas,
                     {pen.x + dot.x * style.scale, pen.y + dot.y * style.scale, style.scale, style.scale},
                     {color, style.opacity, Finish::unlit});
            }
            pen.x += glyph.advance * style.scale;
        }
    };
    if (style.outline.a > 0) draw_all(&Glyph::outline, style.outline);
    draw_all(&Glyph::ink, style.color);
}

std::vector<std::string_view> Font::wrap(std::string_view text, int most_width) const {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view rest = text;
        std::size_t fitting = 0;
        for (int used = 0; !rest.empty() && rest.front() != '\n';) {
            used += take_glyph(rest).advance;
            if (used - 1 > most_width && fitting > 0) break;
            fitting = text.size() - rest.size();
        }
        const std::size_t gap = fitting == text.size() ? fitting : text.find_last_of(" \n", fitting);
        const std::string_view line = text.substr(0, std::min(gap, fitting));
        lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
        // However many spaces the break falls in, it takes them all, and a line feed that follows them.
        text.remove_prefix(std::min(text.find_first_not_of(' ', line.size()), text.size()));
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

Font::Glyph Font::cut_glyph(const Sheet& sheet, int frame) {
    const formats::SheetFrame& info = sheet.layout().frames[frame];
    constexpr int largest = 64;
    if (std::max({info.size.x, info.size.y, info.area.width, info.area.height}) > largest) {
        throw formats::InputError{
            sheet.file(),
            fmt::format("frame {} is too large for a letter: the limit is {} pixels a side", frame, largest)};
    }
    const Rect box{0, 0, info.area.width, info.area.height};
    const auto inked = [&](Point dot) {
        return box.contains(dot) && sheet.image().at(info.area.x + dot.x, info.area.y + dot.y).a > 127;
    };
    Glyph glyph{info.size.x};
    for (int y = -1; y <= box.height; ++y) {
        for (int x = -1; x <= box.width; ++x) {
            bool beside_ink = false;
            for (int near = 0; near < 9; ++near)
                beside_ink = beside_ink || inked({x + near % 3 - 1, y + near / 3 - 1});
            if (beside_ink) (inked({x, y}) ? glyph.ink : glyph.outline).push_back(info.offset + Point{x, y});
        }
    }
    return glyph;
}

const Font::Glyph& Font::take_glyph(std::string_view& text) const {
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = std::countl_one(lead);  // Of a UTF-8 sequence; 0 for ASCII.
    char32_t code = lead & (0x7fU >> length);
    text.remove_prefix(1);
    int taken = 1;
    for (; taken < length && !text.empty() && (text.front() & 0xc0) == 0x80; ++taken) {
        code = code << 6 | (text.front() & 0x3f);
        text.remove_prefix(1);
    }
    const auto found = glyphs_.find(code);
    return found == glyphs_.end() || length == 1 || taken < length ? replacement_ : found->second;
}

}  // namespace gfx
