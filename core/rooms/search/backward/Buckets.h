#pragma once

#include "core/rooms/search/backward/Keys.h"
#include "core/rooms/search/board/Lanes.h"

namespace chancery::rooms::search {

/// Where the keys of one shard go in a hash table of a given size.
///
/// A bucket is a cache line of tags, of which the last is the number of the others that are in use. A key lies in the
/// first bucket from its home on that had room. Its tag is its first word or, where the home already tells the high
/// bits, just the low 32. A longer key's other words lie at the same place in further planes of chunks.
class BucketLayout {
public:
    static constexpr int chunkBits = 7;
    static constexpr std::size_t bucketWords = Chunk::wordCount >> chunkBits;
    /// No key lies this many buckets from its home, so that six bits of a short tag tell it from other homes' keys.
    static constexpr std::size_t farthest = 64;

    BucketLayout(KeyShape shape, int bucketBits, bool allowsShortTags)
        : m_shape(shape), m_bucketBits(bucketBits),
          m_hasShortTags(allowsShortTags && shape.words == 1 && bucketBits >= shape.bits - 32) {}

    /// The next that holds more keys.
    BucketLayout larger() const {
        const BucketLayout denser(m_shape, m_bucketBits, true);
        return denser.m_hasShortTags == m_hasShortTags ? BucketLayout(m_shape, m_bucketBits + 1, true) : denser;
    }

    bool hasShortTags() const { return m_hasShortTags; }
    int keyWords() const { return m_shape.words; }
    std::size_t bucketCount() const { return std::size_t{1} << m_bucketBits; }
    std::size_t chunksInPlane() const { return bucketCount() >> chunkBits; }
    std::size_t chunkCount() const { return chunksInPlane() * m_shape.words; }
    /// Fuller than this, too many keys are not at home.
    std::size_t capacity() const { return bucketCount() * (m_hasShortTags ? 45 : 19) / 4; }

    std::size_t homeOf(std::uint64_t firstWord) const { return firstWord << shardBits >> (64 - m_bucketBits); }
    std::size_t after(std::size_t bucket) const { return (bucket + 1) & (bucketCount() - 1); }
    std::size_t chunkOf(std::size_t bucket, int plane = 0) const {
        return plane * chunksInPlane() + (bucket >> chunkBits);
    }
    static std::size_t wordOf(std::size_t bucket) { return bucket % (1 << chunkBits) * bucketWords; }

    template <class Tag>
    Tag tagOf(std::uint64_t firstWord) const {
        return static_cast<Tag>(sizeof(Tag) == sizeof firstWord ? firstWord : firstWord >> (64 - m_shape.bits));
    }

    static std::uint64_t firstWordOf(std::uint64_t tag, int /*shard*/, std::size_t /*bucket*/) { return tag; }

    /// The highest key with this tag whose home is not past the bucket.
    std::uint64_t firstWordOf(std::uint32_t tag, int shard, std::size_t bucket) const {
        const std::uint64_t withinShard = ~std::uint64_t{0} >> shardBits;
        const std::uint64_t highest = ((std::uint64_t{bucket} + 1) << (64 - shardBits - m_bucketBits)) - 1;
        const std::uint64_t bound = highest >> (64 - m_shape.bits);
        const std::uint64_t key = (bound - static_cast<std::uint32_t>(bound - tag)) << (64 - m_shape.bits);
        return (key & withinShard) | std::uint64_t(shard) << (64 - shardBits);
    }

private:
    KeyShape m_shape;
    int m_bucketBits;
    bool m_hasShortTags;
};

template <class Tag>
constexpr unsigned slotsInBucket = 64 / sizeof(Tag) - 1;

/// A bit for each slot that is in use and has this tag.
template <class Word, class Tag>
[[gnu::always_inline]] inline unsigned slotsWith(const Tag* bucket, Tag tag) {
    return Vectors<Word>::matchesInLine(bucket, tag) & ((1U << bucket[slotsInBucket<Tag>]) - 1);
}

/// Where a look-up has ended: at the key, or at the bucket that would take it.
struct Probe {
    bool isFound = false;
    std::size_t bucket = 0;
};

/// `wordsOf(bucket, plane)` gives a bucket's line. Throws `std::bad_alloc` if the key has no place near its home.
template <class Word, class Tag>
[[gnu::always_inline]] inline Probe lookUp(const BucketLayout& layout, const std::uint64_t* key, auto&& wordsOf) {
    std::size_t bucket = layout.homeOf(*key);
    for (std::size_t tried = 0; tried < BucketLayout::farthest; ++tried, bucket = layout.after(bucket)) {
        const auto* tags = reinterpret_cast<const Tag*>(wordsOf(bucket, 0));
        for (unsigned slots = slotsWith<Word>(tags, layout.tagOf<Tag>(*key)); slots != 0; slots &= slots - 1) {
            int plane = 1;
            while (plane < layout.keyWords() && wordsOf(bucket, plane)[std::countr_zero(slots)] == key[plane])
                ++plane;
            if (plane == layout.keyWords())
                return {true, bucket};
        }
        if (tags[slotsInBucket<Tag>] < slotsInBucket<Tag>)
            return {false, bucket};
    }
    throw std::bad_alloc();
}

} // namespace chancery::rooms::search
