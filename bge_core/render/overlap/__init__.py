"""Objects that overlap under a perspective camera, whose rows interleave."""
