#include "app/screens/controls_screen.hpp"

#include "app/ui/focus.hpp"

#include <fmt/format.h>

namespace broadside::app {
namespace {

using input::Layout;
using input::Slot;

constexpr std::array<std::string_view, input::all_layouts.size()> layout_titles{
    "Keyboard and mouse", "Shared keyboard, left", "Shared keyboard, right", "Pads"};
constexpr std::array<std::string_view, input::action_count> action_titles{
    "Faster",      "Slower",          "Turn left",     "Turn right",    "Guns",          "Torpedoes",    "Use pickup",
    "Next target", "Previous target", "Target ship 1", "Target ship 2", "Target ship 3", "Target ship 4"};

constexpr Rect controls_plate{90, 56, 460, 279};
constexpr Point cell_pitch{108, 16};
constexpr wire::Tick listening_time = wire::seconds(6);
/// The choice of layout comes before the cells.
constexpr std::size_t first_cell = 1;

std::string_view title_of(Layout layout) {
    return layout_titles[static_cast<std::size_t>(layout)];
}

std::string_view title_of(input::Action action) {
    return action_titles[static_cast<std::size_t>(action)];
}

Rect cell_area(Slot slot) {
    const int columns_to_edge = static_cast<int>(input::places_per_binding - slot.place);
    return {controls_plate.right() - 4 - columns_to_edge * cell_pitch.x,
            controls_plate.y + 36 + static_cast<int>(slot.action) * cell_pitch.y, cell_pitch.x - 3, cell_pitch.y - 2};
}

/// A ship cannot be fought without it.
bool is_missing(const input::Bindings& bindings, Layout layout, input::Action action) {
    return action <= input::Action::pickup && bindings.of(layout, action) == input::Binding{};
}

} // namespace

ControlsScreen::ControlsScreen(Context& shared)
    : MenuScreen(shared), layout_(is_pad(context.devices.last_used()) ? Layout::pad : Layout::keyboard) {}

ControlsScreen::~ControlsScreen() {
    listen_for(std::nullopt);
}

void ControlsScreen::press(const input::MenuPress& press) {
    if (listening_) {
        if (press.opens_menu()) {
            context.audio.play(audio::Cue::back);
            listen_for(std::nullopt);
        }
    } else if (press.action == input::MenuAction::extra) {
        clear_focused();
    } else if (press.action == input::MenuAction::previous || press.action == input::MenuAction::next) {
        context.audio.play(audio::Cue::move);
        layout_ = cycled(input::all_layouts, layout_, press.action == input::MenuAction::next ? 1 : -1);
    } else {
        MenuScreen::press(press);
    }
}

void ControlsScreen::point(const Pointer& pointer) {
    if (listening_) {
        return;
    }
    if (pointer.kind == Pointer::Kind::right_click && focused_slot() && widget_at(widgets(), pointer.at) == focus) {
        clear_focused();
    } else {
        MenuScreen::point(pointer);
    }
}

void ControlsScreen::tick() {
    if (!listening_) {
        return;
    }
    const std::optional<input::Control> control = context.devices.take_captured();
    if (control) {
        bind(*listening_, *control);
    }
    if (control || --patience_ <= 0) {
        listen_for(std::nullopt);
    }
}

Widgets ControlsScreen::widgets() {
    const Rect top{controls_plate.x + 6, controls_plate.y + 8, controls_plate.width - 12, 17};
    Widgets all{choice(top, "", std::string(title_of(layout_)),
                       [this](int step) { layout_ = cycled(input::all_layouts, layout_, step); })
                    .with_help(layout_ == Layout::left_keys || layout_ == Layout::right_keys
                                   ? "For two captains at one keyboard"
                                   : "Left and right show the other devices")};
    for (const input::Action action : input::all_actions) {
        for (std::size_t place = 0; place < input::places_per_binding; ++place) {
            all.push_back(cell({layout_, action, place}));
        }
    }
    const Rect half{top.x, controls_plate.bottom() - 25, top.width / 2, top.height};
    all.push_back(button(half, "Reset", [this] { reset(); }).with_help("Back to the usual controls"));
    all.push_back(button(half.moved({half.width, 0}), "Done", [this] { go_back(); }));
    return all;
}

Widget ControlsScreen::cell(Slot slot) {
    const input::Control control = bindings().of(slot.layout, slot.action)[slot.place];
    Widget widget = button(cell_area(slot), {}, [this, slot] { listen_for(slot); });
    if (listening_) {
        const int seconds_left = (patience_ + wire::ticks_per_second - 1) / wire::ticks_per_second;
        widget.help = fmt::format("Press {} for {} ({})",
                                  layout_ == Layout::pad ? "a pad button or push a stick" : "a key or mouse button",
                                  title_of(slot.action), seconds_left);
    }
    widget.draw = [this, slot, control](const Canvas& canvas, bool focused) {
        const Rect area = cell_area(slot);
        const bool asking = listening_ == slot;
        if (focused) {
            draw_highlight(canvas, area, view::tones_of(asking ? wire::ShipId::three : wire::ShipId::one));
        } else {
            fill_rounded(canvas, area, control ? Colour::steel_shadow : Colour::ink);
        }
        const std::string label = asking ? "Press…" : context.devices.label(control);
        draw_text_in(canvas, area, label, bold_text(focused ? Colour::ink : Colour::white, Align::centre));
    };
    return widget;
}

void ControlsScreen::draw_page(const Canvas& canvas) {
    canvas.fill(view::darker);
    draw_heading(canvas, {controls_plate.centre().x, controls_plate.y - 28}, "Controls");
    draw_plate(canvas, controls_plate);
    for (const input::Action action : input::all_actions) {
        const Rect first = cell_area({layout_, action});
        const int left = controls_plate.x + 12;
        draw_text_in(canvas, {left, first.y, first.x - left, first.height}, title_of(action),
                     bold_text(is_missing(bindings(), layout_, action) ? Colour::red : Colour::steel_light));
    }
}

Hints ControlsScreen::hints() const {
    using enum input::MenuAction;
    if (listening_) {
        return {hint(is_pad(context.devices.last_used()) ? start : escape, "Cancel")};
    }
    if (focused_slot()) {
        return {hint(confirm, "Change"), hint(extra, "Clear"), hint(escape, "Back")};
    }
    return MenuScreen::hints();
}

input::Bindings& ControlsScreen::bindings() const {
    return context.settings.values().controls.bindings;
}

std::optional<Slot> ControlsScreen::focused_slot() const {
    if (focus < first_cell || focus >= first_cell + input::action_count * input::places_per_binding) {
        return std::nullopt;
    }
    const std::size_t index = focus - first_cell;
    return Slot{layout_, input::all_actions[index / input::places_per_binding], index % input::places_per_binding};
}

void ControlsScreen::listen_for(std::optional<Slot> slot) {
    listening_ = slot;
    patience_ = listening_time;
    context.devices.set_capturing(slot.has_value());
}

void ControlsScreen::bind(Slot slot, input::Control control) {
    if (!can_bind(slot.layout, control)) {
        context.audio.play(audio::Cue::refuse);
        context.toasts.tell(
            fmt::format("{} cannot be used for {}", context.devices.label(control), title_of(slot.layout)));
        return;
    }
    context.audio.play(audio::Cue::confirm);
    const std::optional<Slot> rival = bindings().bind(slot, control);
    if (!rival || (rival->layout == slot.layout && rival->action == slot.action)) {
        return;
    }
    const std::string loser =
        fmt::format("{}{}", title_of(rival->action), rival->layout == slot.layout ? "" : " on the other half");
    if (const input::Control given = bindings().of(rival->layout, rival->action)[rival->place]) {
        context.toasts.tell(fmt::format("Swapped: {} is now {}", loser, context.devices.label(given)));
    } else {
        context.toasts.tell(fmt::format("{} is taken from {}", context.devices.label(control), loser));
    }
}

void ControlsScreen::clear_focused() {
    if (const std::optional<Slot> slot = focused_slot()) {
        context.audio.play(audio::Cue::back);
        bindings().bind(*slot, {});
    }
}

void ControlsScreen::reset() {
    bindings().reset(layout_);
    context.toasts.tell("The usual controls are back");
}

} // namespace broadside::app
