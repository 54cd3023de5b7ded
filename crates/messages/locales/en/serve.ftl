# Questions in JSON.

not-a-question = not an igolka question (line { $line }, column { $column }: { $cause })
unknown-field = a question of { $problem } has no field “{ $field }”; its fields are { $known }
asks-nothing = this command asks no single question
help-question = Print the question as JSON, and do not answer it
help-solve = Answer a question of any problem, given in JSON
help-solve-file = The JSON itself, or its file; - reads standard input. A stored answer will do
help-solve-examples =
    igolka board dominate queen 8 --question > guards.json
    igolka solve guards.json --picture guards.svg

# The page's server.

help-serve = Open the page: play, pose problems and watch the answers
help-serve-examples =
    igolka serve
    igolka serve --port 8080 --no-open --time-limit 1h
help-serve-port = The port (default: 8426, or any free one if that is taken)
help-serve-no-open = Do not open a browser
help-serve-host = The address to listen on (default: 127.0.0.1, this computer alone); 0.0.0.0 lets in your network
help-serve-allow-host = A name by which others reach this computer; may be repeated
help-serve-solves = How many long searches may run at once (default: 4)
expected-port = a port from 0 to 65535
expected-address = an IP address, such as 127.0.0.1
expected-solves = a number from 1 to 256
serve-ready = The page is at { $address } (Ctrl-C stops it)
serve-exposed = anyone who can reach this computer can use the page, and its processors with it
serve-cannot-listen = cannot listen on { $address }: { $cause }
serve-unknown-host = this server does not answer to the name “{ $host }”; start it with --allow-host to add a name
serve-foreign-origin = a page of another site may not use this server
serve-not-found = there is nothing at this address
serve-wrong-method = this address does not take that method
serve-bad-request = the request is not understood (line { $line }, column { $column }: { $cause })
serve-bad-parameter = the parameter “{ $name }” is missing, unknown or wrong
serve-too-large = a request may have at most { $megabytes } MB
serve-too-slow = the request did not arrive in time
serve-busy = the server is busy with other requests; try again in a moment
serve-no-seat = this question needs a long search, and the server already runs as many as it may ({ $most }); try again later, or stop one
serve-time-too-long = the time limit must be above 0 and at most { $seconds } s; start the server with --time-limit to allow more
serve-overran = the search did not stop at its time limit, and was ended without an answer
serve-died = the search ended without an answer, most likely for want of memory; start the server with --memory to allow more
serve-cannot-start = cannot start a search: { $cause }
serve-answer-too-large = the answer has more than { $megabytes } MB; ask the command for it
serve-names-file = an answer that names a proof’s file is checked by igolka verify, and not here
serve-board-too-large = the page works on boards of at most { $most } squares
