"""Games that people play: steps, questions, undo, and the store that keeps them."""
