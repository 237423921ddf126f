#include "support/suite.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return annealscope::runSuite(QCoreApplication::arguments());
}
