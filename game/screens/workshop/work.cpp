#include "game/screens/workshop/work.hpp"

#include "game/content/workshop/design_files.hpp"

namespace screens {

Work Work::from_shelf(const std::filesystem::path& folder, const content::Assets& assets) {
    const formats::Files files = content::workshop::files_in(folder);
    // Saving may remove a map of the Workshop's own. One that was painted by hand stays, with its tilesets.
    const bool is_own = are_untouched(files);
    Work work = is_own ? as_guest(files, assets) : Work{content::workshop::read_design(folder, assets)};
    work.slot_ = {folder, files};
    work.keeping_ = is_own ? Keeping::saved : Keeping::untouched;
    return work;
}

Work Work::as_guest(const formats::Files& files, const content::Assets& assets) {
    auto copy = std::make_shared<const content::Unpacked>(files, "workshop");
    Work work{content::workshop::read_design(copy->folder(), assets)};
    work.copy_ = std::move(copy);
    work.keeping_ = Keeping::guest;
    return work;
}

bool Work::change_to(Design next) {
    if (next == design()) return false;
    if (!std::exchange(is_in_a_gesture_, true)) ++now_;
    history_.resize(now_);
    history_.push_back(std::move(next));
    note_change();
    return true;
}

bool Work::undo() {
    if (now_ == 0) return false;
    --now_;
    end_gesture();
    note_change();
    return true;
}

bool Work::redo() {
    if (!can_redo()) return false;
    ++now_;
    note_change();
    return true;
}

void Work::note_change() {
    if (keeping_ != Keeping::guest) keeping_ = Keeping::unsaved;
}

void Work::save(const std::filesystem::path& user_folder) {
    if (keeping_ != Keeping::unsaved) return;
    keeping_ = Keeping::failed;
    save_work(user_folder, slot_, design());
    keeping_ = Keeping::saved;
}

}  // namespace screens
