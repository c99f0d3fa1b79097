#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/formats/node.hpp"
#include "engine/formats/sprite_sheet.hpp"

// The steps of reading a sheet. Only `read_sprite_sheet` calls them.
namespace formats::aseprite {

/// The parts of a frame's name, which is `TITLE (LAYER) #TAG NUMBER.aseprite` by default. The JSON does not
/// say which export options were on, so these names are the only sign of them. Any part may be empty.
struct FrameName {
    std::string title;
    std::string layer;
    std::string tag;
    std::optional<int> number;
    bool has_extension = false;  ///< `.ase` or `.aseprite`, so Aseprite itself made the name.
};

/// One for each child of `frames`.
[[nodiscard]] std::vector<FrameName> read_frame_names(const Node& frames, const Node& meta);

/// Tags count frames in the order of export, but JSON gives the keys of a hash no order, and many tools sort
/// them. This puts them back by their names, or throws `InputError` if they were sorted and the names cannot
/// tell.
void restore_frame_order(Node& frames, const Node& meta);

/// If the sheet was exported with Split Layers, makes one frame of each frame's layers, in `sheet` and in
/// `names`. `tagged` is how many frames the tags span.
void merge_split_layers(SpriteSheet& sheet, std::vector<FrameName>& names, int tagged, const Node& meta,
                        const Reporter& reporter);

/// How many of the sprite's frames the tags span, from its first.
[[nodiscard]] int tagged_frame_count(const Node& meta);

/// Fills `sheet.tags`. Gives each of the sheet's frames its number in the sprite, which differs from its
/// place in the sheet after Split Tags.
[[nodiscard]] std::vector<int> read_tags(SpriteSheet& sheet, const std::vector<FrameName>& names,
                                         const Node& meta, const Reporter& reporter);

}  // namespace formats::aseprite
