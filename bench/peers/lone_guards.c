/* Counts the ways for K queens, none attacking another, to guard an N by N board:
 *
 *     lone_guards N K [PART PARTS]
 *
 * It is a second opinion on igolka's set cover, by another method: lines first, queens last. It
 * chooses the rows and columns that stay empty. Their crossings must lie on the queens' 2K
 * diagonals, so a matching of more than 2K between the two kinds of diagonal rules the choice out.
 * Only then are queens put on the other rows and columns. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint64_t Set;
#define BIT(i) ((Set)1 << (i))
#define EACH(i, set) for (Set rest = (set), i; rest && (i = __builtin_ctzll(rest), 1); rest &= rest - 1)

static int n, k;
static Set all, empty_rows, empty_columns;

/* The square in row r and column c is on falling diagonal c - r + n - 1 and rising one c + r. */
typedef struct {
    Set risings[64], matched;
    int8_t partner[64];
    int size;
} Matching;

static int augment(Matching *m, int falling, Set *seen) {
    Set unmatched = m->risings[falling] & ~m->matched;
    if (unmatched) {
        m->matched |= unmatched & -unmatched;
        m->partner[__builtin_ctzll(unmatched)] = falling;
        return 1;
    }
    Set fresh = m->risings[falling] & ~*seen;
    *seen |= fresh;
    EACH(rising, fresh) if (augment(m, m->partner[rising], seen)) {
        m->partner[rising] = falling;
        return 1;
    }
    return 0;
}

/* `falling` and `rising` are the diagonals with a queen; `barred` falling ones may get none. */
static uint64_t place(Set rows, Set columns, Set falling, Set rising, Set barred) {
    Set lines[2] = {0, 0}, reachable[2] = {0, 0};
    int apart = 0, left = __builtin_popcountll(rows), row = -1, column = -1, fewest = 99;
    Set open[32], open_falling[32];
    EACH(r, rows) {
        open[r] = columns & ~((falling | barred) >> (n - 1 - r)) & ~(rising >> r);
        if (!open[r]) return 0;
        reachable[0] |= open_falling[r] = open[r] << (n - 1 - r);
        reachable[1] |= open[r] << r;
    }
    EACH(r, empty_rows) {
        Set bare = empty_columns & ~(falling >> (n - 1 - r)) & ~(rising >> r);
        Set by_falling = reachable[0] >> (n - 1 - r), by_rising = reachable[1] >> r;
        if (bare & ~by_falling & ~by_rising) return 0;
        Set forced = bare & ~(by_falling & by_rising);
        if (bare && (forced ? 1 : 2) < fewest)
            fewest = forced ? 1 : 2, row = r, column = __builtin_ctzll(forced ? forced : bare);
        Set lone = bare & ~(lines[0] >> (n - 1 - r)) & ~(lines[1] >> r);
        apart += __builtin_popcountll(lone);
        lines[0] |= lone << (n - 1 - r), lines[1] |= lone << r;
    }
    if (apart > 2 * left) return 0;
    if (!rows) return 1;
    uint64_t count = 0;
#define TRY(r, c, barred)                                                                   \
    count += place(rows ^ BIT(r), columns ^ BIT(c), falling | BIT((c) - (r) + n - 1), \
                   rising | BIT((c) + (r)), barred)
    if (row < 0) {
        int r = __builtin_ctzll(rows);
        EACH(c, open[r]) TRY(r, c, barred);
        return count;
    }
    int own_falling = column - row + n - 1, own_rising = column + row;
    EACH(r, rows) {
        if (open_falling[r] >> own_falling & 1) TRY(r, own_falling + r - (n - 1), barred);
        if (open[r] << r >> own_rising & 1) TRY(r, own_rising - r, barred | BIT(own_falling));
    }
    return count;
}

static Set mirrored(Set set) {
    Set image = 0;
    EACH(i, set) image |= BIT(n - 1 - i);
    return image;
}

/* Only the least choice of each class under the board's symmetries is searched. */
static uint64_t weighed(void) {
    Set image = mirrored(empty_columns);
    if (image < empty_columns || empty_columns < empty_rows) return 0;
    int weight = (mirrored(empty_rows) != empty_rows ? 2 : 1) * (image != empty_columns ? 2 : 1);
    weight *= empty_rows != empty_columns ? 2 : 1;
    return weight * place(all ^ empty_rows, all ^ empty_columns, 0, 0, 0);
}

static uint64_t choose_columns(const Matching *old, int below, int left) {
    if (!left) return weighed();
    uint64_t count = 0;
    for (int c = left - 1; c < below; c++) {
        if ((empty_columns | (BIT(c + 1) - 1)) < empty_rows) continue;
        Matching m = *old;
        Set unmatched = 0, seen = 0;
        EACH(r, empty_rows) m.risings[c - r + n - 1] |= BIT(c + r);
        for (int falling = 0; falling < 2 * n - 1; falling++) unmatched |= m.risings[falling] ? BIT(falling) : 0;
        EACH(rising, m.matched) unmatched &= ~BIT(m.partner[rising]);
        EACH(falling, unmatched) if (m.size <= 2 * k && augment(&m, falling, &seen)) m.size++, seen = 0;
        if (m.size > 2 * k) continue;
        empty_columns ^= BIT(c);
        count += choose_columns(&m, c, left - 1);
        empty_columns ^= BIT(c);
    }
    return count;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 5) return 2;
    n = atoi(argv[1]), k = atoi(argv[2]), all = BIT(n) - 1;
    long part = argc == 5 ? atol(argv[3]) : 0, parts = argc == 5 ? atol(argv[4]) : 1, number = 0;
    uint64_t count = 0;
    for (empty_rows = 0; empty_rows <= all; empty_rows++) {
        if (__builtin_popcountll(empty_rows) != n - k || mirrored(empty_rows) < empty_rows) continue;
        if (number++ % parts == part) count += choose_columns(&(Matching){0}, n, n - k);
    }
    printf("%llu\n", (unsigned long long)count);
    return 0;
}
