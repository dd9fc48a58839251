#pragma once

#include "support/arena.hpp"
#include "support/catch.hpp"

// The names that every test of the world uses.

using namespace broadside;
using namespace broadside::world;
using namespace broadside::testing;
using wire::seconds;
using enum wire::ShipId;
