"""What the table says. The window and the page both take their words from here."""
