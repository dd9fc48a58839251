#include "app/settings/settings_text.hpp"

#include "view/gfx/rect.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <sstream>
#include <stdexcept>

namespace broadside::app {
namespace {

constexpr int settings_version = 1;

/// Each dot in a key is a table within a table, and the parser recurses through them until the stack runs out.
constexpr std::ptrdiff_t most_dots = 500;

/// The file's layout, for both reading and writing.
void settings_layout(auto& io, auto& settings) {
    io.field("name", settings.name);
    io.field("learned", settings.learned);
    io.section("sound");
    io.percent("effects", settings.effects_volume, 100);
    io.percent("music", settings.music_volume, 100);
    io.section("picture");
    io.field("fullscreen", settings.fullscreen);
    io.pixels("width", settings.window_width, view::screen.width, 12 * view::screen.width);
    io.pixels("height", settings.window_height, view::screen.height, 12 * view::screen.height);
    io.field("scanlines", settings.scanlines);
    io.field("shake", settings.shake);
    io.field("flash", settings.flash);
    io.section("pads");
    io.percent("dead_zone", settings.controls.dead_zone, input::max_dead_zone);
    io.field("rumble", settings.controls.rumble);
    for (const input::Layout layout : input::all_layouts) {
        io.section(fmt::format("bindings.{}", name_of(layout)));
        for (const input::Action action : input::all_actions) {
            io.binding(name_of(action), settings.controls.bindings, layout, action);
        }
    }
}

class SettingsWriter {
public:
    void section(std::string_view name) { out_ << "\n[" << name << "]\n"; }
    void field(std::string_view key, bool value) { line(key, value ? "true" : "false"); }
    void field(std::string_view key, const std::string& value) { line(key, quoted(value)); }
    void percent(std::string_view key, int value, int most) { line(key, fmt::format("{} # 0 to {}", value, most)); }
    void pixels(std::string_view key, int value, int, int) { line(key, std::to_string(value)); }

    void field(std::string_view key, std::vector<std::string> items) {
        std::ranges::transform(items, items.begin(), quoted);
        line(key, fmt::format("[{}]", fmt::join(items, ", ")));
    }

    void binding(std::string_view key, const input::Bindings& bindings, input::Layout layout, input::Action action) {
        std::vector<std::string> names;
        for (const input::Control control : bindings.of(layout, action)) {
            names.push_back(name_of(control));
        }
        while (!names.empty() && names.back().empty()) {
            names.pop_back();
        }
        field(key, std::move(names));
    }

    [[nodiscard]] std::string text() const { return out_.str(); }

private:
    static std::string quoted(const std::string& text) {
        std::ostringstream out;
        out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
        return out.str();
    }

    void line(std::string_view key, std::string_view value) { out_ << key << " = " << value << '\n'; }

    std::ostringstream out_;
};

std::runtime_error settings_fault(const toml::source_region& where, std::string_view cause) {
    return std::runtime_error(fmt::format("line {}: {}", where.begin.line, cause));
}

class SettingsReader {
public:
    explicit SettingsReader(const toml::table& root) : root_(root) {
        const auto version = value<std::int64_t>("version", "a whole number").value_or(settings_version);
        if (version > settings_version) {
            refuse("version", fmt::format("{}: this file is from a newer Broadside", settings_version));
        }
    }

    void section(std::string_view name) { section_ = fmt::format("{}.", name); }
    void field(std::string_view key, bool& out) { out = value<bool>(key, "true or false").value_or(out); }
    void field(std::string_view key, std::string& out) { out = value<std::string>(key, "in quotes").value_or(out); }

    void percent(std::string_view key, int& out, int most) {
        const std::string wanted = fmt::format("a whole number from 0 to {}", most);
        const std::int64_t number = value<std::int64_t>(key, wanted).value_or(out);
        if (number < 0 || number > most) {
            refuse(key, wanted);
        }
        out = static_cast<int>(number);
    }

    /// A size that makes no sense is passed over: the game wrote it, perhaps from a window in an odd state.
    void pixels(std::string_view key, int& out, int least, int most) {
        const std::int64_t number = value<std::int64_t>(key, "a whole number").value_or(out);
        out = number < least || number > most ? out : static_cast<int>(number);
    }

    /// One name stands for a list of one.
    void field(std::string_view key, std::vector<std::string>& out) {
        const auto add = [&](const toml::node& item) {
            if (!item.is_string()) {
                refuse(key, "a list of names in quotes");
            }
            out.push_back(*item.value<std::string>());
        };
        if (const toml::node* node = find(key); node && node->is_array()) {
            std::for_each(node->as_array()->begin(), node->as_array()->end(), add);
        } else if (node) {
            add(*node);
        }
    }

    /// A control that the file gives to one action is taken from any other that has it by default.
    void binding(std::string_view key, input::Bindings& bindings, input::Layout layout, input::Action action) {
        if (!find(key)) {
            return;
        }
        std::vector<std::string> names;
        field(key, names);
        if (names.size() > input::places_per_binding) {
            refuse(key, fmt::format("at most {} controls", input::places_per_binding));
        }
        names.resize(input::places_per_binding);
        given_.emplace(layout, action);
        for (std::size_t place = 0; place < names.size(); ++place) {
            bindings.bind({layout, action, place}, {});
        }
        for (std::size_t place = 0; place < names.size(); ++place) {
            const auto rival = bindings.bind({layout, action, place}, control(key, names[place], layout));
            if (rival && given_.contains({rival->layout, rival->action})) {
                throw settings_fault(find(key)->source(), fmt::format("{:?} is bound twice", names[place]));
            }
        }
    }

    /// A misspelt key would otherwise be ignored, and then lost at the next save.
    void refuse_unread(const toml::table& table) const {
        for (const auto& [key, node] : table) {
            if (node.is_table()) {
                refuse_unread(*node.as_table());
            } else if (!read_.contains(&node)) {
                throw settings_fault(key.source(), fmt::format("there is no setting {:?} here", key.str()));
            }
        }
    }

private:
    const toml::node* find(std::string_view key) {
        return *read_.insert(root_.at_path(section_ + std::string(key)).node()).first;
    }

    [[noreturn]] void refuse(std::string_view key, std::string_view wanted) {
        throw settings_fault(find(key)->source(), fmt::format("{} must be {}", key, wanted));
    }

    template <class Value>
    std::optional<Value> value(std::string_view key, std::string_view wanted) {
        const toml::node* node = find(key);
        if (node && !node->is<Value>()) {
            refuse(key, wanted);
        }
        return node ? node->value_exact<Value>() : std::nullopt;
    }

    input::Control control(std::string_view key, const std::string& name, input::Layout layout) {
        if (name.empty()) {
            return {};
        }
        const auto named = input::control_named(name, layout == input::Layout::pad);
        if (!named || !input::can_bind(layout, *named)) {
            throw settings_fault(find(key)->source(), fmt::format("{:?} is not a control that can be bound", name));
        }
        return *named;
    }

    const toml::table& root_;
    std::string section_;
    std::set<const toml::node*> read_;
    std::set<std::pair<input::Layout, input::Action>> given_;
};

} // namespace

Settings settings_from_toml(std::string_view text) {
    if (std::ranges::count(text, '.') > most_dots) {
        throw std::runtime_error(fmt::format("it has over {} dots, which no settings need", most_dots));
    }
    try {
        const toml::table root = toml::parse(text);
        Settings settings;
        SettingsReader reader(root);
        settings_layout(reader, settings);
        reader.refuse_unread(root);
        settings.name = clean_name(settings.name);
        return settings;
    } catch (const toml::parse_error& error) {
        throw settings_fault(error.source(), error.description());
    }
}

std::string settings_to_toml(const Settings& settings) {
    SettingsWriter writer;
    settings_layout(writer, settings);
    return fmt::format("# Broadside writes this file afresh whenever a setting changes.\nversion = {}\n{}",
                       settings_version, writer.text());
}

Settings with_changes(const Settings& settings, const Settings& before, const Settings& after) {
    // The text has a line for each setting, always in the same place.
    std::istringstream kept_lines(settings_to_toml(settings));
    std::istringstream old_lines(settings_to_toml(before));
    std::istringstream new_lines(settings_to_toml(after));
    std::string merged;
    for (std::string kept, was, is; getline(kept_lines, kept) && getline(old_lines, was) && getline(new_lines, is);) {
        merged += (was == is ? kept : is) + '\n';
    }
    return settings_from_toml(merged);
}

} // namespace broadside::app
