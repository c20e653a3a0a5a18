"""What changes by itself as ticks pass: timers, tweens, and children that follow parents."""
