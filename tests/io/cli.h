#pragma once

#include "support/programs.h"

#include <QProcess>

namespace annealscope {

inline Printed cli(const QString& arguments, const QString& input = {}, const QString& locale = "C.UTF-8")
{
    return runProgram("annealscope-cli", QProcess::splitCommand(arguments), input, locale);
}

inline QString inQuotes(const QString& path)
{
    return u'"' + path + u'"';
}

} // namespace annealscope
