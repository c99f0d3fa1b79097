#include "engine/gfx/image.hpp"

#include <algorithm>

namespace gfx {

Rect overlap(Rect first, Rect second) {
    const int x = std::max(first.x, second.x);
    const int y = std::max(first.y, second.y);
    return {x, y, std::max(0, std::min(first.right(), second.right()) - x),
            std::max(0, std::min(first.bottom(), second.bottom()) - y)};
}

Image::Image(int width, int height, Color fill)
    : width_{width}, height_{height}, pixels_(index(0, height), fill) {}

}  // namespace gfx
