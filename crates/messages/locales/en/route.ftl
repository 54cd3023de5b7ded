## Routes: help.

help-route = Routes: the salesman’s tour, the postman’s round, every station of a metro
help-route-examples =
    igolka route tsp example:capitals --picture tour.svg
    igolka route tsp towns.csv --from Oslo --to Rome --output trip.gpx
    igolka route postman example:koenigsberg
    igolka route stations metro.zip --timetable 2026-03-04 --change 3m
help-euler = A walk that crosses every edge just once, as over the bridges of Königsberg
help-euler-examples =
    igolka graph euler example:koenigsberg --picture bridges.svg
    igolka graph euler friends.csv --directed
help-tsp = The shortest tour of all the cities
help-postman = The shortest round over every street
help-stations = The quickest journey through every station
help-route-network = A list of edges with lengths or names, a matrix, DOT or DIMACS; - reads standard input
help-tsp-file = TSPLIB; or a table of x and y, of latitudes and longitudes, of distances, or of roads
help-stations-file = A list of connections with their lines and minutes, or a GTFS feed (a folder or a zip)
help-route-directed = Each edge of a list leads one way, from its first end
help-route-column = The table’s column that holds the lengths
help-route-output = Also save the route: .tour, .geojson, .gpx or .csv
help-tsp-within = Only ask whether some route is no longer than this
help-tsp-quick = Seek a good route and a bound, but no proof
help-tsp-open = Do not come back to the start
help-tsp-from = Start here
help-tsp-to = End here, and do not come back
help-stations-change = The time that a change takes, such as 3m or 90s
help-stations-timetable = Take the real trains of this day, such as 2026-03-04
example-koenigsberg = Euler’s seven bridges: no walk crosses each just once
example-postman = The shortest round that crosses all seven bridges
example-salesman = The shortest flight round twenty capitals of Europe
example-koenigsberg-file =
    from,to,bridge
    Kneiphof,North bank,Merchants’ Bridge
    Kneiphof,North bank,Blacksmiths’ Bridge
    Kneiphof,South bank,Green Bridge
    Kneiphof,South bank,Offal Bridge
    Kneiphof,Lomse,Honey Bridge
    Lomse,North bank,Wooden Bridge
    Lomse,South bank,High Bridge
example-capitals-file =
    city,lat,lon
    London,51.51,-0.13
    Paris,48.86,2.35
    Madrid,40.42,-3.70
    Lisbon,38.72,-9.14
    Rome,41.90,12.50
    Berlin,52.52,13.40
    Vienna,48.21,16.37
    Prague,50.08,14.44
    Warsaw,52.23,21.01
    Budapest,47.50,19.04
    Athens,37.98,23.73
    Bucharest,44.43,26.10
    Kyiv,50.45,30.52
    Moscow,55.76,37.62
    Helsinki,60.17,24.94
    Stockholm,59.33,18.07
    Oslo,59.91,10.75
    Amsterdam,52.37,4.90
    Dublin,53.35,-6.26
    Bern,46.95,7.45

## Answers.

route-shortest = { $kind ->
    [postman] The shortest round over every edge is { $value }
    [path] The shortest path through all is { $value }
    [stations] The quickest journey through every station takes { $value }
   *[tour] The shortest tour is { $value }
}
route-found = { $kind ->
    [path] The shortest path found is { $value }
    [stations] The quickest journey found takes { $value }
   *[tour] The shortest tour found is { $value }
}
route-none = { $kind ->
    [postman] No round crosses every edge
    [stations] No journey reaches every station
   *[tour] No route reaches every town
}
route-unknown = No route was found, but there may be one
route-gap = Lower bound: { $bound }. Gap: { $gap }%.
route-bound = Lower bound: { $bound }.
route-km = { $length } km
route-pieces = The network is in { $count } pieces:
route-piece = { $number }. { $names } ({ $size } in all)
route-one-way = No way leads from { $from } to { $to }.
route-too-long-to-print = (The route is too long to print here: --json has all of it.)
euler-circuit = A walk crosses every edge just once, and ends where it began
euler-path = A walk crosses every edge just once, from { $from } to { $to }
euler-none = No walk crosses every edge just once
euler-odd = { $directed ->
    [yes] { $count } vertices have more edges one way than the other: { $names }.
   *[no] { $count } vertices have an odd number of edges: { $names }.
}
euler-add = { $count ->
    [one] One more edge would allow a walk: { $edges }.
   *[other] { $count } more edges would allow a walk: { $edges }.
}
postman-again = { $count ->
    [0] No edge is walked twice.
    [one] One edge of length { $length } is walked again: { $edges }.
   *[other] { $count } edges are walked again, { $length } in all: { $edges }.
}
tsp-within-yes = Yes: there is a route of { $value }, which is within { $within }
tsp-within-no = No route is within { $within }
tsp-within-unknown = No route within { $within } was found, but there may be one
tsp-twice = It passes some towns more than once: { $names }.
stations-minutes = { $minutes } min
stations-hours = { $minutes } min ({ $hours } h { $rest } min)
stations-summary = { $count } stations, from { $from } to { $to }, with { $changes ->
    [0] no change
    [one] one change
   *[other] { $changes } changes
}.
stations-row = { $time }  { $stretch }
stations-stretch = { $from } → { $to } ({ $stops ->
    [one] 1 stop
   *[other] { $stops } stops
})
euler-claim = a walk crosses every edge once
euler-claim-open = none ends where it began
euler-claim-impossible = no walk crosses every edge once
euler-claim-add = { $edges ->
    [one] one new edge is needed, and is enough
   *[other] { $edges } new edges are needed, and are enough
}
route-claim-value = { $kind ->
    [stations] a journey takes { $value } min
    [postman] a round has length { $value }
    [path] a path has length { $value }
   *[tour] a tour has length { $value }
}
route-claim-bound = { $kind ->
    [stations] none takes less than { $bound } min
   *[other] none is shorter than { $bound }
}
route-claim-impossible = { $kind ->
    [stations] there is no such journey
   *[other] there is no such route
}

## Bad input.

route-negative = a length cannot be negative, as { $text } is
route-too-long = the length { $text } is more than the limit of ten billion
route-no-edges = it holds no edges; the simplest list has two names and a length to a line, such as “A, B, 5”
route-network-size = a network may have { $most } vertices and as many edges at most
route-places = the coordinates do not fit the names
route-name-twice = “{ $name }” is named twice
route-unknown-name = there is no “{ $name }”; did you mean “{ $nearest }”?
route-read-not-network = it lists cities, not the edges between them; route tsp reads such a file
route-read-number = “{ $text }” is not a number
route-read-columns = there are too many columns to guess; give them headings, such as from, to and length
route-read-no-column = no column is headed “{ $title }”
route-read-length-column = the lengths are taken from the column “{ $title }”; --column chooses another
route-read-one-end = an edge has only one end
route-read-no-length = an edge has no length, and counts 1
route-read-lone = “{ $name }” stands alone, and is read as a vertex with no edge
route-read-square = a table of { $size } cities must have { $size } rows of { $size } distances
route-read-order = this row is for “{ $name }”, but the column in its place is for “{ $heading }”
route-read-counts = the numbers of a matrix must count the edges between two vertices
route-read-one-axis = a column holds latitudes, but none is headed lon or longitude
route-read-no-coordinate = “{ $name }” lacks a coordinate
route-read-as-points = the columns have no headings, and are read as x and y; head them lat,lon or from,to if they are not
route-read-name-twice = several cities are called “{ $name }”, and get numbers
route-output-format = cannot tell a format from the name { $path }: end it in .tour, .geojson, .gpx or .csv
route-output-places = GeoJSON and GPX need latitudes and longitudes, and this input has none; .tour and .csv need none
route-output-none = there is no route, so no file is written
tsplib-unknown = { $key } “{ $text }” is not one that igolka reads
tsplib-missing = it has no { $key }
tsplib-count = DIMENSION is { $size }, so { $key } needs { $wanted } entries, but it has { $found }
tsp-size = there must be from 1 to { $most } cities
tsp-far-point = the coordinates of “{ $name }” are out of range
tsp-fixed = the fixed legs must be pairs of cities with no fork and no ring, in a closed tour
tsp-ends = only an open route has an end, which must differ from its start
tsp-within = the length to stay within must be from 0 to 10¹⁷
tsp-expected-length = a length, such as 7542 or 12.5
stations-size = a network may have { $most } stations at most
stations-change = a change must take from 0 to 24 hours
stations-expected-change = a time such as 3m or 90s; a bare number is minutes
stations-time = “{ $text }” is not a time such as 08:05:00
stations-many-calls = a day’s trains may make { $most } calls at most
stations-bad-trip = trip { $number } needs two or more known stations, at times that do not run backwards
stations-no-feed = --timetable needs a GTFS feed: a folder or a zip with stops.txt and stop_times.txt
stations-unlisted = the table of stations lacks “{ $name }”, so the map has no coordinates
gtfs-missing = the GTFS feed has no { $name }
gtfs-damaged = the archive is damaged or encrypted
gtfs-unknown = “{ $id }” is not in { $name }
gtfs-date = “{ $text }” is not a date such as 2026-03-04
gtfs-no-trains = no train runs on { $date }; the calendar goes from { $first } to { $last }
gtfs-bad-times = stop_times.txt: the trip “{ $id }” lacks its first or last time, or its times run backwards
gtfs-name-twice = several stops are called “{ $name }” and share no parent_station, so each counts as a station
gtfs-unserved = stations with no train that day are left out: { $count }, such as “{ $name }”

## False answers.

fault-walk-edges = the walk’s vertices do not fit its edges or its trains
fault-walk-step = step { $number } does not follow its edge
fault-walk-ends = the route starts or ends in the wrong place
fault-not-visited = the route misses “{ $name }”
fault-each-edge = the walk does not cross the edges as it must
fault-each-city = the route does not name each city once
fault-fixed-leg = the tour leaves out a fixed leg
fault-length = the route’s real length is { $length }
fault-odd = those are not the odd vertices
fault-pieces = the network is not divided as stated
fault-added-edges = the new edges are not the fewest that allow a walk
fault-moats = the prices do not prove the bound
fault-ride = train { $number } does not run so, or cannot be caught
