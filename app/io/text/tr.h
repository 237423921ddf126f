#pragma once

#include <QCoreApplication>

namespace annealscope {

/// The one translation context of the file layer and the command line.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(annealscope::Tr)
};

} // namespace annealscope
