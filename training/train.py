"""Trains a net to imitate a teacher, on a GPU if there is one. An interrupted run carries on when repeated."""

import argparse
from pathlib import Path

from cpu_training import train_on_cpu
from gpu_training import train_on_gpu
from model_file import ModelFile
from network import Network
from positions import DEVICE, ON_GPU
from shapes import new_model
from teacher import Teacher
from trainer import prepare_thread


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=Path, help="the folder of positions")
    parser.add_argument("teacher", type=Path, help="the net that labels them")
    parser.add_argument("out", type=Path, help="the net to write; its checkpoint is kept beside it")
    parser.add_argument("--minutes", type=float, required=True, help="of one core, or of the clock with a GPU")
    parser.add_argument("--second-teacher", type=Path, help="a net whose labels are blended with the teacher's")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--shape", default="b6c128n64", help="of a new net: b10c96, say, or %(default)s")
    start.add_argument("--start-from", type=Path, help="a net of ours to carry on from")
    parser.add_argument("--rate", type=float, help="the learning rate: 0.002, or 0.001 with --start-from")
    parser.add_argument("--batch", type=int, default=512 if ON_GPU else 24, help="in boards of 19×19")
    parser.add_argument("--cores", type=int, default=1, help="of a CPU: each studies a batch at every step")
    options = parser.parse_args()
    options.rate = options.rate or (0.001 if options.start_from else 0.002)
    return options


def main() -> None:
    options = parse_arguments()
    prepare_thread()
    teachers = [Teacher(path) for path in (options.teacher, options.second_teacher) if path]
    student = Network(ModelFile.open(options.start_from) if options.start_from else new_model(options.shape))
    (train_on_gpu if ON_GPU else train_on_cpu)(student.to(DEVICE), teachers, options)


if __name__ == "__main__":
    main()
