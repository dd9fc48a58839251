#include "app/parts/lessons.hpp"

namespace broadside::app {
namespace {

using crew::Controls;
using input::Action;
using input::Layout;

struct Lesson {
    std::string_view name;
    Action action{};
    std::optional<Action> opposite;
    /// Null for one that the HUD teaches when it matters.
    bool (*used)(const Controls&) = nullptr;
};

constexpr std::array<Lesson, 6> all_lessons{{
    {"steer", Action::port, Action::starboard, [](const Controls& held) { return held.rudder != 0; }},
    {"speed", Action::faster, Action::slower, [](const Controls& held) { return held.ahead || held.astern; }},
    {"guns", Action::guns, {}, [](const Controls& held) { return held.guns; }},
    {"torpedoes", Action::torpedoes, {}, [](const Controls& held) { return held.torpedoes; }},
    {"change target",
     Action::next_target,
     {},
     [](const Controls& held) { return held.next_target != 0 || held.target != wire::ShipId::none; }},
    {"use pickup", Action::pickup, {}, nullptr},
}};

constexpr int prompt_gap = 12;

/// As the settings file keeps it.
std::string record_of(const Lesson& lesson, Layout layout) {
    constexpr std::array<std::string_view, input::all_layouts.size()> names{"keyboard", "left keys", "right keys",
                                                                            "pad"};
    return std::string(names.at(static_cast<std::size_t>(layout))) + ": " + std::string(lesson.name);
}

/// The first few ways of doing it, for `draw_key_caps`.
std::vector<std::string> caps_of(const Lesson& lesson, const Context& context, Layout layout, std::size_t ways) {
    const input::Bindings& bindings = context.settings.values().controls.bindings;
    std::vector<std::string> caps;
    for (std::size_t place = 0; place < ways; ++place) {
        std::vector<std::string> way{context.devices.label(bindings.of(layout, lesson.action)[place])};
        if (lesson.opposite) {
            way.push_back(context.devices.label(bindings.of(layout, *lesson.opposite)[place]));
        }
        std::erase(way, "");
        if (!way.empty() && !caps.empty()) {
            caps.emplace_back();
        }
        caps.insert(caps.end(), way.begin(), way.end());
    }
    return caps;
}

} // namespace

void draw_controls(const Canvas& canvas, Rect area, const Context& context, Layout layout, std::string_view title) {
    draw_plate(canvas, area, Colour::steel);
    draw_text_in(canvas, {area.x + 8, area.y + 5, area.width - 16, 11}, title, bold_text(Colour::sand_dry));
    const int pitch = (area.height - 24) / static_cast<int>(all_lessons.size());
    int y = area.y + 22;
    for (const Lesson& lesson : all_lessons) {
        const std::vector<std::string> caps =
            caps_of(lesson, context, layout, layout == Layout::pad ? 1 : input::places_per_binding);
        canvas.fill({area.x + 8, y - 3, area.width - 16, 1}, Colour::steel_shadow);
        draw_text(canvas, {area.x + 8, y + 3}, lesson.name, small_text(Colour::steel_shine));
        draw_key_caps(canvas, {area.right() - 7 - key_caps_width(caps), y}, caps);
        y += pitch;
    }
}

Lessons::Lessons(std::vector<std::string>& learned, Layout layout) : learned_(&learned) {
    for (std::size_t index = 0; index < all_lessons.size(); ++index) {
        const Lesson& lesson = all_lessons[index];
        done_[index] =
            lesson.used == nullptr || std::count(learned.begin(), learned.end(), record_of(lesson, layout)) > 0;
    }
}

void Lessons::notice(const Controls& controls, Layout layout) {
    for (std::size_t index = 0; index < all_lessons.size(); ++index) {
        if (!done_[index] && all_lessons[index].used(controls)) {
            done_.set(index);
            const std::string record = record_of(all_lessons[index], layout);
            std::erase(*learned_, record);
            learned_->push_back(record);
        }
    }
}

void Lessons::draw(const Canvas& canvas, Point at, const Context& context, Layout layout, wire::ShipId ship,
                   bool alone) const {
    const std::size_t most = alone ? 4 : 3;
    const std::size_t ways = alone && layout == Layout::keyboard ? 2 : 1;
    constexpr int pennant_room = 22;
    const auto style = small_text(Colour::white);
    std::vector<const Lesson*> shown;
    int width = pennant_room - prompt_gap / 2;
    for (std::size_t index = 0; index < all_lessons.size() && shown.size() < most; ++index) {
        const Lesson& lesson = all_lessons[index];
        if (const int caps = done_[index] ? 0 : key_caps_width(caps_of(lesson, context, layout, ways)); caps > 0) {
            shown.push_back(&lesson);
            width += caps + 2 + text_width(lesson.name, style) + prompt_gap;
        }
    }
    if (shown.empty()) {
        return;
    }
    const Rect plate{at.x - width / 2, at.y, width, 19};
    draw_panel(canvas, plate, view::tones_of(ship).mid);
    view::draw_pennant(canvas, {plate.x + 11, plate.centre().y}, ship);
    int x = plate.x + pennant_room;
    for (const Lesson* lesson : shown) {
        const std::vector<std::string> caps = caps_of(*lesson, context, layout, ways);
        draw_key_caps(canvas, {x, plate.y + 4}, caps);
        x += key_caps_width(caps) + 2;
        x += draw_text(canvas, {x, plate.y + 7}, lesson->name, style) + prompt_gap;
    }
}

} // namespace broadside::app
