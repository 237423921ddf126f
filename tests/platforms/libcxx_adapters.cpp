// Debian's Qt is built with libstdc++. These are the few of its functions that the project calls with a standard type,
// given again for libc++, so that no second Qt has to be built.
#include <QtCore/QJsonObject>

QByteArray QByteArray::fromStdString(const std::string& s)
{
    return {s.data(), std::ssize(s)};
}

std::string QByteArray::toStdString() const
{
    return {begin(), end()};
}

QJsonObject::QJsonObject(std::initializer_list<QPair<QString, QJsonValue>> args) : QJsonObject()
{
    for (const auto& [key, value] : args)
        insert(key, value);
}

// A QMap holds a std::map. The linker cannot see that, so Qt's own function would link and then crash.
QJsonObject QJsonObject::fromVariantMap(const QVariantMap& map)
{
    QJsonObject object;
    for (const auto& [key, value] : map.asKeyValueRange())
        object.insert(key, QJsonValue::fromVariant(value));
    return object;
}

// Qt Test registers these two for a column of lists. They let a QVariant be iterated, which no test does.
bool QMetaType::registerConverterFunction(const ConverterFunction& /*f*/, QMetaType /*from*/, QMetaType /*to*/)
{
    return false;
}

bool QMetaType::registerMutableViewFunction(const MutableViewFunction& /*f*/, QMetaType /*from*/, QMetaType /*to*/)
{
    return false;
}
