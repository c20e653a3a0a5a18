"""Stage 2: finds the modules, and what each name in them stands for."""
