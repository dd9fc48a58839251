#pragma once

#include "app/party/lan_party.hpp"
#include "app/screens/menu_screen.hpp"

namespace broadside::app {

/// The way into a LAN game: the search, the list, and every refusal. It stays open under the muster, and comes back
/// to the front if the game closes.
class LanScreen final : public MenuScreen {
public:
    /// Throws if no port is free.
    LanScreen(Context& shared, match::LanOptions options, Couch people);

    void begin_frame() override;
    void end_frame() override;
    [[nodiscard]] bool must_keep_running() const override { return true; }

private:
    struct Message {
        std::string heading;
        std::string text;
        bool waiting = false;
    };

    Widgets widgets() override;
    void draw_page(const Canvas& canvas) override;

    [[nodiscard]] Message message() const;
    [[nodiscard]] bool is_slow() const;
    [[nodiscard]] Widgets listing_rows();
    [[nodiscard]] Widget listing_row(Rect area, const session::Listing& game);

    std::shared_ptr<LanParty> party_;
    session::Stage stage_ = session::Stage::looking;
    wire::Tick stage_began_;
    std::size_t first_listed_ = 0;
    bool mustering_ = false;
};

} // namespace broadside::app
