"""What makes a figure right. A goal knows no answers: it looks at the figure alone."""
