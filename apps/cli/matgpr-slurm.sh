#!/bin/bash
# Runs featurize, predict or suggest as a Slurm job array and merges the shards, for as many rounds as it takes:
#
#   matgpr-slurm.sh SHARDS OUT COMMAND ARGUMENT...
#   matgpr-slurm.sh 32 batch.csv suggest --model model.json --candidates pool.csv --maximize yield
#
# Start it in a folder that the nodes share. It returns at once; OUT appears when the last merge is done.
# MATGPR is the program to run (default: matgpr). SBATCH_PARTITION, SBATCH_TIMELIMIT and their like apply
# as usual, and MATGPR_SBATCH may hold further options for sbatch, such as --cpus-per-task=4.
set -euo pipefail

stage=start
if [[ ${1-} == --stage=* ]]; then
  stage=${1#--stage=}
  shift
fi
if (($# < 4)) || [[ ! $1 =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: matgpr-slurm.sh SHARDS OUT featurize|predict|suggest ARGUMENT..." >&2
  exit 2
fi
job=("$@")
count=$1 out=$2
shift 2
matgpr=${MATGPR:-matgpr}
common=(--threads "${SLURM_CPUS_PER_TASK:-1}")
if [[ $1 == suggest ]]; then common+=(--round "$out.round"); fi

submit() {
  local options array log=${out//%/%%}
  read -ra options <<<"${MATGPR_SBATCH-}"
  array=$(sbatch --parsable --job-name=matgpr "${options[@]}" --array="1-$count" \
    --output="$log.%a.log" "$0" --stage=shard "${job[@]}")
  sbatch --job-name=matgpr-merge "${options[@]}" --dependency="afterok:${array%%;*}" --kill-on-invalid-dep=yes \
    --output="$log.log" --open-mode=append "$0" --stage=merge "${job[@]}"
}

case $stage in
start)
  mkdir -p "$(dirname "$out")"
  rm -f "$out.round" "$out.log"
  submit
  ;;
shard)
  exec "$matgpr" "$@" "${common[@]}" --shard "$SLURM_ARRAY_TASK_ID/$count" --out "$out.$SLURM_ARRAY_TASK_ID.shard"
  ;;
merge)
  shards=()
  for ((index = 1; index <= count; index++)); do shards+=("$out.$index.shard"); done
  status=0
  "$matgpr" merge "${shards[@]}" "${common[@]}" --out "$out" || status=$?
  if ((status == 3)); then
    submit
  elif ((status == 0)); then
    rm -f "${shards[@]}" "$out.round"
  else
    exit "$status"
  fi
  ;;
esac
