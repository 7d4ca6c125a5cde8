"""The labels that a GPU keeps must follow their points under every symmetry."""

import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

from labelled_positions import LabelledPositions
from positions import layout
from teacher import SECOND_SHARE, Labelled, blend

SIDE, PASSING = 5, -3.0


class EchoingTeacher:
    """Labels each point with its own word."""

    def label(self, boards, with_trunk):
        points = boards.words.flatten(1).float()
        policy = torch.nn.functional.pad(points, (0, 1), value=PASSING)
        return Labelled(*boards, policy, points[:, :3], points[:, :3], -points, points[:, :0])


def numbered_rows(first, count):
    rows = np.zeros(count, layout(SIDE))
    rows["words"] = np.arange(first * SIDE**2, (first + count) * SIDE**2).reshape(count, SIDE, SIDE)
    return rows.tobytes()


class LabelledPositionsTest(unittest.TestCase):
    def setUp(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file, self.positions = folder / f"{SIDE}-1.positions", LabelledPositions(folder, [EchoingTeacher()], 1)

    def test_labels_turn_with_the_board(self):
        self.file.write_bytes(numbered_rows(0, 30))
        self.positions.label_new()
        corners = set()
        for symmetry in range(8):
            slots, batch = self.positions.sizes[SIDE].sample(16, symmetry)
            points = batch.words.flatten(1)
            self.assertEqual(batch.policy.tolist(), [[*row, PASSING] for row in points.tolist()])
            self.assertEqual(batch.ownership.tolist(), (-points).tolist())
            self.assertEqual((points[:, 0] // SIDE**2).tolist(), slots.tolist())
            corners.add(tuple((points[0, :2] % SIDE**2).tolist()))
        self.assertEqual(len(corners), 8)

    def test_a_file_that_is_still_being_written_is_labelled_once(self):
        whole = numbered_rows(0, 30)
        for length in (len(whole) // 2 + 7, len(whole), len(whole)):
            self.file.write_bytes(whole[:length])
            self.positions.label_new()
        self.assertEqual(self.positions.sizes[SIDE].labels[0].flatten().tolist(), list(range(30 * SIDE**2)))

    def test_two_teachers_share_the_chances(self):
        sure = torch.tensor([[50.0, 0.0]])
        both = blend(Labelled(*[sure] * 7), Labelled(*[sure.flip(1)] * 7))
        torch.testing.assert_close(both.policy.softmax(1), torch.tensor([[1 - SECOND_SHARE, SECOND_SHARE]]))
