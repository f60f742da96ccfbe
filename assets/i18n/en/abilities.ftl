### What abilities, items and effects do.
