#include "core/random.hpp"
#include "names.hpp"

#include <set>

TEST_CASE("a hull has ten compartments of differing sizes, each found where it lies") {
    for (const ShipClass ship_class : all_classes) {
        const Hull& hull = hull_of(ship_class);
        std::set<Distance> sizes;
        for (std::size_t i = 0; i < compartment_count; ++i) {
            const Pose pose{{5000, 5000}, Angle{} + degrees(37) * static_cast<Turn>(i)};
            CHECK(compartment_at(hull, pose, compartment_centre(hull, pose, i)) == i);
            sizes.insert(hull.bulkheads[i % compartments_a_side] - hull.bulkheads[i % compartments_a_side + 1]);
        }
        CHECK(sizes.size() >= 4);
    }
}

TEST_CASE("the escape from another hull clears it") {
    Random dice(3);
    const Keel still = keel_of(hull_of(ShipClass::battleship), {{5000, 5000}, {}});
    for (std::int32_t i = 0; i < 500; ++i) {
        const Angle bearing{static_cast<std::uint16_t>(dice.next())};
        Pose pose{Vec{5000, 5000} + towards(bearing, dice.between(0, pixels(40))), {}};
        pose.heading.raw = static_cast<std::uint16_t>(dice.next());
        std::int32_t shoves = 0;
        while (const auto contact = contact_between(keel_of(hull_of(ShipClass::cruiser), pose), still)) {
            pose.position += contact->escape;
            REQUIRE(++shoves < 8);
        }
    }
}
