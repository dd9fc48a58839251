#pragma once

#include "input/menu_press.hpp"
#include "match/plan.hpp"

namespace broadside::app {

/// The people at this computer, and what each of them holds. The first works the menus.
class Couch {
public:
    /// For people named on the command line, who have pressed nothing yet: see `deal_devices`.
    explicit Couch(std::vector<match::Entrant> people);
    Couch(const std::string& name, input::Device device);

    [[nodiscard]] const std::vector<match::Entrant>& people() const { return people_; }
    [[nodiscard]] const std::vector<input::Device>& devices() const { return devices_; }
    [[nodiscard]] match::Entrant& person(std::size_t place) { return people_.at(place); }
    [[nodiscard]] std::optional<std::size_t> place_of(input::Device device) const;

    void join(const std::string& name, input::Device device);
    void leave(std::size_t place);

    /// Shares out that many pads, and the keyboard's halves, if people did not choose their own. Pads go first.
    void deal_devices(std::size_t pads);

private:
    std::vector<match::Entrant> people_;
    std::vector<input::Device> devices_;
    bool chosen_ = false;
};

} // namespace broadside::app
