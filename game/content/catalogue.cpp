#include "game/content/catalogue.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include <fmt/args.h>
#include <fmt/format.h>
#include <fsm/names.hpp>

#include "engine/formats/node.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"
#include "game/content/text/language_files.hpp"
#include "game/content/text/plurals.hpp"

namespace content {
namespace {

constexpr std::size_t max_text_file_bytes = 1 << 20;
constexpr std::size_t max_text_bytes = 2000;

/// Modders add things of these kinds, so any key in these groups is allowed.
constexpr std::array open_groups{"monster.",   "room.",   "effect.",  "voice.", "puzzle.",
                                 "state.any.", "signal.", "counter.", "mark."};

std::filesystem::path english_file(const Assets& assets) {
    return assets.roots().front() / "text" / "en.json";
}

/// The names between braces, in order.
std::vector<std::string_view> placeholders_in(std::string_view text) {
    std::vector<std::string_view> names;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
        if (const std::size_t close = text.find_first_of("{}", open + 1);
            close != std::string_view::npos && text[close] == '}')
            names.push_back(text.substr(open + 1, close - open - 1));
    }
    return names;
}

/// Empty if there is no such argument.
std::string_view argument_named(std::string_view name, const TextArguments& arguments) {
    const auto found = std::ranges::find(arguments, name, &TextArgument::name);
    return found == arguments.end() ? std::string_view{} : found->value;
}

/// A text that the arguments do not fit is shown as it is written.
std::string filled_in(const std::string& text, const TextArguments& arguments) try {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const auto& [name, value] : arguments) values.push_back(fmt::arg(name.c_str(), value));
    return fmt::vformat(text, values);
} catch (const fmt::format_error&) {
    return text;
}

/// The most particular form for that count. Null if the key is not there.
const std::string* form_in(const Texts& texts, const LanguageTag& language, std::string_view key,
                           std::string_view count) {
    const auto find = [&](std::string_view name) {
        const auto found = texts.find(name);
        return found == texts.end() ? nullptr : &found->second;
    };
    if (count.empty()) return find(key);
    const Plural category = plural_of(language, count);
    // Any language may have its own words for none and for one.
    const Plural by_value = count == "0" ? Plural::zero : count == "1" ? Plural::one : category;
    for (const std::string_view form : {count, fsm::name_of(by_value), fsm::name_of(category)}) {
        if (const std::string* text = find(fmt::format("{}_{}", key, form))) return text;
    }
    if (const std::string* text = find(key)) return text;
    // Tools leave `other` out of Russian and Polish, where only fractions have it.
    return category == Plural::other ? find(fmt::format("{}_many", key)) : nullptr;
}

bool is_in_open_group(std::string_view key) {
    return std::ranges::any_of(open_groups, [&](const char* group) { return key.starts_with(group); });
}

std::optional<Plural> plural_named(std::string_view form) {
    const auto found = std::ranges::find(fsm::names<Plural>, form);
    if (found == fsm::names<Plural>.end()) return std::nullopt;
    return static_cast<Plural>(found - fsm::names<Plural>.begin());
}

/// `KEY_few` and `KEY_3` are forms of `KEY`, but `title.continue_many` is a key of its own.
struct PluralKey {
    PluralKey(std::string_view name, const Texts* built_in) : key{name} {
        const std::size_t mark = name.rfind('_');
        if (mark == std::string_view::npos || is_in_open_group(name)) return;
        const std::string_view end = name.substr(mark + 1);
        const bool is_own_key = end == "many" && built_in != nullptr && built_in->contains(name);
        if (is_own_key || !(plural_named(end) || formats::parse_unsigned(end))) return;
        key = name.substr(0, mark);
        form = end;
    }

    std::string_view key;
    std::string_view form;  ///< Empty if it is none.
};

void warn_of_unused_form(const formats::Node& entry, std::string_view form, std::string_view original,
                         formats::Reporter reporter) {
    if (form.empty() || form == "other") return;
    const std::string language = entry.file->stem().string();
    const std::optional<Plural> category = plural_named(form);
    if (placeholders_in(original).empty()) {
        reporter.warn(entry.error(fmt::format("{} is never shown, because this text has no count",
                                              formats::in_quotes(entry.name))));
    } else if (category > Plural::one && !has_plural(LanguageTag{language}, *category)) {
        reporter.warn(
            entry.error(fmt::format("{} is never shown, because no count is '{}' in the language {}",
                                    formats::in_quotes(entry.name), form, formats::in_quotes(language))));
    }
}

/// Throws at a wrong placeholder. False if the key is unknown.
bool check_entry(const formats::Node& entry, const Texts& built_in, formats::Reporter reporter) {
    const auto [key, form] = PluralKey{entry.name, &built_in};
    const auto original = built_in.find(key);
    if (original == built_in.end() && !is_in_open_group(key)) {
        std::vector<std::string_view> known;
        for (const auto& text : built_in) known.emplace_back(text.first);
        reporter.warn(entry.error(formats::unknown_word("key", entry.name, known)));
        return false;
    }
    if (original != built_in.end()) warn_of_unused_form(entry, form, original->second, reporter);
    std::vector<std::string_view> allowed;
    if (original != built_in.end()) allowed = placeholders_in(original->second);
    const std::vector<std::string_view> used = placeholders_in(entry.scalar);
    if (std::ranges::count(entry.scalar, '{') + std::ranges::count(entry.scalar, '}') != 2 * std::ssize(used))
        entry.fail("a placeholder is one { and one }, with a name between them");
    for (const std::string_view name : used) {
        if (allowed.empty()) entry.fail(fmt::format("{} has no placeholders", formats::in_quotes(key)));
        if (std::ranges::count(allowed, name) == 0)
            entry.fail(formats::unknown_word("placeholder", name, allowed));
    }
    return true;
}

[[noreturn]] void refuse_nesting(const formats::Node& entry) {
    std::string whole_key = entry.name;
    for (const formats::Node* inner = &entry;
         inner->kind == formats::Node::Kind::record && !inner->children.empty();) {
        inner = &inner->children.front();
        whole_key += '.' + inner->name;
    }
    entry.fail(fmt::format(
        R"({} is nested, and a language file must be flat: join the keys with dots, as in {}: "...")",
        formats::in_quotes(entry.name), formats::excerpt(whole_key)));
}

/// With no `built_in` to compare with, any key and placeholder is allowed.
void merge_text_file(Texts& texts, const std::filesystem::path& file, const Texts* built_in,
                     formats::Reporter reporter) {
    const formats::Node root = formats::parse_json(formats::read_file(file, max_text_file_bytes), file);
    if (root.kind != formats::Node::Kind::record) root.fail(R"(expected { "key": "text", ... })");
    std::set<std::string_view> seen;
    for (const formats::Node& entry : root.children) {
        reporter.attempt([&] {
            const PluralKey plural{entry.name, built_in};
            const std::string_view key = plural.form == "other" ? plural.key : entry.name;
            if (entry.kind == formats::Node::Kind::record) refuse_nesting(entry);
            if (entry.kind != formats::Node::Kind::text)
                entry.fail(fmt::format("{} must be text in quotes", formats::in_quotes(entry.name)));
            if (entry.scalar.size() > max_text_bytes)
                entry.fail(fmt::format("a text has at most {} bytes", max_text_bytes));
            if (entry.scalar.empty())
                return;  // That is how translators' tools save what is not yet translated.
            if (!seen.insert(key).second)
                entry.fail(fmt::format("{} is given twice", formats::in_quotes(key)));
            if (built_in == nullptr || check_entry(entry, *built_in, reporter))
                texts[std::string{key}] = entry.scalar;
        });
    }
}

Texts built_in_english(const Assets& assets) {
    Texts texts;
    merge_text_file(texts, english_file(assets), nullptr, {});
    return texts;
}

}  // namespace

Catalogue::Catalogue(const Assets& assets, std::string_view language, formats::Reporter reporter)
    : english_{built_in_english(assets)} {
    const LanguageFiles files{assets};
    languages_ = files.names();
    language_ = nearest_language(language, languages_).value_or(std::string{english});
    tag_ = LanguageTag{language_};

    const Texts built_in = english_;
    const LanguageTag plain_english{english};
    for (const std::filesystem::path& file : files.files_for(plain_english)) {
        if (file != english_file(assets)) merge_text_file(english_, file, &built_in, reporter);
    }
    for (const std::filesystem::path& file : files.files_for(tag_)) {
        if (LanguageTag{file.stem().string()} != plain_english)
            merge_text_file(translated_, file, &built_in, reporter);
    }
}

std::string Catalogue::text(std::string_view key, const TextArguments& arguments) const {
    // The first placeholder of the English text is the count that chooses a plural form.
    std::string_view count;
    if (const auto original = english_.find(key); original != english_.end()) {
        if (const auto names = placeholders_in(original->second); !names.empty())
            count = argument_named(names.front(), arguments);
    }
    const std::string* form = form_in(translated_, tag_, key, count);
    if (form == nullptr) form = form_in(english_, LanguageTag{english}, key, count);
    return form != nullptr ? filled_in(*form, arguments) : std::string{key};
}

std::string Catalogue::name(std::string_view group, std::string_view own_name) const {
    const std::string key = fmt::format("{}.{}", group, own_name);
    return has(key) ? text(key) : std::string{own_name};
}

std::string Catalogue::language_name() const {
    const std::string* own =
        form_in(language_ == english ? english_ : translated_, tag_, "language.name", {});
    return own != nullptr ? *own : language_;
}

void check_text_file(const Assets& assets, const std::filesystem::path& file, formats::Reporter reporter) {
    const Texts built_in = built_in_english(assets);
    Texts unused;
    merge_text_file(unused, file, &built_in, reporter);
}

void check_text_folder(const Assets& assets, formats::Reporter reporter) {
    const LanguageFiles files{assets};
    for (const formats::InputError& unused : files.unused()) reporter.warn(unused);
    for (const std::string& name : files.names()) {
        if (const LanguageTag tag{name}; !tag.is_a_code()) {
            reporter.warn({files.files_for(tag).back(),
                           "the options offer this language, but no system chooses it: "
                           "name the file by a code, such as de.json or pt_BR.json"});
        }
    }
}

}  // namespace content
