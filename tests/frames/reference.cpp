#include "tests/frames/reference.hpp"

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "engine/platform/png.hpp"

namespace frames {
namespace {

constexpr int square_size = 40;
constexpr int reduction = 3;

std::filesystem::path reference_file(const std::string& name, const char* extension) {
    return folder / "reference" / (name + extension);
}

std::vector<gfx::Rect> squares_of(const gfx::Image& frame) {
    std::vector<gfx::Rect> squares;
    for (int y = 0; y < frame.height(); y += square_size) {
        for (int x = 0; x < frame.width(); x += square_size)
            squares.push_back(gfx::overlap({x, y, square_size, square_size}, frame.bounds()));
    }
    return squares;
}

/// FNV-1a.
std::string checksum(const gfx::Image& frame, gfx::Rect square) {
    std::uint32_t sum = 2166136261U;
    for (int y = square.y; y < square.bottom(); ++y) {
        for (int x = square.x; x < square.right(); ++x) {
            const gfx::Color pixel = frame.at(x, y);
            for (const std::uint8_t channel : {pixel.r, pixel.g, pixel.b}) sum = (sum ^ channel) * 16777619U;
        }
    }
    return fmt::format("{:06x}", sum >> 8U);
}

/// With fewer colours too, so that it compresses well.
gfx::Image small_copy(const gfx::Image& frame) {
    gfx::Image copy{frame.width() / reduction, frame.height() / reduction};
    const auto coarse = [](std::uint8_t channel) {
        return static_cast<std::uint8_t>((channel & 0xF0U) | 8U);
    };
    for (int y = 0; y < copy.height(); ++y) {
        for (int x = 0; x < copy.width(); ++x) {
            const gfx::Color pixel = frame.at(x * reduction, y * reduction);
            copy.at(x, y) = {coarse(pixel.b), coarse(pixel.g), coarse(pixel.r), 255};
        }
    }
    return copy;
}

void write_reference(const std::string& name, const gfx::Image& frame) {
    std::ofstream sums{reference_file(name, ".txt")};
    for (const gfx::Rect square : squares_of(frame))
        sums << checksum(frame, square) << (square.right() == frame.width() ? '\n' : ' ');
    platform::save_png(small_copy(frame), reference_file(name, ".png"));
}

/// The reference above the frame, with the changed squares outlined in both.
gfx::Image comparison(const gfx::Image& small, const gfx::Image& frame,
                      const std::vector<gfx::Rect>& changed) {
    gfx::Image both{frame.width(), frame.height() * 2};
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            both.at(x, y) = small.at(x * small.width() / frame.width(), y * small.height() / frame.height());
            both.at(x, y + frame.height()) = frame.at(x, y);
            both.at(x, y + frame.height()).a = 255;
        }
    }
    constexpr gfx::Color magenta{255, 0, 255, 255};
    for (const gfx::Rect square : changed) {
        for (const int top : {square.y, square.y + frame.height()}) {
            for (int x = square.x; x < square.right(); ++x)
                both.at(x, top) = both.at(x, top + square.height - 1) = magenta;
            for (int y = top; y < top + square.height; ++y)
                both.at(square.x, y) = both.at(square.right() - 1, y) = magenta;
        }
    }
    return both;
}

}  // namespace

std::string difference_from_reference(const std::string& name, const gfx::Image& frame) {
    std::ifstream sums{reference_file(name, ".txt")};
    if (!sums) return fmt::format("The frame {} has no reference.", name);
    std::vector<gfx::Rect> changed;
    for (const gfx::Rect square : squares_of(frame)) {
        std::string expected;
        sums >> expected;
        if (checksum(frame, square) != expected) changed.push_back(square);
    }
    if (changed.empty()) return {};

    const std::filesystem::path picture = std::filesystem::path{TELLBLADE_DIFFERENCES_DIR} / (name + ".png");
    create_directories(picture.parent_path());
    platform::save_png(comparison(platform::load_image(reference_file(name, ".png")), frame, changed),
                       picture);
    return fmt::format("The frame {} differs in {} of its squares, the first at x {}, y {}. See {}.", name,
                       changed.size(), changed.front().x, changed.front().y, picture.string());
}

void expect_as_before(const std::string& name, const gfx::Image& frame) {
    const std::string difference = difference_from_reference(name, frame);
    if (difference.empty()) return;
    if (std::getenv("TELLBLADE_REMAKE_FRAMES") != nullptr) return write_reference(name, frame);
    ADD_FAILURE() << difference << "\nIf the change is wanted, build the target remake_frames.";
}

}  // namespace frames
