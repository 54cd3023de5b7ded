## Packing: the help.

help-pack = Packing: load a lorry, cut boards, fill a knapsack
help-pack-fill = The load that comes nearest to a capacity (subset sum)
help-pack-bins = The fewest boards, lorries or bins for all the pieces, with a plan
help-pack-knapsack = The most valuable load that fits
help-pack-examples =
    igolka pack fill 150 16,27,37,42,52,59,65,95 --count
    igolka pack bins 4x1200,6x850,8x420 --capacity 3000 --kerf 3 --picture plan.svg
    igolka pack bins cutlist.xlsx --capacity 2.4
    igolka pack knapsack 12:4,2:2,1:2,1:1,4:10 --capacity 15
help-pack-items = A file, or sizes such as 16,27,3x42 (three of 42). With decimal commas, part them by spaces
help-knapsack-items = A file, or each size with its value, such as 12:4,3x2:5 (three of size 2)
help-pack-capacity = What one board, lorry or knapsack holds (default: what the file says)
help-pack-kerf = What the saw takes between two pieces
help-pack-column = The column of a spreadsheet that has the sizes
help-pack-instance = The name or the number of an instance, in a file of several
help-fill-capacity = The most that the load may be
help-fill-exact = Only a load of just the capacity will do
help-fill-count = Also count the fullest loads
example-lorry = Loading a lorry to the last kilogram
example-paper-rolls = Chvátal’s order for rolls of paper

## Answers.

fill-exact = A load of exactly { $capacity }
fill-best = The fullest load is { $value } of { $capacity }
fill-found = The fullest load found is { $value }; none is over { $bound }
fill-none = No load is exactly { $capacity }
fill-unknown = No load of exactly { $capacity } was found, but there may be one
fill-count = { $count-form ->
    [one] It is the only such load
   *[other] There are { $count } such loads
}
fill-claim-value = a load of { $value } fits
fill-claim-bound = no load is over { $bound }
fill-claim-none = no load is exactly { $capacity }
fill-claim-count = the number of such loads is { $count }
knapsack-best = The best load is worth { $value }
knapsack-found = The best load found is worth { $value }; none is worth over { $bound }
knapsack-load = { $pieces ->
    [one] 1 piece takes
   *[other] { $pieces } pieces take
} { $size } of { $capacity }
knapsack-claim-value = a load worth { $value } fits
knapsack-claim-bound = none is worth over { $bound }
bins-best = The fewest is { $bins } { $bins ->
    [one] bin
   *[other] bins
} of { $capacity }
bins-found = The best plan found has { $bins } bins of { $capacity }; none has fewer than { $bound }
bins-none = There is no plan: { $piece } does not fit in { $capacity }
bins-unknown = No plan was found
bins-totals = Pieces: { $pieces }, of { $size } in all; left over: { $left }
bins-group = { $times ->
    [1] Bin { $numbers }
   *[other] Bins { $numbers } ({ $times } alike)
}: { $sum } = { $load }, leaving { $left }
bins-claim-value = { $bins } { $bins ->
    [one] bin is
   *[other] bins are
} enough
bins-claim-bound = no plan has fewer than { $bins }
bins-claim-none = there is no plan
pack-kerf = Each cut takes { $kerf }
pack-left = { $left } left
pack-named = { $name } ({ $size })
pack-unnamed = No. { $number }
pack-times = { $number } × { $piece }
pack-plus = { $first } + { $second }
pack-equals = { $sum } = { $total }
pack-item = Item
pack-pieces = Pieces
pack-size = Size
pack-value = Value

## Refusals.

pack-the-capacity = the capacity
pack-the-kerf = the kerf
pack-no-capacity = the capacity is not known: give it with --capacity
pack-no-items = the list has no items
pack-negative = “{ $word }” is negative; sizes, values and quantities must be 0 or more
pack-too-large = “{ $word }” is too large: a number over { $most } would overflow
pack-too-fine = “{ $word }” has more than { $most } decimal places; round it
pack-too-many = there are too many pieces: the limit is { $most }
pack-overflow = the capacity is too large: counted in steps of { $unit } it is over { $most }, and would overflow
pack-values-overflow = the values are too large: their total, { $total }, would overflow
pack-kerf-and-exact = a kerf cannot go with --exact or --count; add it to each size and to the capacity instead
pack-no-value = “{ $word }” has no value; write the size and the value as 12:4
pack-no-value-column = no column has the values; head one “value”, “profit” or “price”
pack-no-column = no column is headed “{ $heading }”
pack-no-header = it is unclear which column is which; put a header such as “name, size, value, quantity” above them
pack-instances = choose one of its instances with --instance: a name such as “{ $first }”, or a number from 1 to { $number }
pack-miscounted = the file states { $stated } as the number of items, but has { $found }; if it is a plain list, give --capacity
pack-row-too-long = there are too many numbers for one item
pack-empty-cell = the cell for the size or the value is empty
pack-ragged = this row has { $found } cells and the header has { $headings }; quote any name or decimal that holds the separator
pack-mixed-units = the units differ (“{ $first }” and “{ $other }”); write the whole column in one
pack-comma-or-columns = “{ $text }” may be a decimal, or a size and a quantity; put the header “size” or “size,quantity” above it
pack-comma-or-items = “{ $text }” may be a decimal or two items; put spaces or semicolons between all the items
pack-comma-or-thousands = the mark in “{ $text }” may set off thousands or decimals; write thousands without one, and all decimals with a point
pack-no-formula = igolka makes no LRAT proofs about packing, so it rests on search alone
pack-fault-item = there is no piece of item { $number }, or none is left
pack-fault-over = a load of { $size } does not fit in { $capacity }
pack-fault-left = a piece of item { $number } is in no bin
pack-dual-too-large = the dual would take too long to check

## Warnings.

pack-quantity-first = “{ $word }” is read as { $quantity } pieces: the quantity comes first
pack-read-heading = the first numbers are read as a header: { $number } for the number of items, and { $capacity } for a capacity
pack-read-column = the sizes are taken from “{ $heading }”; --column chooses another
pack-read-unused = the column “{ $heading }” is passed over; if it counts pieces, head it “quantity”
pack-read-title = “{ $text }” has no size, and is passed over
pack-read-size-quantity = the columns are read as the size and then the quantity; a header can say otherwise
pack-read-size-value = the columns are read as the size, the value and any quantity; a header can say otherwise
pack-read-one = an empty quantity is read as 1
