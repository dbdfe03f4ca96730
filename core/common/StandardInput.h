#pragma once

#include "core/common/Diagnostic.h"

class QIODevice;

namespace chancery {

/// While one exists, `readFile` takes the name "-" for its device. Only the command line makes one, so in the window
/// that is a name like any other.
class StandardInput {
public:
    explicit StandardInput(QIODevice& device);
    ~StandardInput();
    Q_DISABLE_COPY_MOVE(StandardInput)

    /// Null unless `path` names standard input.
    static StandardInput* named(const QString& path);

    /// Calls `read(device)` the first time, since a pipe cannot be read twice.
    Result<QByteArray> bytes(auto&& read) {
        if (!m_bytes)
            m_bytes = read(m_device);
        return *m_bytes;
    }

private:
    QIODevice& m_device;
    std::optional<Result<QByteArray>> m_bytes;
};

/// The name to choose a format by. Standard input has no extension, so it gets the one that its first lines suggest.
QString nameWithExtension(const QString& path, const QByteArray& bytes);

} // namespace chancery
