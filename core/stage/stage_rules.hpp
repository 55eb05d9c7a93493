// Rules between the keys of one object, which the reader applies once it has read them all.
#pragma once

#include "stage/json_place.hpp"
#include "stage/stage.hpp"

namespace scrim::stage {

/// Most objects have none.
template <class Object>
void finish(const JsonPlace&, Object&) {}

void finish(const JsonPlace& place, Sprite& sprite);
void finish(const JsonPlace& place, Light& light);
void finish(const JsonPlace& place, Item& item);
void finish(const JsonPlace& place, Camera& camera);
void finish(const JsonPlace& place, ClippingPlane& plane);
void finish(const JsonPlace& place, Stage& stage);

}  // namespace scrim::stage
