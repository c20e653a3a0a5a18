"""The scenes, as a game in portable Python.

The folder is copied beside a script for a backend that runs games elsewhere, so its modules import
each other by relative names, and nothing else of the suite.
"""
