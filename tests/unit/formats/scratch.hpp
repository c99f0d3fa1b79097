#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "engine/formats/input_error.hpp"

/// A folder of the test's own, removed afterwards.
class Scratch {
public:
    Scratch() {
        std::string name = std::filesystem::temp_directory_path() / "tellblade-XXXXXX";
        if (!mkdtemp(name.data())) throw std::runtime_error{"cannot make a scratch folder"};
        folder_ = name;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() { std::filesystem::remove_all(folder_); }

    [[nodiscard]] std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }

    std::filesystem::path write(std::string_view name, std::string_view bytes = "") const {
        std::filesystem::path file = folder_ / name;
        create_directories(file.parent_path());
        std::ofstream{file, std::ios::binary} << bytes;
        return file;
    }

private:
    std::filesystem::path folder_;
};

/// The message of the `InputError` that `action` throws.
std::string error_of(const auto& action) {
    try {
        static_cast<void>(action());
    } catch (const formats::InputError& error) {
        return error.what();
    }
    return "(no error)";
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) all += text;
    return all;
}

#define EXPECT_REFUSED(expression, message) \
    EXPECT_THAT(error_of([&] { return expression; }), testing::HasSubstr(message))
