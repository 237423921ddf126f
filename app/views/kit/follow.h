#pragma once

#include "model/state/observable.h"
#include "model/state/view_state.h"

#include <QWidget>

#include <functional>

namespace annealscope {

/// Calls `refresh` before the view is next drawn whenever a source has changed: once however many
/// did, and never while the view is hidden.
void follow(QWidget* view, std::initializer_list<const Observable*> sources, std::function<void()> refresh);

/// The widget is in sight only while the part is.
QWidget* asPart(Part part, const Shared<Navigation>& navigation, QWidget* widget);

} // namespace annealscope
