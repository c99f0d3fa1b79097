#include "game/content/catalogue.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "engine/formats/node.hpp"
#include "engine/formats/text_file.hpp"
#include "engine/formats/words.hpp"

namespace content {
namespace {

constexpr std::size_t max_text_file_bytes = 1 << 20;
constexpr std::size_t max_text_bytes = 2000;

/// Modders add things of these kinds, so any key in these groups is allowed.
constexpr std::array open_groups{"monster.", "room.", "effect.", "voice."};

std::filesystem::path text_file(const std::filesystem::path& root, std::string_view language) {
    return root / "text" / fmt::format("{}.json", language);
}

/// The names between braces, in order. One that is never closed keeps its brace, so it matches no argument.
std::vector<std::string_view> placeholders_in(std::string_view text) {
    std::vector<std::string_view> names;
    for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        names.push_back(close == std::string_view::npos ? text.substr(open)
                                                        : text.substr(open + 1, close - open - 1));
        open = text.find('{', close);
    }
    return names;
}

/// Empty if there is no such argument.
std::string_view argument_named(std::string_view name, const TextArguments& arguments) {
    const auto found = std::ranges::find(arguments, name, &TextArgument::name);
    return found == arguments.end() ? std::string_view{} : found->value;
}

/// In one pass, so that braces in a value, such as a file's name, stay text.
std::string filled_in(std::string_view text, const TextArguments& arguments) {
    std::string result;
    std::size_t done = 0;
    for (const std::string_view name : placeholders_in(text)) {
        if (std::ranges::count(arguments, name, &TextArgument::name) == 0) continue;
        const std::size_t open = name.data() - text.data() - 1;
        result.append(text.substr(done, open - done)).append(argument_named(name, arguments));
        done = open + name.size() + 2;
    }
    return result.append(text.substr(done));
}

/// The most particular form for that count. Null if the key is not there.
const std::string* form_in(const Texts& texts, std::string_view key, std::string_view count) {
    auto found = count.empty() ? texts.end() : texts.find(fmt::format("{}_{}", key, count));
    if (found == texts.end() && count == "1") found = texts.find(fmt::format("{}_one", key));
    if (found == texts.end()) found = texts.find(key);
    return found == texts.end() ? nullptr : &found->second;
}

bool is_in_open_group(std::string_view key) {
    return std::ranges::any_of(open_groups, [&](const char* group) { return key.starts_with(group); });
}

/// `KEY` for `KEY_one`, `KEY_other` and `KEY_3`.
std::string_view without_plural_form(std::string_view key) {
    const std::string_view form = key.substr(key.rfind('_') + 1);
    const bool is_plural =
        !is_in_open_group(key) && (form == "one" || form == "other" || formats::parse_unsigned(form));
    return is_plural ? key.substr(0, key.rfind('_')) : key;
}

/// Throws at a wrong placeholder. False if the key is unknown.
bool check_entry(const formats::Node& entry, const Texts& built_in, formats::Reporter reporter) {
    const std::string_view key = without_plural_form(entry.name);
    const auto original = built_in.find(key);
    if (original == built_in.end() && !is_in_open_group(key)) {
        std::vector<std::string_view> known;
        for (const auto& text : built_in) known.emplace_back(text.first);
        reporter.warn(entry.error(formats::unknown_word("key", entry.name, known)));
        return false;
    }
    std::vector<std::string_view> allowed;
    if (original != built_in.end()) allowed = placeholders_in(original->second);
    for (const std::string_view name : placeholders_in(entry.scalar)) {
        if (name.starts_with('{')) entry.fail("a placeholder is one { and one }, with a name between them");
        if (allowed.empty()) entry.fail(fmt::format("{} has no placeholders", formats::in_quotes(key)));
        if (std::ranges::count(allowed, name) == 0)
            entry.fail(formats::unknown_word("placeholder", name, allowed));
    }
    return true;
}

/// With no `built_in` to compare with, any key and placeholder is allowed.
void merge_text_file(Texts& texts, const std::filesystem::path& file, const Texts* built_in,
                     formats::Reporter reporter) {
    const formats::Node root = formats::parse_json(formats::read_file(file, max_text_file_bytes), file);
    if (root.kind != formats::Node::Kind::record) root.fail(R"(expected { "key": "text", ... })");
    std::set<std::string_view> seen;
    for (const formats::Node& entry : root.children) {
        reporter.attempt([&] {
            const std::string_view base = without_plural_form(entry.name);
            const std::string_view key = entry.name.ends_with("_other") ? base : entry.name;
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
    merge_text_file(texts, text_file(assets.roots().front(), english), nullptr, {});
    return texts;
}

}  // namespace

Catalogue::Catalogue(const Assets& assets, std::string_view language, formats::Reporter reporter)
    : english_{built_in_english(assets)} {
    for (const std::filesystem::path& file : assets.list("text")) {
        if (file == text_file({}, file.stem().string())) languages_.push_back(file.stem().string());
    }
    const auto found = std::ranges::find(languages_, formats::lower_case(language), formats::lower_case);
    language_ = found != languages_.end() ? *found : english;

    const Texts built_in = english_;
    const auto merge = [&](Texts& texts, const std::filesystem::path& file) {
        if (std::error_code ignored; exists(file, ignored)) merge_text_file(texts, file, &built_in, reporter);
    };
    for (const std::filesystem::path& root : assets.roots()) {
        if (root != assets.roots().front()) merge(english_, text_file(root, english));
        if (language_ != english) merge(translated_, text_file(root, language_));
    }
}

std::string Catalogue::text(std::string_view key, const TextArguments& arguments) const {
    // The first placeholder of the English text is the count that chooses a plural form.
    std::string_view count;
    if (const auto original = english_.find(key); original != english_.end()) {
        if (const auto names = placeholders_in(original->second); !names.empty())
            count = argument_named(names.front(), arguments);
    }
    const std::string* form = form_in(translated_, key, count);
    if (form == nullptr) form = form_in(english_, key, count);
    return form != nullptr ? filled_in(*form, arguments) : std::string{key};
}

std::string Catalogue::name(std::string_view group, std::string_view own_name) const {
    const std::string key = fmt::format("{}.{}", group, own_name);
    return has(key) ? text(key) : std::string{own_name};
}

std::string Catalogue::language_name() const {
    const std::string* own = form_in(language_ == english ? english_ : translated_, "language.name", {});
    return own != nullptr ? *own : language_;
}

void check_text_file(const Assets& assets, const std::filesystem::path& file, formats::Reporter reporter) {
    const Texts built_in = built_in_english(assets);
    Texts unused;
    merge_text_file(unused, file, &built_in, reporter);
}

}  // namespace content
