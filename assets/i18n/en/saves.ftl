### Saved fights.
