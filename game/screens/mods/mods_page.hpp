#pragma once

#include <optional>
#include <vector>

#include "game/screens/menus/menu.hpp"
#include "game/screens/screen.hpp"

namespace screens {

/// The page where mods are switched on and off, and removed.
class ModsPage {
public:
    explicit ModsPage(const Services& services) : services_{services} {}

    /// Reads the player's folder.
    void open();

    /// Forgets that it has asked whether to remove a mod, unless the cursor is still on that line.
    void follow_cursor(int line);

    [[nodiscard]] Menu menu();

private:
    struct Line {
        KeptMod mod;
        bool is_a_zip = false;
    };

    [[nodiscard]] MenuItem item_for(const Line& line);
    void remove(const KeptMod& mod);

    const Services& services_;
    const content::Catalogue& catalogue_ = services_.art.catalogue;
    std::vector<Line> lines_;
    std::optional<KeptMod> asks_to_remove_;
};

}  // namespace screens
