#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace annealscope {

/// The test classes by name. Each file enters its own.
inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> entered;
    return entered;
}

template <class Test>
bool enterSuite(const char* name)
{
    return suites().emplace(QLatin1String(name), [] { return std::make_unique<Test>(); }).second;
}

/// Runs the suite that the first argument names, and passes the others on to Qt Test.
inline int runSuite(QStringList arguments)
{
    const auto suite = suites().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (suite == suites().end()) {
        qCritical("Name a suite: that of a file tst_SUITE.cpp.");
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}

} // namespace annealscope
