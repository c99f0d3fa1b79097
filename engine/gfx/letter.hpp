#pragma once

#include <vector>

#include "engine/gfx/image.hpp"

namespace gfx {

/// A letter of a pixel font with strokes one pixel thick. Capitals are 7 rows high, and small letters 5.
struct Letter {
    std::vector<Point> ink;  ///< Row -1 stands on the baseline.
    int advance = 0;
    bool is_wide = false;  ///< It fills a square, as those of Korean, Chinese and Japanese do.
};

/// The box around all the points. Empty if there are none.
[[nodiscard]] Rect bounds_of(const std::vector<Point>& ink);

/// A narrow letter with no more room than its ink needs, and one column after it.
[[nodiscard]] Letter tightened(Letter letter);

/// Bold, with capitals 10 rows high and small letters 7. A wide letter is 15 rows high.
[[nodiscard]] Letter enlarged(Letter letter);

}  // namespace gfx
