"""The forgiving YAML reader: bytes in, values with their places out."""
