#include "game/content/monster_files.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/monsters/kind_reader.hpp"
#include "game/sim/world/charts.hpp"
#include "game/sim/world/tuning.hpp"

namespace content {
namespace {

namespace fs = std::filesystem;

std::string kind_in(const fs::path& file) { return formats::lower_case(file.stem().string()); }

std::map<std::string, fs::path> files_by_kind(const Assets& assets) {
    std::map<std::string, fs::path> files;
    for (const fs::path& root : assets.roots()) {
        std::map<std::string, fs::path> here;
        for (const fs::path& file : files_under(root / "monsters")) {
            if (formats::lower_case(file.extension().string()) != ".toml") continue;
            if (const auto [other, is_new] = here.emplace(kind_in(file), file); !is_new)
                throw formats::InputError{
                    file, fmt::format("{} is a kind of the same name", other->second.string())};
            if (here.size() > most_monster_files)
                throw formats::InputError{
                    root / "monsters",
                    fmt::format("a folder may hold at most {} monster files", most_monster_files)};
        }
        here.merge(files);
        files = std::move(here);
    }
    return files;
}

/// Reads each kind once, and a parent before its heirs.
class Loader {
public:
    Loader(const Assets& assets, std::map<std::string, fs::path> files)
        : assets_{assets}, files_{std::move(files)} {
        for (const auto& [kind, file] : files_) kinds_.emplace_back(kind);
    }

    void load(const std::string& name) {
        if (texts_.contains(name)) return;
        const fs::path& file = files_.at(name);
        refuse_bad_name(name, file);
        monsters::MonsterText text =
            monsters::parse_monster_text(formats::read_file(file, monsters::most_bytes), file);

        const sim::Species* parent = nullptr;
        if (const monsters::Field* like = text.top.find("like")) {
            const std::string parent_name{kinds_[like->one_of("kind", kinds_)]};
            load_parent(name, parent_name, *like);
            parent = loaded_.roster.find(parent_name);
            loaded_.heirs.push_back({name, parent_name, file});
            if (texts_.contains(parent_name)) text.inherit(texts_.at(parent_name));
        }

        monsters::Kind kind = monsters::read_kind(name, text, parent, kinds_, assets_);
        loaded_.roster.add(std::move(kind.species));
        loaded_.numbers.merge(kind.numbers);
        texts_.emplace(name, std::move(text));
    }

    [[nodiscard]] MonsterFiles take() { return std::move(loaded_); }

private:
    void load_parent(const std::string& name, const std::string& parent, const monsters::Field& like) {
        if (compiled_.find(parent) != nullptr) return;
        waiting_.push_back(name);
        if (std::ranges::count(waiting_, parent) > 0)
            like.fail(fmt::format("like goes round in a loop: {} is like {}",
                                  fmt::join(waiting_, " is like "), parent));
        load(parent);
        waiting_.pop_back();
    }

    /// A kind's name is the first part of its tuning keys, and what scripts and `machines` know it by.
    void refuse_bad_name(const std::string& name, const fs::path& file) const {
        if (const auto fault = monsters::name_fault(name))
            throw formats::InputError{file, "a kind is named for its file, and " + *fault};
        if (compiled_.find(name) != nullptr) {
            throw formats::InputError{
                file, fmt::format("{0} is written in C++. Change its numbers in a tuning file, or give this "
                                  "file another name and the line like = \"{0}\"",
                                  name)};
        }
        const auto is_its_key = [&](const sim::TuningKey& key) { return key.name.starts_with(name + "."); };
        if (std::ranges::any_of(compiled_keys_.keys(), is_its_key) ||
            std::ranges::count(sim::all_charts(compiled_), name, &fsm::Listing::name) > 0)
            throw formats::InputError{
                file, fmt::format("the game uses the name {} for something else: rename the file", name)};
    }

    const Assets& assets_;
    std::map<std::string, fs::path> files_;
    sim::Roster compiled_;
    sim::Tuning compiled_keys_{compiled_};
    std::vector<std::string_view> kinds_ = compiled_.names();
    std::map<std::string, monsters::MonsterText> texts_;
    std::vector<std::string> waiting_;  ///< Each is like the next.
    MonsterFiles loaded_;
};

}  // namespace

std::vector<fs::path> monster_files(const Assets& assets) {
    std::vector<fs::path> files;
    for (const fs::path& file : assets.list("monsters")) {
        if (formats::lower_case(file.extension().string()) == ".toml") files.push_back(assets.find(file));
    }
    return files;
}

std::vector<std::string> monster_kinds(const Assets& assets) {
    const sim::Roster compiled;
    std::vector<std::string> kinds;
    for (const std::string_view name : compiled.names()) kinds.emplace_back(name);
    for (const fs::path& file : monster_files(assets)) kinds.push_back(kind_in(file));
    return kinds;
}

MonsterFiles load_monsters(const Assets& assets) {
    const std::map<std::string, fs::path> files = files_by_kind(assets);
    Loader loader{assets, files};
    for (const auto& [kind, file] : files) loader.load(kind);
    return loader.take();
}

MonsterFiles load_one_monster(const Assets& assets, const fs::path& file) {
    std::map<std::string, fs::path> files = files_by_kind(assets);
    files.insert_or_assign(kind_in(file), file);
    Loader loader{assets, std::move(files)};
    loader.load(kind_in(file));
    return loader.take();
}

}  // namespace content
