"""Frame times of the engine and of its peers. Run `python -m benchmarks --help`."""
