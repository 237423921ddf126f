#pragma once

#include "annealscope/kinds/qubo/qubo_domain.h"
#include "io/experiment/experiment_file.h"
#include "io/kinds/problem_kind.h"
#include "io/reading/input.h"
#include "io/setup/names.h"

#include <QFile>
#include <QTest>

#include <random>

namespace annealscope {

/// The message of the error that the action throws; empty if it throws none.
template <class Action>
QString errorOf(const Action& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString refusalOf(const QString& text, const ReadOptions& options = {})
{
    return errorOf([&] { std::ignore = readText(text, options); });
}

inline SharedDomain modelOf(const QString& text, const ReadOptions& options = {})
{
    return std::get<1>(readText(text, options).content);
}

inline const LabelledQubo& labelledOf(const SharedDomain& plain)
{
    return dynamic_cast<const QuboDomain&>(*plain).labelled();
}

inline ReadOptions readingAs(const char* format)
{
    ReadOptions options{fromName<InputFormat>(QString::fromLatin1(format))};
    Q_ASSERT(options.format);
    return options;
}

/// The names of the formats among which the user is asked to choose; empty if there is no such question.
inline QString choicesFor(const QString& text, const ReadOptions& options = {})
{
    QStringList names;
    try {
        std::ignore = readText(text, options);
    } catch (const AmbiguousFormat& doubt) {
        for (const InputFormat format : doubt.formats())
            names << nameOf(format);
    } catch (const FileError&) {
        return {};
    }
    return names.join(u' ');
}

/// As `show` prints it.
inline QString shown(const SharedDomain& instance)
{
    return kindOf(*instance).storage().statement(*instance);
}

inline QString shown(const QString& text, const ReadOptions& options = {})
{
    return shown(modelOf(text, options));
}

/// After it has been saved in an experiment, and that has been read.
inline SharedDomain reopened(const SharedDomain& instance)
{
    const Experiment saved{{{}, instance, defaultSettings(*instance)}};
    return std::get<Experiment>(readText(QString::fromUtf8(experimentToJson(saved))).content).setup.domain;
}

/// The objective of every state; variable 0 is the lowest bit of its position.
inline QList<double> objectives(const SharedDomain& labelled)
{
    const Problem problem(labelled);
    QList<double> values;
    for (unsigned bits = 0; bits < 1U << labelled->statement.variables; ++bits) {
        State state;
        for (int variable = 0; variable < labelled->statement.variables; ++variable)
            state.push_back((bits >> variable) & 1U);
        values << problem.inOwnSense(problem.energy(state));
    }
    return values;
}

/// The text cut short, or with a few characters changed, dropped or repeated.
inline QString damaged(QString text, std::mt19937& random)
{
    const QString characters = QStringLiteral("0123456789AGXe.-+,;:|\t\n\" #[]{}<>ｘ");
    if (random() % 4 == 0)
        return text.left(random() % text.size());
    for (unsigned edits = 1 + random() % 4; edits > 0 && !text.isEmpty(); --edits) {
        const qsizetype place = random() % text.size();
        switch (random() % 3) {
        case 0: text[place] = characters[random() % characters.size()]; break;
        case 1: text.remove(place, 1 + random() % 12); break;
        default: text.insert(place, text.mid(place, 1 + random() % 40));
        }
    }
    return text;
}

} // namespace annealscope

Q_DECLARE_METATYPE(annealscope::ReadOptions)

#define COMPARE_CONTAINS(text, part)                                                                                   \
    do {                                                                                                               \
        const QString& whole = (text);                                                                                 \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
