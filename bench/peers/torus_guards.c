/* Prints 1 if K queens can guard an N by N torus, and 0 if they cannot:
 *
 *     torus_guards N K [PART PARTS]
 *
 * It is a second opinion on igolka's set cover, by another method: lines first, queens last. Some
 * N - K rows and N - K columns have no queen. Their crossings must lie on K diagonals of each kind.
 * Only for a choice of rows and columns that allows this are queens put on the others. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef uint32_t Set;
#define BIT(i) ((Set)1 << (i))
#define SIZE(set) __builtin_popcount(set)
#define EACH(i, set) for (Set rest = (set), i; rest && (i = __builtin_ctz(rest), 1); rest &= rest - 1)

static int n, k;
static Set all, empty_rows, empty_columns;

static Set turned(Set set, int by) { return (set << by | (uint64_t)set >> (n - by)) & all; }

static int is_least_turn(Set set) {
    for (int by = 1; by < n; by++)
        if (turned(set, by) < set) return 0;
    return 1;
}

/* The square in row r and column c is on falling diagonal c - r and rising one c + r, modulo n.
 * Can `left` more falling diagonals go without a queen, if the rising ones guard their crossings? */
static int lines_suffice(const Set *risings, int from, int left, Set needed) {
    if (!left) return 1;
    for (int falling = from; falling + left <= n; falling++) {
        Set more = needed | risings[falling];
        if (SIZE(more) <= k && lines_suffice(risings, falling + 1, left - 1, more)) return 1;
    }
    return 0;
}

/* Takes a square that is not guarded, a crossing if there is one, and tries each queen for it. */
static int place(int left, Set rows, Set columns, Set falling, Set rising) {
    int row = -1, column = 0, crossings = 0;
    for (int r = 0; r < n; r++) {
        Set bare = rows & BIT(r) ? 0 : all & ~columns & ~turned(falling, r) & ~turned(rising, n - r);
        Set crossing = empty_rows & BIT(r) ? bare & empty_columns : 0;
        if (SIZE(crossing) > crossings) crossings = SIZE(crossing), row = r, column = __builtin_ctz(crossing);
        if (bare && row < 0) row = r, column = __builtin_ctz(bare);
    }
    if (row < 0) return 1;
    /* A queen guards two squares of a row that it is not on. */
    if (!left || crossings > 2 * left) return 0;
    EACH(r, all & ~empty_rows) {
        Set guards = BIT(column) | BIT((column + n + r - row) % n) | BIT((column + n + row - r) % n);
        EACH(c, ((int)r == row ? all : guards) & ~empty_columns)
            if (place(left - 1, rows | BIT(r), columns | BIT(c), falling | BIT((c + n - r) % n), rising | BIT((c + r) % n)))
                return 1;
    }
    return 0;
}

/* Shifts make column 0 one of the empty ones. */
static int choose_columns(const Set *old, int c, int left) {
    Set risings[32];
    for (int falling = 0; falling < n; falling++) risings[falling] = old[falling];
    EACH(r, empty_rows) risings[(c + n - r) % n] |= BIT((c + r) % n);
    if (!lines_suffice(risings, 0, n - k, 0)) return 0;
    empty_columns ^= BIT(c);
    int found = left == 1 && is_least_turn(empty_columns) && place(k, 0, 0, 0, 0);
    for (int next = c + 1; left > 1 && !found && next + left - 1 <= n; next++)
        found = choose_columns(risings, next, left - 1);
    empty_columns ^= BIT(c);
    return found;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 5) return 2;
    n = atoi(argv[1]), k = atoi(argv[2]), all = BIT(n) - 1;
    long part = argc == 5 ? atol(argv[3]) : 0, parts = argc == 5 ? atol(argv[4]) : 1, number = 0;
    int found = 0;
    for (empty_rows = 0; empty_rows <= all && !found; empty_rows++)
        if (SIZE(empty_rows) == n - k && is_least_turn(empty_rows) && number++ % parts == part)
            found = choose_columns((Set[32]){0}, 0, n - k);
    printf("%d\n", found);
    return 0;
}
