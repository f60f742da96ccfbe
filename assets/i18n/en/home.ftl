### The screens before and between fights.
