#include "app/parts/lessons.hpp"

namespace broadside::app {
namespace {

using crew::Controls;
using input::Action;
using input::Layout;

using Caps = std::vector<std::string>;

struct Lesson {
    /// Also its name in the settings file.
    std::string_view name;
    std::string_view prompt;
    Action action{};
    std::optional<Action> opposite;
    /// Null for one that the HUD teaches when it matters.
    bool (*used)(const Controls&) = nullptr;
};

constexpr std::array<Lesson, 6> all_lessons{{
    {"steer", "Steer", Action::port, Action::starboard, [](const Controls& held) { return held.rudder != 0; }},
    {"speed", "Speed", Action::faster, Action::slower, [](const Controls& held) { return held.ahead || held.astern; }},
    {"guns", "Hold: guns aim and fire", Action::guns, {}, [](const Controls& held) { return held.guns; }},
    {"torpedoes", "Torpedo ahead", Action::torpedoes, {}, [](const Controls& held) { return held.torpedoes; }},
    {"target",
     "Next target",
     Action::next_target,
     {},
     [](const Controls& held) { return held.next_target != 0 || held.target != wire::ShipId::none; }},
    {"pickup", "", Action::pickup, {}, nullptr},
}};

/// As the settings file keeps it.
std::string record_of(const Lesson& lesson, Layout layout) {
    return std::string(name_of(layout)) + "." + std::string(lesson.name);
}

/// The labels of a lesson's one or two controls. "Stick left" and "Stick right" make one cap: "Stick".
Caps caps_of(const Lesson& lesson, const auto& label_of) {
    Caps caps{label_of(lesson.action), lesson.opposite ? label_of(*lesson.opposite) : ""};
    const std::size_t space = caps[0].find(' ');
    if (space != std::string::npos && caps[1].starts_with(caps[0].substr(0, space + 1))) {
        return {caps[0].substr(0, space)};
    }
    std::erase(caps, "");
    return caps;
}

Caps usual_caps(const Lesson& lesson, const input::Devices& devices, Layout layout) {
    return caps_of(lesson, [&](Action action) { return devices.label(layout, action); });
}

/// Every way of doing it.
Caps all_caps(const Lesson& lesson, const Context& context, Layout layout) {
    const input::Bindings& bindings = context.settings.values().controls.bindings;
    Caps caps;
    for (std::size_t place = 0; place < input::places_per_binding; ++place) {
        const Caps way =
            caps_of(lesson, [&](Action action) { return context.devices.label(bindings.of(layout, action)[place]); });
        if (!way.empty() && !caps.empty()) {
            caps.emplace_back();
        }
        caps.insert(caps.end(), way.begin(), way.end());
    }
    return caps;
}

std::vector<Layout> layouts_in_use(const input::Devices& devices, const Couch& couch) {
    std::vector<Layout> layouts;
    for (const input::Device device : couch.devices()) {
        layouts.push_back(devices.layout_of(device, couch.devices()));
    }
    std::sort(layouts.begin(), layouts.end());
    layouts.erase(std::unique(layouts.begin(), layouts.end()), layouts.end());
    return layouts;
}

} // namespace

void draw_controls(const Canvas& canvas, Rect area, const Context& context, const Couch& couch) {
    constexpr int column_width = 46;
    constexpr std::array<std::string_view, input::all_layouts.size()> titles{"Keys", "Left", "Right", "Pad"};
    const std::vector<Layout> layouts = layouts_in_use(context.devices, couch);
    const int pitch = (area.height - 24) / static_cast<int>(all_lessons.size());
    draw_plate(canvas, area, Colour::steel);
    draw_text(canvas, area.corner() + Point{8, 8}, "Controls", bold_text(Colour::sand_dry));
    int y = area.y + 23;
    for (const Lesson& lesson : all_lessons) {
        canvas.fill({area.x + 8, y - 3, area.width - 16, 1}, Colour::steel_shadow);
        draw_text(canvas, {area.x + 8, y + 3}, lesson.name, small_text(Colour::steel_shine));
        int right = area.right() - 7 - column_width * static_cast<int>(layouts.size());
        for (const Layout layout : layouts) {
            right += column_width;
            const Caps caps =
                layouts.size() == 1 ? all_caps(lesson, context, layout) : usual_caps(lesson, context.devices, layout);
            draw_key_caps(canvas, {right - key_caps_width(caps), y}, caps);
            if (layouts.size() > 1 && &lesson == &all_lessons.front()) {
                draw_text(canvas, {right - 2, area.y + 10}, titles.at(static_cast<std::size_t>(layout)),
                          small_text(Colour::steel_light, Align::right));
            }
        }
        y += pitch;
    }
}

Lessons::Lessons(std::vector<std::string>& learned, Layout layout) : learned_(&learned), done_(all_lessons.size()) {
    for (std::size_t index = 0; index < all_lessons.size(); ++index) {
        const Lesson& lesson = all_lessons[index];
        done_[index] = lesson.used == nullptr || std::ranges::count(learned, record_of(lesson, layout)) > 0;
    }
}

void Lessons::notice(const Controls& controls, Layout layout) {
    for (std::size_t index = 0; index < all_lessons.size(); ++index) {
        if (!done_[index] && all_lessons[index].used(controls)) {
            done_[index] = true;
            const std::string record = record_of(all_lessons[index], layout);
            std::erase(*learned_, record);
            learned_->push_back(record);
        }
    }
}

std::vector<Prompt> Lessons::prompts(const input::Devices& devices, Layout layout) const {
    std::vector<Prompt> prompts;
    for (std::size_t index = 0; index < all_lessons.size(); ++index) {
        const Lesson& lesson = all_lessons[index];
        if (const Caps caps = done_[index] ? Caps() : usual_caps(lesson, devices, layout); !caps.empty()) {
            prompts.push_back({caps, std::string(lesson.prompt)});
        }
    }
    return prompts;
}

} // namespace broadside::app
