#include "game/sim/monsters/files/words.hpp"

#include <span>
#include <string>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "game/cli/command.hpp"
#include "game/cli/options.hpp"
#include "game/sim/monsters/files/whom.hpp"

namespace cli {
namespace {

using sim::files::Extra;
using sim::files::Who;

std::string senses_text() {
    std::string text = "Senses, for `when` and `unless`. Join them with and, or, not and brackets.\n\n";
    for (const sim::files::Sense& sense : sim::files::senses()) {
        const std::string_view number = sense.parameter ? fsm::name_of(*sense.parameter) : "";
        std::string argument = number.empty() ? "" : fmt::format("({})", number);
        if (sense.topic != sim::files::Topic::none)
            argument = fmt::format("({}{})", fsm::name_of(sense.topic),
                                   sense.usual ? fmt::format("[, {}]", number) : fmt::format(", {}", number));
        text += fmt::format("  {:<28}{}\n", std::string{sense.name} + argument, sense.help);
    }
    text += "\nWhom, for those senses and for a state's `target`. Of several, it is the nearest.\n\n";
    for (std::size_t number = 0; number < fsm::names<Who>.size(); ++number) {
        const auto who = static_cast<Who>(number);
        const std::string_view word = who == Who::kind   ? "KIND"
                                      : who == Who::mark ? "@NAME"
                                                         : fsm::name_of(who);
        text += fmt::format("  {:<28}{}\n", word, sim::files::help_for(who));
    }
    return text;
}

std::string_view extra_help(Extra extra) {
    switch (extra) {
        case Extra::missile: return "arrow (the default) or bolt";
        case Extra::kinds: return "A list of the kinds that come, in turn";
        case Extra::geyser:
            return "A state with an eruption: one of its geysers opens under a target out of reach";
        case Extra::state: return "The state whose attack it trades";
        case Extra::way: return "n, e, s, w and so on. Otherwise the way that it faces";
        case Extra::none: break;
    }
    return "";
}

std::string verbs_text(std::string_view heading, std::span<const sim::files::Verb> verbs) {
    std::string text = fmt::format("\n{}\n", heading);
    for (const sim::files::Verb& verb : verbs) {
        text += fmt::format("\n  {:<28}{}\n", verb.name, verb.help);
        for (const auto [parameter, value] : verb.parameters) {
            const sim::files::ParameterInfo& info = sim::files::info_of(parameter);
            const std::string usual = value == sim::files::Usual::derived ? "" : fmt::format(" = {}", value);
            text += fmt::format("    {:<26}{} ({} to {})\n", std::string{fsm::name_of(parameter)} + usual,
                                info.help, info.limits.least, info.limits.most);
        }
        if (verb.extra != Extra::none)
            text += fmt::format("    {:<26}{}\n", fsm::name_of(verb.extra), extra_help(verb.extra));
    }
    return text;
}

}  // namespace

Action declare_words(CLI::App& /*parser*/) {
    return [](const content::Assets& /*assets*/) {
        const std::string verbs =
            verbs_text("Verbs, for `do`. Unless it is given, range is that of the kind's first attack.",
                       sim::files::movement_verbs());
        const std::string attacks =
            verbs_text("Attacks, for `attack`. Unless it is given, range is four fifths of the reach.",
                       sim::files::attack_verbs());
        write_whole("-", senses_text() + verbs + attacks);
        return ExitCode::success;
    };
}

}  // namespace cli
