"""HTTP requests that do not hold the game up."""
