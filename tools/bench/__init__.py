"""Benchmarks, each beside its baseline in one run: `make bench [ONLY="start search"]`."""
