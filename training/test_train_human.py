"""A human-style net must be fit to play after every save, since a run may be stopped at any time."""

import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

import numpy as np

import train_human
import trainer
from model_file import ModelFile
from network import Network
from people_moves import USED_METADATA, layout_with_move
from shapes import new_model

SIDE, LEGAL = 5, -(2**31) + 1


def write_moves(path):
    rows = np.zeros(40, layout_with_move(SIDE))
    rows["words"], rows["ranks"], rows["played"] = LEGAL, 20, np.arange(40) % SIDE**2
    path.write_bytes(rows.tobytes())


class StoppedRunTest(unittest.TestCase):
    def test_the_saved_net_heeds_only_the_metadata_that_it_trained_on(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        start, out = folder / "start.bin.gz", folder / "out.bin.gz"
        write_moves(folder / f"{SIDE}-1.positions")
        Network(new_model("b2c32")).file.save(start)
        self.enterContext(patch("sys.argv", ["", str(folder), str(start), str(out), "--minutes=9", "--batch=1"]))
        self.enterContext(patch.object(trainer, "SECONDS_A_ROUND", 0.01))
        # The first line of the log follows the first save.
        with patch("builtins.print", side_effect=KeyboardInterrupt), self.assertRaises(KeyboardInterrupt):
            train_human.main()
        weight = Network(ModelFile.open(out)).get_parameter("encoder.0.matrix.weight")
        self.assertEqual(weight.any(1).nonzero().flatten().tolist(), USED_METADATA)
