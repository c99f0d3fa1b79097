#pragma once

#include <optional>
#include <string>
#include <vector>

#include <rapidcheck.h>

#include "engine/formats/archive.hpp"
#include "engine/formats/input_error.hpp"

/// For a property: a few files of any bytes, in folders or not.
inline formats::Files any_files() {
    const std::vector<std::string> folders{"", "monsters/", "rooms/깊은 곳/", "sprites/a b/"};
    formats::Files files;
    for (int left = *rc::gen::inRange(0, 6); left > 0; --left)
        files[*rc::gen::elementOf(folders) + "두꺼비" + std::to_string(left) + ".toml"] =
            *rc::gen::arbitrary<std::string>();
    return files;
}

/// Of the `InputError` that `action` throws.
std::optional<formats::Trouble> trouble_of(const auto& action) {
    try {
        static_cast<void>(action());
    } catch (const formats::InputError& error) {
        return error.trouble();
    }
    return std::nullopt;
}
