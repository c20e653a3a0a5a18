"""What `bge run --watch` is made of."""
