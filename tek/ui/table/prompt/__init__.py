"""The bar that says what to do next, and the tools beside it."""
