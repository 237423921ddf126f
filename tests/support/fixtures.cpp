#include "support/fixtures.h"

#include "annealscope/kinds/sudoku/text.h"

#include <QFile>

namespace annealscope::fixtures {
namespace {

Board load(const QString& fileName)
{
    QFile file(path(fileName));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("A fixture is missing.");
    return boardFromLine(file.readAll().replace('\n', "").toStdString());
}

} // namespace

QString path(const QString& fileName)
{
    return QStringLiteral(ANNEALSCOPE_SOURCE_DIR "/fixtures/") + fileName;
}

Board standard()
{
    return load("standard-9x9.sdk");
}

Board unsat()
{
    return load("unsat-9x9.sdk");
}

Board multiple()
{
    return load("multiple-9x9.sdk");
}

Board standardSolution()
{
    return boardFromLine("534678912672195348198342567859761423426853791713924856961537284287419635345286179");
}

} // namespace annealscope::fixtures
