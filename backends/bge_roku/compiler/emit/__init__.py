"""Stage 6: BrightScript text, with only what is reachable, inside the limits of real devices."""
