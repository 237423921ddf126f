#pragma once

#include <QObject>

#include <functional>
#include <map>
#include <memory>

namespace annealscope {

/// The test classes by name. Each file enters its own, and main() runs the one that is asked for.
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

} // namespace annealscope
