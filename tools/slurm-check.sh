#!/bin/bash
# Runs apps/cli/matgpr-slurm.sh on a Slurm cluster of one node, which it starts and stops, and compares each
# result with that of one process. It needs root, a build, and Debian's slurmctld, slurmd, slurm-client and munge.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
if ! command -v slurmctld >/dev/null; then
  echo "Skipped: Slurm is not installed."
  exit
fi
# The daemons listen on the address that the machine's name has.
host=$(hostname -s)
if [[ $(getent ahostsv4 "$host") != 127.* ]]; then
  echo "Skipped: $host is not a loopback address."
  exit
fi
work=$(mktemp -d)
chmod 755 "$work"
cd "$work"
daemons=()
trap 'scancel --me || true; kill "${daemons[@]}"; wait; rm -rf "$work"' EXIT

export SLURM_CONF=$work/slurm.conf
cat >"$SLURM_CONF" <<CONF
ClusterName=check
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=$host NodeAddr=127.0.0.1 CPUs=2 State=UNKNOWN
PartitionName=all Nodes=ALL Default=YES State=UP
CONF
mkdir state spool
mungekey --keyfile=munge.key
munged --foreground --force --key-file="$work/munge.key" --socket="$work/munge.socket" \
  --pid-file="$work/munge.pid" --seed-file="$work/munge.seed" 2>munge.log &
daemons+=($!)
sleep 1
for daemon in slurmctld slurmd; do
  $daemon -D >$daemon.log 2>&1 &
  daemons+=($!)
done
for _ in {1..30}; do [[ $(sinfo -h -o %t 2>/dev/null) == idle ]] || sleep 1; done
[[ $(sinfo -h -o %t) == idle ]] || { tail ./*.log && exit 1; }

export MATGPR=$root/dist/cli/main.js
chmod +x "$MATGPR"
printf 'a,b,y\n0,0,1\n1,0,2\n0,1,1.5\n1,1,0.5\n0.4,0.6,3\n0.7,0.3,2.6\n' >runs.csv
"$MATGPR" fit runs.csv --target y --out model.json >/dev/null
"$MATGPR" grid --factor a=0:1:0.002 --factor b=0:1:0.004 --out pool.csv

check() {
  "$root/apps/cli/matgpr-slurm.sh" 3 "$1.csv" "$@" >/dev/null
  while [[ $(squeue -h) ]]; do sleep 1; done
  "$MATGPR" "$@" --out whole.csv
  cmp whole.csv "$1.csv" || { tail ./"$1".*log && exit 1; }
  echo "$1: the same as one process, after $((1 + $(grep -c 'another round' "$1.csv.log"))) round(s)"
}
check featurize "$root/data/freesolv.csv" --fingerprint descriptors
check predict model.json pool.csv
check suggest --model model.json --candidates pool.csv --maximize y --count 4
