#include "game/view/sound/sound_bank.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/platform/mixer.hpp"

namespace view {
namespace {

constexpr std::size_t longest_sound_name = 100;
constexpr int most_index_lines = 2000;

}  // namespace

std::span<const std::int16_t> Sound::next_variant(sim::Random& random) {
    const int count = static_cast<int>(variants.size());
    last_variant = (last_variant + 1 + random.below(std::max(1, count - 1))) % count;
    return variants[static_cast<std::size_t>(last_variant)];
}

SoundBank::SoundBank(const AssetFinder& find) {
    const std::filesystem::path index = find("sounds/index.txt");
    std::istringstream lines{formats::read_file(index)};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        if (++number > most_index_lines) {
            throw formats::InputError{index, number, fmt::format("the limit is {} lines", most_index_lines)};
        }
        line.erase(line.find_last_not_of(" \t\r") + 1).erase(0, line.find_first_not_of(" \t"));
        if (line.empty() || line.starts_with('#')) continue;
        if (!line.ends_with(".wav") || line.size() > longest_sound_name) {
            throw formats::InputError{
                index, number,
                fmt::format("expected a file such as tell/bat.1.wav, of at most {} letters",
                            longest_sound_name)};
        }
        sounds_[line.substr(0, line.find('.'))].variants.push_back(
            platform::read_wav(find("sounds/" + line)));
    }
}

Sound* SoundBank::find(const SoundName& name) {
    std::array<char, longest_sound_name> letters{};
    const auto written = fmt::format_to_n(letters.data(), letters.size(), "{}/", fmt::join(name, "/"));
    std::string_view path{letters.data(), written.out};
    for (auto end = path.rfind('/'); end != std::string_view::npos; end = path.rfind('/')) {
        path = path.substr(0, end);
        if (const auto found = sounds_.find(path); found != sounds_.end()) return &found->second;
    }
    return nullptr;
}

}  // namespace view
