"""The analysis board. The application keeps no analysis: a page holds its own, and sends what is needed."""
