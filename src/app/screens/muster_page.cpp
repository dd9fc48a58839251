#include "app/parts/berth_card.hpp"
#include "app/parts/lessons.hpp"
#include "app/parts/wording.hpp"
#include "app/screens/address_screen.hpp"
#include "app/screens/muster_screen.hpp"

// How the muster looks. What it does is in muster_screen.cpp.

namespace broadside::app {
namespace {

constexpr Rect plan_plate{13, 169, 214, 124};
constexpr Rect sea_plate{233, 169, 174, 124};
constexpr Rect keys_plate{413, 169, 214, 124};
constexpr Rect notice_plate{13, 300, 214, 36};
constexpr Rect go_plate{233, 300, 174, 36};
constexpr Rect address_plate{413, 300, 214, 36};
constexpr Rect map_area{sea_plate.x + 5, sea_plate.y + 6, sea_plate.width - 10, 94};

constexpr int plan_rows = 6;

constexpr Rect plan_row(int place) {
    return {plan_plate.x + 5, plan_plate.y + 6 + 19 * place, plan_plate.width - 10, 17};
}

void draw_go(const Canvas& canvas, bool focused, const std::string& hold_up, wire::Tick age) {
    const Rect face = go_plate.grown(-5);
    if (!hold_up.empty()) {
        canvas.fill(face, focused ? Colour::steel_shadow : Colour::navy);
        const auto style = small_text(Colour::sand_dry, Align::centre);
        const Rect text = face.grown(-4);
        const int top = face.centre().y - paragraph_height(hold_up, text.width, style) / 2;
        draw_paragraph(canvas, {text.x, top, text.width, text.height}, hold_up, style);
        return;
    }
    if (focused) {
        draw_highlight(canvas, face);
        const view::Image torpedo = enlarged(icon("torpedo"), 2);
        const int inset = 22 + age / 8 % 4;
        canvas.stamp(torpedo, {face.x + inset, face.centre().y - 3}, Colour::ink);
        canvas.stamp(mirrored(torpedo), {face.right() - inset - torpedo.width(), face.centre().y - 3}, Colour::ink);
    }
    draw_text_in(canvas, face, "GO!", large_text(focused ? Colour::ink : Colour::gold));
}

std::string_view badge_for(const Berth& berth, const Couch& couch) {
    if (berth.couch_place && *berth.couch_place < couch.devices().size()) {
        return is_pad(couch.devices()[*berth.couch_place]) ? "pad" : "keyboard";
    }
    return "computer";
}

} // namespace

Widgets MusterScreen::widgets() {
    Widgets all{{.area = go_plate,
                 .help = lineup_.hold_up.empty() ? "Start the battle" : "",
                 .enabled = lineup_.hold_up.empty(),
                 .press = [this] { party_->go(); },
                 .draw = [this](const Canvas& canvas,
                                bool focused) { draw_go(canvas, focused, lineup_.hold_up, context.age); }}};
    add_plan_widgets(all);
    for (std::size_t place = 0; place < lineup_.berths.size(); ++place) {
        add_berth_widgets(all, place);
    }
    if (lineup_.lonely) {
        all.push_back(button(address_plate.grown(-5), "Join by address", [this] {
                          context.open<AddressScreen>(party_);
                      }).with_help("For a network that does not pass on broadcasts"));
    }
    return all;
}

void MusterScreen::add_plan_widgets(Widgets& all) {
    const match::Plan& plan = lineup_.plan;
    const auto add = [&](Widget widget, std::string_view help) {
        all.push_back(std::move(widget)
                          .enabled_if(lineup_.in_charge)
                          .with_help(std::string(lineup_.in_charge ? help : "The host chooses this")));
    };
    int row = 0;
    const auto option = [&](std::string label, std::string_view value, std::string_view help, auto change) {
        const auto adjust = [this, change](int step) { change_plan([&](match::Plan& next) { change(next, step); }); };
        add(choice(plan_row(row++), std::move(label), spoken(value), adjust), help);
    };
    const bool own_chart = plan.chart || lineup_.unseen_chart;
    const std::size_t bots = lineup_.bots();
    const std::size_t choices = wire::max_ships - lineup_.people() + 1;

    option("Mode", name_of(plan.mode), description_of(plan.mode),
           [](match::Plan& next, int step) { next.mode = cycled(world::all_modes, next.mode, step); });
    option("Sides", plan.teams ? "Two teams" : "Free for all", "Every ship for itself, or two against two",
           [](match::Plan& next, int) { next.teams = !next.teams; });
    option(
        "Bots", std::to_string(bots), "Bots give up their berths to people",
        [bots, choices](match::Plan& next, int step) { next.bots = (bots + (step > 0 ? 1 : choices - 1)) % choices; });
    option("Skill", name_of(plan.skill), description_of(plan.skill),
           [](match::Plan& next, int step) { next.skill = cycled(world::all_skills, next.skill, step); });
    option("Size", own_chart ? "Chart file" : name_of(plan.sea.size),
           "A small sea fits on one screen. The others scroll, and split for friends", [](match::Plan& next, int step) {
               next.chart.reset();
               next.sea.size = cycled(sea::all_sizes, next.sea.size, step);
           });
    option("Waters", own_chart ? "Chart file" : name_of(plan.sea.biome),
           "Islands and reefs, ice that shells break, or a sunken fortress", [](match::Plan& next, int step) {
               next.chart.reset();
               next.sea.biome = cycled(sea::all_biomes, next.sea.biome, step);
           });
    add(button({map_area.x, map_area.bottom() + 2, map_area.width, 17}, "New sea", [this] { reroll(); }),
        "This one is number " + std::to_string(plan.sea.seed));
}

void MusterScreen::add_berth_widgets(Widgets& all, std::size_t place) {
    const Berth& berth = lineup_.berths[place];
    const BerthAreas areas(place);
    if (const auto person = berth.couch_place) {
        all.push_back({.area = areas.name,
                       .help = "Change this captain's name",
                       .press = [this, person] { rename(*person); },
                       .draw =
                           [place, name = berth.seat.name](const Canvas& canvas, bool focused) {
                               if (focused) {
                                   draw_chosen_name(canvas, place, name);
                               }
                           }});
        all.push_back(choice(areas.ship_class, "", spoken(name_of(berth.seat.ship_class)), [this, person](int step) {
                          change_class(*person, step);
                      }).with_help(std::string(description_of(berth.seat.ship_class))));
        if (lineup_.plan.teams) {
            all.push_back(choice(areas.team, "", team_name(berth.seat.team), [this, person](int) {
                              change_team(*person);
                          }).with_help("A team that is full sends you to the other"));
        }
    } else if (lineup_.in_charge && !berth.seat.bot) {
        all.push_back({.area = areas.badge,
                       .help = "Send " + berth.seat.name + " away from this game",
                       .press = [this, node = berth.node] { party_->send_away(node); },
                       .draw =
                           [area = areas.badge](const Canvas& canvas, bool focused) {
                               canvas.fill(area, focused ? Colour::red : Colour::navy);
                               canvas.stamp(icon("cross"), centred(icon("cross"), area.centre()),
                                            focused ? Colour::white : Colour::steel);
                           }});
    }
}

void MusterScreen::draw_page(const Canvas& canvas) {
    canvas.fill(view::darker);
    draw_heading(canvas, {view::screen.centre().x, 7}, party_->on_lan() ? "LAN muster" : "Muster");
    draw_berths(canvas);
    draw_plate(canvas, plan_plate, Colour::steel);
    for (int row = 1; row < plan_rows; ++row) {
        canvas.fill({plan_plate.x + 11, plan_row(row).y - 1, plan_plate.width - 22, 1}, Colour::steel_shadow);
    }
    draw_plate(canvas, sea_plate, Colour::steel);
    if (lineup_.unseen_chart) {
        draw_text_in(canvas, map_area, "The host's own chart", small_text(Colour::sand_dry, Align::centre));
    } else {
        preview_.draw(canvas, map_area, lineup_);
    }
    draw_controls(canvas, keys_plate, context, party_->couch);
    draw_plate(canvas, go_plate);
    draw_notice(canvas);
}

void MusterScreen::draw_berths(const Canvas& canvas) const {
    const float seconds = static_cast<float>(context.age) / wire::ticks_per_second;
    for (std::size_t place = 0; place < wire::max_ships; ++place) {
        if (place >= lineup_.berths.size()) {
            draw_empty_berth(canvas, place);
            continue;
        }
        Berth berth = lineup_.berths[place];
        if (berth.seat.bot) {
            berth.note = std::string(name_of(*berth.seat.bot)) + " bot";
        } else if (berth.couch_place > 0U && *berth.couch_place < party_->couch.devices().size()) {
            const input::Device device = party_->couch.devices()[*berth.couch_place];
            berth.note = context.devices.label(device, input::MenuAction::back) + " to leave";
        } else if (berth.couch_place && party_->on_lan()) {
            berth.note = "You · " + berth.note;
        }
        draw_berth(canvas, place, berth, badge_for(berth, party_->couch), seconds);
        if (!berth.couch_place) {
            const BerthAreas areas(place);
            const auto style = bold_text(Colour::steel_light, Align::centre);
            draw_text_in(canvas, areas.ship_class, spoken(name_of(berth.seat.ship_class)), style);
            draw_text_in(canvas, areas.team, lineup_.plan.teams ? team_name(berth.seat.team) : "", style);
        }
    }
    if (has_room()) {
        draw_invitation(canvas, lineup_.people());
    }
}

void MusterScreen::draw_invitation(const Canvas& canvas, std::size_t place) const {
    const auto key_of = [this](input::Device device) {
        return context.devices.label(device, input::MenuAction::confirm);
    };
    std::vector<std::string> caps{"Pad " + key_of(input::Device::pad_1)};
    for (const input::Device half : {input::Device::left_keys, input::Device::right_keys}) {
        if (!party_->couch.place_of(half) && caps.size() == 1) {
            caps.push_back(key_of(half));
        }
    }
    const Rect area = BerthAreas(place).note.grown(1);
    const auto style = bold_text(context.age % wire::ticks_per_second < 40 ? Colour::gold : Colour::white);
    const int words = text_width("Join", style) + 5;
    const int left = area.centre().x - (words + key_caps_width(caps)) / 2;
    canvas.fill(area, Colour::navy);
    draw_text(canvas, {left, area.y + 1}, "Join", style);
    draw_key_caps(canvas, {left + words, area.y - 1}, caps);
}

void MusterScreen::draw_notice(const Canvas& canvas) const {
    if (!lineup_.notice.empty()) {
        draw_plate(canvas, notice_plate, Colour::sea_lagoon);
        const Rect text{notice_plate.x + 8, notice_plate.y + 7, notice_plate.width - 16, 25};
        draw_paragraph(canvas.clipped(text.grown(1)), text, lineup_.notice, small_text(Colour::steel_shine));
    }
    if (lineup_.lonely) {
        draw_plate(canvas, address_plate, Colour::sea_lagoon);
    }
}

input::Device MusterScreen::hinted_device() const {
    // Not a guest's, whose keys do not work the menu.
    const input::Device last = context.devices.last_used();
    return party_->couch.place_of(last) > 0U ? party_->couch.devices().front() : last;
}

Hints MusterScreen::hints() const {
    using enum input::MenuAction;
    Hints all{hint(next, "Ship"), hint(confirm, "Select"), hint(escape, party_->on_lan() ? "Leave" : "Back")};
    if (lineup_.in_charge) {
        all.insert(all.begin(), hint(extra, "New sea"));
    }
    return all;
}

} // namespace broadside::app
