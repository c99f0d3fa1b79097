#include "game/cli/checked_assets.hpp"

#include "game/content/tuning_files.hpp"
#include "game/view/picture/actors/cast.hpp"

namespace cli {

void CheckedAssets::check_monster(const std::filesystem::path& file, formats::Reporter reporter) {
    if (!checker_) checker_.emplace(assets_);
    const content::MonsterChecker::Checked kind = checker_->check(file, reporter);
    if (kind.look.sprite.empty()) return;

    for (const std::string& name : {kind.look.sprite, kind.look.sprite + "_ally"}) {
        const std::shared_ptr<const gfx::Sheet> worn = sheet(name);
        if (worn == nullptr || !view::check_named_clips(*worn, kind.look, reporter)) return;
        if (kind.species != nullptr) std::ignore = view::Costume{worn, *kind.species, *kind.roster};
    }
}

const sim::Tuning* CheckedAssets::tuning() {
    if (tuning_) return tuning_->get();
    try {
        auto tuning = std::make_unique<sim::Tuning>(monsters().roster);
        tuning->set(content::load_numbers(assets_, monsters()));
        tuning_ = std::move(tuning);
    } catch (const formats::InputError&) {
        tuning_ = nullptr;
    }
    return tuning_->get();
}

std::shared_ptr<const gfx::Sheet> CheckedAssets::sheet(const std::string& name) {
    if (const auto open = sheets_.find(name); open != sheets_.end()) return open->second;
    const std::filesystem::path file = view::sheet_file(assets_, name);
    if (!exists(file)) return nullptr;
    return sheets_[name] =
               std::make_shared<const gfx::Sheet>(file, view::image_loader(assets_), assets_.read_options());
}

const content::MonsterFiles& CheckedAssets::monsters() {
    if (!monsters_) monsters_ = content::load_monsters(assets_);
    return *monsters_;
}

}  // namespace cli
