#pragma once

namespace scrim::json {

/// The double nearest to the shortest decimal that gives `number` back.
double widen(float number);

}  // namespace scrim::json
