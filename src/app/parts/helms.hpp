#pragma once

#include "app/parts/lessons.hpp"
#include "app/party/party.hpp"
#include "app/shell/context.hpp"
#include "view/frame.hpp"

namespace broadside::app {

/// The people at this computer during one match: what they press, and what they hear, feel and are taught.
class Helms {
public:
    Helms(Context& context, Party& party) : context_(context), party_(party) {}

    /// Forgets what was pressed in a menu. Call it as the battle comes to the front.
    void take_over();

    /// Hands a pad that has just appeared to a player who has nothing to hold.
    void deal_new_pads();

    /// One tick of each player's input.
    std::vector<crew::Controls> read();

    /// Plays the sounds of the match's last tick, and shakes the pads of those who were hit.
    void feel(Vec view_centre);

    /// For `view::Frame`. It is good until the next call.
    std::span<const view::Player> players();

    /// What each player has yet to learn, or to plug in.
    [[nodiscard]] std::vector<PromptBar> prompts(Vec view_centre) const;

    /// The player whose pad has been pulled out since the last call, if any.
    std::optional<std::size_t> newly_unplugged();

private:
    std::vector<input::Device> deal_devices();
    [[nodiscard]] std::span<const wire::ShipId> ships() const;
    [[nodiscard]] input::Layout layout(std::size_t player) const;
    [[nodiscard]] bool whole_sea_shows() const;
    [[nodiscard]] bool split() const { return ships().size() > 1 && !whole_sea_shows(); }

    Context& context_;
    Party& party_;
    std::vector<input::Device> devices_;
    std::vector<Lessons> lessons_;
    std::array<bool, wire::max_ships> plugged_{};
    std::array<std::string, wire::max_ships> use_keys_;
    std::vector<view::Player> players_;
};

/// Whether the whole sea shows at once, so that no camera moves.
bool fits_the_screen(const sea::Chart& chart);

/// How a match sounds to someone who only watches it.
audio::Scene onlooker_at(Vec view_centre);

} // namespace broadside::app
