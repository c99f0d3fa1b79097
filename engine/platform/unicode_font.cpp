#include "engine/platform/unicode_font.hpp"

#include <new>
#include <utility>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GZIP_H

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"

namespace platform {
namespace {

/// FreeType could read the packed file itself, but would unpack it from its start again for most letters.
std::vector<FT_Byte> unpack_font(const std::filesystem::path& file) {
    constexpr FT_ULong most_bytes = 16 << 20;
    const std::string text = formats::read_file(file, most_bytes);
    const std::vector<FT_Byte> packed(text.begin(), text.end());
    FT_ULong size = 0;  // A gzip file ends with it, in four bytes with the lowest first.
    for (std::size_t back = 1; back <= 4 && back <= packed.size(); ++back)
        size = size << 8 | packed[packed.size() - back];
    std::vector<FT_Byte> bytes(size <= most_bytes ? size : 0);
    FT_MemoryRec_ memory{
        .alloc = [](FT_Memory,
                    long count) { return operator new(static_cast<std::size_t>(count), std::nothrow); },
        .free = [](FT_Memory, void* block) { operator delete(block); }};
    if (bytes.empty() || FT_Gzip_Uncompress(&memory, bytes.data(), &size, packed.data(), packed.size()) != 0)
        throw formats::InputError{file, "this is not a whole gzip file"};
    return bytes;
}

gfx::Letter letter_in(const FT_GlyphSlotRec& slot, char32_t code) {
    const FT_Bitmap& bitmap = slot.bitmap;
    // This font sets its Korean a row above its other wide letters.
    const int top = (code >= U'가' && code <= U'힣' ? 1 : 0) - slot.bitmap_top;
    gfx::Letter letter{.advance = static_cast<int>(slot.advance.x / 64)};
    letter.is_wide = letter.advance >= slot.face->available_sizes->height;
    for (int y = 0; std::cmp_less(y, bitmap.rows); ++y) {
        for (int x = 0; std::cmp_less(x, bitmap.width); ++x) {
            if ((bitmap.buffer[y * bitmap.pitch + x / 8] & 0x80 >> x % 8) != 0)
                letter.ink.emplace_back(slot.bitmap_left + x, top + y);
        }
    }
    return letter;
}

}  // namespace

class UnicodeFont::File {
public:
    explicit File(std::filesystem::path path) : path_{std::move(path)} {}

    std::optional<gfx::Letter> letter(char32_t code) {
        if (face_ == nullptr && fault_.empty()) open();
        const FT_UInt index = face_ != nullptr ? FT_Get_Char_Index(face_, code) : 0;
        if (index == 0 || FT_Load_Glyph(face_, index, FT_LOAD_DEFAULT) != 0) return std::nullopt;
        if (face_->glyph->bitmap.pixel_mode != FT_PIXEL_MODE_MONO) return std::nullopt;
        return letter_in(*face_->glyph, code);
    }

    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    void open() {
        try {
            bytes_ = unpack_font(path_);
            FT_Library library = nullptr;
            if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc{};
            library_.reset(library);
            FT_Face face = nullptr;
            if (FT_New_Memory_Face(library, bytes_.data(), static_cast<FT_Long>(bytes_.size()), 0, &face) !=
                    0 ||
                FT_Select_Size(face, 0) != 0)
                throw formats::InputError{path_, "this is not a pixel font"};
            face_ = face;
        } catch (const formats::InputError& error) {
            fault_ = error.what();
        }
    }

    std::filesystem::path path_;
    std::string fault_;
    std::vector<FT_Byte> bytes_;  ///< The face reads from them as long as it lives.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;  ///< The library owns it.
};

UnicodeFont::UnicodeFont(const std::filesystem::path& folder)
    : usual_{std::make_unique<File>(folder / "b12.pcf.gz")},
      larger_{std::make_unique<File>(folder / "b14.pcf.gz")} {}

UnicodeFont::~UnicodeFont() = default;

std::optional<gfx::Letter> UnicodeFont::letter(char32_t code) {
    std::optional<gfx::Letter> found = usual_->letter(code);
    // The larger only fills gaps. A whole text in it would not fit the lines.
    return found || !usual_->fault().empty() ? found : larger_->letter(code);
}

std::string UnicodeFont::fault() const { return usual_->fault(); }

}  // namespace platform
