"""The puzzles. The booklet's pictures are lost, so each figure is a reconstruction that fits its words."""
