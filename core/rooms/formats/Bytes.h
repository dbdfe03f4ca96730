#pragma once

#include "core/common/Diagnostic.h"

#include <QByteArray>

namespace chancery::rooms {

/// Reads little-endian numbers from part of a file. Past the end it gives zeros and remembers that it ran out.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, qsizetype offsetInFile = 0) : m_bytes(bytes), m_start(offsetInFile) {}

    QByteArrayView take(qint64 count) {
        m_ranOut = m_ranOut || count > left();
        const QByteArrayView taken = m_bytes.sliced(m_used, m_ranOut ? 0 : count);
        m_used += taken.size();
        return taken;
    }
    /// A reader of the next bytes, which knows where they are in the file.
    ByteReader part(qint64 count) {
        const qsizetype start = offset();
        return ByteReader(take(count), start);
    }
    qint64 number(int bytes) {
        qint64 value = 0;
        const QByteArrayView taken = take(bytes);
        for (qsizetype i = 0; i < taken.size(); ++i)
            value |= qint64{static_cast<quint8>(taken[i])} << (8 * i);
        return value;
    }
    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    qint64 u32() { return number(4); }

    QByteArray rest() const { return m_bytes.sliced(m_used).toByteArray(); }
    qsizetype left() const { return m_bytes.size() - m_used; }
    bool hasMore() const { return !m_ranOut && left() > 0; }
    bool ranOut() const { return m_ranOut; }
    qsizetype offset() const { return m_start + m_used; }
    Diagnostic damage(const QString& cause) const { return Diagnostic::error("damaged", cause, {.offset = offset()}); }

private:
    QByteArrayView m_bytes;
    qsizetype m_start;
    qsizetype m_used = 0;
    bool m_ranOut = false;
};

inline QByteArray littleEndian(qint64 value, int bytes) {
    QByteArray result;
    for (int i = 0; i < bytes; ++i)
        result += static_cast<char>(value >> (8 * i));
    return result;
}

/// The bytes after their count.
inline QByteArray counted(const QByteArray& bytes, int countBytes) {
    return littleEndian(bytes.size(), countBytes) + bytes;
}

} // namespace chancery::rooms
