#pragma once

#include "core/random.hpp"
#include "crew/bot/temper.hpp"
#include "crew/controls.hpp"

namespace broadside::crew {

/// The heading on which a torpedo should meet `target`, if it is worth one from here.
std::optional<Angle> torpedo_solution(const Aboard& aboard, const Temper& temper, ShipId target);

/// A bot's hand on the triggers.
class Gunner {
public:
    void work(const Aboard& aboard, const Temper& temper, const world::Readout& readout, Random& luck,
              Controls& controls);

    [[nodiscard]] bool wants_torpedo_run(const Aboard& aboard) const { return aboard.world.tick >= next_torpedo_; }

private:
    Tick hesitating_ = 0;
    Tick next_torpedo_ = 0;
};

} // namespace broadside::crew
