#include "engine/gfx/font.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/words.hpp"
#include "engine/gfx/characters.hpp"

namespace gfx {
namespace {

/// The points that touch the ink, at a side or a corner.
std::vector<Point> outline_of(const std::vector<Point>& ink) {
    const Rect box = bounds_of(ink);
    const Point corner{box.x - 1, box.y - 1};
    Image taken{box.width + 2, box.height + 2};
    const auto take = [&](Point dot) { return std::exchange(taken.at(dot.x, dot.y).a, 255) == 0; };
    for (const Point dot : ink) take(dot - corner);
    std::vector<Point> outline;
    for (const Point dot : ink) {
        for (int side = 0; side < 9; ++side) {
            const Point beside = dot + Point{side % 3 - 1, side / 3 - 1};
            if (take(beside - corner)) outline.push_back(beside);
        }
    }
    return outline;
}

bool is_accent(char32_t code) { return code >= 0x300 && code <= 0x36f; }

/// These are not drawn at the end of a line, so they may go past its width.
bool is_blank(std::string_view character) {
    return character == " " || character == "\u3000" || character == "\r" || character.ends_with('\n');
}

/// Where the next letter of a line goes.
class LinePen {
public:
    [[nodiscard]] int x() const { return x_; }

    void pass(const Letter& letter, std::string_view rest) {
        // Our own space is too narrow to separate words of wide letters.
        has_met_wide_ = has_met_wide_ || letter.is_wide;
        x_ += letter.advance + (has_met_wide_ && rest.starts_with(' ') ? 2 : 0);
    }

private:
    int x_ = 0;
    bool has_met_wide_ = false;
};

}  // namespace

Font::Font(const Sheet& sheet, Fallback fallback, std::shared_ptr<LayoutLog> log)
    : fallback_{std::move(fallback)}, log_{std::move(log)} {
    constexpr char32_t last_code_point = 0x10ffff;
    const int replacement = sheet.clip("65533").front();
    replacement_ = cut_glyph(sheet, replacement);
    line_height_ = sheet.layout().frames[replacement].size.y;
    for (const auto& [tag, frames] : sheet.layout().tags) {
        if (const auto code = formats::parse_unsigned(tag); code && *code <= last_code_point)
            own_glyphs_[static_cast<char32_t>(*code)] = cut_glyph(sheet, frames.front());
    }
    replacement_.outline = outline_of(replacement_.ink);
}

int Font::lay_out(std::string_view text, const auto& visit) const {
    LinePen pen;
    while (!text.empty()) {
        const Glyph& glyph = glyph_for(take_character(text));
        visit(glyph, pen.x());
        pen.pass(glyph, text);
    }
    return pen.x();
}

int Font::width(std::string_view text) const {
    // The last advance ends with the gap before the next.
    return std::max(0, lay_out(text, [](const Glyph& /*glyph*/, int /*x*/) {}) - 1);
}

int Font::line_height(std::string_view text) const {
    return std::max(line_height_, ink_bounds(text).height + 1);
}

bool Font::can_draw(std::string_view text) const {
    while (!text.empty()) {
        const std::string_view character = take_character(text);
        if (!character.ends_with('\n') && &glyph_for(character) == &replacement_) return false;
    }
    return true;
}

void Font::draw(Image& canvas, std::string_view text, Point at, TextStyle style) const {
    at.x -= width(text) * style.scale * static_cast<int>(style.align) / 2;
    const auto scaled = [&](Rect rect) {
        return Rect{at.x + rect.x * style.scale, at.y + rect.y * style.scale, rect.width * style.scale,
                    rect.height * style.scale};
    };
    const auto draw_all = [&](std::vector<Point> Glyph::*part, Color color) {
        lay_out(text, [&](const Glyph& glyph, int x) {
            for (const Point dot : glyph.*part)
                fill(canvas, scaled({x + dot.x, dot.y, 1, 1}), {color, style.opacity, Finish::unlit});
        });
    };
    if (style.outline.a > 0) draw_all(&Glyph::outline, style.outline);
    draw_all(&Glyph::ink, style.color);
    if (log_ && log_->is_recording()) log_->note(LayoutLog::Part::text, scaled(ink_bounds(text)), text);
}

std::vector<std::string_view> Font::wrap(std::string_view text, int most_width) const {
    std::vector<std::string_view> characters;
    for (std::string_view rest = text; !rest.empty();) characters.push_back(take_character(rest));
    const std::vector<LineBreak> breaks = line_breaks(characters);
    const auto from = [&](std::size_t place) {
        return text.substr(place < characters.size() ? characters[place].data() - text.data() : text.size());
    };
    const auto end_of_line = [&](std::size_t begin) {
        std::optional<std::size_t> last_chance;
        LinePen pen;
        for (std::size_t place = begin; place < characters.size(); ++place) {
            const Glyph& glyph = glyph_for(characters[place]);
            if (place > begin && !is_blank(characters[place]) && pen.x() + glyph.advance - 1 > most_width)
                return last_chance.value_or(place);
            if (breaks[place] == LineBreak::required) return place + 1;
            if (breaks[place] == LineBreak::allowed) last_chance = place + 1;
            pen.pass(glyph, from(place + 1));
        }
        return characters.size();
    };

    std::vector<std::string_view> lines;
    for (std::size_t begin = 0; begin < characters.size();) {
        const std::size_t next = end_of_line(begin);
        std::size_t end = next;
        while (end > begin && is_blank(characters[end - 1])) --end;
        lines.push_back(from(begin).substr(0, from(begin).size() - from(end).size()));
        begin = next;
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
    Glyph glyph{{.advance = info.size.x}};
    for (int y = 0; y < info.area.height; ++y) {
        for (int x = 0; x < info.area.width; ++x) {
            if (sheet.image().at(info.area.x + x, info.area.y + y).a > 127)
                glyph.ink.push_back(info.offset + Point{x, y});
        }
    }
    return glyph;
}

const Font::Glyph& Font::glyph_for(std::string_view character) const {
    auto found = glyphs_.find(character);
    if (found == glyphs_.end()) {
        std::optional<Glyph> made = assemble(composed(character));
        if (made) made->outline = outline_of(made->ink);
        found = glyphs_.emplace(character, std::move(made)).first;
    }
    const std::optional<Glyph>& glyph = found->second;
    return glyph ? *glyph : replacement_;
}

std::optional<Font::Glyph> Font::assemble(std::u32string codes) const {
    if (codes.empty()) return Glyph{};
    std::optional<Glyph> glyph = find_glyph(codes.front());
    if (!glyph) {
        codes.replace(0, 1, decomposed(codes.front()));
        glyph = find_glyph(codes.front());
    }
    const auto takes_the_dot = [&](char32_t code) {
        const std::optional<Glyph> accent = is_accent(code) ? find_glyph(code) : std::nullopt;
        return accent && is_above(*accent);
    };
    if (codes.starts_with(U'i') && std::ranges::any_of(codes, takes_the_dot)) glyph = find_glyph(U'ı');
    if (!glyph) return std::nullopt;
    for (const char32_t code : codes.substr(1)) {
        // A voicing mark that no kana is made with is drawn in its spacing form.
        const std::optional<Glyph> mark = find_glyph(code == 0x3099 || code == 0x309a ? code + 2 : code);
        if (is_accent(code)) {
            if (mark) add_accent(*glyph, *mark);
            continue;
        }
        if (!mark) return std::nullopt;
        for (const Point dot : mark->ink) glyph->ink.push_back(dot + Point{glyph->advance, 0});
        glyph->advance += mark->advance;
    }
    return glyph;
}

std::optional<Font::Glyph> Font::find_glyph(char32_t code) const {
    if (code == replacement_character) return std::nullopt;
    if (const auto own = own_glyphs_.find(code); own != own_glyphs_.end()) return own->second;
    std::optional<Letter> letter = fallback_ && code >= U' ' ? fallback_(code) : std::nullopt;
    if (!letter) return std::nullopt;
    const int baseline = line_height_ - line_height_ / 5;
    for (Point& dot : letter->ink) dot.y += baseline;
    return Glyph{std::move(*letter)};
}

bool Font::is_above(const Glyph& accent) const { return bounds_of(accent.ink).y < line_height_ / 2; }

void Font::add_accent(Glyph& glyph, const Glyph& accent) const {
    const Rect mark = bounds_of(accent.ink);
    const Rect body = bounds_of(glyph.ink);
    const Point shift{body.x + (body.width - mark.width + 1) / 2 - mark.x,
                      is_above(accent) ? body.y - 1 - mark.bottom() : body.bottom() - mark.y};
    for (const Point dot : accent.ink) glyph.ink.push_back(dot + shift);
}

Rect Font::ink_bounds(std::string_view text) const {
    std::vector<Point> corners;
    lay_out(text, [&](const Glyph& glyph, int x) {
        const Rect box = bounds_of(glyph.ink);
        if (!box.empty())
            corners.insert(corners.end(), {{x + box.x, box.y}, {x + box.right() - 1, box.bottom() - 1}});
    });
    return bounds_of(corners);
}

}  // namespace gfx
