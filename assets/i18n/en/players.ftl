### The players' screen and page.
