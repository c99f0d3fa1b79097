#include "game/content/monster_files.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/formats/input_error.hpp"
#include "engine/formats/temporary_folder.hpp"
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
                    file, fmt::format("{} is a kind of the same name", formats::shown_name(other->second))};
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

/// A kind's name is the first part of its tuning keys, and what scripts and `machines` know it by.
std::optional<std::string> kind_name_fault(const std::string& name, const sim::Roster& compiled,
                                           const sim::Tuning& compiled_keys) {
    if (const auto fault = monsters::name_fault(name)) return "a kind is named for its file, and " + *fault;
    if (compiled.find(name) != nullptr)
        return fmt::format(
            "{0} is written in C++. Change its numbers in a tuning file, or give this "
            "file another name and the line like = \"{0}\"",
            name);
    if (!compiled_keys.keys_of(name).empty() ||
        std::ranges::count(sim::all_charts(compiled), name, &fsm::Listing::name) > 0)
        return fmt::format("the game uses the name {} for something else: rename the file", name);
    return std::nullopt;
}

/// Reads each kind once, and a parent before its heirs.
class Loader {
public:
    /// What has come of a file.
    struct Loaded {
        /// With what it inherits. None if that could not be read.
        std::optional<monsters::MonsterText> text;
        sim::Look look;
        formats::Findings findings;  ///< With its parents' faults, if it has none of its own.
    };

    /// Unless it `collects` the faults, it throws the first.
    Loader(const Assets& assets, std::map<std::string, fs::path> files, bool collects)
        : assets_{assets}, files_{std::move(files)}, collects_{collects} {
        for (const auto& [kind, file] : files_) kinds_.emplace_back(kind);
    }

    const Loaded& load(const std::string& name) {
        const auto [place, is_new] = kinds_read_.try_emplace(name);
        Loaded& loaded = place->second;
        if (!is_new) return loaded;

        waiting_.push_back(name);
        try {
            read(name, loaded);
        } catch (const formats::InputError& error) {
            if (!collects_) throw;
            loaded.findings.faults.push_back(error);
        }
        waiting_.pop_back();
        return loaded;
    }

    [[nodiscard]] const std::map<std::string, fs::path>& files() const { return files_; }
    [[nodiscard]] const sim::Roster& roster() const { return loaded_.roster; }
    [[nodiscard]] MonsterFiles take() { return std::move(loaded_); }

private:
    void read(const std::string& name, Loaded& loaded) {
        const formats::Reporter reporter =
            collects_ ? formats::Reporter{loaded.findings} : formats::Reporter{};
        const fs::path& file = files_.at(name);
        const bool has_good_name = reporter.attempt([&] { refuse_bad_name(name, file); });
        monsters::MonsterText text =
            monsters::parse_monster_text(formats::read_file(file, monsters::most_bytes), file, reporter);

        const sim::Species* parent = nullptr;
        const Loaded* parents_file = nullptr;
        if (const monsters::Field* like = text.top.find("like")) {
            const std::string parent_name{kinds_[like->one_of("kind", kinds_)]};
            parents_file = load_parent(parent_name, *like);
            parent = loaded_.roster.find(parent_name);
            loaded_.heirs.push_back({name, parent_name, file});
        }
        const bool is_orphan = parents_file != nullptr && (parent == nullptr || !parents_file->text);
        if (!is_orphan) {
            if (parents_file != nullptr) text.inherit(*parents_file->text);
            monsters::Kind kind = monsters::read_kind(name, text, parent, kinds_, assets_, reporter);
            // One with a fault is kept too, so that those that are like it can be checked.
            if (kind.species && has_good_name) loaded_.roster.add(std::move(*kind.species));
            loaded_.numbers.merge(kind.numbers);
            loaded.look = std::move(kind.look);
            loaded.text = std::move(text);
        }
        if (parents_file == nullptr || parents_file->findings.faults.empty()) return;

        // What it inherits has been found already, though perhaps in other words.
        std::vector<formats::InputError>& faults = loaded.findings.faults;
        std::erase_if(faults, [&](const formats::InputError& fault) {
            return fault.file() != formats::shown_name(file);
        });
        if (faults.empty()) faults = parents_file->findings.faults;
    }

    /// Null for one that is written in C++.
    const Loaded* load_parent(const std::string& parent, const monsters::Field& like) {
        if (compiled_.find(parent) != nullptr) return nullptr;
        if (const auto first = std::ranges::find(waiting_, parent); first != waiting_.end())
            like.fail(fmt::format("like goes round in a loop: {} is like {}",
                                  fmt::join(first, waiting_.end(), " is like "), parent));
        return &load(parent);
    }

    void refuse_bad_name(const std::string& name, const fs::path& file) const {
        if (const auto fault = kind_name_fault(name, compiled_, compiled_keys_))
            throw formats::InputError{file, *fault};
    }

    const Assets& assets_;
    std::map<std::string, fs::path> files_;
    bool collects_;
    sim::Roster compiled_;
    sim::Tuning compiled_keys_{compiled_};
    std::vector<std::string_view> kinds_ = compiled_.names();
    std::map<std::string, Loaded> kinds_read_;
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

bool can_name_a_kind(const std::string& name) {
    const sim::Roster compiled;
    return !kind_name_fault(name, compiled, sim::Tuning{compiled});
}

MonsterFiles load_monsters(const Assets& assets) {
    Loader loader{assets, files_by_kind(assets), false};
    for (const auto& [kind, file] : loader.files()) loader.load(kind);
    return loader.take();
}

monsters::MonsterText whole_text_of(const fs::path& file, const Assets& assets) {
    std::map<std::string, fs::path> files = files_by_kind(assets);
    files.insert_or_assign(kind_in(file), file);
    Loader loader{assets, std::move(files), true};
    const Loader::Loaded& loaded = loader.load(kind_in(file));
    if (!loaded.text) throw formats::InputError{loaded.findings.faults.at(0)};
    return *loaded.text;
}

struct MonsterChecker::Loaders {
    explicit Loaders(const Assets& its_assets)
        : assets{its_assets}, of_assets{assets, files_by_kind(assets), true} {}

    const Assets& assets;
    Loader of_assets;
    std::optional<Loader> of_stray_file;
};

MonsterChecker::MonsterChecker(const Assets& assets) : loaders_{std::make_unique<Loaders>(assets)} {}

MonsterChecker::~MonsterChecker() = default;

MonsterChecker::Checked MonsterChecker::check(const fs::path& file, formats::Reporter reporter) {
    const std::string kind = kind_in(file);
    Loader* loader = &loaders_->of_assets;
    std::error_code missing;
    if (const auto own = loader->files().find(kind);
        own == loader->files().end() || !equivalent(own->second, file, missing)) {
        std::map<std::string, fs::path> files = loader->files();
        files.insert_or_assign(kind, file);
        loader = &loaders_->of_stray_file.emplace(loaders_->assets, std::move(files), true);
    }

    const Loader::Loaded& loaded = loader->load(kind);
    for (const formats::InputError& fault : loaded.findings.faults) reporter.fault(fault);
    return {loaded.look, loaded.findings.faults.empty() ? loader->roster().find(kind) : nullptr,
            &loader->roster()};
}

}  // namespace content
