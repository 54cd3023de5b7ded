/* Counts the ways for K * K kings to guard a board of side 3K - 1:
 *
 *     king_blocks K
 *
 * It is a second opinion on igolka's frontier sweep, by another method. No king guards two of the
 * K * K squares (3i, 3j), nor two of the squares (3i + 1, 3j + 1). So each 2 by 2 block between them
 * holds one king, which guards the block. What is left is to guard the lanes between the blocks,
 * and that is a condition on two neighbouring rows of blocks. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 9 }; /* Past this, the count needs more than 64 bits. */

/* In a row of blocks, the first `right` kings stand in their right-hand column: a king on the left
 * with the next on the right would leave a lane bare. The kings in the set `low` stand in their
 * lower row. */
typedef uint64_t Counts[MOST + 1][1 << MOST];

/* Bit i stands for the square where the lanes cross, between blocks i and i + 1. */
static int crossings(int right, int near) {
    int on_right = (1 << right) - 1;
    return (near & on_right) | (near & ~on_right) >> 1;
}

int main(int argc, char **argv) {
    int k = argc == 2 ? atoi(argv[1]) : 0;
    if (k < 1 || k > MOST) return 2;
    int all = (1 << k) - 1, between = all >> 1;
    static Counts ways, next;
#define EACH_ROW(right, low) \
    for (int right = 0; right <= k; right++) for (int low = 0; low <= all; low++)
    EACH_ROW(right, low) ways[right][low] = 1;
    for (int row = 1; row < k; row++) {
        memset(next, 0, sizeof next);
        EACH_ROW(right, low) EACH_ROW(next_right, next_low) {
            int high = all & ~next_low;
            int guarded = crossings(right, low) | crossings(next_right, high);
            if ((low | high) == all && (guarded & between) == between)
                next[next_right][next_low] += ways[right][low];
        }
        memcpy(ways, next, sizeof ways);
    }
    uint64_t count = 0;
    EACH_ROW(right, low) count += ways[right][low];
    printf("%llu\n", (unsigned long long)count);
    return 0;
}
