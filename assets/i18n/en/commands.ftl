### The command language.
