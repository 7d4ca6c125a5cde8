# Sourced by the scripts that train nets: installs what they need, and reads MINUTES.
source "$(dirname "${BASH_SOURCE[0]}")/../suites/common.sh"
minutes="${1:?give the minutes to train for}"
work="${PONNUKI_TRAINING:-training/work}"

need_python -r training/requirements.txt
python -m unittest discover --quiet training
positions() { zcat "$PONNUKI_CORPUS"/people/*.tsv.gz | cargo run -q --release --locked -p ponnuki-engine --example positions -- "$@"; }

# Otherwise glibc hands each step's tensors back to the system, and faults them in again, in small pages.
export MALLOC_TRIM_THRESHOLD_=2000000000 MALLOC_MMAP_THRESHOLD_=1000000000 GLIBC_TUNABLES=glibc.malloc.hugetlb=1
