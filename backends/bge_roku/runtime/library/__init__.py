"""Library modules, each under the name that a game imports it by."""
