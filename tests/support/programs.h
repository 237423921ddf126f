#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace annealscope {

struct Printed {
    int status = 0;
    QString out;
    QString error;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs one of this build's programs to its end.
Printed runProgram(const QString& name, const QStringList& arguments, const QString& input = {},
                   const QString& locale = QStringLiteral("C.UTF-8"));
/// In Bash, or on Windows the Command Prompt, with this build's programs on the path.
Printed runInShell(const QString& command);

} // namespace annealscope
