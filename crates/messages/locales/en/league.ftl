## Leagues.

help-league = Leagues: can my team still win, and how high or low can it finish?
help-league-examples =
    igolka league table E0.csv --top 4 --bottom 3 --picture places.svg
    igolka league can season.json Arsenal --as-of 2024-04-14
    igolka league can "Ash 10; Elm 10; Oak 9; Elm v Oak" Ash
help-league-table = Each team’s best and worst possible final place
help-league-can = Results that take a team to a place, or why there are none
help-league-file = The season’s matches, or standings and fixtures: CSV, XLSX, JSON or text. A file, - for standard input, or lines with ; between them
help-league-team = Its name, or enough of it
help-league-place = This place or higher (default: 1)
help-league-as-of = Take the matches after this day as still to play, as in 2024-04-14
help-league-points = For a win, a draw and a loss (default: 3,1,0). Two numbers allow no draw; four have overtime, as in 3,2,1,0
help-league-deduct = Take points from a team, as in Everton=8. It may be repeated
help-league-fixtures = A second file, with the matches to come
help-league-rounds = Each two teams meet this often: add the matches that the file lacks
help-league-repeats = Let a team host another more than once
help-league-dates = Whether 03/04/2024 has the day first, or the month
help-league-top = Also say who is sure of the top K places, and who is out of them
help-league-bottom = The same for the bottom K
example-hidden-loser = Level with the leaders, and yet out of the race

league-size = a league has from 2 to { $teams } teams, and up to { $fixtures } matches to play
league-bad-team = a team has a name of up to { $letters } letters, and up to { $points } points
league-bad-points = give two to four whole numbers of points up to { $most }, from a win down to a loss, such as 3,1,0
league-bad-place = a place is from 1 to { $teams }
league-bad-step = a step of a proof is written as t3, h3/2, m12, p0 or -
league-bad-deduction = “{ $text }” is not a team and its points, such as Everton=8
league-no-such-team = no team is called “{ $team }”
league-unknown-team = no team is called “{ $team }”; the nearest is “{ $nearest }”
league-which-team = “{ $team }” may be any of { $teams }
league-stray-team = “{ $team }” has only { $count } { $count ->
    [one] match
   *[other] matches
}, far fewer than the other teams. Is it “{ $nearest }”?
league-team-twice = “{ $team }” is in the standings twice
league-plays-itself = “{ $team }” cannot play itself
league-line = line { $number }
league-entry = match { $number }
league-match-twice = { $home } v { $away } is listed twice: see also { $first }. If it is played twice, give --repeats
league-no-team = a team’s name is missing
league-bad-score = “{ $text }” is not a score. Write one as 2-1, and none for a match to come
league-two-results = the score and the result disagree
league-bad-number = “{ $text }” is not a whole number
league-bad-date = “{ $text }” is not a date. Write one as 2024-04-14
league-two-ways = “{ $text }” may be { $first } or { $second }. Write it that way, or give --dates dmy or --dates mdy
league-no-date = this match has no date, and --as-of needs one
league-no-draws = this match was drawn, and the points { $points } have no draw
league-bad-json = the JSON is broken at line { $line }, column { $column }
league-bad-line = “{ $text }” is not a match. Write one as Ash v Elm 2-1
league-no-heading = this row is not a match. Put a heading over the columns, such as Date, Home, Away, Score
league-two-divisions = a second division or season starts here, and a file holds only one
league-nothing = no match was found. A file needs columns such as Home, Away and Score, or lines such as Ash v Elm 2-1
league-no-fixtures = there are standings, but no matches to come. List them below the standings, or give --fixtures FILE
league-standings-are-fixed = --as-of and --rounds need the matches that were played, not standings
league-results-and-standings = the standings of “{ $team }” do not fit its results, so it is not clear which results they include. Beside standings, list only the matches to come

league-champion = { $team } is champion, whatever happens
league-all-can-win = Every team can still finish first
league-race = { $count ->
    [one] This team
   *[other] { $count } teams
} can still finish first: { $teams }
league-sure-of-top = Sure of the top { $places }: { $teams }
league-out-of-top = Out of the top { $places }: { $teams }
league-sure-of-bottom = Sure to finish { $places ->
    [one] last
   *[other] in the bottom { $places }
}: { $teams }
league-out-of-bottom = Safe from the bottom { $places }: { $teams }
league-head-team = team
league-head-points = points
league-head-left = to play
league-head-most = at most
league-head-best = best place
league-head-worst = worst place
league-head-match = match
league-head-winner = winner
league-axis-place = possible final places
league-axis-final = final points
league-axis-hoped = points if the team wins every match, and its rivals none
league-left = { $count } { $count ->
    [one] match is
   *[other] matches are
} left, for points { $points }.
league-left-after = After { $day }, { $count } { $count ->
    [one] match is
   *[other] matches are
} left, for points { $points }.
league-ties = Places go by points alone. A tie falls the team’s way for its best place, and against it for its worst.
league-ties-for = Places go by points alone, and a tie falls the team’s way.
league-supplied = The file lacks { $count } of them: they complete the round robin. --rounds 0 leaves them out.
league-deducted = The points include deductions: { $teams }.
league-uneven = The teams do not all have the same number of matches. If the file lacks some, --rounds 2 adds them.

league-yes = Yes: { $team } can still finish { $place ->
    [one] first
   *[other] in the top { $place }
}
league-no = No: { $team } cannot finish { $place ->
    [one] first
   *[other] in the top { $place }
}
league-undecided = It was not decided whether { $team } can finish { $place ->
    [one] first
   *[other] in the top { $place }
}
league-most = { $team } is on { $points } with { $left } to play, and can reach { $most } at most.
league-scenario = These results put it in place { $place }{ $level ->
    [0] {""}
    [one] , level on points with one other team
   *[other] , level on points with { $level } other teams
}:
league-fixture = { $home } v { $away }
league-result = { $kind ->
    [draw] a draw
    [overtime] { $team } in overtime
   *[win] { $team }
}
league-why-ahead = { $count ->
    [one] This team is
   *[other] These { $count } teams are
} already out of its reach: { $teams }.
league-why-group = { $teams } still have { $games } { $games ->
    [one] match
   *[other] matches
} among themselves, so they will total at least { $total }. That is more than { $count } × { $most }: one of them must pass it.
league-why-cases = { $teams } still have { $games } { $games ->
    [one] match
   *[other] matches
} among themselves. Whatever the results, at least { $count } of them must pass { $most }.

league-claim-can = { $team } can reach place { $place }
league-claim-reached = each team can reach both ends of its range
league-claim-no-higher = { $team } cannot finish above place { $place }
league-claim-no-lower = { $team } cannot finish below place { $place }
fault-league-results = the results are not one letter for each fixture
fault-league-range = the results for { $team } do not give its places
