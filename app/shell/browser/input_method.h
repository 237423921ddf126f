#pragma once

class QObject;

namespace annealscope {

/// Qt 6.4 has no input method in a browser. This lends the browser's own to fields of free text, for as long as `owner`
/// lives.
void lendInputMethod(QObject* owner);

} // namespace annealscope
