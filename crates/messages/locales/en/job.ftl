## Checkpoints and estimates.

help-checkpoint = Save a long search in FILE as it goes; the same command goes on from there
help-estimate = Say how long it would take, and do not solve it
cannot-resume = “{ $problem }” cannot be saved or split; that is for boards, graphs, transfers, Ugolki tables, counts of magic squares and Enigma
table-is-checkpoint = a table is its own checkpoint; give --table or --checkpoint, not both
checkpoint-foreign = { $path } is the checkpoint of another question ({ $command }), and is left as it is
checkpoint-saved = the search is saved in { $path }; the same command goes on from there
checkpoint-will-retry = { $cause }. The last save is whole; the search goes on, and will try again
sealed-damaged = { $path } is damaged, or is no { $kind ->
    [job] job
    [shard] shard
   *[checkpoint] checkpoint
} of igolka’s
sealed-newer = { $path } has format { $format }, which needs a newer igolka
estimate-about = About { $time } on { $threads } { $threads ->
    [one] thread
   *[other] threads
}
estimate-at-least = More than { $time }
estimate-timed = It was short enough to run to its end.
estimate-sampled = This is from samples of the search. If it finds something better than is known, it may end sooner.
estimate-at-most = That is the most to expect. A second method, which cannot be sampled, races the search and may end far sooner; a run with --time-limit will show.
estimate-extrapolated = This method cannot be sampled, so the figure is from its first steps, and may be far out.
estimate-unknown = No method came in sight of its end. A longer --time-limit watches for longer.

## Jobs.

help-job = Spread one long search over many machines
help-job-examples =
    igolka job split queens --shards 100 -- board independent queen 18 --count
    igolka job run queens --shard 0
    igolka job status queens
    igolka job run queens
    igolka job merge queens
help-job-split = Write a folder of independent shards, with a script for Slurm
help-job-run = Do one shard, or all that are left
help-job-status = Show how much is done, and the time left
help-job-merge = Put the shards’ results together into the answer
help-job-check = Do a sample of the finished shards again, and compare
help-job-folder = The job’s folder
help-job-command = After --, the command whose search is to be split
help-job-shards = How many shards to make
help-job-from = Instead of a command: split what is left of this checkpoint or job
help-job-shard = Only this shard; the first is 0
help-job-missing = Print only the numbers of the shards that are not done, one to a line
help-job-sample = How many shards to take at random (default: 3)
help-job-check-shard = Check this shard
expected-shards = a number from 1 to { $most }
expected-shard = a shard from 0 to { $last }
job-needs-question = give either a command after --, or --from with a checkpoint or a job
job-folder-taken = { $path } is there already, and is not an empty folder
job-does-not-split = this question’s work is in a method that does not split, or is out of every method’s reach; try it with --checkpoint, or give the split a longer --time-limit
job-hopeless = this search would take one core over a million years
job-split = Shards in { $path }: { $shards }. On one core, about { $each } for each and { $all } for all.
job-split-short = The search was so short that it is done, and the shards in { $path } are empty. Run and merge them as usual.
job-not-found = { $path } holds no job; “igolka job split” makes one
job-file-missing = { $path } is missing
job-foreign = { $path } is foreign: it belongs to another job
job-wrong-stage = { $path } belongs in the folder “{ $folder }”
job-repeated = { $path } is a repeated or misnamed copy of shard { $shard }
job-missing = { $count ->
    [one] shard { $shards } is missing
   *[other] shards { $shards } are missing
}; “igolka job run” does what is left
job-set-aside = { $fault }; it is moved to { $path }, and the shard is done again
job-shard-stopped = the shard is not done. { $why }
job-ran = Shards done: { $done }. Left unfinished: { $left }.
job-progress = Shards done: { $done } of { $shards }. Begun: { $begun }.
job-spent = Spent so far: { $time } of one core.
job-left = Left: about { $time } of one core, in shards { $shards }.
job-ready = “igolka job merge” gives the answer.
job-nothing-to-check = there is no such finished shard to check
job-unchecked = Stopped before any shard was checked.
job-agrees = Done again, these shards give the same: { $shards }
job-differs = Done again, these shards give something else: { $shards }
