#!/usr/bin/env bash
# Submits this job's missing shards to Slurm, and a merge that waits for them:
#
#   bash slurm.sh [OPTIONS FOR SBATCH, such as --time=4:00:00 --partition=long]
#
# Run it again at any time: shards that are done or in the queue are left alone. The answer comes
# in answer.txt and answer.json, and the logs in slurm/. IGOLKA may name the program.
#SBATCH --job-name=igolka-submit
set -euo pipefail

written_in=
written_by=

# Under sbatch this file is a copy, far from its folder.
folder=${IGOLKA_JOB:-$(cd "$(dirname "$0")" && pwd)}
[ -e "$folder/job.json" ] || folder=$written_in
igolka=${IGOLKA:-$written_by}
command -v "$igolka" >/dev/null || igolka=igolka
export IGOLKA_JOB=$folder IGOLKA=$igolka
cd "$folder"

# Does one shard. Warned of the wall time, it saves and puts itself back in the queue.
task() {
  local shard child is_warned='' status=0
  shard=$(sed -n "$((SLURM_ARRAY_TASK_ID + 1))p" "$1")
  "$igolka" job run . --shard "$shard" --threads "${SLURM_CPUS_PER_TASK:-1}" &
  child=$!
  trap 'is_warned=yes; kill -INT "$child" || true' USR1
  wait "$child" || status=$?
  [ -n "$is_warned" ] || return "$status"
  trap '' USR1
  wait "$child" || true
  [ -e "results/$shard.json" ] || scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
}

merge() {
  "$igolka" job merge . --json --threads "${SLURM_CPUS_PER_TASK:-1}" >slurm/answer.json
  "$igolka" verify slurm/answer.json
  "$igolka" job merge . --threads "${SLURM_CPUS_PER_TASK:-1}" >slurm/answer.txt
  mv slurm/answer.txt slurm/answer.json .
}

# The shards of the tasks that are waiting or running, from each array's list.
queued() {
  squeue --noheader --array --name="$1" --format='%F %K' | awk '
    !($1 in is_read) {
      is_read[$1]
      for (line = 0; (getline shard < ("slurm/" $1 ".list")) > 0; line++) shards[$1, line] = shard
    }
    ($1, $2) in shards { print shards[$1, $2] }'
}

# The most tasks that this cluster allows in one array.
largest_array() {
  scontrol show config | awk '
    $1 == "MaxArraySize" { size = $3 }
    match($0, /max_array_tasks=[0-9]+/) { tasks = substr($0, RSTART + 16, RLENGTH - 16) + 0 }
    END { print (tasks && tasks < size) ? tasks : size + 0 }'
}

submit() {
  local name batch list id most
  name=igolka-$(cksum <job.json | cut -d' ' -f1)
  most=$(largest_array)
  [ "$most" -gt 0 ] || { echo "This cluster allows no job arrays." >&2; exit 1; }
  mkdir -p slurm
  batch=$(mktemp -d slurm/batch.XXXXXX)
  # The queue is read first, so a task that ends meanwhile is not taken for missing.
  queued "$name" >"$batch/queued"
  "$igolka" job status . --missing |
    awk 'FILENAME != "-" { queued[$1]; next } !($1 in queued)' "$batch/queued" - |
    split -a 4 -l "$most" - "$batch/list."
  local common=("$@" --parsable --job-name="$name" --open-mode=append --export=ALL)
  for list in "$batch"/list.*; do
    [ -e "$list" ] || break
    id=$(sbatch --signal=B:USR1@90 --requeue "${common[@]}" --output=slurm/%A_%a.log \
      --array="0-$(($(wc -l <"$list") - 1))" slurm.sh task "$list")
    cp "$list" "slurm/${id%%;*}.list"
    echo "Array ${id%%;*}: $(wc -l <"$list") shards"
  done
  id=$(sbatch "${common[@]}" --output=slurm/merge.log --dependency=singleton slurm.sh merge)
  echo "Job ${id%%;*} merges them"
}

case ${1:-} in
  task) task "$2" ;;
  merge) merge ;;
  *) submit "$@" ;;
esac
