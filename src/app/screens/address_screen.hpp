#pragma once

#include "app/party/party.hpp"
#include "app/screens/text_entry_screen.hpp"

#include <future>

namespace broadside::app {

/// Asks for a computer's address or name, and takes the party there. It stays in use while a name is looked up.
class AddressScreen final : public TextEntryScreen {
public:
    AddressScreen(Context& shared, std::shared_ptr<Party> party);

    void tick() override;

private:
    void accept(const std::string& text) override;
    void text_changed() override;
    void draw_page(const Canvas& canvas) override;

    std::shared_ptr<Party> party_;
    std::future<wire::Address> lookup_;
    std::string sought_;
    /// Why the last lookup failed, until the text is changed.
    std::string failure_;
};

} // namespace broadside::app
