#pragma once

#include "model/state/observable.h"
#include "model/state/view_state.h"

#include <QWidget>

#include <functional>

namespace annealscope {

/// Calls `refresh` before the view is next drawn whenever a source has changed: once however many
/// did, and never while the view is hidden.
void follow(QWidget* view, std::initializer_list<const Observable*> sources, std::function<void()> refresh);

/// Calls `rearrange` after the view has changed its size, once the layout that did so has finished. Showing a widget
/// any earlier would start that layout again from within, and its outer pass would then set old places.
void afterResize(QWidget* view, std::function<void()> rearrange);

/// The widget is in sight only while the part is.
QWidget* asPart(Part part, const Shared<Navigation>& navigation, QWidget* widget);

} // namespace annealscope
