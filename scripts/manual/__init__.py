"""What reads the manual's pages, and what makes its reference and pictures."""
