#include "tests/support/CliRun.h"

#include "app/cli/Dispatch.h"
#include "core/common/JsonText.h"

#include <QBuffer>

namespace chancery::test {

Json CliRun::json(int line) const {
    return parseJson(out.section(u'\n', line, line).toUtf8()).value.value_or(Json());
}

CliRun runCli(const cli::ToolCommands& tool, const QStringList& words, const QByteArray& input) {
    QBuffer in;
    QBuffer out;
    QBuffer err;
    in.setData(input);
    in.open(QIODevice::ReadOnly);
    out.open(QIODevice::WriteOnly);
    err.open(QIODevice::WriteOnly);
    cli::Console console{in, out, err};
    const cli::Status status = cli::dispatch({tool}, words, console);
    return {static_cast<int>(status), QString::fromUtf8(out.data()), QString::fromUtf8(err.data())};
}

} // namespace chancery::test
