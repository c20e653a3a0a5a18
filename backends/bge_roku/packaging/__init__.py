"""What a channel holds beside its code: the manifest and the artwork, in a zip."""
