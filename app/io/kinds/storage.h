#pragma once

#include "annealscope/problem/domain.h"

#include <QJsonObject>

namespace annealscope {

class JsonField;

/// An instance as the text that people keep it in, with no settings.
struct PlainFile {
    QString suffix;
    QString title;
    QByteArray text;
    QString oneLine; ///< Empty if it does not go on a command line.
};

/// How a kind of problem is written to files and read from experiments.
class Storage {
public:
    virtual ~Storage() = default;

    /// Its keys of a setup in an experiment file. Reading throws FileError.
    [[nodiscard]] virtual QJsonObject write(const Domain& domain) const = 0;
    [[nodiscard]] virtual SharedDomain read(const JsonField& setup) const = 0;
    /// A file that can be read back, as `show` prints it. By default it is an LP file.
    [[nodiscard]] virtual QString statement(const Domain& domain) const;
    /// The same problem in MathProg, with the same optimum.
    [[nodiscard]] virtual QString modelText(const Domain& domain) const = 0;
    /// What `show --json` prints. By default it is what write() gives.
    [[nodiscard]] virtual std::string listing(const Domain& domain) const;
    [[nodiscard]] virtual std::optional<PlainFile> plainFile(const Domain& /*domain*/) const { return {}; }
};

} // namespace annealscope
