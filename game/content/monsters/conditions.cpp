#include "game/content/monsters/conditions.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/formats/words.hpp"
#include "game/sim/monsters/files/words.hpp"

namespace content::monsters {
namespace {

class ConditionReader {
public:
    /// `outer` is reading the condition that names this one.
    ConditionReader(const Field& field, const ConditionContext& context, const ConditionReader* outer,
                    int& parts)
        : field_{field}, context_{context}, text_{field.word()}, outer_{outer}, parts_{parts} {}

    std::string read_whole() {
        std::string text = read_joined();
        if (!peek().empty())
            field_.fail(fmt::format("expected `and` or `or` before {}", formats::in_quotes(peek())));
        return text;
    }

private:
    /// The next word or bracket. Empty at the end.
    std::string peek() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        const std::size_t end = std::min(text_.find_first_of(" \t\r\n()", at_), text_.size());
        return text_.substr(at_, std::max<std::size_t>(end - at_, 1));
    }

    std::string take() {
        std::string word = peek();
        at_ += word.size();
        return word;
    }

    bool accept(std::string_view word) { return peek() == word && !take().empty(); }

    void close_bracket() {
        if (!accept(")")) field_.fail("a bracket is not closed");
    }

    std::string read_joined() {
        std::string text = read_one();
        while (peek() == "and" || peek() == "or") {
            text += fmt::format(" {} ", take());
            text += read_one();
        }
        return text;
    }

    std::string read_one() {
        if (++parts_ > most_condition_parts)
            field_.fail(fmt::format("a condition may have at most {} parts", most_condition_parts));
        const std::string word = take();
        if (word.empty()) field_.fail("the condition ends where a sense should come");
        if (word == "not") return "not " + read_one();
        if (word == "(") {
            const std::string inner = read_joined();
            close_bracket();
            return fmt::format("({})", inner);
        }
        const Field* named = context_.named.find(word);
        return named != nullptr ? read_named(word, *named) : read_sense(word);
    }

    std::string read_named(const std::string& name, const Field& named) {
        for (const ConditionReader* reader = this; reader != nullptr; reader = reader->outer_) {
            if (&reader->field_ == &named)
                field_.fail(fmt::format("the sense {} is written in terms of itself", name));
        }
        std::string meaning = ConditionReader{named, context_, this, parts_}.read_whole();
        if (std::ranges::count(context_.guards, name, &fsm::GuardDescription::name) == 0)
            context_.guards.push_back({name, std::move(meaning)});
        return name;
    }

    std::string read_sense(std::string name) {
        const auto senses = sim::files::senses();
        const auto sense = std::ranges::find(senses, name, &sim::files::Sense::name);
        if (sense == senses.end()) {
            std::vector<std::string_view> known(senses.size());
            std::ranges::transform(senses, known.begin(), &sim::files::Sense::name);
            for (const auto& [own, field] : context_.named.fields) known.emplace_back(own);
            field_.fail(formats::unknown_word("sense", name, known));
        }

        sim::files::SenseCall call{&*sense};
        if (!sense->parameter) {
            if (peek() == "(") field_.fail(fmt::format("{} takes no number", name));
        } else if (accept("(")) {
            const std::string number = take();
            call.argument = context_.numbers.use(number, *sense->parameter, field_);
            close_bracket();
            name += fmt::format("({})", number);
        } else if (sense->parameter == sim::files::Parameter::range && !context_.usual_range.empty()) {
            call.argument = context_.numbers.use(context_.usual_range, *sense->parameter, field_);
        } else {
            field_.fail(fmt::format("{0} needs a number, as in {0}(3)", name));
        }
        context_.calls.emplace(name, call);
        return name;
    }

    const Field& field_;
    const ConditionContext& context_;
    std::string text_;
    std::size_t at_ = 0;
    const ConditionReader* outer_;
    int& parts_;
};

}  // namespace

std::string read_condition(const Field& field, const ConditionContext& context) {
    int parts = 0;
    return ConditionReader{field, context, nullptr, parts}.read_whole();
}

}  // namespace content::monsters
