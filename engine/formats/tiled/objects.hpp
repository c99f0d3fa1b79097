#pragma once

#include "engine/formats/tiled/reading.hpp"

namespace formats::tiled {

/// The template that an object names, read once for each map. Null if it names none.
[[nodiscard]] const ObjectTemplate* find_template(const Node& object, Reading& reading);

/// An object laid over its template. A gid that comes from the template is still in the template's numbering,
/// and nothing is taken from the tile yet.
[[nodiscard]] MapObject read_object(const Node& node, Reading& reading);

}  // namespace formats::tiled
